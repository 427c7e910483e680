//! The user's program: a command as it is, or a source file built with the user's own toolchain.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::HuntError;

/// A program that reads a case on standard input and prints its answer. Nothing goes through a shell.
pub struct Program {
    pub(super) command: Vec<OsString>,
    /// Holds what was built, and the files of each run.
    pub(super) folder: TempDir,
}

const MAIN_SIGNATURE: &[u8] = b"([Ljava/lang/String;)V";
const CHECK_PYTHON: &str =
    "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

macro_rules! words {
    ($($word:expr),* $(,)?) => { Vec::from([$(OsString::from($word)),*]) };
}

impl Program {
    /// A program that is run as given.
    ///
    /// # Errors
    /// If there is no command, or no temporary folder can be made.
    pub fn command(command: Vec<OsString>) -> Result<Self, HuntError> {
        if command.is_empty() {
            return Err(HuntError::Setup("there is no command to run".to_owned()));
        }
        Ok(Self { command, folder: tempfile::Builder::new().prefix("gridbreak-").tempdir()? })
    }

    /// Builds a source file once, in a temporary folder. The compiler's messages go to standard error as they are.
    ///
    /// # Errors
    /// If the language is unknown, its toolchain is missing, or the source does not compile.
    pub fn compile(source: &Path) -> Result<Self, HuntError> {
        let text = fs::read(source).map_err(|error| HuntError::Setup(format!("{}: {error}", source.display())))?;
        let mut program = Self::command(words![""])?;
        let (source, folder) = (std::path::absolute(source)?, program.folder.path());
        let binary = folder.join("solution").with_extension(std::env::consts::EXE_EXTENSION);
        let native = |tools: &[&str], flags: Vec<OsString>| build(tools, &flags, folder).map(|_| words![&binary]);
        // These toolchains care about the file's name, and some about the characters in its path.
        let copy_to = |name: String| fs::write(folder.join(&name), &text).map(|()| name);
        program.command = match source.extension().and_then(OsStr::to_str).unwrap_or("").to_lowercase().as_str() {
            "c" => native(&["gcc", "cc", "clang"], words!["-O2", "-o", &binary, &source, "-lm"])?,
            "cpp" | "cc" | "cxx" | "c++" => {
                native(&["g++", "c++", "clang++"], words!["-O2", "-std=gnu++20", "-o", &binary, "-x", "c++", &source])?
            }
            "rs" => {
                native(&["rustc"], words!["-O", "--edition=2021", "--crate-name=solution", "-o", &binary, &source])?
            }
            "go" => native(&["go"], words!["build", "-o", &binary, copy_to("main.go".to_owned())?])?,
            "java" => {
                let file =
                    copy_to(format!("{}.java", public_class(&String::from_utf8_lossy(&text)).unwrap_or("Main")))?;
                build(&["javac"], &words!["-encoding", "UTF-8", "-d", "classes", file], folder)?;
                let classes = folder.join("classes");
                let main = main_class(&classes, "")?
                    .ok_or_else(|| HuntError::Setup("no class has a main method".to_owned()))?;
                words!["java", "-Xss64m", "-cp", classes, main]
            }
            "kt" => {
                let flags = words![copy_to("Main.kt".to_owned())?, "-include-runtime", "-d", "solution.jar"];
                build(&["kotlinc", "kotlinc.bat"], &flags, folder)?;
                words!["java", "-Xss64m", "-jar", folder.join("solution.jar")]
            }
            "py" => words![
                build(&["python3", "python", "py"], &words!["-c", CHECK_PYTHON, &source], folder)?,
                "-B",
                &source
            ],
            "js" | "cjs" | "mjs" => words![build(&["node", "nodejs"], &words!["--check", &source], folder)?, &source],
            _ => return Err(HuntError::UnknownLanguage(source)),
        };
        Ok(program)
    }

    /// The time that a judge gives this program's language, for a statement's limit in seconds.
    pub(super) fn allowance(&self, seconds: f64) -> f64 {
        let name = PathBuf::from(&self.command[0]).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        match name.trim_end_matches(|symbol: char| symbol.is_ascii_digit()) {
            "java" | "kotlin" => 2.0 * seconds + 1.0,
            "python" | "py" | "pypy" | "node" | "nodejs" => 3.0 * seconds + 2.0,
            _ => seconds,
        }
    }
}

/// Runs the first of `tools` that is installed, and returns its name.
fn build<'a>(tools: &[&'a str], flags: &[OsString], folder: &Path) -> Result<&'a str, HuntError> {
    for &tool in tools {
        match Command::new(tool).args(flags).current_dir(folder).stdin(Stdio::null()).stdout(std::io::stderr()).status()
        {
            Ok(status) if status.success() => return Ok(tool),
            Ok(_) => return Err(HuntError::Compile(tool.to_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(HuntError::Setup(format!("cannot run `{tool}`: {error}"))),
        }
    }
    Err(HuntError::MissingTool(tools[0].to_owned()))
}

/// Java wants a public class in a file of its name.
fn public_class(source: &str) -> Option<&str> {
    let declared = |line| {
        let mut words = str::split(line, |symbol: char| !(symbol.is_alphanumeric() || symbol == '_'))
            .filter(|word| !word.is_empty());
        let is_code = !str::trim_start(line).starts_with(['/', '*']);
        (is_code && words.next() == Some("public") && words.find(|&word| word != "final") == Some("class"))
            .then(|| words.next())?
    };
    // A nested class can be public too, but it is indented further than the one that holds it.
    let statements = source.lines().flat_map(|line| line.split(';'));
    statements
        .filter_map(|line| Some((line.len() - line.trim_start().len(), declared(line)?)))
        .min_by_key(|&(indent, _)| indent)
        .map(|(_, name)| name)
}

fn main_class(folder: &Path, package: &str) -> std::io::Result<Option<String>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.sort_by_key(|path| (!path.ends_with("Main.class"), path.clone()));
    for path in paths {
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().to_string_lossy());
        let found = if path.is_dir() {
            main_class(&path, &(name + "."))?
        } else {
            memchr::memmem::find(&fs::read(&path)?, MAIN_SIGNATURE).map(|_| name)
        };
        if found.is_some() {
            return Ok(found);
        }
    }
    Ok(None)
}
