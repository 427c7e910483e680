//! Moves a case to the edge between two answers, where wrong programs fail hundreds of times more often.

use std::ops::RangeInclusive;

use gridbreak::{Cell, Solver};
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::problem::declaration::Problem;
use crate::problem::question::Allowed;
use crate::problem::scope::Scope;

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

/// `None` if the problem has no budget, or the rules do not answer it.
pub(crate) fn thresholds(problem: &Problem, case: &Case, solver: &mut Solver) -> Option<Thresholds> {
    let any_route = least_budget_with_route(problem, case, solver)?;
    let most = *budgets(problem, case)?.end();
    let mut probe = case.clone();
    let mut solution_with = |budget| {
        probe.set_budget(problem, budget);
        probe.solve(problem, solver)
    };
    let best = solution_with(most);
    Some(Thresholds { any_route, best_route: binary_search(any_route, most, |budget| solution_with(budget) == best) })
}

/// [`Thresholds::any_route`] alone.
pub(super) fn least_budget_with_route(problem: &Problem, case: &Case, solver: &mut Solver) -> Option<u32> {
    let (least, most) = budgets(problem, case)?.into_inner();
    let mut probe = case.clone();
    Some(binary_search(least, most, |budget| {
        probe.set_budget(problem, budget);
        has_route(problem, &probe, solver)
    }))
}

fn budgets(problem: &Problem, case: &Case) -> Option<RangeInclusive<u32>> {
    let budget = problem.budget.filter(|_| !problem.needs_reference())?;
    Some(Scope::of_numbers(problem, case.size, &case.header).range(budget))
}

/// Adds walls in a random order, or takes them away, and stops just before or just after the last route disappears.
pub(super) fn tighten_walls(problem: &Problem, case: &mut Case, solver: &mut Solver, rng: &mut Pcg64) {
    let [mut order, mut floor] = [problem.alphabet.wall(), problem.alphabet.floor()].map(|symbol| case.find(symbol));
    order.shuffle(rng);
    floor.shuffle(rng);
    let present = order.len() as u32;
    order.extend(floor);
    let all = order.len() as u32;
    let (fewest, most) = if has_route(problem, case, solver) { (present, all) } else { (0, present) };
    let walls_to_cut =
        binary_search(fewest, most, |count| !has_route(problem, &with_walls(problem, case, &order, count), solver));
    if walls_to_cut == all {
        // The map would be all walls, which is a dull test.
        return;
    }
    let least_taken_back = u32::from(problem.allow.no_route != Allowed::Yes);
    let taken_back = least_taken_back.max(*WALLS_TAKEN_BACK.choose(rng).unwrap_or(&1));
    *case = with_walls(problem, case, &order, walls_to_cut.saturating_sub(taken_back));
}

/// The case with walls on the first `count` of the cells, and floor on the others.
fn with_walls(problem: &Problem, case: &Case, cells: &[Cell], count: u32) -> Case {
    let mut walled = case.clone();
    for (position, &cell) in (0..).zip(cells) {
        walled.put(cell, if position < count { problem.alphabet.wall() } else { problem.alphabet.floor() });
    }
    walled.repair(problem);
    walled
}

pub(super) fn has_route(problem: &Problem, case: &Case, solver: &mut Solver) -> bool {
    case.solve(problem, solver).is_some_and(|solution| solution.has_route())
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
