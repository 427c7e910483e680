//! Tries cases until one fails, the likeliest and cheapest first.

use std::ops::Range;
use std::time::Duration;

use crate::case::editable::Case;
use crate::generate::boundary::boundary_cases;
use crate::generate::generator::Generator;
use crate::generate::large::large_cases;
use crate::generate::random::random_case;
use crate::hunt::error::HuntError;
use crate::hunt::host::{Host, Stopwatch, Usage};
use crate::hunt::report::Progress;
use crate::hunt::trial::{Tester, Trial};

/// The random cases that come before the largest inputs. They catch most wrong programs, at a fraction of the time.
const EARLY_CASES: u64 = 300;
/// This many of the first trials are kept as evidence. Each makes a diagnosis surer, and slower.
const MOST_TRIALS_KEPT: usize = 300;
/// A batch has one run for each core, so that a program which hangs is not waited on many times over. After a batch
/// as quick as this, the next is longer, so that the cores idle less between batches.
const QUICK_BATCH: Duration = Duration::from_millis(100);
const RUNS_PER_CORE_WHEN_QUICK: u64 = 4;

/// A search ends when either is used up.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    pub cases: u64,
    pub time: Duration,
}

#[derive(Default)]
pub(super) struct Findings {
    /// The cases tried, the failing one included.
    pub cases: u64,
    /// The worst time and memory on the largest inputs, if the search got that far.
    pub largest: Option<Usage>,
    /// The first trials that passed.
    pub passed: Vec<Trial>,
    /// The first trial that failed.
    pub failed: Option<Trial>,
}

pub(super) fn search<H: Host>(
    tester: &Tester<'_, H>,
    generator: Generator,
    quota: Quota,
    on_progress: &dyn Fn(Progress),
) -> Result<Findings, HuntError> {
    let stopwatch = Stopwatch::start(tester.host);
    let mut search = Search { tester, quota, on_progress, stopwatch, findings: Findings::default() };

    let mut fixed = Case::samples(generator.problem);
    fixed.retain(|sample| sample.is_valid(generator.problem));
    fixed.extend(boundary_cases(generator));

    // Each stage does nothing once a case has failed or the quota is used up.
    search.try_in_batches(0..fixed.len() as u64, |number| fixed[number as usize].clone())?;
    search.try_in_batches(0..EARLY_CASES, |number| random_case(generator, number))?;
    search.try_largest(generator)?;
    search.try_in_batches(EARLY_CASES..u64::MAX, |number| random_case(generator, number))?;
    Ok(search.findings)
}

struct Search<'a, H> {
    tester: &'a Tester<'a, H>,
    quota: Quota,
    on_progress: &'a dyn Fn(Progress),
    stopwatch: Stopwatch<'a, H>,
    findings: Findings,
}

impl<H: Host> Search<'_, H> {
    fn is_over(&self) -> bool {
        // However short the time, some case is tried.
        let is_late = self.findings.cases > 0 && self.stopwatch.elapsed() >= self.quota.time;
        self.findings.failed.is_some() || self.cases_left() == 0 || is_late
    }

    fn cases_left(&self) -> u64 {
        self.quota.cases - self.findings.cases
    }

    fn try_in_batches(
        &mut self,
        mut numbers: Range<u64>,
        make_case: impl Fn(u64) -> Case + Sync,
    ) -> Result<(), HuntError> {
        let cores = self.tester.host.parallelism() as u64;
        let mut runs_per_core = 1;
        while !numbers.is_empty() && !self.is_over() {
            let batch_size = self.cases_left().min(cores * runs_per_core);
            let batch = numbers.by_ref().take(batch_size as usize).collect();
            let stopwatch = Stopwatch::start(self.tester.host);
            let trials = self.tester.make_and_try_all(batch, &make_case)?;
            self.record_batch(trials)?;
            runs_per_core = if stopwatch.elapsed() < QUICK_BATCH { RUNS_PER_CORE_WHEN_QUICK } else { 1 };
        }
        Ok(())
    }

    /// Records trials up to the first failure, so that the findings do not depend on the size of a batch.
    fn record_batch(&mut self, trials: Vec<Trial>) -> Result<(), HuntError> {
        for mut trial in trials {
            if trial.has_timed_out() {
                // The runs beside it may have been what slowed it.
                trial = self.tester.try_alone(trial.case)?;
            }
            self.record(trial);
            if self.findings.failed.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// One at a time, because their time and memory are reported.
    fn try_largest(&mut self, generator: Generator) -> Result<(), HuntError> {
        let mut cases = large_cases(generator);
        while !self.is_over() {
            let Some(large) = cases.next() else { break };
            let trial = self.tester.try_alone(large.case)?;
            let worst_so_far = self.findings.largest.unwrap_or_default();
            self.findings.largest = Some(worst_so_far.worst(trial.usage));
            self.record(trial);
        }
        Ok(())
    }

    fn record(&mut self, trial: Trial) {
        self.findings.cases += 1;
        if trial.has_failed() {
            self.findings.failed = Some(trial);
            return;
        }
        (self.on_progress)(Progress::Searching(self.findings.cases));
        if self.findings.passed.len() < MOST_TRIALS_KEPT {
            self.findings.passed.push(trial);
        }
    }
}
