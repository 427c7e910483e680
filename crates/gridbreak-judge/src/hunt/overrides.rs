//! What a run is allowed.

use std::time::Duration;

use crate::hunt::host::{Allowance, Host};
use crate::problem::declaration::Problem;

const MEGABYTE: u64 = 1 << 20;

/// The user's own limits, which take the place of the judge's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    /// Of CPU time, for one run.
    pub time: Option<Duration>,
    /// Of 2^20 bytes each.
    pub megabytes: Option<u32>,
}

impl Overrides {
    /// `slack` multiplies the judge's time. As at the judges, the stack may take all of the statement's memory.
    pub(super) fn allowance(self, problem: &Problem, host: &impl Host, slack: f64) -> Allowance {
        let judges = host.limits_for_language(problem.limits);
        Allowance {
            time: self.time.unwrap_or(Duration::from_secs_f64(slack * judges.seconds)),
            memory: u64::from(self.megabytes.unwrap_or(judges.megabytes)) * MEGABYTE,
            stack: u64::from(self.megabytes.unwrap_or(problem.limits.megabytes)) * MEGABYTE,
        }
    }
}
