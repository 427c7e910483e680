//! Moves a case to the edge between two answers, where wrong programs fail hundreds of times more often.

use gridbreak::Solver;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::Case;
use crate::problem::Problem;

/// The least value in `low..=high` for which `holds`, which stays true from there on; `high` if none does.
fn least(mut low: u32, mut high: u32, mut holds: impl FnMut(u32) -> bool) -> u32 {
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    low
}

/// The least budget that gives a route, and the least that gives the best one.
pub(crate) fn thresholds(problem: &Problem, case: &Case, solver: &mut Solver) -> Option<[u32; 2]> {
    let (low, high) = problem.budget()?.range(case.rows(), case.cols()).into_inner();
    let mut trial = case.clone();
    let mut answer = |budget| {
        trial.header.budget = budget;
        trial.answer(problem, solver).filter(|answer| answer != problem.no_route())
    };
    let best = answer(high);
    let solvable = least(low, high, |budget| answer(budget).is_some());
    Some([solvable, least(solvable, high, |budget| answer(budget) == best)])
}

/// Adds walls in a random order, and stops just before or just after the last route disappears.
pub(super) fn add_walls(problem: &Problem, case: &mut Case, solver: &mut Solver, rng: &mut Pcg64) {
    let mut order: Vec<_> = case.all_cells().filter(|&cell| case.get(cell) == problem.floor()).collect();
    order.shuffle(rng);
    let with_walls = |count: u32| {
        let mut walled = case.clone();
        order.iter().take(count as usize).for_each(|&cell| walled.put(cell, problem.wall()));
        walled.repair(problem);
        walled
    };
    let is_cut = |count| with_walls(count).answer(problem, solver).is_none_or(|answer| answer == problem.no_route());
    let cut = least(0, order.len() as u32, is_cut);
    // If no number of walls cuts the route, a map full of them would be a dull test.
    if (cut as usize) < order.len() {
        *case = with_walls(cut.saturating_sub(*[0, 1, 1, 1, 4].choose(rng).unwrap_or(&1)));
    }
}
