//! Parts that several problems share.

use std::ops::RangeInclusive;

use gridbreak::{Resource, Rules, Tile};

use crate::problem::declaration::{Ends, Output, Problem, Special};
use crate::problem::layout::{Field, Line, Style};

/// What a problem is unless it says otherwise: `N M`, rows of digits, corner to corner.
pub(super) const USUAL: Problem = Problem {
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
    extra_check: |_| Ok(()),
    samples: "",
};

pub(super) const SIZE: Line = Line::Numbers(&[Field::Rows, Field::Cols]);
pub(super) const START: Line = Line::Numbers(&[Field::StartRow, Field::StartCol]);
pub(super) const GOAL: Line = Line::Numbers(&[Field::GoalRow, Field::GoalCol]);

/// Each key opens the door of the same letter in upper case.
pub(super) const KEYS: RangeInclusive<char> = 'a'..='f';

pub(super) const fn one_each(symbols: &'static str) -> Special {
    Special { symbols, count: 1..=1 }
}

/// `0` is floor and `1` is blocked.
pub(super) fn ones_are_blocked() -> Rules {
    Rules::new().tile("0", Tile::new()).tile("1", Tile::new().blocked(true))
}

/// A route costs the walls that it enters.
pub(super) fn count_walls() -> Rules {
    Rules::new().tile("0", Tile::new().cost(0.0)).tile("1", Tile::new().solid(true))
}

/// Keys are kept when they open a door.
pub(super) fn keys_and_doors() -> Rules {
    let mut rules = Rules::new();
    for key in KEYS {
        let door = key.to_ascii_uppercase();
        rules = rules
            .resource(key, Resource::new(0))
            .tile(key, Tile::new().refill(key, 1))
            .tile(door, Tile::new().needs(key, 1));
    }
    rules
}
