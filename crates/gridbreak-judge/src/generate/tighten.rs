//! Moves a case to the edge between two answers, where wrong programs fail hundreds of times more often.

use gridbreak::{Cell, Solver};
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::problem::declaration::Problem;

/// How many walls to take back after the one that cuts the last route: mostly that one, so that a route barely exists.
const WALLS_TAKEN_BACK: [u32; 5] = [0, 1, 1, 1, 4];

/// The budgets at which a case's answer changes.
#[derive(Clone, Copy)]
pub(crate) struct Thresholds {
    /// The least that gives a route, or the most allowed if none does.
    pub any_route: u32,
    /// The least that gives as good a route as the most allowed.
    pub best_route: u32,
}

/// `None` if the problem has no budget.
pub(crate) fn thresholds(problem: &Problem, case: &Case, solver: &mut Solver) -> Option<Thresholds> {
    let (least, most) = problem.budget()?.range(case.size()).into_inner();
    let mut probe = case.clone();
    let mut answer_with = |budget| {
        probe.header.budget = budget;
        answer_if_routed(problem, &probe, solver)
    };
    let best_answer = answer_with(most);
    let any_route = binary_search(least, most, |budget| answer_with(budget).is_some());
    let best_route = binary_search(any_route, most, |budget| answer_with(budget) == best_answer);
    Some(Thresholds { any_route, best_route })
}

/// Adds walls in a random order, and stops just before or just after the last route disappears.
pub(super) fn add_walls(problem: &Problem, case: &mut Case, solver: &mut Solver, rng: &mut Pcg64) {
    let mut order = case.find(problem.floor());
    order.shuffle(rng);
    let with_first = |count: u32| with_walls(problem, case, &order[..count as usize]);
    let all = order.len() as u32;
    let walls_to_cut = binary_search(0, all, |count| answer_if_routed(problem, &with_first(count), solver).is_none());
    if walls_to_cut == all {
        // The map would be all walls, which is a dull test.
        return;
    }
    let taken_back = *WALLS_TAKEN_BACK.choose(rng).unwrap_or(&1);
    *case = with_first(walls_to_cut.saturating_sub(taken_back));
}

fn with_walls(problem: &Problem, case: &Case, cells: &[Cell]) -> Case {
    let mut walled = case.clone();
    for &cell in cells {
        walled.put(cell, problem.wall());
    }
    walled.repair(problem);
    walled
}

/// The case's answer, unless that says that there is no route.
fn answer_if_routed(problem: &Problem, case: &Case, solver: &mut Solver) -> Option<String> {
    case.answer(problem, solver).filter(|answer| answer != problem.no_route())
}

/// The least value in `low..=high` for which `holds`, which stays true from there on; `high` if there is none.
fn binary_search(mut low: u32, mut high: u32, mut holds: impl FnMut(u32) -> bool) -> u32 {
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
