//! Seeded scenes of the kinds that have an engine or a bound of their own, in any size.

use std::f64::consts::SQRT_2;

use super::{Dice, make_room_for_start, walls};
use crate::tests::budget::gate_walls;
use crate::tests::oracle::terrain::compass;
use crate::tests::scene::{
    Amounts, BATTERY, BREAKS, Diagonal, HEALTH, JUMPS, KEY, Kind, RESOURCES, SHIELD, Scene, Stairs, Steering, Toll,
    amount,
};
use crate::{Cell, Hex};

pub type Shape = (usize, usize);

/// Weighted ground with any neighbors, and no resource.
pub fn terrain(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = ground(dice, shape, true);
    scene.average_cost = dice.chance(30);
    scene
}

pub fn turning(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = ground(dice, shape, false);
    scene.average_cost = dice.chance(10);
    let notches = dice.roll(0, 4).max(dice.roll(0, 2));
    let costs = (0..notches).map(|_| dice.pick(&[0.0, 1.0, 1.0, 2.5, 7.0, 1000.0, 1e6])).collect();
    let min_run = dice.pick(&[1, 1, 1, 2, 4]);
    let max_run = dice.chance(45).then(|| min_run + dice.pick(&[0, 1, 3, 11]));
    scene.steering = Some(Steering { costs, spend: Amounts::default(), min_run, max_run });
    if dice.chance(40) {
        scene.facing = Some(dice.pick(compass(&scene)));
    }
    scene
}

/// Four neighbors, runs that must end, and no turning back.
pub fn short_runs(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = Scene { diagonal: None, ..ground(dice, shape, false) };
    let min_run = dice.pick(&[1, 1, 2, 4]);
    let max_run = Some(min_run + dice.pick(&[0, 1, 3, 6, 12]));
    let costs = vec![dice.pick(&[0.0, 0.0, 1.0, 2.5, 1e6])];
    scene.steering = Some(Steering { costs, spend: Amounts::default(), min_run, max_run });
    if dice.chance(30) {
        scene.facing = Some(dice.pick(compass(&scene)));
    }
    scene
}

pub fn fuel(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = ground(dice, shape, true);
    let tank = dice.roll(2, 3 + (shape.0 + shape.1) as i64 / 4);
    scene.min[BATTERY] = dice.pick(&[0, 0, 1]);
    scene.held[BATTERY] = tank;
    scene.max = Some(tank + 3);
    scene.fare[BATTERY] = dice.pick(&[1, 1, 1, 0]);
    scene.diagonal_fare = (scene.diagonal.is_some() && dice.chance(25)).then(|| amount(BATTERY, 2));
    scene.kind('5').spend[BATTERY] = dice.pick(&[0, 1, 2]).max(1 - scene.fare[BATTERY]);
    scene.kind('2').needs[BATTERY] = dice.pick(&[0, 0, 0, 3]);
    scene.goal_needs[BATTERY] = dice.pick(&[0, 0, 2]);
    let station = scene.kind('F');
    station.refill[BATTERY] = dice.pick(&[tank, tank, 0]);
    station.gain[BATTERY] = dice.pick(&[0, 0, 2]).max(3 - station.refill[BATTERY]);
    station.spend[BATTERY] = dice.pick(&[0, 0, 1]);
    if dice.chance(15) {
        scene.layer = Some((BATTERY, (0..scene.area()).map(|_| dice.pick(&[0, 0, 0, 1])).collect()));
    }
    let stations = 1 + scene.area() / (tank * tank / 2) as usize;
    place(dice, &mut scene, 'F', stations.min(40));
    scene
}

/// A tank that mostly lasts, and turns that cost something and may drain it.
pub fn turning_with_fuel(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = fuel(dice, shape);
    scene.held[BATTERY] *= dice.pick(&[1, 20, 100, 100]);
    scene.max = Some(scene.held[BATTERY] + 3);
    let spend = amount(BATTERY, dice.pick(&[0, 0, 1]));
    scene.steering = Some(Steering { costs: vec![dice.pick(&[1.0, 2.5]), 4.0], spend, min_run: 1, max_run: None });
    scene
}

