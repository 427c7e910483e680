//! Tries inputs until one fails: mostly small ones, with the larger ones between them from the start.

use std::time::Duration;

use crate::case::editable::Case;
use crate::generate::boundary::boundary_cases;
use crate::generate::generator::Generator;
use crate::generate::inputs::{check_can_generate, input_around, random_input, samples};
use crate::generate::large::recipes;
use crate::generate::random::middle_case;
use crate::hunt::error::HuntError;
use crate::hunt::host::{Host, Stopwatch, Usage};
use crate::hunt::report::Progress;
use crate::hunt::trial::{Tester, Trial};

/// These small inputs catch most wrong programs. They all get their turn before a larger one is blamed.
const EARLY_INPUTS: u64 = 320;
/// This many larger inputs follow the first small ones at once, so that even a hunt of twenty cases has them.
const FIRST_LARGER_INPUTS: usize = 3;
/// The small inputs before each of the other larger ones, and once those are done, before each of middle size.
const SMALL_INPUTS_BETWEEN: u64 = 14;
const SMALL_INPUTS_BETWEEN_LATER: u64 = 64;
/// Once the larger inputs have taken this fraction of the time, the early ones go first.
const FRACTION_FOR_LARGER: u32 = 4;
/// This many of the first trials are kept as evidence. Each makes a diagnosis surer, and slower.
const MOST_TRIALS_KEPT: usize = 300;
/// A trial with a longer answer is not kept.
const MOST_KEPT_ANSWER_BYTES: usize = 1 << 16;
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
    /// The inputs tried, the failing one included.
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
    generator: Generator<'_>,
    quota: Quota,
    on_progress: &dyn Fn(Progress),
) -> Result<Findings, HuntError> {
    let small = SmallInputs::new(generator)?;
    let stopwatch = Stopwatch::start(tester.host);
    let mut search = Search {
        tester,
        quota,
        on_progress,
        stopwatch,
        small: &small,
        next_small: 0,
        time_on_larger: Duration::ZERO,
        findings: Findings::default(),
    };

    // Each stage does nothing once an input has failed or the quota is used up.
    for (position, recipe) in recipes().enumerate() {
        if position == 0 || position >= FIRST_LARGER_INPUTS {
            search.try_small(SMALL_INPUTS_BETWEEN)?;
        }
        if search.time_on_larger > quota.time / FRACTION_FOR_LARGER {
            search.try_small(EARLY_INPUTS.saturating_sub(search.next_small))?;
        }
        search.try_larger(!recipe.is_middling(), || {
            Some(input_around(generator, recipe.build(generator)?, position as u64))
        })?;
    }
    for number in 0.. {
        if search.is_over() {
            break;
        }
        search.try_small(SMALL_INPUTS_BETWEEN_LATER)?;
        search.try_larger(false, || Some(input_around(generator, middle_case(generator, number).ok()?, number)))?;
    }
    Ok(search.findings)
}

/// The samples, then boundary cases and random ones in turn, and then only random ones.
struct SmallInputs<'a> {
    generator: Generator<'a>,
    samples: Vec<Vec<Case>>,
    boundary: Vec<Case>,
}

impl<'a> SmallInputs<'a> {
    fn new(generator: Generator<'a>) -> Result<Self, HuntError> {
        check_can_generate(generator)?;
        Ok(Self { generator, samples: samples(generator.problem), boundary: boundary_cases(generator) })
    }

    fn get(&self, number: u64) -> Option<Vec<Case>> {
        let Some(number) = number.checked_sub(self.samples.len() as u64) else {
            return Some(self.samples[number as usize].clone());
        };
        match self.boundary.get(number as usize / 2) {
            Some(case) if number.is_multiple_of(2) => Some(vec![case.clone()]),
            Some(_) => random_input(self.generator, number / 2).ok(),
            None => random_input(self.generator, number - self.boundary.len() as u64).ok(),
        }
    }
}

