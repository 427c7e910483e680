//! The larger inputs: the longest answers, the most states, and the widest and tallest maps.

use gridbreak::Solver;

use crate::case::editable::Case;
use crate::generate::ends::Placing::{self, Anywhere, Bare, Clustered, Crowded, Far};
use crate::generate::generator::Budget::{self, JustEnough, Least, Most, OneShort};
use crate::generate::generator::{Extras, Generator, Plan, Stream};
use crate::generate::sizes::fit_whole;
use crate::generate::terrain::Terrain::{self, Bars, Checkers, Maze, Scatter, Sealed, Snake};
use crate::generate::tighten::{has_route, tighten_walls};
use crate::problem::declaration::Problem;
use crate::problem::question::Allowed;
use crate::problem::size::{Position, Size};

/// The short side of a tall or a wide map. It leaves room to walk around a wall.
const NARROW_SIDE: usize = 3;
const LONGEST: usize = usize::MAX;
/// A recipe is left out if the statement allows none of this many maps that are made by it.
const MOST_DRAWS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    /// The largest, with each side divided by this.
    Share(usize),
    /// As near to these sides as is allowed.
    Sides(Position),
}

const FULL: Shape = Shape::Share(1);

#[derive(Clone, Copy)]
pub(crate) struct Recipe {
    /// The number of its random stream.
    number: u64,
    pub name: &'static str,
    pub shape: Shape,
    plan: Plan,
    budget: Budget,
}

const fn recipe(name: &'static str, shape: Shape, terrain: Terrain, placing: Placing, budget: Budget) -> Recipe {
    Recipe { number: 0, name, shape, plan: Plan::new(terrain, placing), budget }
}

/// The most telling come first, since a short hunt gets no further.
const RECIPES: [Recipe; 24] = [
    recipe("rubble", FULL, Scatter { percent: 20 }, Far, Most).with(Extras::Most),
    recipe("snake", FULL, Snake { thickness: 1 }, Bare, Least).with(Extras::Least),
    recipe("cluster", FULL, Scatter { percent: 0 }, Clustered, OneShort).with(Extras::Quarter),
    recipe("rubble", Shape::Share(16), Scatter { percent: 30 }, Far, JustEnough),
    recipe("tall", Shape::Sides([1, LONGEST, NARROW_SIDE]), Scatter { percent: 15 }, Far, Most).with(Extras::Least),
    recipe("wide", Shape::Sides([1, NARROW_SIDE, LONGEST]), Scatter { percent: 15 }, Far, Most).with(Extras::Least),
    recipe("open", FULL, Scatter { percent: 0 }, Bare, Most).with(Extras::Quarter),
    recipe("snake", Shape::Share(8), Snake { thickness: 1 }, Bare, Least).with(Extras::Least),
    recipe("sealed", FULL, Sealed { thickness: 12 }, Far, Most).with(Extras::Least),
    recipe("cluster", Shape::Share(12), Scatter { percent: 0 }, Clustered, JustEnough).with(Extras::Quarter),
    recipe("maze", Shape::Share(5), Maze, Anywhere, JustEnough),
    recipe("dense", FULL, Scatter { percent: 38 }, Far, JustEnough),
    recipe("light", Shape::Share(3), Scatter { percent: 10 }, Far, Most).with(Extras::Most),
    recipe("maze", FULL, Maze, Far, Most).with(Extras::Least),
    recipe("sealed", Shape::Share(2), Sealed { thickness: 12 }, Far, Most),
    recipe("crowded", FULL, Scatter { percent: 5 }, Crowded, Most),
    recipe("thick-snake", FULL, Snake { thickness: 3 }, Far, Least).with(Extras::Least),
    recipe("bars", FULL, Bars { count: 10 }, Far, JustEnough),
    recipe("bars-one-short", FULL, Bars { count: 10 }, Far, OneShort),
    recipe("checkers", FULL, Checkers, Anywhere, Most),
    recipe("solid", FULL, Scatter { percent: 100 }, Anywhere, Most),
    recipe("anywhere", FULL, Scatter { percent: 10 }, Anywhere, JustEnough),
    recipe("tower", Shape::Sides([LONGEST, NARROW_SIDE, NARROW_SIDE]), Scatter { percent: 10 }, Bare, Most),
    recipe("line", Shape::Sides([1, 1, LONGEST]), Scatter { percent: 0 }, Bare, Most).with(Extras::Least),
];

pub(crate) fn recipes() -> impl Iterator<Item = Recipe> {
    (0..).zip(RECIPES).map(|(number, recipe)| Recipe { number, ..recipe })
}

impl Recipe {
    const fn with(mut self, extras: Extras) -> Self {
        self.plan.extras = extras;
        self
    }

    pub(crate) fn is_middling(&self) -> bool {
        matches!(self.shape, Shape::Share(2..))
    }

    pub(crate) fn is_full(&self) -> bool {
        self.shape == FULL
    }

    /// `None` if the statement does not allow it.
    pub(crate) fn build(&self, generator: Generator<'_>) -> Option<Case> {
        let problem = generator.problem;
        let size = self.size(problem)?;
        let mut rng = generator.rng(Stream::Large, self.number);
        let solver = &mut Solver::new();
        let mut plan = self.plan;
        for _ in 0..MOST_DRAWS {
            let mut case = generator.with_budget(generator.build(size, plan, &mut rng), self.budget);
            if problem.allow.no_route != Allowed::Yes
                && problem.alphabet.has_walls()
                && !has_route(problem, &case, solver)
            {
                tighten_walls(problem, &mut case, solver, &mut rng);
            }
            if problem.is_fair(&case) {
                return Some(case);
            }
            // The most of an amount, such as the side of a body, may leave no room for anything else.
            plan.extras = Extras::Random;
            // Where a route must exist, the special cells may be what it is made of.
            if problem.allow.no_route != Allowed::Yes {
                plan.placing = Crowded;
            }
        }
        None
    }

    /// `None` for a tower, where a map has one floor.
    fn size(&self, problem: &Problem) -> Option<Size> {
        let size = match self.shape {
            Shape::Sides(sides) => fit_whole(problem, sides),
            Shape::Share(divisor) => {
                fit_whole(problem, fit_whole(problem, [LONGEST; 3]).sides().map(|side| side / divisor))
            }
        };
        (size.floors > 1 || !matches!(self.shape, Shape::Sides([LONGEST, ..]))).then_some(size)
    }
}
