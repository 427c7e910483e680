//! Test inputs, in the order that finds mistakes soonest.
//!
//! Each case depends only on the problem, the seed and its own number, so a run can be repeated anywhere and
//! cases can be made in parallel. Every case is checked against the statement before it is used.

mod furnish;
mod terrain;
mod tighten;

use std::collections::HashSet;

use gridbreak::Solver;
use rand::prelude::*;
use rand_pcg::Pcg64;

use self::furnish::{Placing, furnish};
use self::terrain::Terrain;
pub(crate) use self::tighten::thresholds;
use crate::case::Case;
use crate::mistakes;
use crate::problem::{Output, Problem};

/// A named input with its answer.
pub struct Test {
    /// Lower-case words and numbers joined by hyphens, such as `large-snake`.
    pub name: String,
    /// Laid out exactly as the statement has it.
    pub input: String,
    /// With a final newline.
    pub answer: String,
}

/// The samples, boundary cases, `random` cases at their thresholds, a trap for each known mistake, and the
/// largest inputs.
pub fn test_set(problem: &'static Problem, seed: u64, random: u64) -> Vec<Test> {
    let generator = Generator { problem, seed };
    let numbered = |name: &str, cases: Vec<Case>| {
        (1..).zip(cases).map(|(at, case)| (format!("{name}-{at}"), case)).collect::<Vec<_>>()
    };
    let mut named = numbered("sample", Case::samples(problem).collect());
    named.extend(numbered("boundary", generator.boundary()));
    named.extend(numbered("threshold", (0..random).map(|number| generator.random(number)).collect()));
    for (mistake, traps) in mistakes::traps(generator) {
        named.extend(numbered(&format!("trap-{}", mistake.name()), traps));
    }
    named.extend(
        (0..LARGE.len())
            .filter_map(|number| generator.large(number))
            .map(|(name, case)| (format!("large-{name}"), case)),
    );
    let (mut solver, mut seen) = (Solver::new(), HashSet::new());
    named.retain(|(_, case)| seen.insert(case.clone()));
    let test = |(name, case): (String, Case)| {
        Some(Test { name, input: case.text(problem), answer: case.answer(problem, &mut solver)? + "\n" })
    };
    named.into_iter().filter_map(test).collect()
}

#[derive(Clone, Copy)]
enum Size {
    Full,
    /// A third of each side: cheaper to run and to shrink.
    Third,
    /// As many rows as allowed and few columns, or the reverse.
    Tall,
    Wide,
}

#[derive(Clone, Copy)]
enum Budget {
    Most,
    Least,
    /// The least that gives a route, plus this.
    Threshold(i32),
}

const LARGE: [(&str, Size, Terrain, Placing, Budget); 15] = [
    ("tall", Size::Tall, Terrain::Scatter(15), Placing::Far, Budget::Most),
    ("wide", Size::Wide, Terrain::Scatter(15), Placing::Far, Budget::Most),
    ("medium-rubble", Size::Third, Terrain::Scatter(25), Placing::Far, Budget::Most),
    ("medium-maze", Size::Third, Terrain::Maze, Placing::Anywhere, Budget::Threshold(0)),
    ("snake", Size::Full, Terrain::Snake(1), Placing::Bare, Budget::Least),
    ("open", Size::Full, Terrain::Scatter(0), Placing::Bare, Budget::Most),
    ("rubble", Size::Full, Terrain::Scatter(20), Placing::Far, Budget::Most),
    ("dense", Size::Full, Terrain::Scatter(38), Placing::Far, Budget::Threshold(0)),
    ("sealed", Size::Full, Terrain::Sealed(12), Placing::Far, Budget::Most),
    ("maze", Size::Full, Terrain::Maze, Placing::Far, Budget::Most),
    ("thick-snake", Size::Full, Terrain::Snake(3), Placing::Far, Budget::Least),
    ("bars", Size::Full, Terrain::Bars(10), Placing::Far, Budget::Threshold(0)),
    ("bars-one-short", Size::Full, Terrain::Bars(10), Placing::Far, Budget::Threshold(-1)),
    ("checkers", Size::Full, Terrain::Checkers, Placing::Anywhere, Budget::Most),
    ("solid", Size::Full, Terrain::Scatter(100), Placing::Anywhere, Budget::Most),
];

pub(crate) const LARGE_CASES: usize = LARGE.len();
/// No statement allows more cells, but one allows a side of 100,000 with an area to match.
const LONGEST_SQUARE_SIDE: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Generator {
    pub problem: &'static Problem,
    pub seed: u64,
}

impl Generator {
    fn rng(self, stream: u64, number: u64) -> Pcg64 {
        let mut key = Pcg64::seed_from_u64(self.seed);
        Pcg64::seed_from_u64(key.random::<u64>().wrapping_add(stream << 56).wrapping_add(number))
    }

    /// The nearest size that the statement's sides allow.
    fn fit(self, rows: usize, cols: usize) -> (usize, usize) {
        let clamp = |side: usize, range: &std::ops::RangeInclusive<u32>| {
            side.clamp(*range.start() as usize, *range.end() as usize)
        };
        let rows = clamp(rows, &self.problem.rows);
        (rows, if self.problem.is_square() { rows } else { clamp(cols, &self.problem.cols) })
    }

