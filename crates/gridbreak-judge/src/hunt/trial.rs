//! Tries a program on inputs.

use crate::case::editable::Case;
use crate::case::write::write_input;
use crate::hunt::answers::right_answer;
use crate::hunt::error::HuntError;
use crate::hunt::host::{Allowance, Execution, Host, Usage};
use crate::hunt::report::Counterexample;
use crate::hunt::verdict::{Failure, failure_of, tidied};
use crate::problem::declaration::Problem;

/// One input, one run, and what the run got wrong.
#[derive(Clone)]
pub(super) struct Trial {
    pub cases: Vec<Case>,
    pub expected: String,
    pub actual: String,
    pub errors: String,
    pub usage: Usage,
    pub failure: Option<Failure>,
}

impl Trial {
    pub(super) fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub(super) fn has_timed_out(&self) -> bool {
        matches!(self.failure, Some(Failure::Timeout | Failure::Idle))
    }

    /// The cells of all its cases.
    pub(super) fn area(&self) -> usize {
        self.cases.iter().map(Case::area).sum()
    }

    /// `None` if it passed.
    pub(super) fn into_counterexample(self, problem: &Problem) -> Option<Counterexample> {
        let Self { cases, expected, actual, errors, failure, .. } = self;
        let input = write_input(problem, &cases);
        Some(Counterexample { failure: failure?, input, cases: cases.len(), expected, actual, errors, mistake: None })
    }
}

pub(super) struct Tester<'a, H> {
    pub problem: &'a Problem,
    pub host: &'a H,
    pub reference: Option<&'a H>,
    pub allowance: Allowance,
}

impl<H: Host> Tester<'_, H> {
    /// Tries the inputs side by side. The trials are in the order of the inputs.
    pub(super) fn try_all(&self, inputs: Vec<Vec<Case>>) -> Result<Vec<Trial>, HuntError> {
        self.make_and_try_all(inputs, Some)
    }

    /// As [`Tester::try_all`], but the inputs are also made side by side, which can take as long as running them. An
    /// item of which none can be made is left out.
    pub(super) fn make_and_try_all<T: Send>(
        &self,
        items: Vec<T>,
        make_input: impl Fn(T) -> Option<Vec<Case>> + Sync,
    ) -> Result<Vec<Trial>, HuntError> {
        let trials =
            self.host.batch(items, |item| make_input(item).map(|cases| self.answer_and_try(cases)).transpose())?;
        Ok(trials.into_iter().flatten().collect())
    }

    /// Tries one input with the machine to itself.
    pub(super) fn try_alone(&self, cases: Vec<Case>) -> Result<Trial, HuntError> {
        let mut trials = self.try_all(vec![cases])?;
        Ok(trials.remove(0))
    }

    /// A trial that timed out gets a second run, alone. Others slow it even by CPU time, through the caches.
    pub(super) fn confirmed(&self, trial: Trial) -> Result<Trial, HuntError> {
        if !trial.has_timed_out() {
            return Ok(trial);
        }
        let again = |trial: Trial| self.try_against(trial.cases, trial.expected);
        Ok(self.host.batch(vec![trial], again)?.remove(0))
    }

    fn answer_and_try(&self, cases: Vec<Case>) -> Result<Trial, HuntError> {
        let input = write_input(self.problem, &cases);
        let expected = right_answer(self.problem, &cases, &input, self.reference)?;
        self.run(cases, &input, expected)
    }

    /// For an input whose answer is known. It must be called within a batch.
    pub(super) fn try_against(&self, cases: Vec<Case>, expected: String) -> Result<Trial, HuntError> {
        let input = write_input(self.problem, &cases);
        self.run(cases, &input, expected)
    }

    fn run(&self, cases: Vec<Case>, input: &str, expected: String) -> Result<Trial, HuntError> {
        let Execution { ending, output, errors, usage } = self.host.run(input, self.allowance)?;
        let actual = tidied(&output);
        let failure = failure_of(self.problem, ending, &expected, &actual);
        Ok(Trial { cases, expected, actual, errors, usage, failure })
    }
}
