//! Seeded scenes that mix every rule.

pub mod everyday;
pub mod workloads;

use std::f64::consts::SQRT_2;

use rand::prelude::*;
use rand_pcg::Pcg64;

use super::oracle::TooLarge;
use super::oracle::terrain::fits;
use super::scene::{BATTERY, BREAKS, Diagonal, HEALTH, JUMPS, KEY, Kind, Leap, SHIELD, Scene, amount};
use crate::Cell;

/// The oracle gives up on a scene with more states than this.
pub const MOST_STATES: usize = 6000;
/// A test fails if the oracle gives up on a larger share of its scenes, since those are the hard ones.
const MOST_DROPPED_PERCENT: usize = 10;
/// The most that a scene of `any_rules` can hold of a resource.
pub const MAX_LEVEL: i64 = 6;

pub struct Dice(Pcg64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    pub fn chance(&mut self, percent: u32) -> bool {
        self.0.random_ratio(percent, 100)
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        *options.choose(&mut self.0).unwrap()
    }

    pub fn roll(&mut self, low: i64, high: i64) -> i64 {
        self.0.random_range(low..=high)
    }

    pub fn cell(&mut self, scene: &Scene) -> Cell {
        Cell::new(self.0.random_range(0..scene.rows.len()), self.0.random_range(0..scene.cols()))
    }

    /// Fills the map with the scene's tiles, each as often as `weight` says, and places a start and a goal.
    pub fn scatter(&mut self, scene: &mut Scene, (rows, cols): (usize, usize), weight: impl Fn(char) -> u32) {
        let symbols: Vec<char> = scene.kinds.keys().copied().collect();
        let mut symbol = || *symbols.choose_weighted(&mut self.0, |&symbol| weight(symbol)).unwrap();
        scene.rows = (0..rows).map(|_| (0..cols).map(|_| symbol()).collect()).collect();
        let start = self.cell(scene);
        if scene.rows[start.row].as_bytes()[start.col] == b'X' {
            scene.put(start, '.');
        }
        scene.start = (start.row, start.col);
        scene.goals = vec![self.cell(scene)];
    }
}

/// How many seeds a property runs on. `GRIDBREAK_SOAK=100` runs a hundred times as many.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("GRIDBREAK_SOAK").map_or(1, |factor| factor.parse().unwrap())
}

/// Seeded scenes, each with what the oracle says of it. Fails if the oracle gives up on too many.
#[track_caller]
pub fn judged<T>(
    count: u64,
    make: impl Fn(&mut Dice) -> Scene,
    oracle: fn(&Scene, usize) -> Result<T, TooLarge>,
) -> Vec<(Scene, T)> {
    let mut scenes = Vec::new();
    let mut dropped = 0;
    for seed in seeds(count) {
        let scene = make(&mut Dice::new(seed));
        match oracle(&scene, MOST_STATES) {
            Ok(expected) => scenes.push((scene, expected)),
            Err(TooLarge) => dropped += 1,
        }
    }
    let in_all = scenes.len() + dropped;
    assert!(100 * dropped <= MOST_DROPPED_PERCENT * in_all, "the oracle gave up on {dropped} of {in_all} scenes");
    scenes
}

/// Floor, breakable walls and blocked cells.
pub fn walls(breaks: i64) -> Scene {
    let wall = Kind { spend: amount(BREAKS, 1), solid: true, ..Kind::default() };
    let blocked = Kind { blocked: true, solid: true, ..Kind::default() };
    let kinds = [('.', Kind::default()), ('#', wall), ('X', blocked)].into();
    Scene { kinds, held: amount(BREAKS, breaks), straight: 1.0, ..Scene::default() }
}

/// Any rules, on a map small enough to be crowded with them.
pub fn any_rules(dice: &mut Dice) -> Scene {
    let shape = dice.pick(&[(1, 10), (8, 1), (2, 6), (3, 4), (3, 5), (4, 4), (2, 2)]);
    any_rules_on(dice, shape, 8)
}

/// Any rules, on a map of up to 12x12 with more floor.
pub fn any_rules_with_room(dice: &mut Dice) -> Scene {
    let shape = dice.pick(&[(5, 6), (7, 7), (4, 12), (9, 8), (12, 7), (11, 12), (12, 12)]);
    let floor_weight = dice.pick(&[30, 60, 150]);
    any_rules_on(dice, shape, floor_weight)
}

fn any_rules_on(dice: &mut Dice, shape: (usize, usize), floor_weight: u32) -> Scene {
    let mut scene = Scene { max: Some(MAX_LEVEL), ..walls(dice.roll(0, 3)) };
    scene.kind('#').stays_open = dice.chance(70);
    // The narrowest engine would otherwise never get a turn.
    if dice.chance(8) {
        scene.held[BREAKS] = 0;
        scene.diagonal = Some(Diagonal { cost: SQRT_2, clear_sides: 2 });
    } else {
        add_movement(dice, &mut scene);
        add_health(dice, &mut scene);
        add_pickups(dice, &mut scene);
    }
    dice.scatter(&mut scene, shape, |symbol| match symbol {
        '.' => floor_weight,
        '#' | '^' => 6,
        _ => 2,
    });
    add_layers(dice, &mut scene);
    for _ in 0..dice.pick(&[0, 0, 0, 0, 0, 0, 1, 12]) {
        let goal = dice.cell(&scene);
        scene.goals.push(goal);
    }
    if dice.chance(10) {
        scene.avoid = vec![dice.cell(&scene)];
    }
    if dice.chance(10) {
        scene.max_cost = Some(dice.roll(0, 8) as u32);
    }
    scene
}

