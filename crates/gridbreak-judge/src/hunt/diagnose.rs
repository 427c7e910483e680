//! Names a program's mistake, but only if a model of it predicts every answer that the program gives.

use gridbreak::Solver;

use crate::case::editable::Case;
use crate::generate::generator::Generator;
use crate::generate::large::large_cases;
use crate::generate::random::random_case;
use crate::hunt::error::HuntError;
use crate::hunt::host::Host;
use crate::hunt::trial::{Tester, Trial};
use crate::hunt::verdict::Failure;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;
use crate::mistakes::predict::{is_exposed, predict};
use crate::problem::declaration::Problem;

/// For each suspected mistake, the program is run on this many cases that the mistake gets wrong.
const TELLING_CASES: usize = 12;
/// It is also run on this many cases whatever the suspects say, in case it has a second mistake.
const ORDINARY_CASES: usize = 30;
/// The wrong answers that must be predicted. One or two can agree with a model by chance.
const LEAST_WRONG_ANSWERS: usize = 3;
/// The random cases that are looked through. More would find evidence of rarer mistakes, and take longer.
const CASES_SEARCHED: u64 = 600;
/// Far beyond the numbers of the cases that the search tried, so that the evidence is new.
const FIRST_CASE: u64 = u64::MAX / 4;

/// `known` holds the trials that have been run already, the failing ones among them.
pub(super) fn diagnose(
    tester: &Tester<'_, impl Host>,
    generator: Generator,
    known: &[&Trial],
) -> Result<Option<Mistake>, HuntError> {
    let problem = tester.problem;
    let mut suspects = find_suspects(problem, known);
    if suspects.is_empty() {
        return Ok(None);
    }

    let fresh = tester.try_all(choose_cases(generator, &mut suspects))?;
    let all_trials = fresh.iter().chain(known.iter().copied());
    let wrong_answers = all_trials.filter(|trial| trial.has_failed()).count();
    let Some(culprit) = suspects.iter().find(|suspect| suspect.explains_all(problem, &fresh)) else {
        return Ok(None);
    };
    // Only one map can show that 1x1 is mishandled.
    let has_enough_evidence = wrong_answers >= LEAST_WRONG_ANSWERS || culprit.mistake == Mistake::OneByOne;
    Ok(has_enough_evidence.then_some(culprit.mistake))
}

/// A mistake that explains the trials so far.
struct Suspect {
    mistake: Mistake,
    /// Those of its models that explain them.
    models: Vec<Model>,
    /// How many more cases that it gets wrong should be tried.
    cases_wanted: usize,
}

impl Suspect {
    fn explains_all(&self, problem: &Problem, trials: &[Trial]) -> bool {
        self.models.iter().any(|&model| trials.iter().all(|trial| explains(model, problem, trial)))
    }

    fn wants(&self, problem: &Problem, case: &Case, right: &str) -> bool {
        self.cases_wanted > 0 && self.models.iter().any(|&model| is_exposed(model, problem, case, right))
    }
}

fn find_suspects(problem: &Problem, known: &[&Trial]) -> Vec<Suspect> {
    let mut suspects = Vec::new();
    for mistake in Mistake::known_for(problem) {
        let mut models = Model::all_of(mistake);
        models.retain(|&model| known.iter().all(|trial| explains(model, problem, trial)));
        if !models.is_empty() {
            suspects.push(Suspect { mistake, models, cases_wanted: TELLING_CASES });
        }
    }
    suspects
}

/// Whether the program did on this trial what the model would.
fn explains(model: Model, problem: &Problem, trial: &Trial) -> bool {
    let Some(predicted) = predict(model, problem, &trial.case, &trial.expected) else {
        // A case too large for the model is no evidence, unless the program fails on it.
        return !trial.has_failed();
    };
    let gave_an_answer = matches!(trial.failure, None | Some(Failure::WrongAnswer(_)));
    gave_an_answer && predicted == trial.actual
}

/// New cases that confirm the suspects or tell them apart.
fn choose_cases(generator: Generator, suspects: &mut [Suspect]) -> Vec<Case> {
    let problem = generator.problem;
    // Only a very long route overflows 16 bits.
    let needs_large = suspects.iter().any(|suspect| suspect.mistake == Mistake::SixteenBits);
    let most_large = if needs_large { usize::MAX } else { 0 };
    let random = (FIRST_CASE..FIRST_CASE + CASES_SEARCHED).map(|number| random_case(generator, number));
    let large = large_cases(generator).take(most_large).map(|large| large.case);

    let mut chosen = Vec::new();
    for (index, case) in random.chain(large).enumerate() {
        let is_ordinary = index < ORDINARY_CASES;
        if !is_ordinary && suspects.iter().all(|suspect| suspect.cases_wanted == 0) {
            break;
        }
        let Some(right) = case.answer(problem, &mut Solver::new()) else { continue };
        let mut is_telling = false;
        for suspect in &mut *suspects {
            if suspect.wants(problem, &case, &right) {
                suspect.cases_wanted -= 1;
                is_telling = true;
            }
        }
        if is_ordinary || is_telling {
            chosen.push(case);
        }
    }
    chosen
}