    fn build(self, size: (usize, usize), terrain: Terrain, placing: Placing, rng: &mut Pcg64) -> Case {
        let mut case = terrain.lay(self.problem, size, rng);
        if placing == Placing::Anywhere && rng.random() {
            case = terrain.lay(self.problem, (size.1, size.0), rng).transposed();
        }
        furnish(self.problem, &mut case, placing, rng);
        // An extra amount, such as an umbrella's durability, matters when it is comparable to the map's side.
        case.header.extra = rng.random_range(1..=size.0 as u32);
        case.repair(self.problem);
        case
    }

    fn with_budget(self, mut case: Case, budget: Budget) -> Case {
        case.header.budget = match budget {
            Budget::Most => u32::MAX,
            Budget::Least => 0,
            Budget::Threshold(offset) => thresholds(self.problem, &case, &mut Solver::new())
                .map_or(0, |[least, _]| least.saturating_add_signed(offset)),
        };
        case.repair(self.problem);
        case
    }

    /// The smallest maps, single rows and columns, and budgets that are exactly enough or one short.
    pub(crate) fn boundary(self) -> Vec<Case> {
        let mut rng = self.rng(0, 0);
        let mut cases = Vec::new();
        for (rows, cols) in [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (1, 4), (2, 3), (3, 3)] {
            for (percent, placing) in [(0, Placing::Near), (100, Placing::Bare)] {
                let case = self.build(self.fit(rows, cols), Terrain::Scatter(percent), placing, &mut rng);
                cases.extend([Budget::Least, Budget::Most].map(|budget| self.with_budget(case.clone(), budget)));
            }
        }
        let most = self.problem.budget().map_or(2, |budget| *budget.range(1, 1).end()).clamp(2, 10) as usize;
        for (bars, rows) in [(1, 2), (2, 1), (3, 2), (most, 1), (most, 3), (most + 1, 1)] {
            let case = self.build(self.fit(rows, 2 * bars + 2), Terrain::Bars(bars), Placing::Bare, &mut rng);
            for case in [case.transposed(), case] {
                cases.extend([-1, 0].map(|offset| self.with_budget(case.clone(), Budget::Threshold(offset))));
            }
        }
        let mut seen = HashSet::new();
        cases.retain(|case| case.is_valid(self.problem) && seen.insert(case.clone()));
        cases
    }

    /// A small or middling case whose budget, or else whose walls, sit at a threshold.
    pub(crate) fn random(self, number: u64) -> Case {
        let (problem, mut rng, mut solver) = (self.problem, self.rng(1, number), Solver::new());
        loop {
            let sides = match number % 16 {
                0 | 8 => 1..=5,
                4 | 12 => 3..=8,
                15 => 17..=40,
                _ => 9..=16,
            };
            let size = self.fit(rng.random_range(sides.clone()), rng.random_range(sides));
            let by_walls = problem.budget().is_none() || rng.random_ratio(1, 4);
            let terrain = match rng.random_range(0..10) {
                0 => Terrain::Maze,
                1 => Terrain::Snake(rng.random_range(1..=2)),
                _ if by_walls => Terrain::Scatter(rng.random_range(0..=30)),
                _ => Terrain::Scatter(rng.random_range(25..=70)),
            };
            let mut case = self.build(size, terrain, Placing::Anywhere, &mut rng);
            if by_walls && problem.wall() != problem.floor() {
                case.header.budget = if matches!(problem.output, Output::CostWithinBudget(_)) {
                    u32::MAX
                } else {
                    rng.random_range(0..=4)
                };
                case.repair(problem);
                tighten::add_walls(problem, &mut case, &mut solver, &mut rng);
            } else if let Some([solvable, best]) = thresholds(problem, &case, &mut solver) {
                let near = [
                    solvable,
                    solvable,
                    solvable,
                    solvable.saturating_sub(1),
                    solvable + 1,
                    best,
                    best.saturating_sub(1),
                ];
                case.header.budget = *near.choose(&mut rng).unwrap_or(&solvable);
                case.repair(problem);
            }
            if case.is_valid(problem) {
                return case;
            }
        }
    }

    /// One of the largest inputs, unless the statement rules that family out.
    pub(crate) fn large(self, number: usize) -> Option<(&'static str, Case)> {
        let (name, size, terrain, placing, budget) = LARGE[number];
        let (most_rows, most_cols) = self.fit(usize::MAX, usize::MAX);
        let is_bound_by_area = most_rows > LONGEST_SQUARE_SIDE;
        let (rows, cols) =
            if is_bound_by_area { (most_rows.isqrt(), most_cols.isqrt()) } else { (most_rows, most_cols) };
        let narrow = if is_bound_by_area { 1 } else { 3 };
        let size = match size {
            Size::Full => (rows, cols),
            Size::Third => self.fit(rows / 3, cols / 3),
            Size::Tall => self.fit(most_rows, narrow),
            Size::Wide => self.fit(narrow, most_cols),
        };
        let mut case = self.build(size, terrain, placing, &mut self.rng(2, number as u64));
        if matches!((budget, terrain), (Budget::Most, Terrain::Scatter(_))) {
            case.header.extra = u32::MAX;
        }
        Some((name, self.with_budget(case, budget))).filter(|(_, case)| case.is_valid(self.problem))
    }
}