/// Walls to break, perhaps only by day, and a few cells of another cost.
pub fn puddles(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = walls(dice.pick(&[0, 1, 3, 20]));
    scene.kind('2').cost = Some(dice.pick(&[2.0, 2.0, 2.0, 1.001, 9.0, 0.5]));
    if dice.chance(25) {
        gate_walls(&mut scene, 2, 0);
    }
    dice.scatter(&mut scene, shape, |symbol| match symbol {
        '.' => 14,
        '#' => 6,
        'X' => 1,
        _ => 0,
    });
    let count = dice.roll(1, 1 + scene.area() as i64 / 100);
    place(dice, &mut scene, '2', count as usize);
    scene.max_cost = dice.chance(10).then(|| dice.roll(0, 2 * (shape.0 + shape.1) as i64) as u32);
    scene
}

/// A second budget, which may be ample.
pub fn fuel_and_digs(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = fuel(dice, shape);
    scene.held[BREAKS] = dice.pick(&[1, 2, 5]);
    scene.kind('d').spend[BREAKS] = 1;
    let cells = 1 + scene.area() / 20;
    place(dice, &mut scene, 'd', cells);
    if dice.chance(20) {
        scene.layer = Some((BREAKS, (0..scene.area()).map(|_| dice.chance(3).into()).collect()));
    }
    make_room_for_start(&mut scene);
    scene
}

/// Coins of two worths, of which the goal needs some, and a toll.
pub fn coins(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = ground(dice, shape, true);
    scene.max = Some(20);
    for (symbol, worth, count) in [('c', 1, dice.roll(2, 4)), ('C', 2, dice.roll(0, 1))] {
        *scene.kind(symbol) = Kind { gain: amount(KEY, worth), once: true, ..Kind::default() };
        place(dice, &mut scene, symbol, count as usize);
    }
    if dice.chance(30) {
        *scene.kind('T') = Kind { spend: amount(KEY, 1), stays_open: true, ..Kind::default() };
        place(dice, &mut scene, 'T', 1);
    }
    scene.goal_needs[KEY] = dice.roll(1, 4);
    make_room_for_start(&mut scene);
    scene
}

/// Two or three budgets that are only spent, or digs that stay open beside a few potions.
pub fn budgets(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = ground(dice, shape, true);
    for (symbol, resource) in [('d', BREAKS), ('~', HEALTH), ('j', JUMPS)].into_iter().take(dice.pick(&[1, 2, 2, 3])) {
        scene.held[resource] = dice.roll(1, 3);
        scene.kind(symbol).spend[resource] = dice.pick(&[1, 1, 1, 2]);
        let cells = scene.area() / 5;
        place(dice, &mut scene, symbol, cells);
    }
    scene.kind('d').stays_open = dice.chance(50);
    scene.max = Some(4);
    scene
}

/// Keys that are kept, coins that are counted, and small keys that doors use up.
pub fn dungeon(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = ground(dice, shape, true);
    scene.max = Some(6);
    scene.average_cost = dice.chance(10);
    let mut keys = vec![(KEY, 'k', 'K'), (JUMPS, 'j', 'J'), (BATTERY, 'b', 'B')];
    keys.truncate(dice.roll(1, 3) as usize);
    for (resource, key, door) in keys {
        let is_counted = dice.chance(40);
        let is_spent = is_counted && dice.chance(60);
        let (one, none) = (amount(resource, 1), Amounts::default());
        let (refill, gain) = if is_counted { (none, one) } else { (one, none) };
        *scene.kind(key) = Kind { refill, gain, once: is_counted || dice.chance(30), ..Kind::default() };
        let (spend, needs) = if is_spent { (one, none) } else { (none, one) };
        *scene.kind(door) =
            Kind { spend, needs, stays_open: is_spent || dice.chance(30), solid: dice.chance(30), ..Kind::default() };
        scene.goal_needs[resource] = dice.pick(&[0, 1, 1 + i64::from(is_counted)]);
        wall_with_doors(dice, &mut scene, door);
        let copies = dice.roll(1, 2) as usize;
        place(dice, &mut scene, key, copies);
    }
    let is_special = |cell: &Cell| b"kjbKJB".contains(&scene.rows[cell.row].as_bytes()[cell.col]);
    let special: Vec<Cell> = scene.cells().filter(is_special).collect();
    if dice.chance(25) {
        let cell = dice.pick(&special);
        scene.start = (cell.row, cell.col);
    }
    let (from, to) = (dice.cell(&scene), dice.cell(&scene));
    if from != to && dice.chance(20) {
        let toll = Toll { cost: 2.0, ..Toll::default() };
        scene.stairs.push(Stairs { from, to, both_ways: dice.chance(50), toll });
    }
    make_room_for_start(&mut scene);
    scene
}

