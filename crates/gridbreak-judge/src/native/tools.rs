//! Runs the user's compilers.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use crate::hunt::error::HuntError;

/// The exit code of the stand-ins that Windows has for Python, which only point to its store.
const NOT_INSTALLED: i32 = 9009;
/// Visual Studio's compiler.
pub(super) const MSVC: &str = "cl";

/// A command line, or a part of one.
pub(super) type Words = Vec<OsString>;

/// Makes [`Words`] from a mix of strings and paths.
macro_rules! words {
    ($($word:expr),* $(,)?) => { Vec::from([$(std::ffi::OsString::from($word)),*]) };
}
pub(super) use words;

#[derive(Clone, Copy)]
pub(super) struct Tools<'a> {
    /// Where they run, and what they build goes.
    pub folder: &'a Path,
    /// What they say is not shown.
    pub is_quiet: bool,
}

/// One run of a tool.
pub(super) struct Attempt {
    tool: &'static str,
    pub has_worked: bool,
    messages: Vec<u8>,
}

impl Attempt {
    /// Passes on what the tool said, and returns its name.
    pub(super) fn report(self) -> Result<&'static str, HuntError> {
        // Standard output is kept for our own report.
        let _ = io::stderr().write_all(&self.messages);
        if self.has_worked { Ok(self.tool) } else { Err(HuntError::Compile(self.tool.to_owned())) }
    }
}

impl Tools<'_> {
    /// Runs the first of `tools` that is installed, and returns its name.
    pub(super) fn run(self, tools: &[&'static str], flags: &[OsString]) -> Result<&'static str, HuntError> {
        self.attempt(tools, flags)?.report()
    }

    /// The same, with nothing shown yet.
    pub(super) fn attempt(self, tools: &[&'static str], flags: &[OsString]) -> Result<Attempt, HuntError> {
        for &tool in tools {
            match self.output_of(tool, flags) {
                Ok(output) if output.status.code() == Some(NOT_INSTALLED) => {}
                Ok(output) => {
                    let messages = if self.is_quiet { Vec::new() } else { [output.stdout, output.stderr].concat() };
                    return Ok(Attempt { tool, has_worked: output.status.success(), messages });
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(HuntError::Setup(format!("cannot run `{tool}`: {error}"))),
            }
        }
        Err(HuntError::MissingTool(tools[0].to_owned()))
    }

    /// What a tool prints, if it works.
    pub(super) fn ask(self, tool: &str, flags: &[OsString]) -> Option<String> {
        let output = self.output_of(tool, flags).ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn output_of(self, tool: &str, flags: &[OsString]) -> io::Result<Output> {
        command_for(tool).args(flags).current_dir(self.folder).stdin(Stdio::null()).output()
    }

    pub(super) fn write(self, file: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        std::fs::write(self.folder.join(file), contents)
    }
}

fn command_for(tool: &str) -> Command {
    // It is on the path only in a developer's prompt, and needs variables that say where its headers are.
    #[cfg(windows)]
    if tool == MSVC
        && let Some(command) = find_msvc_tools::find(std::env::consts::ARCH, "cl.exe")
    {
        return command;
    }
    Command::new(tool)
}