/// Narrow maps whose goal needs keys, so that routes double back through what they opened.
pub fn errand(dice: &mut Dice) -> Scene {
    let mut scene = Scene { max_cost: None, costs: None, layer: None, avoid: Vec::new(), ..any_rules(dice) };
    *scene.kind('k') = Kind { gain: amount(KEY, 1), once: true, ..Kind::default() };
    scene.kind('#').stays_open = true;
    scene.goal_needs[KEY] = dice.roll(1, 2);
    scene.held[BREAKS] = dice.roll(1, 4);
    let shape = dice.pick(&[(1, 9), (1, 12), (2, 5), (3, 4)]);
    dice.scatter(&mut scene, shape, |symbol| match symbol {
        '.' | '#' => 8,
        'k' => 4,
        'X' if shape.0 == 1 => 0,
        _ => 2,
    });
    scene
}

/// The same scene with as many resources as it uses, or with more, up to the most that rules can have.
pub fn with_any_width(mut scene: Scene, dice: &mut Dice) -> Scene {
    let mirrors = dice.pick(&[0, 0, 0, 0, 0, 0, 3, 6, 10, 15, 58]);
    scene.mirrored = Some((0..mirrors).map(|_| dice.pick(&[BATTERY, BREAKS, JUMPS, KEY])).collect());
    scene
}

fn make_room_for_start(scene: &mut Scene) {
    if !fits(scene, scene.start()) {
        scene.start = (0, 0);
        let (rows, cols) = scene.size.unwrap_or((1, 1));
        for cell in scene.cells().filter(|cell| cell.row < rows && cell.col < cols) {
            scene.put(cell, '.');
        }
    }
}

fn add_movement(dice: &mut Dice, scene: &mut Scene) {
    scene.straight = dice.pick(&[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 0.0]);
    if dice.chance(20) {
        scene.diagonal =
            Some(Diagonal { cost: dice.pick(&[SQRT_2, 1.0, 0.5, 3.0]), clear_sides: dice.pick(&[0, 1, 2]) });
    }
    if dice.chance(20) {
        scene.kind('~').cost = Some(dice.pick(&[0.0, 0.5, 2.0, 5.0]));
    }
    if dice.chance(25) {
        scene.phases = dice.pick(&[2, 2, 3]);
        scene.wait = dice.chance(70).then(|| dice.pick(&[1.0, 1.0, 0.0, 3.0]));
        let gated = dice.pick(&['#', '#', 'T']);
        scene.kind(gated).during = Some(vec![dice.pick(&[0, 1])]);
    }
    if dice.chance(12) {
        scene.held[JUMPS] = dice.roll(0, 2);
        let spend = amount(JUMPS, dice.pick(&[0, 1, 1]));
        let offsets = vec![[1, 2], [-2, 1], [0, -3], [0, 2], [1, 0]];
        scene.jump = Some(Leap { offsets, cost: dice.pick(&[0.0, 1.0, 3.0]), spend });
    }
}

fn add_health(dice: &mut Dice, scene: &mut Scene) {
    if !dice.chance(45) {
        return;
    }
    scene.held[HEALTH] = dice.roll(1, 5);
    scene.min[HEALTH] = 1;
    let hazard = dice.pick(&['.', '^', '^', '#']);
    scene.kind(hazard).spend[HEALTH] = dice.roll(1, 2);
    if dice.chance(60) {
        *scene.kind('+') = Kind { gain: amount(HEALTH, dice.roll(1, 4)), once: dice.chance(70), ..Kind::default() };
    }
    if dice.chance(50) {
        let refill = amount(SHIELD, dice.roll(1, 5));
        *scene.kind('U') = Kind { refill, spend: amount(HEALTH, 1), once: dice.chance(70), ..Kind::default() };
        scene.kind(hazard).spend[SHIELD] = i64::from(dice.chance(10));
        scene.held[SHIELD] = dice.pick(&[0, 0, 2]);
    }
    scene.kind('#').needs[HEALTH] = dice.pick(&[0, 0, 0, 0, 0, 0, 0, 3]);
}

fn add_pickups(dice: &mut Dice, scene: &mut Scene) {
    if dice.chance(15) {
        scene.held[BATTERY] = dice.roll(1, 6);
        scene.fare[BATTERY] = 1;
        scene.kind('c').refill[BATTERY] = dice.pick(&[0, 3, 6]);
    }
    if dice.chance(40) {
        *scene.kind('k') = Kind { gain: amount(KEY, 1), once: true, ..Kind::default() };
        let door = scene.kind('D');
        door.stays_open = dice.chance(50);
        if dice.chance(50) {
            door.needs = amount(KEY, 1);
        } else {
            door.spend = amount(KEY, 1);
        }
        scene.goal_needs[KEY] = dice.pick(&[0, 1, 1, 2]);
    }
    if dice.chance(12) {
        *scene.kind('p') = Kind { refill: amount(BREAKS, dice.roll(1, 2)), once: dice.chance(50), ..Kind::default() };
    }
    if dice.chance(5) {
        let chest = scene.kind('$');
        chest.spend = amount(BREAKS, 1);
        chest.gain = amount(KEY, 1);
        chest.once = dice.chance(50);
        chest.stays_open = true;
    }
}

fn add_layers(dice: &mut Dice, scene: &mut Scene) {
    let cells = 0..scene.area();
    if dice.chance(10) {
        scene.costs = Some(cells.clone().map(|_| dice.pick(&[0.0, 0.25, 1.0, 1.0, 3.0])).collect());
    }
    if dice.chance(10) {
        let resource = dice.pick(&[BREAKS, HEALTH, SHIELD]);
        scene.layer = Some((resource, cells.map(|_| dice.pick(&[0, 0, 0, 1, 2])).collect()));
    }
}
