//! Names a program's mistake, but only if a model of it predicts every answer that the program gives.

use gridbreak::Solver;

use super::HuntError;
use super::trial::{Failure, Tester, Trial};
use crate::generate::{Generator, LARGE_CASES};
use crate::mistakes::{CASES_SEARCHED, Mistake, Model};

/// Cases asked because a suspected mistake would get them wrong, for each suspect.
const TELLING_CASES: usize = 12;
/// Cases asked regardless.
const ORDINARY_CASES: usize = 30;
/// The wrong answers that must be predicted, for a mistake that more than one input can show.
const LEAST_EVIDENCE: usize = 3;

/// `known` holds the trials that have been run already, the failing ones among them.
pub(super) fn diagnose(
    tester: Tester<'_>,
    generator: Generator,
    known: &[&Trial],
) -> Result<Option<Mistake>, HuntError> {
    let problem = tester.problem;
    // A case too large for a model is no evidence, unless the program fails on it.
    let explains = |model: &Model, trial: &Trial| match model.answer(problem, &trial.case, &trial.expected) {
        Some(answer) => answer == trial.actual && matches!(trial.failure, None | Some(Failure::WrongAnswer(_))),
        None => trial.failure.is_none(),
    };
    let mut suspects = Model::all(problem);
    suspects.retain(|model| known.iter().all(|trial| explains(model, trial)));
    if suspects.is_empty() {
        return Ok(None);
    }

    let mut quotas: Vec<_> = suspects.iter().map(|model| (model.mistake, TELLING_CASES)).collect();
    quotas.dedup();
    let large = (0..LARGE_CASES).filter(|_| suspects.iter().any(|model| model.mistake == Mistake::SixteenBits));
    let pool = (0..CASES_SEARCHED).map(|number| generator.random(u64::MAX / 4 + number));
    let mut cases = Vec::new();
    for (number, case) in pool.chain(large.filter_map(|number| Some(generator.large(number)?.1))).enumerate() {
        if number >= ORDINARY_CASES && quotas.iter().all(|&(_, quota)| quota == 0) {
            break;
        }
        let Some(right) = case.answer(problem, &mut Solver::new()) else { continue };
        let mut is_telling = false;
        for (mistake, quota) in quotas.iter_mut().filter(|(_, quota)| *quota > 0) {
            let mut models = suspects.iter().filter(|model| model.mistake == *mistake);
            if models.any(|model| model.answer(problem, &case, &right).is_some_and(|answer| answer != right)) {
                (is_telling, *quota) = (true, *quota - 1);
            }
        }
        cases.extend((is_telling || number < ORDINARY_CASES).then_some(case));
    }
    let trials = tester.try_all(cases)?;
    let wrong = trials.iter().chain(known.iter().copied()).filter(|trial| trial.failure.is_some()).count();
    let culprit = suspects.iter().find(|model| trials.iter().all(|trial| explains(model, trial)));
    Ok(culprit.map(|model| model.mistake).filter(|&mistake| wrong >= LEAST_EVIDENCE || mistake == Mistake::OneByOne))
}
