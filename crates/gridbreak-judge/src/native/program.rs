//! The user's program: a command as it is, or a source file built with the user's own toolchain.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::hunt::error::HuntError;
use crate::hunt::host::Allowance;
use crate::native::compile::Build;
use crate::native::function::{ANSWER_MARK, LACK_MARK};
use crate::native::runtime::Runtime;
use crate::native::tools::Tools;
use crate::problem::declaration::Function;
use crate::source::code::Language;

/// A source file that has been read.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    /// An absolute one, since the tools run in a temporary folder.
    pub path: &'a Path,
    pub text: &'a [u8],
    pub language: Language,
    pub flags: &'a [String],
}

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

    /// Builds a source file in a temporary folder. With a `function`, the source is taken for that.
    pub(super) fn build(source: &Source<'_>, function: Option<&Function>, is_quiet: bool) -> Result<Self, HuntError> {
        let folder = temporary_folder()?;
        let Source { path, text, language, flags } = *source;
        let build = Build { source: path, text, flags, tools: Tools { folder: folder.path(), is_quiet } };
        Ok(Self { words: build.run(language, function)?, is_function: function.is_some(), folder })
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

    /// What a driver said that it lacks.
    pub(super) fn lack_in<'a>(&self, errors: &'a str) -> Option<&'a str> {
        errors.lines().last().filter(|line| self.is_function && line.starts_with(LACK_MARK))
    }

    /// What a function prints by itself is no part of its answer.
    pub(super) fn answer_in(&self, output: String) -> String {
        match output.rsplit(ANSWER_MARK).nth(1) {
            Some(answer) if self.is_function => answer.to_owned(),
            _ => output,
        }
    }
}

fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("gridbreak-").tempdir()
}
