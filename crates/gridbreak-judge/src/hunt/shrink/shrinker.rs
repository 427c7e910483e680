//! Holds the smallest failing case so far, and tries candidates to replace it, within a fixed effort.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use crate::case::editable::Case;
use crate::hunt::error::HuntError;
use crate::hunt::host::{Host, Stopwatch};
use crate::hunt::report::Progress;
use crate::hunt::trial::{Tester, Trial};
use crate::problem::declaration::Problem;

/// Effort is counted, not timed, so that the result is the same on any machine. Its unit is one cell of one run.
const MOST_EFFORT: usize = 40_000_000;
/// What starting the program costs, on top of the case's cells.
const EFFORT_PER_RUN: usize = 15_000;
/// A run that times out takes the whole time limit, so only a few are afforded.
const EFFORT_PER_TIMEOUT: usize = MOST_EFFORT / 6;
/// For programs that are slow to start.
const MOST_TIME: Duration = Duration::from_mins(1);
/// Candidates are run this many at a time. It does not follow the cores, since it changes the effort counted.
const BATCH_SIZE: usize = 4;

pub(super) struct Shrinker<'a, H> {
    tester: &'a Tester<'a, H>,
    on_progress: &'a dyn Fn(Progress),
    best: Trial,
    /// The case of it that is being shrunk.
    focus: usize,
    effort: usize,
    stopwatch: Stopwatch<'a, H>,
    /// The hashes of the candidates so far. The cases themselves can be a megabyte each.
    tried: HashSet<u64>,
}

impl<'a, H: Host> Shrinker<'a, H> {
    pub(super) fn new(tester: &'a Tester<'a, H>, failed: Trial, on_progress: &'a dyn Fn(Progress)) -> Self {
        let stopwatch = Stopwatch::start(tester.host);
        Self { tester, on_progress, best: failed, focus: 0, effort: 0, stopwatch, tried: HashSet::new() }
    }

    pub(super) fn problem(&self) -> &'a Problem {
        self.tester.problem
    }

    /// The smallest failing case so far.
    pub(super) fn case(&self) -> &Case {
        &self.best.cases[self.focus]
    }

    /// False after the last one.
    pub(super) fn turn_to_next_case(&mut self) -> bool {
        self.focus += 1;
        self.focus < self.best.cases.len()
    }

    /// Tries each case of the input alone, and then the input without each. Says whether one of those still failed.
    pub(super) fn drop_a_case(&mut self) -> Result<bool, HuntError> {
        let cases = self.best.cases.clone();
        let alone = cases.iter().map(|case| vec![case.clone()]);
        let without = (0..cases.len()).map(|dropped| [&cases[..dropped], &cases[dropped + 1..]].concat());
        Ok(cases.len() > 1 && self.adopt_first_input(alone.chain(without))?)
    }

    pub(super) fn into_best(self) -> Trial {
        self.best
    }

    pub(super) fn is_spent(&self) -> bool {
        self.effort >= MOST_EFFORT || self.stopwatch.elapsed() >= MOST_TIME
    }

    /// Keeps the first candidate for the case that still fails in the same way, and says whether there was one.
    pub(super) fn adopt_first(&mut self, candidates: impl IntoIterator<Item = Case>) -> Result<bool, HuntError> {
        let problem = self.problem();
        let focus = self.focus;
        let others = self.best.cases.clone();
        self.adopt_first_input(candidates.into_iter().map(|mut case| {
            case.repair(problem);
            [&others[..focus], &[case], &others[focus + 1..]].concat()
        }))
    }

    fn adopt_first_input(&mut self, mut candidates: impl Iterator<Item = Vec<Case>>) -> Result<bool, HuntError> {
        while !self.is_spent() {
            let batch = self.next_batch(&mut candidates);
            if batch.is_empty() {
                break;
            }
            let trials = self.tester.try_all(batch)?;
            self.effort += trials.iter().map(effort_of).sum::<usize>();
            if let Some(trial) = trials.into_iter().find(|trial| trial.failure == self.best.failure) {
                (self.on_progress)(Progress::Shrinking(trial.area()));
                self.best = trial;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The next few candidates that are new, and that the statement allows.
    fn next_batch(&mut self, candidates: impl Iterator<Item = Vec<Case>>) -> Vec<Vec<Case>> {
        // A timeout counts only for a run that had the machine to itself.
        let batch_size = if self.best.has_timed_out() { 1 } else { BATCH_SIZE };
        let mut batch = Vec::new();
        for cases in candidates {
            let is_new = cases != self.best.cases && self.tried.insert(hash_of(&cases));
            if is_new && self.problem().is_fair(&cases[self.focus]) {
                batch.push(cases);
            }
            if batch.len() == batch_size {
                break;
            }
        }
        batch
    }
}

fn effort_of(trial: &Trial) -> usize {
    if trial.has_timed_out() { EFFORT_PER_TIMEOUT } else { trial.area() + EFFORT_PER_RUN }
}

fn hash_of(cases: &[Case]) -> u64 {
    let mut hasher = DefaultHasher::new();
    cases.hash(&mut hasher);
    hasher.finish()
}
