//! The user's program: a command as it is, or a source file built with the user's own toolchain.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use crate::hunt::error::HuntError;
use crate::hunt::host::Allowance;
use crate::native::compile::{Build, Built};
use crate::native::function::ANSWER_MARK;
use crate::native::runtime::Runtime;
use crate::native::source::Language;
use crate::native::tools::Tools;
use crate::problem::declaration::Problem;

/// A program that reads a case on standard input and prints its answer. Nothing goes through a shell.
pub struct Program {
    /// The executable, then its arguments. Never empty.
    words: Vec<OsString>,
    /// It is a function within a driver, which marks the answer.
    is_function: bool,
    /// Holds what was built, and the files of each run.
    folder: TempDir,
}

impl Program {
    /// A program that is run as given.
    ///
    /// # Errors
    /// If there is no command, or no temporary folder can be made.
    pub fn command(words: Vec<OsString>) -> Result<Self, HuntError> {
        if words.is_empty() {
            return Err(HuntError::Setup("there is no command to run".to_owned()));
        }
        Ok(Self { words, is_function: false, folder: temporary_folder()? })
    }

    /// Builds a source file once, in a temporary folder. The compiler's messages go to standard error as they are.
    ///
    /// `flags` go to the compiler, or to the interpreter of a script.
    ///
    /// # Errors
    /// If the language is unknown, its toolchain is missing, or the source does not compile.
    pub fn compile(source: &Path, problem: &Problem, flags: &[String]) -> Result<Self, HuntError> {
        let text = fs::read(source).map_err(|error| HuntError::Setup(format!("{}: {error}", source.display())))?;
        let language = Language::of(source).ok_or_else(|| HuntError::UnknownLanguage(source.to_owned()))?;
        let folder = temporary_folder()?;
        // The tools run in the temporary folder, where a relative path would lead nowhere.
        let source = std::path::absolute(source)?;
        let build = Build { source: &source, text: &text, flags, tools: Tools { folder: folder.path() } };
        let Built { words, is_function } = build.run(language, problem.function.as_ref())?;
        Ok(Self { words, is_function, folder })
    }

    /// A source file as by [`Program::compile`], or else an executable file.
    ///
    /// # Errors
    /// As [`Program::compile`].
    pub fn open(path: &Path, problem: &Problem, flags: &[String]) -> Result<Self, HuntError> {
        if Language::of(path).is_none() && is_executable(path) {
            return Self::command(vec![std::path::absolute(path)?.into()]);
        }
        Self::compile(path, problem, flags)
    }

    /// What errors call it.
    pub(super) fn name(&self) -> String {
        self.words[0].to_string_lossy().into_owned()
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn runtime(&self) -> Runtime {
        Runtime::of(&self.words[0])
    }

    pub(super) fn to_command(&self, allowance: Allowance) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(self.runtime().flags(allowance)).args(&self.words[1..]);
        command
    }

    /// What a function prints by itself is no part of its answer.
    pub(super) fn answer_in(&self, output: String) -> String {
        match output.rsplit(ANSWER_MARK).nth(1) {
            Some(answer) if self.is_function => answer.to_owned(),
            _ => output,
        }
    }
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return path
        .metadata()
        .is_ok_and(|file| file.is_file() && std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0);
    #[cfg(not(unix))]
    return path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"));
}

fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("gridbreak-").tempdir()
}
