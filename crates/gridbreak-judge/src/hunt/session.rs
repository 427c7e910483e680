//! A whole hunt: search, shrink, diagnose.

use std::time::Duration;

use crate::generate::generator::Generator;
use crate::hunt::diagnose::diagnose;
use crate::hunt::error::HuntError;
use crate::hunt::host::Host;
use crate::hunt::overrides::Overrides;
use crate::hunt::report::{Counterexample, Progress, Report};
use crate::hunt::search::{Quota, search};
use crate::hunt::shrink::passes::shrink;
use crate::hunt::trial::{Tester, Trial};
use crate::problem::declaration::Problem;

/// This machine may be slower than the judge's, and a right program must not be blamed for that.
const SLACK: f64 = 3.0;

/// The settings of a hunt.
pub struct Hunt<'a> {
    /// The problem that the program is meant to solve.
    pub problem: &'a Problem,
    /// The same seed gives the same cases.
    pub seed: u64,
    /// The most cases to try.
    pub cases: u64,
    /// No new case is begun after this long. Shrinking is not counted.
    pub timeout: Duration,
    /// By default a run has the memory, and three times the time, that the judge would give the program's language.
    pub overrides: Overrides,
    /// Told how the hunt is going.
    pub on_progress: &'a dyn Fn(Progress),
}

impl Hunt<'_> {
    /// Hunts the program that `host` runs. The answers are those of the `reference`, or else of the rules.
    ///
    /// # Errors
    /// If the program cannot be run, or the hunt is stopped.
    pub fn run<H: Host>(&self, host: &H, reference: Option<&H>) -> Result<Report, HuntError> {
        let allowance = self.overrides.allowance(self.problem, host, SLACK);
        let tester = Tester { problem: self.problem, host, reference, allowance };
        let quota = Quota { cases: self.cases, time: self.timeout };
        let findings = search(&tester, self.generator(), quota, self.on_progress)?;
        let counterexample = match &findings.failed {
            Some(failed) => self.shrink_and_diagnose(&tester, failed, &findings.passed)?,
            None => None,
        };
        Ok(Report { cases: findings.cases, allowance, largest: findings.largest, counterexample })
    }

    fn generator(&self) -> Generator<'_> {
        Generator { problem: self.problem, seed: self.seed }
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
        // The models stand on the rules, which a reference overrules.
        let mistake = if tester.reference.is_none() { diagnose(tester, self.generator(), &evidence)? } else { None };
        Ok(shrunk.into_counterexample(self.problem).map(|found| Counterexample { mistake, ..found }))
    }
}
