//! Cases that are picked because a known mistake gets them wrong.

use crate::case::editable::Case;
use crate::generate::generator::Generator;
use crate::generate::random::random_case;
use crate::mistakes::family::known_mistakes;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;
use crate::mistakes::predict::Exam;

/// The random cases that are looked through. More would expose rarer models, and make `gen` slower.
const CASES_SEARCHED: u64 = 600;
/// Far beyond the numbers of the ordinary random cases, so that the traps are new ones.
const FIRST_CASE: u64 = u64::MAX / 2;

/// A few cases that between them expose one mistake, in every order of neighbors.
pub(super) struct Traps {
    pub mistake: Mistake,
    pub cases: Vec<Case>,
    /// The models that get all of `cases` right.
    survivors: Vec<Model>,
}

impl Traps {
    fn new(mistake: Mistake) -> Self {
        Self { mistake, cases: Vec::new(), survivors: Model::all_of(mistake) }
    }

    /// Keeps a case if it exposes a model that no earlier case did.
    fn offer(&mut self, case: &Case, exam: &Exam<'_>) {
        let survivors_before = self.survivors.len();
        self.survivors.retain(|&model| !exam.exposes(model));
        if self.survivors.len() < survivors_before {
            self.cases.push(case.clone());
        }
    }
}

/// The traps for each of the problem's known mistakes.
pub(super) fn find_traps(generator: Generator<'_>) -> Vec<Traps> {
    let problem = generator.problem;
    let mut all_traps: Vec<_> = known_mistakes(problem).into_iter().map(Traps::new).collect();
    for number in FIRST_CASE..FIRST_CASE + CASES_SEARCHED {
        if all_traps.iter().all(|traps| traps.survivors.is_empty()) {
            break;
        }
        let Ok(case) = random_case(generator, number) else { continue };
        let Some(exam) = Exam::new(problem, std::slice::from_ref(&case)) else { continue };
        for traps in &mut all_traps {
            traps.offer(&case, &exam);
        }
    }
    all_traps
}
