//! Looks for an input that a program gets wrong, then shrinks and explains it.

mod diagnose;
mod process;
mod program;
mod runner;
mod shrink;
mod trial;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rayon::prelude::*;

pub use self::program::Program;
pub use self::trial::{Direction, Failure};
use self::trial::{Tester, Trial};
use crate::case::Case;
use crate::generate::{Generator, LARGE_CASES};
use crate::{Mistake, Problem};

/// The random cases that come before the largest inputs. The rest come after.
const EARLY_CASES: u64 = 300;
/// For a problem whose statement's limit is not known.
const USUAL_SECONDS: f64 = 2.0;
/// This machine may be slower than the judge's, and a right program must not be blamed for that.
const SLACK: f64 = 3.0;

/// Why a hunt could not be carried out.
#[derive(Debug, thiserror::Error)]
pub enum HuntError {
    /// A compiler, an interpreter or the command is not installed.
    #[error("`{0}` was not found; install it, or add it to PATH")]
    MissingTool(String),
    /// The compiler has already said why.
    #[error("`{0}` could not compile the program")]
    Compile(String),
    /// The source file's extension is not known.
    #[error("{}: unknown language; use .c, .cpp, .rs, .java, .kt, .go, .py or .js, or give a command after `--`", .0.display())]
    UnknownLanguage(PathBuf),
    /// Anything else that the user must mend.
    #[error("{0}")]
    Setup(String),
    /// A temporary file could not be used.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// The stop flag was raised.
    #[error("interrupted")]
    Interrupted,
}

/// The settings of a hunt.
pub struct Hunt<'a> {
    /// The problem that the program is meant to solve.
    pub problem: &'static Problem,
    /// The same seed gives the same cases.
    pub seed: u64,
    /// The most cases to try.
    pub cases: u64,
    /// No new case is begun after this long. Shrinking is not counted.
    pub budget: Duration,
    /// For one run. By default it is three times what the judge would give the program's language.
    pub time_limit: Option<Duration>,
    /// Raising this kills the program and ends the hunt.
    pub stop: &'a AtomicBool,
    /// Told how the hunt is going.
    pub on_progress: &'a dyn Fn(Progress),
}

/// What a hunt is doing.
#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// This many cases have passed.
    Searching(u64),
    /// The failing case is down to this many cells.
    Shrinking(usize),
    /// The program's answers are being compared with known mistakes.
    Diagnosing,
}

/// What one run, or the worst of several, took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// By the clock on the wall.
    pub time: Duration,
    /// The peak in bytes, where it could be measured.
    pub memory: Option<u64>,
}

/// How a hunt ended.
#[derive(Debug)]
pub struct Report {
    /// The cases tried, the failing one included.
    pub cases: u64,
    /// The time allowed for one run.
    pub time_limit: Duration,
    /// The worst time and memory on the largest inputs, if the hunt got that far.
    pub largest: Option<Usage>,
    /// An input that the program gets wrong.
    pub counterexample: Option<Counterexample>,
}

/// A valid input that a program gets wrong.
#[derive(Debug)]
pub struct Counterexample {
    /// How it fails.
    pub failure: Failure,
    /// The input, after shrinking.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The program's output.
    pub actual: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
    /// The known mistake that explains all of its answers, if one does.
    pub mistake: Option<Mistake>,
}

