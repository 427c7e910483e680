//! Names a program's mistake, but only if a model of it predicts every answer that the program gives.

use crate::case::editable::Case;
use crate::generate::generator::Generator;
use crate::generate::large::recipes;
use crate::generate::random::random_case;
use crate::hunt::error::HuntError;
use crate::hunt::host::Host;
use crate::hunt::trial::{Tester, Trial};
use crate::hunt::verdict::{Failure, has_same_words};
use crate::mistakes::family::known_mistakes;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;
use crate::mistakes::predict::Exam;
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
    generator: Generator<'_>,
    known: &[&Trial],
) -> Result<Option<Mistake>, HuntError> {
    let problem = tester.problem;
    let every_model = |mistake| Suspect { mistake, models: Model::all_of(mistake), cases_wanted: TELLING_CASES };
    let mut suspects = known_mistakes(problem).into_iter().map(every_model).collect();
    known.iter().for_each(|trial| clear_the_innocent(&mut suspects, problem, trial));
    if suspects.is_empty() {
        return Ok(None);
    }

    let fresh = tester.try_all(choose_cases(generator, &mut suspects))?;
    let all_trials = fresh.iter().chain(known.iter().copied());
    let wrong_answers = all_trials.filter(|trial| trial.has_failed()).count();
    fresh.iter().for_each(|trial| clear_the_innocent(&mut suspects, problem, trial));
    let Some(culprit) = suspects.first() else { return Ok(None) };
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
    fn wants(&self, exam: &Exam<'_>) -> bool {
        self.cases_wanted > 0 && self.models.iter().any(|&model| exam.exposes(model))
    }
}

/// Drops the models that do not explain a trial, and the suspects that have none left.
fn clear_the_innocent(suspects: &mut Vec<Suspect>, problem: &Problem, trial: &Trial) {
    let exam = (!suspects.is_empty()).then(|| Exam::new(problem, &trial.cases)).flatten();
    for suspect in &mut *suspects {
        suspect.models.retain(|&model| explains(exam.as_ref().and_then(|exam| exam.predict(model)), trial));
    }
    suspects.retain(|suspect| !suspect.models.is_empty());
}

/// Whether the program did on this trial what a model would.
fn explains(predicted: Option<String>, trial: &Trial) -> bool {
    let Some(predicted) = predicted else {
        // A case too large for the model is no evidence, unless the program fails on it.
        return !trial.has_failed();
    };
    let gave_an_answer = matches!(trial.failure, None | Some(Failure::WrongAnswer(_)));
    gave_an_answer && has_same_words(&predicted, &trial.actual)
}

/// New cases that confirm the suspects or tell them apart.
fn choose_cases(generator: Generator<'_>, suspects: &mut [Suspect]) -> Vec<Vec<Case>> {
    let problem = generator.problem;
    // Only a very long route overflows 16 bits.
    let needs_large = suspects.iter().any(|suspect| suspect.mistake == Mistake::SixteenBits);
    let most_large = if needs_large { usize::MAX } else { 0 };
    let random = (FIRST_CASE..FIRST_CASE + CASES_SEARCHED).filter_map(|number| random_case(generator, number).ok());
    let large = recipes().take(most_large).filter_map(|recipe| recipe.build(generator));

    let mut chosen = Vec::new();
    for (index, case) in random.chain(large).enumerate() {
        let is_ordinary = index < ORDINARY_CASES;
        if !is_ordinary && suspects.iter().all(|suspect| suspect.cases_wanted == 0) {
            break;
        }
        let cases = vec![case];
        let Some(exam) = Exam::new(problem, &cases) else { continue };
        let mut is_telling = false;
        for suspect in &mut *suspects {
            if suspect.wants(&exam) {
                suspect.cases_wanted -= 1;
                is_telling = true;
            }
        }
        if is_ordinary || is_telling {
            chosen.push(cases);
        }
    }
    chosen
}