struct Search<'a, H> {
    tester: &'a Tester<'a, H>,
    quota: Quota,
    on_progress: &'a dyn Fn(Progress),
    stopwatch: Stopwatch<'a, H>,
    small: &'a SmallInputs<'a>,
    next_small: u64,
    time_on_larger: Duration,
    findings: Findings,
}

impl<H: Host> Search<'_, H> {
    fn is_over(&self) -> bool {
        // One slow run on a large input must not cost the early ones their turn.
        let excused = if self.next_small < EARLY_INPUTS { self.time_on_larger } else { Duration::ZERO };
        // However short the time, some case is tried.
        let is_late = self.findings.cases > 0 && self.stopwatch.elapsed().saturating_sub(excused) >= self.quota.time;
        self.findings.failed.is_some() || self.cases_left() == 0 || is_late
    }

    fn cases_left(&self) -> u64 {
        self.quota.cases - self.findings.cases
    }

    fn try_small(&mut self, count: u64) -> Result<(), HuntError> {
        let end = self.next_small + count;
        let cores = self.tester.host.parallelism() as u64;
        let mut runs_per_core = 1;
        while self.next_small < end && !self.is_over() {
            let stopwatch = Stopwatch::start(self.tester.host);
            let batch_size = self.cases_left().min(cores * runs_per_core).min(end - self.next_small);
            // Trials are recorded up to the first failure, so that the findings do not depend on the size of a batch.
            for trial in self.next_small_trials(batch_size)? {
                if self.findings.failed.is_none() {
                    self.record(self.tester.confirmed(trial)?);
                }
            }
            runs_per_core = if stopwatch.elapsed() < QUICK_BATCH { RUNS_PER_CORE_WHEN_QUICK } else { 1 };
        }
        Ok(())
    }

    fn next_small_trials(&mut self, count: u64) -> Result<Vec<Trial>, HuntError> {
        let numbers = (self.next_small..self.next_small + count).collect();
        self.next_small += count;
        let small = self.small;
        self.tester.make_and_try_all(numbers, |number| small.get(number))
    }

    /// One at a time, because their time and memory are reported.
    fn try_larger(
        &mut self,
        is_largest: bool,
        make_input: impl FnOnce() -> Option<Vec<Case>>,
    ) -> Result<(), HuntError> {
        let stopwatch = Stopwatch::start(self.tester.host);
        let Some(cases) = (!self.is_over()).then(make_input).flatten() else { return Ok(()) };
        let trial = self.tester.try_alone(cases)?;
        if is_largest {
            self.findings.largest = Some(self.findings.largest.unwrap_or_default().worst(trial.usage));
        }
        self.time_on_larger += stopwatch.elapsed();
        let trial = if trial.has_failed() { self.small_failure()?.unwrap_or(trial) } else { trial };
        self.record(trial);
        Ok(())
    }

    /// One among the early inputs that are left. It is a better start for shrinking than any large one.
    fn small_failure(&mut self) -> Result<Option<Trial>, HuntError> {
        let stopwatch = Stopwatch::start(self.tester.host);
        while self.next_small < EARLY_INPUTS && stopwatch.elapsed() < self.quota.time {
            for trial in self.next_small_trials(self.tester.host.parallelism() as u64)? {
                let trial = self.tester.confirmed(trial)?;
                if trial.has_failed() {
                    return Ok(Some(trial));
                }
            }
        }
        Ok(None)
    }

    fn record(&mut self, trial: Trial) {
        self.findings.cases += 1;
        if trial.has_failed() {
            self.findings.failed = Some(trial);
            return;
        }
        (self.on_progress)(Progress::Searching(self.findings.cases));
        if self.findings.passed.len() < MOST_TRIALS_KEPT && trial.expected.len() <= MOST_KEPT_ANSWER_BYTES {
            self.findings.passed.push(trial);
        }
    }
}
