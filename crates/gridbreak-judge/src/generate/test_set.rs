//! A problem's whole test set, with answers.

use std::collections::HashSet;

use gridbreak::Solver;

use crate::case::editable::Case;
use crate::generate::boundary::boundary_cases;
use crate::generate::generator::Generator;
use crate::generate::large::large_cases;
use crate::generate::random::random_case;
use crate::generate::traps::find_traps;
use crate::problem::declaration::Problem;

/// A named input with its answer.
pub struct Test {
    /// Lower-case words and numbers joined by hyphens, such as `large-snake`.
    pub name: String,
    /// Laid out exactly as the statement has it.
    pub input: String,
    /// With a final newline.
    pub answer: String,
}

/// The samples, boundary cases, `random` cases at their thresholds, a trap for each known mistake, and the
/// largest inputs.
pub fn test_set(problem: &'static Problem, seed: u64, random: u64) -> Vec<Test> {
    let generator = Generator { problem, seed };
    let mut set = TestSet { problem, solver: Solver::new(), seen: HashSet::new(), tests: Vec::new() };
    set.add_numbered("sample", Case::samples(problem));
    set.add_numbered("boundary", boundary_cases(generator));
    set.add_numbered("threshold", (0..random).map(|number| random_case(generator, number)));
    for traps in find_traps(generator) {
        set.add_numbered(&format!("trap-{}", traps.mistake.name()), traps.cases);
    }
    for large in large_cases(generator) {
        set.add(format!("large-{}", large.name), large.case);
    }
    set.tests
}

struct TestSet {
    problem: &'static Problem,
    solver: Solver,
    seen: HashSet<Case>,
    tests: Vec<Test>,
}

impl TestSet {
    fn add_numbered(&mut self, family: &str, cases: impl IntoIterator<Item = Case>) {
        for (number, case) in (1..).zip(cases) {
            self.add(format!("{family}-{number}"), case);
        }
    }

    /// A case that is already in the set keeps its first name.
    fn add(&mut self, name: String, case: Case) {
        if self.seen.contains(&case) {
            return;
        }
        if let Some(answer) = case.answer(self.problem, &mut self.solver) {
            self.tests.push(Test { name, input: case.text(self.problem), answer: answer + "\n" });
        }
        self.seen.insert(case);
    }
}
