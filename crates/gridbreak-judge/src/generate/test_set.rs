//! A problem's whole test set.

use std::collections::HashSet;

use gridbreak_formats::Error;

use crate::case::editable::Case;
use crate::case::write::write_input;
use crate::generate::boundary::boundary_cases;
use crate::generate::generator::Generator;
use crate::generate::inputs::{check_can_generate, input_around, random_input, samples};
use crate::generate::large::{Recipe, Shape, recipes};
use crate::generate::sizes::fit_whole;
use crate::generate::traps::find_traps;
use crate::problem::declaration::Problem;

const SAMPLE: &str = "sample";

/// A named input.
pub struct Test {
    /// Lower-case words and numbers joined by hyphens, such as `large-snake`.
    pub name: String,
    /// Laid out exactly as the statement has it.
    pub input: String,
    pub(crate) cases: Vec<Case>,
}

impl Test {
    /// Whether it is one of the statement's own.
    pub fn is_sample(&self) -> bool {
        self.name.starts_with(SAMPLE)
    }
}

/// Which tests a set has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sizes {
    /// The statement's own.
    Samples,
    /// The samples, the boundary cases, the random cases and the traps, with sides of up to 40.
    Small,
    /// From a sixteenth to a half of the largest side.
    Medium,
    /// The largest that the statement allows.
    Large,
    /// The families of the large tests, at this size.
    Exactly {
        /// If it is not given, as many as the shorter side.
        floors: Option<usize>,
        /// Of one floor.
        rows: usize,
        /// Of one row.
        cols: usize,
    },
}

impl Sizes {
    /// Those of a whole set.
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];
}

/// The tests of each of the `sizes` in turn, with `random` random cases among the small ones.
///
/// # Errors
/// If the statement does not allow a size, or no random case meets its limits.
pub fn test_set(problem: &Problem, seed: u64, random: u64, sizes: &[Sizes]) -> Result<Vec<Test>, Error> {
    let mut set = TestSet { generator: Generator { problem, seed }, seen: HashSet::new(), tests: Vec::new() };
    check_can_generate(set.generator)?;
    for &choice in sizes {
        match choice {
            Sizes::Samples => set.add_numbered(SAMPLE, samples(problem)),
            Sizes::Small => set.add_small(random),
            Sizes::Medium => set.add_by_recipes("medium", recipes().filter(Recipe::is_middling)),
            Sizes::Large => set.add_by_recipes("large", recipes().filter(|recipe| !recipe.is_middling())),
            Sizes::Exactly { floors, rows, cols } => set.add_of_size(floors, rows, cols)?,
        }
    }
    Ok(set.tests)
}

struct TestSet<'a> {
    generator: Generator<'a>,
    seen: HashSet<Vec<Case>>,
    tests: Vec<Test>,
}

impl TestSet<'_> {
    fn add_small(&mut self, random: u64) {
        let generator = self.generator;
        let alone = |cases: Vec<Case>| cases.into_iter().map(|case| vec![case]);
        self.add_numbered(SAMPLE, samples(generator.problem));
        self.add_numbered("boundary", alone(boundary_cases(generator)));
        self.add_numbered("threshold", (0..random).filter_map(|number| random_input(generator, number).ok()));
        for traps in find_traps(generator) {
            self.add_numbered(&format!("trap-{}", traps.mistake.name()), alone(traps.cases));
        }
    }

    fn add_of_size(&mut self, floors: Option<usize>, rows: usize, cols: usize) -> Result<(), Error> {
        let problem = self.generator.problem;
        let size = fit_whole(problem, [floors.unwrap_or(rows.min(cols)), rows, cols]);
        let name = floors.map_or_else(String::new, |floors| format!("{floors}x")) + &format!("{rows}x{cols}");
        if (size.rows, size.cols) != (rows, cols) || floors.is_some_and(|floors| floors != size.floors) {
            return Err(Error::new(format!(
                "{} has no map of {name}; the nearest has {} rows of {}",
                problem.id, size.rows, size.cols
            )));
        }
        let resized = |mut recipe: Recipe| {
            recipe.shape = Shape::Sides(size.sides());
            recipe
        };
        self.add_by_recipes(&name, recipes().filter(Recipe::is_full).map(resized));
        if !self.tests.iter().flat_map(|test| &test.cases).any(|case| case.size == size) {
            return Err(Error::new(format!(
                "no valid input of {name} was found for {}; try a larger size",
                problem.id
            )));
        }
        Ok(())
    }

    fn add_by_recipes(&mut self, family: &str, recipes: impl Iterator<Item = Recipe>) {
        for (number, recipe) in (0..).zip(recipes) {
            if let Some(case) = recipe.build(self.generator) {
                self.add(format!("{family}-{}", recipe.name), input_around(self.generator, case, number));
            }
        }
    }

    fn add_numbered(&mut self, family: &str, inputs: impl IntoIterator<Item = Vec<Case>>) {
        for (number, cases) in (1..).zip(inputs) {
            self.add(format!("{family}-{number}"), cases);
        }
    }

    /// An input that is already in the set keeps its first name.
    fn add(&mut self, name: String, cases: Vec<Case>) {
        if self.seen.insert(cases.clone()) {
            self.tests.push(Test { name, input: write_input(self.generator.problem, &cases), cases });
        }
    }
}
