//! The smallest maps, single rows and columns, and budgets that are exactly enough or one short.

use std::collections::HashSet;

use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::generate::ends::Placing;
use crate::generate::generator::{Budget, Generator, Plan, Stream};
use crate::generate::sizes::fit_whole;
use crate::generate::terrain::Terrain;
use crate::problem::declaration::Problem;

/// Floors, rows and columns.
const TINY_SIZES: [[usize; 3]; 12] = [
    [1, 1, 1],
    [1, 1, 2],
    [1, 2, 1],
    [2, 1, 1],
    [1, 1, 3],
    [1, 3, 1],
    [3, 1, 1],
    [1, 2, 2],
    [1, 1, 4],
    [1, 2, 3],
    [2, 2, 2],
    [1, 3, 3],
];

const SHORTEST_SNAKE_SIDE: usize = 5;

/// Enough bars to use up a whole budget of breaks, while the map stays easy to read.
const FEWEST_FULL_BARS: i64 = 2;
const MOST_FULL_BARS: i64 = 10;

pub(crate) fn boundary_cases(generator: Generator<'_>) -> Vec<Case> {
    let mut rng = generator.rng(Stream::Boundary, 0);
    let mut cases = tiny_maps(generator, &mut rng);
    cases.extend(barred_corridors(generator, &mut rng));
    cases.extend(shortest_snakes(generator, &mut rng));
    // Fitting to the statement's sides makes many of them equal.
    let mut seen = HashSet::new();
    cases.retain(|case| seen.insert(case.clone()) && generator.problem.is_fair(case));
    cases
}

/// Each tiny size as all floor and as all walls, with the least and the most budget.
fn tiny_maps(generator: Generator<'_>, rng: &mut Pcg64) -> Vec<Case> {
    let mut cases = Vec::new();
    for sides in TINY_SIZES {
        let size = fit_whole(generator.problem, sides);
        let open = generator.build(size, Plan::new(Terrain::Scatter { percent: 0 }, Placing::Near), rng);
        let solid = generator.build(size, Plan::new(Terrain::Scatter { percent: 100 }, Placing::Bare), rng);
        for case in [open, solid] {
            cases.push(generator.with_budget(case.clone(), Budget::Least));
            cases.push(generator.with_budget(case, Budget::Most));
        }
    }
    cases
}

/// The smallest maps on which a route must go left, and up.
fn shortest_snakes(generator: Generator<'_>, rng: &mut Pcg64) -> [Case; 2] {
    let size = fit_whole(generator.problem, [1, SHORTEST_SNAKE_SIDE, SHORTEST_SNAKE_SIDE]);
    let snake = generator.build(size, Plan::new(Terrain::Snake { thickness: 1 }, Placing::Bare), rng);
    [snake.transposed(), snake]
}

/// Narrow maps with walls across them, upright and lying down, on both sides of the budget that gets through.
fn barred_corridors(generator: Generator<'_>, rng: &mut Pcg64) -> Vec<Case> {
    let full = bars_for_full_budget(generator.problem);
    let mut cases = Vec::new();
    for (bars, rows) in [(1, 2), (2, 1), (3, 2), (full, 1), (full, 3), (full + 1, 1)] {
        let size = fit_whole(generator.problem, [1, rows, 2 * bars + 2]);
        let lying = generator.build(size, Plan::new(Terrain::Bars { count: bars }, Placing::Bare), rng);
        let upright = lying.transposed();
        for case in [upright, lying] {
            cases.push(generator.with_budget(case.clone(), Budget::OneShort));
            cases.push(generator.with_budget(case, Budget::JustEnough));
        }
    }
    cases
}

fn bars_for_full_budget(problem: &Problem) -> usize {
    let most_budget = problem.budget.and_then(|budget| problem.numbers[budget].most.constant()).unwrap_or(0);
    most_budget.clamp(FEWEST_FULL_BARS, MOST_FULL_BARS) as usize
}
