use gridbreak::{Cell, Resource, Rules, Tile};

use super::{USUAL, count_walls, digits, keys_and_doors, one_each};
use crate::problem::Field::Budget;
use crate::problem::Line::{Grid, Numbers};
use crate::problem::Style::{JsonNumbers, JsonStrings};
use crate::problem::{Amount, Ends, Input, Output, Problem, Special};

fn area(input: &Input) -> usize {
    input.grid.rows() * input.grid.cols()
}

fn has(input: &Input, symbol: char) -> bool {
    input.grid.find(&symbol.to_string()).next().is_some()
}

pub(super) const P1293: Problem = Problem {
    id: "leetcode-1293",
    summary: "Remove up to k obstacles",
    rows: 1..=40,
    cols: 1..=40,
    lines: &[Grid(JsonNumbers), Numbers(&[Budget(Amount { name: "k", least: 1, most: |rows, cols| rows * cols })])],
    rules: |input| Rules::walls(input.header.budget),
    samples: include_str!("../../samples/leetcode-1293.txt"),
    ..USUAL
};

pub(super) const P2290: Problem = Problem {
    id: "leetcode-2290",
    summary: "Remove the fewest obstacles",
    rows: 1..=100_000,
    cols: 1..=100_000,
    lines: &[Grid(JsonNumbers)],
    rules: |_| count_walls(),
    also: |input| (!(2..=100_000).contains(&area(input))).then_some("the grid must have 2 to 100000 cells"),
    samples: include_str!("../../samples/leetcode-2290.txt"),
    ..USUAL
};

pub(super) const P864: Problem = Problem {
    id: "leetcode-864",
    summary: "Collect every key",
    rows: 1..=30,
    cols: 1..=30,
    lines: &[Grid(JsonStrings)],
    ground: ".#",
    specials: &[one_each("@"), Special { symbols: "aAbBcCdDeEfF", count: 0..=1 }],
    ends: Ends::Symbols('@', "abcdef"),
    rules: |input| {
        ('a'..='f').filter(|&key| has(input, key)).fold(keys_and_doors(), |rules, key| rules.goal_needs(key, 1))
    },
    also: |input| {
        let count = ('a'..='f').take_while(|&key| has(input, key)).count();
        let is_paired =
            |(at, key): (usize, char)| [key, key.to_ascii_uppercase()].map(|it| has(input, it)) == [at < count; 2];
        (count == 0 || !('a'..='f').enumerate().all(is_paired))
            .then_some("the keys must run from `a`, each with one lock")
    },
    samples: include_str!("../../samples/leetcode-864.txt"),
    ..USUAL
};

pub(super) const P3286: Problem = Problem {
    id: "leetcode-3286",
    summary: "Cross unsafe cells and stay alive",
    rows: 1..=50,
    cols: 1..=50,
    lines: &[
        Grid(JsonNumbers),
        Numbers(&[Budget(Amount { name: "health", least: 1, most: |rows, cols| rows + cols })]),
    ],
    ends: Ends::Corners { on_floor: false },
    rules: |input| {
        let rules = digits().tile("1", Tile::new().spend("health", 1));
        match input.header.budget.saturating_sub((input.grid.tile(Cell::new(0, 0)) == Some("1")).into()) {
            // Dead on the start cell: no goal will have it.
            0 => rules.resource("health", Resource::new(0)).goal_needs("health", 1),
            health => rules.resource("health", Resource::new(health).min(1)),
        }
    },
    output: Output::Verdict("true", "false"),
    also: |input| (area(input) < 2).then_some("the grid must have 2 cells or more"),
    samples: include_str!("../../samples/leetcode-3286.txt"),
    ..USUAL
};
