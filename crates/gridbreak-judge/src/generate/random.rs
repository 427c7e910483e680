//! Small and middling cases whose budget, or else whose walls, sit at a threshold.

use std::ops::RangeInclusive;

use gridbreak::Solver;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::generate::furnish::Placing;
use crate::generate::generator::{Generator, Stream};
use crate::generate::terrain::Terrain;
use crate::generate::tighten::{Thresholds, add_walls, thresholds};
use crate::problem::declaration::Problem;

/// The percentages of walls on a map that walls will be added to, and on one that must need a budget as it is.
const LIGHT_RUBBLE: RangeInclusive<u32> = 0..=30;
const HEAVY_RUBBLE: RangeInclusive<u32> = 25..=70;
/// The budgets of a case that is tightened by walls. A larger one gets through almost any small map.
const SMALL_BUDGETS: RangeInclusive<u32> = 0..=4;

/// What is adjusted to bring a case to the edge between two answers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tightening {
    Walls,
    Budget,
}

pub(crate) fn random_case(generator: Generator, number: u64) -> Case {
    let mut rng = generator.rng(Stream::Random, number);
    let mut solver = Solver::new();
    loop {
        let case = draw_case(generator, sides_for(number), &mut solver, &mut rng);
        if case.is_valid(generator.problem) {
            return case;
        }
    }
}

/// Most maps have 9 to 16 cells a side: enough for routes to compete, and quick to run and to shrink.
fn sides_for(number: u64) -> RangeInclusive<usize> {
    match number % 16 {
        0 | 8 => 1..=5,
        4 | 12 => 3..=8,
        15 => 17..=40,
        _ => 9..=16,
    }
}

/// A case that the statement may not allow.
fn draw_case(generator: Generator, sides: RangeInclusive<usize>, solver: &mut Solver, rng: &mut Pcg64) -> Case {
    let problem = generator.problem;
    let rows = rng.random_range(sides.clone());
    let cols = rng.random_range(sides);
    let tightening = draw_tightening(problem, rng);
    let terrain = draw_terrain(tightening, rng);
    let mut case = generator.build(generator.fit(rows, cols), terrain, Placing::Anywhere, rng);

    if tightening == Tightening::Walls && problem.has_walls() {
        case.header.budget = if problem.budget_is_deadline() { u32::MAX } else { rng.random_range(SMALL_BUDGETS) };
        case.repair(problem);
        add_walls(problem, &mut case, solver, rng);
    } else if let Some(thresholds) = thresholds(problem, &case, solver) {
        case.header.budget = draw_budget_near(thresholds, rng);
        case.repair(problem);
    }
    case
}

/// By the budget three times in four, where there is one.
fn draw_tightening(problem: &Problem, rng: &mut Pcg64) -> Tightening {
    if problem.budget().is_none() || rng.random_ratio(1, 4) { Tightening::Walls } else { Tightening::Budget }
}

/// One map in ten is a maze, one is a snake, and the rest are rubble.
fn draw_terrain(tightening: Tightening, rng: &mut Pcg64) -> Terrain {
    match rng.random_range(0..10) {
        0 => Terrain::Maze,
        1 => Terrain::Snake { thickness: rng.random_range(1..=2) },
        _ if tightening == Tightening::Walls => Terrain::Scatter { percent: rng.random_range(LIGHT_RUBBLE) },
        _ => Terrain::Scatter { percent: rng.random_range(HEAVY_RUBBLE) },
    }
}

fn draw_budget_near(Thresholds { any_route, best_route }: Thresholds, rng: &mut Pcg64) -> u32 {
    // Just enough is listed three times: with nothing to spare, a state that is wrongly dropped loses the route.
    let choices = [
        any_route,
        any_route,
        any_route,
        any_route.saturating_sub(1),
        any_route + 1,
        best_route,
        best_route.saturating_sub(1),
    ];
    *choices.choose(rng).unwrap_or(&any_route)
}
