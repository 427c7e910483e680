//! How the commands that run the user's programs build them, bound them and stop them.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gridbreak_judge::{HuntError, NativeHost, Overrides, Problem, Program};

use crate::files;
use crate::input::{self, Words};
use crate::output::Exit;

const PROGRAMS: &str = "Running programs";

/// Raised by Ctrl-C, so that the program is killed and its files are removed before we exit.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub type Host = NativeHost<'static>;

#[derive(clap::Args)]
#[group(skip)]
pub struct ProgramArgs {
    /// The CPU time for one run [default: the judge's for the language, which hunt triples]
    #[arg(long, value_name = "SECONDS", value_parser = input::seconds, help_heading = PROGRAMS)]
    time_limit: Option<Duration>,
    /// The memory and the stack for one run [default: the judge's for the language]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..), help_heading = PROGRAMS)]
    memory_limit: Option<u32>,
    /// More options for the compiler or the interpreter, such as "-std=c++14 -DLOCAL"
    #[arg(long, value_name = "FLAGS", value_parser = input::words, allow_hyphen_values = true, help_heading = PROGRAMS)]
    compiler_flags: Option<Words>,
    /// Take the answers from this right program: a source file or an executable
    #[arg(long, value_name = "PROGRAM", help_heading = PROGRAMS)]
    pub reference: Option<PathBuf>,
}

impl ProgramArgs {
    pub fn overrides(&self) -> Overrides {
        Overrides { time: self.time_limit, megabytes: self.memory_limit }
    }

    pub fn open(&self, path: &Path, problem: &Problem) -> Result<Host, HuntError> {
        let flags = self.compiler_flags.as_ref().map_or(&[][..], |flags| &flags.0);
        Program::open(path, problem, flags).map(host)
    }

    /// It gets none of the user's flags, since it may be in another language.
    pub fn open_reference(&self, problem: &Problem) -> Result<Option<Host>> {
        let Some(path) = &self.reference else {
            problem.check_answerable()?;
            return Ok(None);
        };
        Ok(Some(host(Program::open(path, problem, &[]).context("the reference")?)))
    }

    /// Refuses a file for `--save` that cannot be written, or that is one of the programs.
    pub fn check_save(&self, save: Option<&Path>, programs: &[PathBuf], problem: &Path) -> Result<()> {
        let Some(save) = save else { return Ok(()) };
        files::check_writable(save)?;
        let target = save.canonicalize().ok();
        let is_target = |path: &Path| target.is_some() && path.canonicalize().ok() == target;
        ensure!(
            !programs.iter().chain(&self.reference).any(|path| is_target(path)),
            "--save would overwrite the source file"
        );
        ensure!(!is_target(problem), "--save would overwrite the problem's file");
        Ok(())
    }
}

pub fn host(program: Program) -> Host {
    NativeHost::new(program, &INTERRUPTED)
}

/// Does work that runs programs, and gives the exit code for Ctrl-C if that stopped it.
pub fn until_interrupted(work: impl FnOnce() -> Result<Exit>) -> Result<Exit> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    match work() {
        // Ctrl-C also reaches a compiler, so it can show as any error.
        _ if INTERRUPTED.load(Ordering::Relaxed) => Ok(Exit::Interrupted),
        result => result,
    }
}
