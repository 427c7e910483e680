//! Tries a program on cases.

use std::convert::identity;
use std::time::Duration;

use gridbreak::Solver;

use crate::case::editable::Case;
use crate::hunt::error::HuntError;
use crate::hunt::host::{Execution, Host, Usage};
use crate::hunt::verdict::{Failure, failure_of};
use crate::problem::declaration::Problem;

/// One case, one run, and what the run got wrong.
#[derive(Clone)]
pub(super) struct Trial {
    pub case: Case,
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
        self.failure == Some(Failure::Timeout)
    }
}

pub(super) struct Tester<'a, H> {
    pub problem: &'static Problem,
    pub host: &'a H,
    pub time_limit: Duration,
}

impl<H: Host> Tester<'_, H> {
    /// Tries the cases side by side. The trials are in the order of the cases.
    pub(super) fn try_all(&self, cases: Vec<Case>) -> Result<Vec<Trial>, HuntError> {
        self.make_and_try_all(cases, identity)
    }

    /// As [`Tester::try_all`], but the cases are also made side by side, which can take as long as running them.
    pub(super) fn make_and_try_all<T: Send>(
        &self,
        items: Vec<T>,
        make_case: impl Fn(T) -> Case + Sync,
    ) -> Result<Vec<Trial>, HuntError> {
        self.host.batch(items, |item| self.try_case(make_case(item)))
    }

    /// Tries one case with the machine to itself, so that its time counts.
    pub(super) fn try_alone(&self, case: Case) -> Result<Trial, HuntError> {
        let mut trials = self.try_all(vec![case])?;
        Ok(trials.remove(0))
    }

    fn try_case(&self, case: Case) -> Result<Trial, HuntError> {
        let Some(expected) = case.answer(self.problem, &mut Solver::new()) else {
            return Err(HuntError::Setup("gridbreak could not answer a case of its own; this is a bug".to_owned()));
        };
        let Execution { ending, output, errors, usage } = self.host.run(&case.text(self.problem), self.time_limit)?;
        let actual = output.trim().replace("\r\n", "\n");
        let failure = failure_of(self.problem, ending, &expected, &actual);
        Ok(Trial { case, expected, actual, errors, usage, failure })
    }
}
