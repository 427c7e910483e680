//! The fewest tests that between them fail every wrong program which the whole set fails.

use std::collections::BTreeSet;

use crate::generate::test_set::Test;
use crate::hunt::grade::Grade;
use crate::mistakes::family::known_mistakes;
use crate::mistakes::model::Model;
use crate::mistakes::predict::Exam;
use crate::problem::declaration::Problem;

/// The search for a smaller set ends after this many branches.
const MOST_BRANCHES: usize = 200_000;

/// The positions of the tests that one program fails.
type Killers = BTreeSet<usize>;

/// Some of a set of tests.
#[derive(Debug)]
pub struct KillingSet {
    /// Their positions, in order.
    pub tests: Vec<usize>,
    /// It is proved that no fewer would do.
    pub is_smallest: bool,
}

/// The wrong programs are those that were graded, and if `with_models`, the models of the problem's known mistakes.
pub fn killing_set(problem: &Problem, tests: &[Test], grades: &[Grade], with_models: bool) -> KillingSet {
    let failed = |grade: &Grade| (0..grade.failures.len()).filter(|&test| grade.failures[test].is_some()).collect();
    let mut targets: Vec<Killers> = grades.iter().map(failed).collect();
    if with_models {
        let exams: Vec<_> = tests.iter().map(|test| Exam::new(problem, &test.cases)).collect();
        let exposing = |model| {
            (0..tests.len()).filter(|&test| exams[test].as_ref().is_some_and(|exam| exam.exposes(model))).collect()
        };
        targets.extend(known_mistakes(problem).into_iter().flat_map(Model::all_of).map(exposing));
    }
    smallest_hitting_set(targets)
}

fn smallest_hitting_set(mut targets: Vec<Killers>) -> KillingSet {
    targets.retain(|killers| !killers.is_empty());
    targets.sort_by_key(BTreeSet::len);
    // Whatever hits a set hits those that contain it.
    let mut hardest: Vec<&Killers> = Vec::new();
    for killers in &targets {
        if !hardest.iter().any(|kept| kept.is_subset(killers)) {
            hardest.push(killers);
        }
    }
    let best = hardest.iter().filter_map(|killers| killers.first().copied()).collect::<Killers>().into_iter().collect();
    let mut search = Search { best, chosen: Vec::new(), branches: 0 };
    search.extend(&hardest);
    search.best.sort_unstable();
    KillingSet { tests: search.best, is_smallest: search.branches <= MOST_BRANCHES }
}

/// Branch and bound.
struct Search {
    best: Vec<usize>,
    chosen: Vec<usize>,
    branches: usize,
}

impl Search {
    /// `alive` are the targets that no chosen test kills, those with the fewest killers first.
    fn extend(&mut self, alive: &[&Killers]) {
        self.branches += 1;
        if self.branches > MOST_BRANCHES || self.chosen.len() + disjoint_targets(alive) >= self.best.len() {
            return;
        }
        let Some(hardest) = alive.first() else {
            self.best.clone_from(&self.chosen);
            return;
        };
        let survivors =
            |&test: &usize| (test, alive.iter().copied().filter(|killers| !killers.contains(&test)).collect());
        let mut choices: Vec<(usize, Vec<&Killers>)> = hardest.iter().map(survivors).collect();
        choices.sort_by_key(|(_, survivors)| survivors.len());
        for (test, survivors) in choices {
            self.chosen.push(test);
            self.extend(&survivors);
            self.chosen.pop();
        }
    }
}

/// How many share no killer, so that each needs a test of its own.
fn disjoint_targets(targets: &[&Killers]) -> usize {
    let mut apart: Vec<&Killers> = Vec::new();
    for killers in targets {
        if apart.iter().all(|other| other.is_disjoint(killers)) {
            apart.push(killers);
        }
    }
    apart.len()
}

#[cfg(test)]
mod tests {
    use super::smallest_hitting_set;

    #[test]
    fn the_set_is_smaller_than_the_greedy_one() {
        // Test 0 kills the most, but 1 and 2 are needed anyway.
        let targets = [&[0, 1, 3][..], &[0, 1, 4], &[1, 5], &[0, 2, 6], &[0, 2, 7], &[2, 8], &[]];
        let found = smallest_hitting_set(targets.iter().map(|killers| killers.iter().copied().collect()).collect());
        assert_eq!((found.tests, found.is_smallest), (vec![1, 2], true));
    }
}
