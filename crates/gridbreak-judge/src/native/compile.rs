//! How a source file in each language is built and run.

use std::ffi::{OsStr, OsString};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use crate::hunt::error::HuntError;
use crate::native::java;

/// Checks the syntax of the file in its first argument, with no traceback and no cache file.
const CHECK_PYTHON: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";
/// Room for a recursive search of a large map.
const JVM_STACK: &str = "-Xss64m";

/// A command line, or a part of one.
type Words = Vec<OsString>;

/// Makes [`Words`] from a mix of strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { Vec::from([$(OsString::from($word)),*]) };
}

pub(super) struct Build<'a> {
    /// An absolute path.
    pub source: &'a Path,
    /// The contents of `source`.
    pub text: &'a [u8],
    /// Where the tools run, and what they build goes.
    pub folder: &'a Path,
}

impl Build<'_> {
    /// Builds the source, or checks its syntax if it is a script, and returns the command that runs it.
    pub(super) fn run(&self) -> Result<Words, HuntError> {
        let extension = self.source.extension().and_then(OsStr::to_str).unwrap_or("");
        match extension.to_lowercase().as_str() {
            "c" => self.c(),
            "cpp" | "cc" | "cxx" | "c++" => self.cpp(),
            "rs" => self.rust(),
            "go" => self.go(),
            "java" => self.java(),
            "kt" => self.kotlin(),
            "py" => self.python(),
            "js" | "cjs" | "mjs" => self.javascript(),
            _ => Err(HuntError::UnknownLanguage(self.source.to_owned())),
        }
    }

    fn c(&self) -> Result<Words, HuntError> {
        let flags = words!["-O2", "-o", self.binary(), self.source, "-lm"];
        self.run_tool(&["gcc", "cc", "clang"], &flags)?;
        Ok(words![self.binary()])
    }

    fn cpp(&self) -> Result<Words, HuntError> {
        let flags = words!["-O2", "-std=gnu++20", "-o", self.binary(), "-x", "c++", self.source];
        self.run_tool(&["g++", "c++", "clang++"], &flags)?;
        Ok(words![self.binary()])
    }

    fn rust(&self) -> Result<Words, HuntError> {
        let flags = words!["-O", "--edition=2021", "--crate-name=solution", "-o", self.binary(), self.source];
        self.run_tool(&["rustc"], &flags)?;
        Ok(words![self.binary()])
    }

    fn go(&self) -> Result<Words, HuntError> {
        let file = "main.go";
        self.copy_source_to(file)?;
        self.run_tool(&["go"], &words!["build", "-o", self.binary(), file])?;
        Ok(words![self.binary()])
    }

    fn java(&self) -> Result<Words, HuntError> {
        let text = String::from_utf8_lossy(self.text);
        let file = format!("{}.java", java::public_class(&text).unwrap_or("Main"));
        self.copy_source_to(&file)?;
        self.run_tool(&["javac"], &words!["-encoding", "UTF-8", "-d", "classes", file])?;
        let classes = self.folder.join("classes");
        let Some(main_class) = java::main_class(&classes, "")? else {
            return Err(HuntError::Setup("no class has a main method".to_owned()));
        };
        Ok(words!["java", JVM_STACK, "-cp", classes, main_class])
    }

    fn kotlin(&self) -> Result<Words, HuntError> {
        let file = "Main.kt";
        let jar = "solution.jar";
        self.copy_source_to(file)?;
        self.run_tool(&["kotlinc", "kotlinc.bat"], &words![file, "-include-runtime", "-d", jar])?;
        Ok(words!["java", JVM_STACK, "-jar", self.folder.join(jar)])
    }

    fn python(&self) -> Result<Words, HuntError> {
        let python = self.run_tool(&["python3", "python", "py"], &words!["-c", CHECK_PYTHON, self.source])?;
        Ok(words![python, "-B", self.source])
    }

    fn javascript(&self) -> Result<Words, HuntError> {
        let node = self.run_tool(&["node", "nodejs"], &words!["--check", self.source])?;
        Ok(words![node, self.source])
    }

    fn binary(&self) -> PathBuf {
        self.folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// For toolchains that care about the file's name, or about the characters in its path.
    fn copy_source_to(&self, file: &str) -> io::Result<()> {
        fs::write(self.folder.join(file), self.text)
    }

    /// Runs the first of `tools` that is installed, and returns its name.
    fn run_tool(&self, tools: &[&'static str], flags: &[OsString]) -> Result<&'static str, HuntError> {
        for &tool in tools {
            let mut command = Command::new(tool);
            // Standard output is kept for the report.
            command.args(flags).current_dir(self.folder).stdin(Stdio::null()).stdout(io::stderr());
            match command.status() {
                Ok(status) if status.success() => return Ok(tool),
                Ok(_) => return Err(HuntError::Compile(tool.to_owned())),
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(HuntError::Setup(format!("cannot run `{tool}`: {error}"))),
            }
        }
        Err(HuntError::MissingTool(tools[0].to_owned()))
    }
}
