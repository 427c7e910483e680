//! The largest inputs: the longest answers, the most states, and the widest and tallest maps.

use crate::case::editable::Case;
use crate::generate::furnish::Placing;
use crate::generate::generator::{Budget, Generator, Stream};
use crate::generate::terrain::Terrain;
use crate::problem::input::Size;

/// No statement allows a larger square. One that allows a longer side also limits the area, to that side's length.
const LONGEST_SQUARE_SIDE: usize = 1000;
/// The short side of a tall or a wide map. It leaves room to walk around a wall.
const NARROW_SIDE: usize = 3;

#[derive(Clone, Copy)]
enum Shape {
    Full,
    /// A third of each side: cheaper to run and to shrink.
    Third,
    /// As many rows as allowed, and few columns.
    Tall,
    /// As many columns as allowed, and few rows.
    Wide,
}

struct Recipe {
    name: &'static str,
    shape: Shape,
    terrain: Terrain,
    placing: Placing,
    budget: Budget,
}

const fn recipe(name: &'static str, shape: Shape, terrain: Terrain, placing: Placing, budget: Budget) -> Recipe {
    Recipe { name, shape, terrain, placing, budget }
}

/// The cheaper ones come first.
const RECIPES: [Recipe; 15] = [
    recipe("tall", Shape::Tall, Terrain::Scatter { percent: 15 }, Placing::Far, Budget::Most),
    recipe("wide", Shape::Wide, Terrain::Scatter { percent: 15 }, Placing::Far, Budget::Most),
    recipe("medium-rubble", Shape::Third, Terrain::Scatter { percent: 25 }, Placing::Far, Budget::Most),
    recipe("medium-maze", Shape::Third, Terrain::Maze, Placing::Anywhere, Budget::JustEnough),
    recipe("snake", Shape::Full, Terrain::Snake { thickness: 1 }, Placing::Bare, Budget::Least),
    recipe("open", Shape::Full, Terrain::Scatter { percent: 0 }, Placing::Bare, Budget::Most),
    recipe("rubble", Shape::Full, Terrain::Scatter { percent: 20 }, Placing::Far, Budget::Most),
    recipe("dense", Shape::Full, Terrain::Scatter { percent: 38 }, Placing::Far, Budget::JustEnough),
    recipe("sealed", Shape::Full, Terrain::Sealed { thickness: 12 }, Placing::Far, Budget::Most),
    recipe("maze", Shape::Full, Terrain::Maze, Placing::Far, Budget::Most),
    recipe("thick-snake", Shape::Full, Terrain::Snake { thickness: 3 }, Placing::Far, Budget::Least),
    recipe("bars", Shape::Full, Terrain::Bars { count: 10 }, Placing::Far, Budget::JustEnough),
    recipe("bars-one-short", Shape::Full, Terrain::Bars { count: 10 }, Placing::Far, Budget::OneShort),
    recipe("checkers", Shape::Full, Terrain::Checkers, Placing::Anywhere, Budget::Most),
    recipe("solid", Shape::Full, Terrain::Scatter { percent: 100 }, Placing::Anywhere, Budget::Most),
];

pub(crate) struct LargeCase {
    pub name: &'static str,
    pub case: Case,
}

/// Those that the statement allows. Each takes a while, and is made only when the iterator reaches it.
pub(crate) fn large_cases(generator: Generator) -> impl Iterator<Item = LargeCase> {
    let cases = (0..).zip(&RECIPES).map(move |(number, recipe)| build(generator, recipe, number));
    cases.filter(move |large| large.case.is_valid(generator.problem))
}

fn build(generator: Generator, recipe: &Recipe, number: u64) -> LargeCase {
    let mut rng = generator.rng(Stream::Large, number);
    let mut case = generator.build(size_of(generator, recipe.shape), recipe.terrain, recipe.placing, &mut rng);
    // Rubble with the most budget is there for its number of states, so it gets the most of the extra amount too.
    if matches!((recipe.terrain, recipe.budget), (Terrain::Scatter { .. }, Budget::Most)) {
        case.header.extra = u32::MAX;
    }
    LargeCase { name: recipe.name, case: generator.with_budget(case, recipe.budget) }
}

fn size_of(generator: Generator, shape: Shape) -> Size {
    let longest = generator.fit(usize::MAX, usize::MAX);
    let is_bound_by_area = longest.rows > LONGEST_SQUARE_SIDE;
    let full = if is_bound_by_area { Size { rows: longest.rows.isqrt(), cols: longest.cols.isqrt() } } else { longest };
    let narrow = if is_bound_by_area { 1 } else { NARROW_SIDE };
    match shape {
        Shape::Full => full,
        Shape::Third => generator.fit(full.rows / 3, full.cols / 3),
        Shape::Tall => generator.fit(longest.rows, narrow),
        Shape::Wide => generator.fit(narrow, longest.cols),
    }
}
