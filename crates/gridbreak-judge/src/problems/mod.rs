//! The problems. Each is a format, rules over the library, and an output convention.

mod atcoder;
mod baekjoon;
mod leetcode;

use gridbreak::{Resource, Rules, Tile};

use crate::problem::{Ends, Field, Line, Output, Problem, Special, Style};

/// Every problem, the core four first.
pub static PROBLEMS: [Problem; 18] = [
    baekjoon::P2206,
    baekjoon::P14442,
    baekjoon::P16933,
    baekjoon::P22944,
    baekjoon::P16946,
    baekjoon::P2178,
    baekjoon::P1261,
    baekjoon::P14923,
    baekjoon::P1600,
    baekjoon::P1194,
    baekjoon::P17836,
    leetcode::P1293,
    leetcode::P2290,
    leetcode::P864,
    leetcode::P3286,
    atcoder::ABC348_D,
    atcoder::ABC176_D,
    atcoder::ARC005_C,
];

/// What a problem is unless it says otherwise: `N M`, rows of digits, corner to corner.
const USUAL: Problem = Problem {
    id: "",
    summary: "",
    limits: None,
    rows: 1..=1000,
    cols: 1..=1000,
    lines: &[SIZE, Line::Grid(Style::Packed)],
    ground: "01",
    specials: &[],
    ends: Ends::Corners { on_floor: true },
    rules: |_| Rules::walls(0),
    output: Output::Cost,
    also: |_| None,
    samples: "",
};

const SIZE: Line = Line::Numbers(&[Field::Rows, Field::Cols]);
const START: Line = Line::Numbers(&[Field::StartRow, Field::StartCol]);
const GOAL: Line = Line::Numbers(&[Field::GoalRow, Field::GoalCol]);

const fn one_each(symbols: &'static str) -> Special {
    Special { symbols, count: 1..=1 }
}

/// `0` is floor and `1` is blocked.
fn digits() -> Rules {
    Rules::new().tile("0", Tile::new()).tile("1", Tile::new().blocked(true))
}

/// A route costs the walls that it enters.
fn count_walls() -> Rules {
    Rules::new().tile("0", Tile::new().cost(0.0)).tile("1", Tile::new().solid(true))
}

/// Keys `a` to `f` are kept, and open the doors `A` to `F`.
fn keys_and_doors() -> Rules {
    ('a'..='f').fold(Rules::new(), |rules, key| {
        rules
            .resource(key, Resource::new(0))
            .tile(key, Tile::new().refill(key, 1))
            .tile(key.to_ascii_uppercase(), Tile::new().needs(key, 1))
    })
}
