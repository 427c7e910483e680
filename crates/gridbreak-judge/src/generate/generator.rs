//! The steps that every kind of generated case shares.

use gridbreak::Solver;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::generate::ends::Placing;
use crate::generate::furnish::furnish;
use crate::generate::terrain::{Terrain, framed, roughen};
use crate::generate::tighten::least_budget_with_route;
use crate::problem::declaration::Problem;
use crate::problem::question::Place;
use crate::problem::size::Size;

/// A stream's number goes in the top byte of a seed, above the numbers of its cases.
const STREAM_SHIFT: u32 = 56;
/// An amount such as the side of a body leaves most maps with no route unless it is this small.
const SMALL_AMOUNT: u32 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Generator<'a> {
    pub problem: &'a Problem,
    pub seed: u64,
}

/// Each kind of case has random numbers of its own, so that asking for more of one kind does not change the others.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    Boundary = 0,
    Random = 1,
    Large = 2,
    Middle = 3,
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

/// What the amounts other than the budget are, as far as the statement allows.
#[derive(Clone, Copy)]
pub(super) enum Extras {
    /// An amount such as an umbrella's durability matters when it is comparable to the map's side.
    Random,
    Least,
    /// A quarter of the map's side.
    Quarter,
    Most,
}

/// What a map is made of.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub terrain: Terrain,
    pub placing: Placing,
    pub extras: Extras,
}

impl Plan {
    pub(super) const fn new(terrain: Terrain, placing: Placing) -> Self {
        Self { terrain, placing, extras: Extras::Random }
    }
}

impl Generator<'_> {
    /// The random numbers for one case.
    pub(super) fn rng(self, stream: Stream, number: u64) -> Pcg64 {
        // Scrambled first, or seed 2 would give the cases of seed 1 shifted by one.
        let scrambled: u64 = Pcg64::seed_from_u64(self.seed).random();
        let first_of_stream = scrambled.wrapping_add((stream as u64) << STREAM_SHIFT);
        Pcg64::seed_from_u64(first_of_stream.wrapping_add(number))
    }

    /// A map with everything on it. Its budget is the least allowed.
    pub(super) fn build(self, size: Size, plan: Plan, rng: &mut Pcg64) -> Case {
        let problem = self.problem;
        let mut case = self.lay(size, plan, rng);
        if plan.placing != Placing::Bare {
            roughen(&problem.alphabet, &mut case, rng);
        }
        for number in problem.amounts().filter(|&number| Some(number) != problem.budget) {
            let side = size.rows as u32;
            case.header.amounts[number] = match plan.extras {
                Extras::Random if rng.random() => rng.random_range(0..=SMALL_AMOUNT),
                Extras::Random => rng.random_range(1..=side),
                Extras::Least => 0,
                Extras::Quarter => side / 4,
                Extras::Most => u32::MAX,
            };
        }
        furnish(problem, &mut case, plan.placing, rng);
        case.repair(problem);
        case
    }

    fn lay(self, size: Size, Plan { terrain, placing, .. }: Plan, rng: &mut Pcg64) -> Case {
        let problem = self.problem;
        let is_random = placing == Placing::Anywhere;
        let is_left_by_border = problem.question.goal.place == Place::Outside && problem.alphabet.has_walls();
        // An open border is a few steps from anywhere.
        if is_left_by_border && size.rows > 2 && size.cols > 2 && (!is_random || rng.random()) {
            return framed(
                problem,
                &terrain.lay(problem, Size { rows: size.rows - 2, cols: size.cols - 2, ..size }, rng),
            );
        }
        // Snakes and bars run one way, so half of the random maps are laid sideways.
        if is_random && rng.random() {
            terrain.lay(problem, size.transposed(), rng).transposed()
        } else {
            terrain.lay(problem, size, rng)
        }
    }

    pub(super) fn with_budget(self, mut case: Case, budget: Budget) -> Case {
        let amount = match budget {
            Budget::Most => u32::MAX,
            Budget::Least => 0,
            Budget::JustEnough => self.least_budget_with_route(&case),
            Budget::OneShort => self.least_budget_with_route(&case).saturating_sub(1),
        };
        case.set_budget(self.problem, amount);
        // This clamps the budget to what the statement allows.
        case.repair(self.problem);
        case
    }

    fn least_budget_with_route(self, case: &Case) -> u32 {
        least_budget_with_route(self.problem, case, &mut Solver::new()).unwrap_or(0)
    }
}
