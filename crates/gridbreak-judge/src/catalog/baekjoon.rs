//! Problems from Baekjoon Online Judge.

use gridbreak::{Jump, Movement, Outcome, Resource, Rules, Tile, World};

use crate::catalog::common::{GOAL, SIZE, START, USUAL, count_walls, keys_and_doors, one_each, ones_are_blocked};
use crate::problem::declaration::{Ends, Limits, Output, Problem, Special};
use crate::problem::input::Input;
use crate::problem::layout::Amount;
use crate::problem::layout::Field::{Budget, Cols, Extra, Rows, Side};
use crate::problem::layout::Line::{Grid, Numbers};
use crate::problem::layout::Style::{Packed, Spaced};

const BREAKS: Amount = Amount { name: "K", least_forgiven: 0, least: 1, most: |_| 10 };
/// With no health, the traveler is dead before the first move.
const HEALTH: Amount = Amount { name: "H", least_forgiven: 1, least: 1, most: |_| 10_000 };
const DURABILITY: Amount = Amount { name: "D", least_forgiven: 0, least: 1, most: |_| 5000 };
const JUMPS: Amount = Amount { name: "K", least_forgiven: 0, least: 0, most: |_| 30 };
const DEADLINE: Amount = Amount { name: "T", least_forgiven: 0, least: 1, most: |_| 10_000 };

pub(super) const P2206: Problem = Problem {
    id: "boj-2206",
    summary: "Break at most one wall",
    limits: Some(Limits { seconds: 2.0, megabytes: 192 }),
    rules: |_| Rules::walls(1),
    output: Output::Cells,
    samples: include_str!("../../samples/boj-2206.txt"),
    ..USUAL
};

pub(super) const P14442: Problem = Problem {
    id: "boj-14442",
    summary: "Break up to K walls",
    limits: Some(Limits { seconds: 2.0, megabytes: 512 }),
    lines: &[Numbers(&[Rows, Cols, Budget(BREAKS)]), Grid(Packed)],
    rules: |input| Rules::walls(input.header.budget),
    samples: include_str!("../../samples/boj-14442.txt"),
    ..P2206
};

pub(super) const P16933: Problem = Problem {
    id: "boj-16933",
    summary: "Break up to K walls, only by day",
    rules: |input| {
        Rules::walls(input.header.budget)
            .clock(["day", "night"])
            .movement(Movement::new().wait(true))
            .tile("1", Tile::new().spend("breaks", 1).solid(true).stays_open(true).during(["day"]))
    },
    samples: include_str!("../../samples/boj-16933.txt"),
    ..P14442
};

pub(super) const P22944: Problem = Problem {
    id: "boj-22944",
    summary: "Cross the rain with umbrellas",
    limits: Some(Limits { seconds: 1.5, megabytes: 1024 }),
    rows: 4..=500,
    cols: 4..=500,
    lines: &[Numbers(&[Side, Budget(HEALTH), Extra(DURABILITY)]), Grid(Packed)],
    ground: ".",
    specials: &[one_each("SE"), Special { symbols: "U", count: 0..=10 }],
    ends: Ends::Symbols { start: 'S', goals: "E" },
    rules: |Input { header, .. }| {
        let rain = Tile::new().spend("health", 1);
        Rules::new()
            .resource("health", Resource::new(header.budget).min(1))
            .resource("umbrella", Resource::new(0).shields("health"))
            .tile("U", rain.clone().refill("umbrella", header.extra).once(true))
            .tile(".", rain)
            .tile("E", Tile::new())
    },
    samples: include_str!("../../samples/boj-22944.txt"),
    ..USUAL
};

pub(super) const P16946: Problem = Problem {
    id: "boj-16946",
    summary: "The region that breaking each wall would open",
    ends: Ends::Corners { on_floor: false },
    output: Output::RegionSizes,
    samples: include_str!("../../samples/boj-16946.txt"),
    ..USUAL
};

pub(super) const P2178: Problem = Problem {
    id: "boj-2178",
    summary: "A plain maze, where 1 is floor",
    rows: 2..=100,
    cols: 2..=100,
    ground: "10",
    rules: |_| ones_are_floor(),
    output: Output::Cells,
    extra_check: check_route_exists,
    samples: include_str!("../../samples/boj-2178.txt"),
    ..USUAL
};

fn ones_are_floor() -> Rules {
    Rules::new().tile("1", Tile::new()).tile("0", Tile::new().blocked(true))
}

fn check_route_exists(input: &Input) -> Result<(), &'static str> {
    let search = || {
        let world = World::new(input.grid.clone(), &ones_are_floor())?;
        world.solve(&world.query()?)
    };
    match search() {
        Ok(Outcome::NoRoute | Outcome::LimitReached(_)) => Err("there must be a route"),
        // A map that cannot be searched at all is for the other checks to refuse.
        Ok(Outcome::Found(_)) | Err(_) => Ok(()),
    }
}

pub(super) const P1261: Problem = Problem {
    id: "boj-1261",
    summary: "Break the fewest walls",
    rows: 1..=100,
    cols: 1..=100,
    lines: &[Numbers(&[Cols, Rows]), Grid(Packed)],
    rules: |_| count_walls(),
    samples: include_str!("../../samples/boj-1261.txt"),
    ..USUAL
};

pub(super) const P14923: Problem = Problem {
    id: "boj-14923",
    summary: "Break one wall, between any two cells",
    rows: 2..=1000,
    cols: 2..=1000,
    lines: &[SIZE, START, GOAL, Grid(Spaced)],
    ends: Ends::Header { on_floor: false },
    rules: |_| Rules::walls(1),
    samples: include_str!("../../samples/boj-14923.txt"),
    ..USUAL
};

pub(super) const P1600: Problem = Problem {
    id: "boj-1600",
    summary: "Jump like a knight up to K times",
    rows: 1..=200,
    cols: 1..=200,
    lines: &[Numbers(&[Budget(JUMPS)]), Numbers(&[Cols, Rows]), Grid(Spaced)],
    rules: |input| {
        let knight = Jump::new([[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]);
        ones_are_blocked()
            .resource("jumps", Resource::new(input.header.budget))
            .movement(Movement::new().jump(knight.spend("jumps", 1)))
    },
    samples: include_str!("../../samples/boj-1600.txt"),
    ..USUAL
};

pub(super) const P1194: Problem = Problem {
    id: "boj-1194",
    summary: "Keys, doors and several exits",
    rows: 1..=50,
    cols: 1..=50,
    ground: ".#",
    specials: &[
        one_each("0"),
        Special { symbols: "1", count: 1..=usize::MAX },
        Special { symbols: "abcdefABCDEF", count: 0..=usize::MAX },
    ],
    ends: Ends::Symbols { start: '0', goals: "1" },
    rules: |_| keys_and_doors(),
    samples: include_str!("../../samples/boj-1194.txt"),
    ..USUAL
};

pub(super) const P17836: Problem = Problem {
    id: "boj-17836",
    summary: "A sword that makes walls floor, and a deadline",
    rows: 3..=100,
    cols: 3..=100,
    lines: &[Numbers(&[Rows, Cols, Budget(DEADLINE)]), Grid(Spaced)],
    specials: &[one_each("2")],
    rules: |_| {
        ones_are_blocked()
            .resource("sword", Resource::new(0))
            .tile("1", Tile::new().needs("sword", 1).solid(true))
            .tile("2", Tile::new().refill("sword", 1))
    },
    output: Output::CostWithinBudget { otherwise: "Fail" },
    samples: include_str!("../../samples/boj-17836.txt"),
    ..USUAL
};
