//! Problems from the `AtCoder` contests.

use gridbreak::{Jump, Movement, Resource, Rules, Tile};

use crate::catalog::common::{GOAL, SIZE, START, USUAL, one_each};
use crate::problem::declaration::{Ends, Output, Problem};
use crate::problem::input::Input;
use crate::problem::layout::Line::{Grid, Items};
use crate::problem::layout::Style::Packed;

pub(super) const ABC348_D: Problem = Problem {
    id: "abc348-d",
    summary: "Medicines that set your energy",
    rows: 1..=200,
    cols: 1..=200,
    lines: &[SIZE, Grid(Packed), Items { most: 300 }],
    ground: ".#",
    specials: &[one_each("ST")],
    ends: Ends::Symbols { start: 'S', goals: "T" },
    rules: medicine_rules,
    output: Output::Verdict { yes: "Yes", no: "No" },
    samples: include_str!("../../samples/abc348-d.txt"),
    ..USUAL
};

fn medicine_rules(input: &Input) -> Rules {
    let move_cost = if input.any_route_will_do { 0.0 } else { 1.0 };
    let movement = Movement::new().spend("energy", 1).cost(move_cost);
    let mut rules = Rules::new().resource("energy", Resource::new(0)).movement(movement);
    for item in &input.header.items {
        // Using a medicine is optional. A refill matches that, since it never lowers the energy.
        let medicine = Tile::new().refill("energy", item.amount).once(true);
        rules = rules.tile(item.tile_name(), medicine);
    }
    rules
}

pub(super) const ABC176_D: Problem = Problem {
    id: "abc176-d",
    summary: "Walk for free, warp the fewest times",
    lines: &[SIZE, START, GOAL, Grid(Packed)],
    ground: ".#",
    ends: Ends::Header { on_floor: true },
    rules: |_| warp_rules(),
    samples: include_str!("../../samples/abc176-d.txt"),
    ..USUAL
};

/// Walking is free, and a warp goes to any other cell of the 5x5 square around the traveler.
fn warp_rules() -> Rules {
    let square = (-2..=2).flat_map(|rows| (-2..=2).map(move |cols| [rows, cols]));
    let warp = Jump::new(square.filter(|&offset| offset != [0, 0]));
    Rules::new().movement(Movement::new().cost(0.0).jump(warp))
}

pub(super) const ARC005_C: Problem = Problem {
    id: "arc005-c",
    summary: "Get through with two breaks",
    rows: 1..=500,
    cols: 1..=500,
    ground: ".#",
    specials: &[one_each("sg")],
    ends: Ends::Symbols { start: 's', goals: "g" },
    rules: |_| Rules::walls(2),
    output: Output::Verdict { yes: "YES", no: "NO" },
    samples: include_str!("../../samples/arc005-c.txt"),
    ..USUAL
};
