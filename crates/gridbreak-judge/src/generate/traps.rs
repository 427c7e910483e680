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

#[cfg(test)]
mod tests {
    use super::{Generator, find_traps};
    use crate::mistakes::mistake::Mistake;
    use crate::problem::declaration::Problem;

    #[test]
    fn every_mistake_of_each_family_has_a_trap() {
        // Only a large map or a 1x1 one shows these.
        let elsewhere = [Mistake::SixteenBits, Mistake::OneByOne];
        for id in ["16933", "22944", "1194", "programmers-67259", "programmers-169199", "3055", "5427", "7569", "4485"]
        {
            for traps in find_traps(Generator { problem: &Problem::find(id).unwrap(), seed: 1 }) {
                assert!(!traps.cases.is_empty() || elsewhere.contains(&traps.mistake), "{id}: {:?}", traps.mistake);
            }
        }
    }
}
