//! A whole hunt: search, shrink, diagnose.

use std::time::Duration;

use crate::generate::generator::Generator;
use crate::hunt::diagnose::diagnose;
use crate::hunt::error::HuntError;
use crate::hunt::host::Host;
use crate::hunt::report::{Counterexample, Progress, Report};
use crate::hunt::search::{Quota, search};
use crate::hunt::shrink::passes::shrink;
use crate::hunt::trial::{Tester, Trial};
use crate::problem::declaration::Problem;

/// For a problem whose statement's limit is not known.
const USUAL_SECONDS: f64 = 2.0;
/// This machine may be slower than the judge's, and a right program must not be blamed for that.
const SLACK: f64 = 3.0;

/// The settings of a hunt.
pub struct Hunt<'a> {
    /// The problem that the program is meant to solve.
    pub problem: &'static Problem,
    /// The same seed gives the same cases.
    pub seed: u64,
    /// The most cases to try.
    pub cases: u64,
    /// No new case is begun after this long. Shrinking is not counted.
    pub timeout: Duration,
    /// For one run. By default it is three times what the judge would give the program's language.
    pub time_limit: Option<Duration>,
    /// Told how the hunt is going.
    pub on_progress: &'a dyn Fn(Progress),
}

impl Hunt<'_> {
    /// Hunts the program that `host` runs.
    ///
    /// # Errors
    /// If the program cannot be run, or the hunt is stopped.
    pub fn run(&self, host: &impl Host) -> Result<Report, HuntError> {
        let time_limit = self.time_limit.unwrap_or_else(|| self.default_time_limit(host));
        let tester = Tester { problem: self.problem, host, time_limit };
        let quota = Quota { cases: self.cases, time: self.timeout };
        let findings = search(&tester, self.generator(), quota, self.on_progress)?;
        let counterexample = match &findings.failed {
            Some(failed) => self.shrink_and_diagnose(&tester, failed, &findings.passed)?,
            None => None,
        };
        Ok(Report { cases: findings.cases, time_limit, largest: findings.largest, counterexample })
    }

    fn generator(&self) -> Generator {
        Generator { problem: self.problem, seed: self.seed }
    }

    fn default_time_limit(&self, host: &impl Host) -> Duration {
        let seconds = match self.problem.limits {
            Some(limits) => limits.seconds,
            None => USUAL_SECONDS,
        };
        Duration::from_secs_f64(SLACK * host.allowance(seconds))
    }

    fn shrink_and_diagnose(
        &self,
        tester: &Tester<'_, impl Host>,
        failed: &Trial,
        passed: &[Trial],
    ) -> Result<Option<Counterexample>, HuntError> {
        let shrunk = shrink(tester, failed.clone(), self.on_progress)?;

        (self.on_progress)(Progress::Diagnosing);
        let mut evidence = vec![&shrunk, failed];
        evidence.extend(passed);
        let mistake = diagnose(tester, self.generator(), &evidence)?;

        let Trial { case, expected, actual, errors, failure, .. } = shrunk;
        let input = case.text(self.problem);
        Ok(failure.map(|failure| Counterexample { failure, input, expected, actual, errors, mistake }))
    }
}