/// Keys and doors anywhere on a comb, whose teeth are dead ends unless a gap joins them.
pub fn dead_ends(dice: &mut Dice, shape: Shape) -> Scene {
    let mut scene = Scene { max: Some(1), ..ground(dice, shape, false) };
    let spine = dice.cell(&scene).row;
    for cell in scene.cells().collect::<Vec<Cell>>() {
        let is_wall = cell.row != spine && cell.col % 2 == 1 && !dice.chance(3);
        scene.put(cell, if is_wall { 'X' } else { dice.pick(&['.', '.', '2']) });
    }
    scene.size = None;
    for (resource, key) in (0..RESOURCES.len()).zip('a'..).filter(|&(resource, _)| resource != SHIELD) {
        let door = key.to_ascii_uppercase();
        scene.kind(key).refill = amount(resource, 1);
        scene.kind(door).needs = amount(resource, 1);
        scene.goal_needs[resource] = dice.pick(&[0, 1, 1, 1]);
        let (doors, keys) = (dice.pick(&[0, 0, 1]), dice.pick(&[1, 1, 1, 2]));
        place(dice, &mut scene, door, doors);
        place(dice, &mut scene, key, keys);
    }
    make_room_for_start(&mut scene);
    scene
}

fn ground(dice: &mut Dice, shape: Shape, may_be_hex: bool) -> Scene {
    let mut scene = walls(0);
    if dice.chance(45) {
        scene.diagonal =
            Some(Diagonal { cost: dice.pick(&[SQRT_2, SQRT_2, 1.0, 3.0]), clear_sides: dice.pick(&[0, 1, 2]) });
    } else if may_be_hex && dice.chance(30) {
        scene.hex = Some(dice.pick(&[Hex::OddR, Hex::EvenR, Hex::OddQ, Hex::EvenQ]));
    }
    let is_even = dice.chance(25);
    scene.kind('2').cost = Some(if is_even { 1.0 } else { dice.pick(&[2.0, 2.0, 2.0, 0.001, 0.0]) });
    scene.kind('5').cost = Some(if is_even { 1.0 } else { dice.pick(&[5.0, 5.0, 5.0, 1e6]) });
    let blocked = dice.pick(&[0, 1, 2]);
    dice.scatter(&mut scene, shape, |symbol| match symbol {
        '.' => 10,
        '2' | '5' => 4,
        _ => blocked,
    });
    if dice.chance(20) {
        let scale = dice.pick(&[1.0, 1.0 / 7.0]);
        scene.costs = Some((0..scene.area()).map(|_| dice.roll(1, 9) as f64 * scale).collect());
    }
    if scene.hex.is_none() && shape.0.min(shape.1) > 3 && dice.chance(10) {
        scene.size = Some((2, dice.pick(&[1, 2])));
    }
    for _ in 0..dice.pick(&[0, 0, 2]) {
        scene.goals.push(dice.cell(&scene));
        scene.avoid.push(dice.cell(&scene));
    }
    scene.max_cost = dice.chance(10).then(|| dice.roll(0, 2 * (shape.0 + shape.1) as i64) as u32);
    make_room_for_start(&mut scene);
    scene
}

fn place(dice: &mut Dice, scene: &mut Scene, symbol: char, count: usize) {
    for _ in 0..count {
        let cell = dice.cell(scene);
        scene.put(cell, symbol);
    }
}

/// Two doors make a loop.
fn wall_with_doors(dice: &mut Dice, scene: &mut Scene, door: char) {
    let row = dice.cell(scene).row;
    scene.rows[row] = "X".repeat(scene.cols());
    for _ in 0..2 {
        let col = dice.cell(scene).col;
        scene.put(Cell::new(row, col), door);
    }
}
