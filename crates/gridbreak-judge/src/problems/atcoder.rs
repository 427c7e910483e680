use gridbreak::{Jump, Movement, Resource, Rules, Tile};

use super::{GOAL, SIZE, START, USUAL, one_each};
use crate::problem::Line::{Grid, Items};
use crate::problem::Style::Packed;
use crate::problem::{Ends, Output, Problem, item_tile};

pub(super) const ABC348_D: Problem = Problem {
    id: "abc348-d",
    summary: "Medicines that set your energy",
    rows: 1..=200,
    cols: 1..=200,
    lines: &[SIZE, Grid(Packed), Items { most: 300 }],
    ground: ".#",
    specials: &[one_each("ST")],
    ends: Ends::Symbols('S', "T"),
    rules: |input| {
        let movement = Movement::new().spend("energy", 1).cost(if input.any_route_will_do { 0.0 } else { 1.0 });
        // Using a medicine is optional, so one that would lower the energy is simply left.
        let medicine = |amount| Tile::new().refill("energy", amount).once(true);
        let rules = Rules::new().resource("energy", Resource::new(0)).movement(movement);
        input.header.items.iter().fold(rules, |rules, &(_, amount)| rules.tile(item_tile(amount), medicine(amount)))
    },
    output: Output::Verdict("Yes", "No"),
    samples: include_str!("../../samples/abc348-d.txt"),
    ..USUAL
};

pub(super) const ABC176_D: Problem = Problem {
    id: "abc176-d",
    summary: "Walk for free, warp the fewest times",
    lines: &[SIZE, START, GOAL, Grid(Packed)],
    ground: ".#",
    ends: Ends::Header { on_floor: true },
    rules: |_| {
        let square = (-2..=2).flat_map(|rows| (-2..=2).map(move |cols| [rows, cols]));
        Rules::new().movement(Movement::new().cost(0.0).jump(Jump::new(square.filter(|&offset| offset != [0, 0]))))
    },
    samples: include_str!("../../samples/abc176-d.txt"),
    ..USUAL
};

pub(super) const ARC005_C: Problem = Problem {
    id: "arc005-c",
    summary: "Get through with two breaks",
    rows: 1..=500,
    cols: 1..=500,
    ground: ".#",
    specials: &[one_each("sg")],
    ends: Ends::Symbols('s', "g"),
    rules: |_| Rules::walls(2),
    output: Output::Verdict("YES", "NO"),
    samples: include_str!("../../samples/arc005-c.txt"),
    ..USUAL
};
