//! Problems from the `LeetCode` site.

use gridbreak::{Cell, Resource, Rules, Tile};

use crate::catalog::common::{KEYS, USUAL, count_walls, keys_and_doors, one_each, ones_are_blocked};
use crate::problem::declaration::{Ends, Output, Problem, Special};
use crate::problem::input::Input;
use crate::problem::layout::Amount;
use crate::problem::layout::Field::Budget;
use crate::problem::layout::Line::{Grid, Numbers};
use crate::problem::layout::Style::{JsonNumbers, JsonStrings};

const REMOVALS: Amount = Amount { name: "k", least_forgiven: 0, least: 1, most: |size| size.area() as u32 };
const HEALTH: Amount =
    Amount { name: "health", least_forgiven: 0, least: 1, most: |size| (size.rows + size.cols) as u32 };

pub(super) const P1293: Problem = Problem {
    id: "leetcode-1293",
    summary: "Remove up to k obstacles",
    rows: 1..=40,
    cols: 1..=40,
    lines: &[Grid(JsonNumbers), Numbers(&[Budget(REMOVALS)])],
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
    extra_check: |input| match input.size().area() {
        2..=100_000 => Ok(()),
        _ => Err("the grid must have 2 to 100000 cells"),
    },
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
    ends: Ends::Symbols { start: '@', goals: "abcdef" },
    rules: collect_every_key,
    extra_check: check_keys_and_locks,
    samples: include_str!("../../samples/leetcode-864.txt"),
    ..USUAL
};

/// Every key is a goal, which counts only for a traveler who holds them all.
fn collect_every_key(input: &Input) -> Rules {
    let mut rules = keys_and_doors();
    for key in KEYS {
        if has_symbol(input, key) {
            rules = rules.goal_needs(key, 1);
        }
    }
    rules
}

fn check_keys_and_locks(input: &Input) -> Result<(), &'static str> {
    const FAULT: &str = "the keys must run from `a`, each with one lock";
    let key_count = KEYS.take_while(|&key| has_symbol(input, key)).count();
    if key_count == 0 {
        return Err(FAULT);
    }
    for (index, key) in KEYS.enumerate() {
        let is_used = index < key_count;
        let lock = key.to_ascii_uppercase();
        if has_symbol(input, key) != is_used || has_symbol(input, lock) != is_used {
            return Err(FAULT);
        }
    }
    Ok(())
}

fn has_symbol(input: &Input, symbol: char) -> bool {
    input.grid.find(&symbol.to_string()).next().is_some()
}

pub(super) const P3286: Problem = Problem {
    id: "leetcode-3286",
    summary: "Cross unsafe cells and stay alive",
    rows: 1..=50,
    cols: 1..=50,
    lines: &[Grid(JsonNumbers), Numbers(&[Budget(HEALTH)])],
    ends: Ends::Corners { on_floor: false },
    rules: stay_alive,
    output: Output::Verdict { yes: "true", no: "false" },
    extra_check: |input| match input.size().area() {
        2.. => Ok(()),
        _ => Err("the grid must have 2 cells or more"),
    },
    samples: include_str!("../../samples/leetcode-3286.txt"),
    ..USUAL
};

fn stay_alive(input: &Input) -> Rules {
    let rules = ones_are_blocked().tile("1", Tile::new().spend("health", 1));
    // The library charges for entering a cell, and this problem also charges for the start.
    let start_is_unsafe = input.grid.tile(Cell::new(0, 0)) == Some("1");
    let health = input.header.budget.saturating_sub(start_is_unsafe.into());
    if health == 0 {
        // Dead on the start cell. Asking for health at the goal makes the answer no.
        rules.resource("health", Resource::new(0)).goal_needs("health", 1)
    } else {
        rules.resource("health", Resource::new(health).min(1))
    }
}
