//! Small and middling cases whose budget, or else whose walls, sit at a threshold.

use std::ops::RangeInclusive;

use gridbreak::Solver;
use gridbreak_formats::Error;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::generate::ends::Placing;
use crate::generate::generator::{Generator, Plan, Stream};
use crate::generate::sizes::fit_whole;
use crate::generate::terrain::Terrain;
use crate::generate::tighten::{Thresholds, thresholds, tighten_walls};
use crate::problem::declaration::Problem;
use crate::problem::question::Ask;
use crate::problem::size::FLOORS;

/// The percentages of walls on a map that walls will be added to, and on one that must need a budget as it is.
const LIGHT_RUBBLE: RangeInclusive<u32> = 0..=30;
const HEAVY_RUBBLE: RangeInclusive<u32> = 25..=70;
/// The budgets of a case that is tightened by walls. A larger one gets through almost any small map.
const SMALL_BUDGETS: RangeInclusive<u32> = 0..=4;
/// Between the small maps and the large ones.
const MIDDLE_SIDES: [RangeInclusive<usize>; 3] = [41..=80, 81..=160, 161..=320];
const FLOORS_DRAWN: RangeInclusive<usize> = 1..=4;
/// A statement whose limits none of so many random cases meets gets none.
const MOST_DRAWS: usize = 300;
const MOST_MIDDLE_DRAWS: usize = 4;

/// What is adjusted to bring a case to the edge between two answers.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tightening {
    Walls,
    Budget,
    Nothing,
}

/// An error says why the last case that was drawn is not allowed.
pub(crate) fn random_case(generator: Generator<'_>, number: u64) -> Result<Case, Error> {
    first_fair_case(generator, &sides_for(number), MOST_DRAWS, &mut generator.rng(Stream::Random, number))
}

pub(crate) fn middle_case(generator: Generator<'_>, number: u64) -> Result<Case, Error> {
    let sides = &MIDDLE_SIDES[number as usize % MIDDLE_SIDES.len()];
    first_fair_case(generator, sides, MOST_MIDDLE_DRAWS, &mut generator.rng(Stream::Middle, number))
}

fn first_fair_case(
    generator: Generator<'_>,
    sides: &RangeInclusive<usize>,
    draws: usize,
    rng: &mut Pcg64,
) -> Result<Case, Error> {
    let mut solver = Solver::new();
    let mut draw = || {
        let case = draw_case(generator, sides, &mut solver, rng);
        generator.problem.check_fair(&case).map(|()| case)
    };
    (1..draws).find_map(|_| draw().ok()).map_or_else(draw, Ok)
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
fn draw_case(generator: Generator<'_>, sides: &RangeInclusive<usize>, solver: &mut Solver, rng: &mut Pcg64) -> Case {
    let problem = generator.problem;
    let floors = if *problem.lengths(FLOORS).end() > 1 { rng.random_range(FLOORS_DRAWN) } else { 1 };
    let rows = rng.random_range(sides.clone());
    let cols = rng.random_range(sides.clone());
    let tightening = draw_tightening(problem, rng);
    let plan = Plan::new(draw_terrain(tightening, rng), Placing::Anywhere);
    let mut case = generator.build(fit_whole(problem, [floors, rows, cols]), plan, rng);

    let budget = match (tightening == Tightening::Budget).then(|| thresholds(problem, &case, solver)).flatten() {
        Some(thresholds) => draw_budget_near(thresholds, rng),
        None if problem.question.max_cost.is_some() && !problem.needs_reference() => u32::MAX,
        None => rng.random_range(SMALL_BUDGETS),
    };
    case.set_budget(problem, budget);
    case.repair(problem);
    if tightening == Tightening::Walls {
        tighten_walls(problem, &mut case, solver, rng);
    }
    case
}

/// By the budget three times in four, where there is one.
fn draw_tightening(problem: &Problem, rng: &mut Pcg64) -> Tightening {
    let is_rare = rng.random_ratio(1, 4);
    let has_route_to_cut = matches!(problem.question.ask, Ask::Route | Ask::Farthest | Ask::Table);
    match (problem.budget.is_some(), problem.alphabet.has_walls()) {
        _ if !has_route_to_cut => Tightening::Nothing,
        (true, true) if is_rare => Tightening::Walls,
        (true, _) => Tightening::Budget,
        // Where only one route is left, no program can pick the wrong one.
        (false, true) if rng.random() => Tightening::Walls,
        (false, _) => Tightening::Nothing,
    }
}

/// One map in ten is a maze, one is a snake, and the rest are rubble.
fn draw_terrain(tightening: Tightening, rng: &mut Pcg64) -> Terrain {
    match rng.random_range(0..10) {
        0 => Terrain::Maze,
        1 => Terrain::Snake { thickness: rng.random_range(1..=2) },
        _ if tightening == Tightening::Walls => Terrain::Scatter { percent: rng.random_range(LIGHT_RUBBLE) },
        _ if tightening == Tightening::Nothing && rng.random_ratio(2, 3) => {
            Terrain::Scatter { percent: rng.random_range(LIGHT_RUBBLE) }
        }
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
        any_route.saturating_add(1),
        best_route,
        best_route.saturating_sub(1),
    ];
    *choices.choose(rng).unwrap_or(&any_route)
}