impl Hunt<'_> {
    /// Runs the hunt. It kills every child of this process as it goes, so nothing else may be running any.
    ///
    /// # Errors
    /// If the program cannot be run, or the hunt is stopped.
    pub fn run(&self, program: &Program) -> Result<Report, HuntError> {
        let seconds = program.allowance(self.problem.limits.map_or(USUAL_SECONDS, |(seconds, _)| seconds));
        let time_limit = self.time_limit.unwrap_or(Duration::from_secs_f64(SLACK * seconds));
        let tester = Tester { problem: self.problem, program, time_limit, stop: self.stop };
        let generator = Generator { problem: self.problem, seed: self.seed };
        let report = Report { cases: 0, time_limit, largest: None, counterexample: None };
        let mut search = Search { hunt: self, tester, began: Instant::now(), report, passed: Vec::new() };
        process::adopt_orphans();
        let Some(found) = search.run(generator)? else { return Ok(search.report) };

        let small = shrink::shrink(tester, found.clone(), &|cells| (self.on_progress)(Progress::Shrinking(cells)))?;
        (self.on_progress)(Progress::Diagnosing);
        let known: Vec<_> = [&small, &found].into_iter().chain(&search.passed).collect();
        let mistake = diagnose::diagnose(tester, generator, &known)?;
        let Trial { case, expected, actual, errors, failure, .. } = small;
        let input = case.text(self.problem);
        let counterexample =
            failure.map(|failure| Counterexample { failure, input, expected, actual, errors, mistake });
        Ok(Report { counterexample, ..search.report })
    }
}

struct Search<'a> {
    hunt: &'a Hunt<'a>,
    tester: Tester<'a>,
    began: Instant,
    report: Report,
    /// The first trials that passed, kept as evidence.
    passed: Vec<Trial>,
}

impl Search<'_> {
    /// The first trial that fails.
    fn run(&mut self, generator: Generator) -> Result<Option<Trial>, HuntError> {
        let problem = generator.problem;
        let fixed: Vec<_> =
            Case::samples(problem).filter(|case| case.is_valid(problem)).chain(generator.boundary()).collect();
        let mut found = self.in_batches(0..fixed.len() as u64, |number| fixed[number as usize].clone())?;
        if found.is_none() {
            found = self.in_batches(0..EARLY_CASES, |number| generator.random(number))?;
        }
        for number in 0..LARGE_CASES {
            if found.is_none()
                && self.room() > 0
                && let Some((_, case)) = generator.large(number)
            {
                let trial = self.tester.try_alone(case)?;
                let worst = self.report.largest.get_or_insert_default();
                *worst = Usage { time: worst.time.max(trial.usage.time), memory: worst.memory.max(trial.usage.memory) };
                found = self.count(trial);
            }
        }
        found.map_or_else(
            || self.in_batches(EARLY_CASES..u64::MAX, |number| generator.random(number)),
            |found| Ok(Some(found)),
        )
    }

    /// How many more cases may be begun.
    fn room(&self) -> u64 {
        let is_late = self.report.cases > 0 && self.began.elapsed() >= self.hunt.budget;
        if is_late { 0 } else { self.hunt.cases - self.report.cases }
    }

    fn in_batches(
        &mut self,
        mut numbers: std::ops::Range<u64>,
        make: impl Fn(u64) -> Case + Sync + Send,
    ) -> Result<Option<Trial>, HuntError> {
        // A batch is a few runs long, so that a program which is slow or hangs is not waited on many times over.
        let (cores, mut rounds) = (rayon::current_num_threads() as u64, 1);
        while !numbers.is_empty() && self.room() > 0 {
            let batch: Vec<_> = numbers.by_ref().take(self.room().min(cores * rounds) as usize).collect();
            let began = Instant::now();
            for mut trial in self.tester.try_all(batch.into_par_iter().map(&make))? {
                if trial.failure == Some(Failure::Timeout) {
                    // The runs beside it may have been what slowed it.
                    trial = self.tester.try_alone(trial.case)?;
                }
                if let Some(found) = self.count(trial) {
                    return Ok(Some(found));
                }
            }
            rounds = if began.elapsed() < Duration::from_millis(100) { 4 } else { 1 };
        }
        Ok(None)
    }

    /// Counts a trial, and hands it back if it failed.
    fn count(&mut self, trial: Trial) -> Option<Trial> {
        self.report.cases += 1;
        if trial.failure.is_some() {
            return Some(trial);
        }
        (self.hunt.on_progress)(Progress::Searching(self.report.cases));
        self.passed.extend((self.report.cases <= EARLY_CASES).then_some(trial));
        None
    }
}
