//! The steps that every kind of generated case shares.

use std::ops::RangeInclusive;

use gridbreak::Solver;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::generate::furnish::{Placing, furnish};
use crate::generate::terrain::Terrain;
use crate::generate::tighten::thresholds;
use crate::problem::declaration::Problem;
use crate::problem::input::Size;

/// A stream's number goes in the top byte of a seed, above the numbers of its cases.
const STREAM_SHIFT: u32 = 56;

#[derive(Clone, Copy)]
pub(crate) struct Generator {
    pub problem: &'static Problem,
    pub seed: u64,
}

/// Each kind of case has random numbers of its own, so that asking for more of one kind does not change the others.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Boundary = 0,
    Random = 1,
    Large = 2,
}

/// Which budget a case gets, of those that the statement allows.
#[derive(Clone, Copy)]
pub(super) enum Budget {
    Most,
    Least,
    /// The least that gives a route.
    JustEnough,
    /// One less than that.
    OneShort,
}

impl Generator {
    /// The random numbers for one case.
    pub(super) fn rng(self, stream: Stream, number: u64) -> Pcg64 {
        // Scrambled first, or seed 2 would give the cases of seed 1 shifted by one.
        let scrambled: u64 = Pcg64::seed_from_u64(self.seed).random();
        let first_of_stream = scrambled.wrapping_add((stream as u64) << STREAM_SHIFT);
        Pcg64::seed_from_u64(first_of_stream.wrapping_add(number))
    }

    /// The nearest size that the statement's sides allow.
    pub(super) fn fit(self, rows: usize, cols: usize) -> Size {
        let rows = clamp_side(rows, &self.problem.rows);
        let cols = if self.problem.is_square() { rows } else { clamp_side(cols, &self.problem.cols) };
        Size { rows, cols }
    }

    /// A map with everything on it. Its budget is the least allowed.
    pub(super) fn build(self, size: Size, terrain: Terrain, placing: Placing, rng: &mut Pcg64) -> Case {
        let mut case = terrain.lay(self.problem, size, rng);
        // Snakes and bars run one way, so half of the random maps are laid sideways.
        if placing == Placing::Anywhere && rng.random() {
            case = terrain.lay(self.problem, size.transposed(), rng).transposed();
        }
        furnish(self.problem, &mut case, placing, rng);
        // An extra amount, such as an umbrella's durability, matters when it is comparable to the map's side.
        case.header.extra = rng.random_range(1..=size.rows as u32);
        case.repair(self.problem);
        case
    }

    pub(super) fn with_budget(self, mut case: Case, budget: Budget) -> Case {
        case.header.budget = match budget {
            Budget::Most => u32::MAX,
            Budget::Least => 0,
            Budget::JustEnough => self.least_budget_with_route(&case),
            Budget::OneShort => self.least_budget_with_route(&case).saturating_sub(1),
        };
        // This clamps the budget to what the statement allows.
        case.repair(self.problem);
        case
    }

    fn least_budget_with_route(self, case: &Case) -> u32 {
        match thresholds(self.problem, case, &mut Solver::new()) {
            Some(thresholds) => thresholds.any_route,
            None => 0,
        }
    }
}

fn clamp_side(side: usize, allowed: &RangeInclusive<u32>) -> usize {
    side.clamp(*allowed.start() as usize, *allowed.end() as usize)
}
