//! The user's program: a command as it is, or a source file built with the user's own toolchain.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tempfile::TempDir;

use crate::hunt::error::HuntError;
use crate::native::compile::Build;

/// A program that reads a case on standard input and prints its answer. Nothing goes through a shell.
pub struct Program {
    /// The executable, then its arguments. Never empty.
    words: Vec<OsString>,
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
        Ok(Self { words, folder: temporary_folder()? })
    }

    /// Builds a source file once, in a temporary folder. The compiler's messages go to standard error as they are.
    ///
    /// # Errors
    /// If the language is unknown, its toolchain is missing, or the source does not compile.
    pub fn compile(source: &Path) -> Result<Self, HuntError> {
        let text = fs::read(source).map_err(|error| HuntError::Setup(format!("{}: {error}", source.display())))?;
        let folder = temporary_folder()?;
        // The tools run in the temporary folder, where a relative path would lead nowhere.
        let source = std::path::absolute(source)?;
        let words = Build { source: &source, text: &text, folder: folder.path() }.run()?;
        Ok(Self { words, folder })
    }

    /// What errors call it.
    pub(super) fn name(&self) -> String {
        self.words[0].to_string_lossy().into_owned()
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        command
    }

    /// The time that Baekjoon gives this program's language, for a statement's limit in seconds.
    pub(super) fn allowance(&self, seconds: f64) -> f64 {
        let stem = Path::new(&self.words[0]).file_stem().unwrap_or_default();
        let name = stem.to_string_lossy().to_lowercase();
        let name_without_version = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        match name_without_version {
            "java" | "kotlin" => 2.0 * seconds + 1.0,
            "python" | "py" | "pypy" | "node" | "nodejs" => 3.0 * seconds + 2.0,
            _ => seconds,
        }
    }
}

fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("gridbreak-").tempdir()
}
