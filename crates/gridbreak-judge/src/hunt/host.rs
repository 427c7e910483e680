//! The seam between a hunt and the place where it runs.

use std::time::Duration;

use crate::hunt::error::HuntError;
use crate::problem::declaration::Limits;

/// Everything that a hunt needs from outside: one program to run, a clock, and threads if there are any.
///
/// [`Host::run`] and [`Host::now`] are enough for a host with one thread.
pub trait Host: Sync {
    /// Runs the program on one input, and stops it at its allowance. It is called only from the jobs of a
    /// [`Host::batch`], which may be that of another host.
    ///
    /// # Errors
    /// If the program cannot be run, or the user stops the hunt. A program that fails is no error.
    fn run(&self, input: &str, allowance: Allowance) -> Result<Execution, HuntError>;

    /// The time since some fixed moment. It never goes back.
    fn now(&self) -> Duration;

    /// What a judge gives the program's language, for a statement's limits.
    fn limits_for_language(&self, limits: Limits) -> Limits {
        limits
    }

    /// How many jobs of a batch can run side by side. At least 1.
    fn parallelism(&self) -> usize {
        1
    }

    /// Does `job` for each item, side by side where it can, and returns the results in the order of the items.
    /// Nothing that the jobs started is still running afterwards.
    ///
    /// # Errors
    /// That of a job which failed. Other jobs may then be skipped.
    fn batch<T: Send, R: Send>(
        &self,
        items: Vec<T>,
        job: impl Fn(T) -> Result<R, HuntError> + Send + Sync,
    ) -> Result<Vec<R>, HuntError> {
        items.into_iter().map(job).collect()
    }
}

/// What one run may take.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// Of CPU time.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    /// In bytes.
    pub stack: u64,
}

/// One run of a program.
#[derive(Clone, Debug)]
pub struct Execution {
    /// How it ended.
    pub ending: Ending,
    /// What it printed.
    pub output: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
    /// What it took.
    pub usage: Usage,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By itself, with no error.
    Finished,
    /// Badly; the text says how.
    Crashed(String),
    /// It used more than its CPU time.
    TooSlow,
    /// It was stopped after waiting or sleeping for far longer than that.
    Idle,
    /// It held more than its memory.
    TooMuchMemory,
    /// It printed far more than any answer needs.
    TooMuchOutput,
}

/// What one run, or the worst of several, took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Of CPU time.
    pub time: Duration,
    /// The peak in bytes, where it could be measured.
    pub memory: Option<u64>,
}

impl Usage {
    /// The longer time and the higher peak.
    pub(crate) fn worst(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// Measures time on a host's clock.
pub(super) struct Stopwatch<'a, H> {
    host: &'a H,
    began: Duration,
}

impl<'a, H: Host> Stopwatch<'a, H> {
    pub(super) fn start(host: &'a H) -> Self {
        Self { host, began: host.now() }
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.host.now().saturating_sub(self.began)
    }
}
