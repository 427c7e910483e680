//! The host that runs a program as a child process, on all cores.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::hunt::error::HuntError;
use crate::hunt::host::{Allowance, Execution, Host};
use crate::native::program::Program;
use crate::native::{process, runner};
use crate::problem::declaration::Limits;

/// Runs a program as a child process.
///
/// It kills every child of this process after each batch, so nothing else may be running any.
pub struct NativeHost<'a> {
    program: Program,
    stop: &'a AtomicBool,
    created: Instant,
}

impl<'a> NativeHost<'a> {
    /// Raising `stop` kills the program and ends the hunt.
    pub fn new(program: Program, stop: &'a AtomicBool) -> Self {
        process::adopt_orphans();
        Self { program, stop, created: Instant::now() }
    }
}

impl Host for NativeHost<'_> {
    fn run(&self, input: &str, allowance: Allowance) -> Result<Execution, HuntError> {
        runner::run(&self.program, input, allowance, self.stop)
    }

    fn now(&self) -> Duration {
        self.created.elapsed()
    }

    fn limits_for_language(&self, limits: Limits) -> Limits {
        self.program.runtime().limits(limits)
    }

    fn parallelism(&self) -> usize {
        rayon::current_num_threads()
    }

    fn batch<T: Send, R: Send>(
        &self,
        items: Vec<T>,
        job: impl Fn(T) -> Result<R, HuntError> + Send + Sync,
    ) -> Result<Vec<R>, HuntError> {
        let results = items.into_par_iter().map(job).collect();
        // Only between batches is every child known to be a stray.
        process::kill_strays();
        results
    }
}
