//! Seeded scenes that mix every rule.

use rand::prelude::*;
use rand_pcg::Pcg64;

use super::oracle::{BATTERY, BREAKS, HEALTH, JUMPS, KEY, Kind, SHIELD, Scene, amount};
use crate::Cell;

pub struct Dice(pub Pcg64);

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
        Cell::new(self.0.random_range(0..scene.rows.len()), self.0.random_range(0..scene.rows[0].len()))
    }

    /// Fills the map with the scene's tiles, each as often as `weight` says, and places a start and a goal.
    pub fn scatter(&mut self, scene: &mut Scene, (rows, cols): (usize, usize), weight: impl Fn(char) -> u32) {
        let symbols: Vec<_> = scene.kinds.keys().copied().collect();
        let mut symbol = || *symbols.choose_weighted(&mut self.0, |&symbol| weight(symbol)).unwrap();
        scene.rows = (0..rows).map(|_| (0..cols).map(|_| symbol()).collect()).collect();
        let start = self.cell(scene);
        if scene.rows[start.row].as_bytes()[start.col] == b'X' {
            scene.rows[start.row].replace_range(start.col..=start.col, ".");
        }
        (scene.start, scene.goals) = ((start.row, start.col), vec![self.cell(scene)]);
    }
}

/// How many seeds a property runs on. `GRIDBREAK_SOAK=100` runs a hundred times as many.
pub fn seeds(count: u64) -> std::ops::Range<u64> {
    0..count * std::env::var("GRIDBREAK_SOAK").map_or(1, |factor| factor.parse().unwrap())
}

/// Floor, breakable walls and blocked cells.
pub fn walls(breaks: i64) -> Scene {
    let wall = Kind { spend: amount(BREAKS, 1), solid: true, ..Kind::default() };
    let blocked = Kind { blocked: true, solid: true, ..Kind::default() };
    let kinds = [('.', Kind::default()), ('#', wall), ('X', blocked)].into();
    Scene { kinds, held: amount(BREAKS, breaks), straight: 1.0, ..Scene::default() }
}

pub fn kind(scene: &mut Scene, symbol: char) -> &mut Kind {
    scene.kinds.entry(symbol).or_default()
}

pub fn any_rules(dice: &mut Dice) -> Scene {
    let mut scene = Scene { max: Some(6), ..walls(dice.roll(0, 3)) };
    kind(&mut scene, '#').stays_open = dice.chance(70);
    add_movement(dice, &mut scene);
    add_pickups(dice, &mut scene);
    let shape = dice.pick(&[(1, 10), (8, 1), (2, 6), (3, 4), (3, 5), (4, 4), (2, 2)]);
    dice.scatter(&mut scene, shape, |symbol| match symbol {
        '.' => 8,
        '#' | '^' => 6,
        _ => 2,
    });
    let cells = 0..shape.0 * shape.1;
    if dice.chance(10) {
        scene.costs = Some(cells.clone().map(|_| dice.pick(&[0.0, 0.25, 1.0, 1.0, 3.0])).collect());
    }
    if dice.chance(10) {
        let resource = dice.pick(&[BREAKS, HEALTH, SHIELD]);
        scene.layer = Some((resource, cells.map(|_| dice.pick(&[0, 0, 0, 1, 2])).collect()));
    }
    for _ in 0..dice.pick(&[0, 0, 0, 0, 0, 0, 1, 12]) {
        let goal = dice.cell(&scene);
        scene.goals.push(goal);
    }
    scene.avoid = Vec::from_iter(dice.chance(10).then(|| dice.cell(&scene)));
    scene.max_cost = dice.chance(10).then(|| dice.roll(0, 8) as u32);
    scene
}

fn add_movement(dice: &mut Dice, scene: &mut Scene) {
    scene.straight = dice.pick(&[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 2.0, 0.0]);
    if dice.chance(20) {
        scene.diagonal = Some((dice.pick(&[std::f64::consts::SQRT_2, 1.0, 0.5, 3.0]), dice.pick(&[0, 1, 2])));
    }
    if dice.chance(20) {
        kind(scene, '~').cost = Some(dice.pick(&[0.0, 0.5, 2.0, 5.0]));
    }
    if dice.chance(25) {
        scene.phases = dice.pick(&[2, 2, 3]);
        scene.wait = dice.chance(70).then(|| dice.pick(&[1.0, 1.0, 0.0, 3.0]));
        let gated = dice.pick(&['#', '#', 'T']);
        kind(scene, gated).during = Some(vec![dice.pick(&[0, 1])]);
    }
    if dice.chance(12) {
        scene.held[JUMPS] = dice.roll(0, 2);
        let spend = amount(JUMPS, dice.pick(&[0, 1, 1]));
        scene.jump = Some((vec![[1, 2], [-2, 1], [0, -3], [0, 2], [1, 0]], dice.pick(&[0.0, 1.0, 3.0]), spend));
    }
}

fn add_pickups(dice: &mut Dice, scene: &mut Scene) {
    if dice.chance(45) {
        (scene.held[HEALTH], scene.min[HEALTH]) = (dice.roll(1, 5), 1);
        let hazard = dice.pick(&['.', '^', '^', '#']);
        kind(scene, hazard).spend[HEALTH] = dice.roll(1, 2);
        if dice.chance(60) {
            *kind(scene, '+') =
                Kind { gain: amount(HEALTH, dice.roll(1, 4)), once: dice.chance(70), ..Kind::default() };
        }
        if dice.chance(50) {
            let (refill, spend) = (amount(SHIELD, dice.roll(1, 5)), amount(HEALTH, 1));
            *kind(scene, 'U') = Kind { refill, spend, once: dice.chance(70), ..Kind::default() };
            kind(scene, hazard).spend[SHIELD] = i64::from(dice.chance(10));
            scene.held[SHIELD] = dice.pick(&[0, 0, 2]);
        }
        kind(scene, '#').needs[HEALTH] = dice.pick(&[0, 0, 0, 0, 0, 0, 0, 3]);
    }
    if dice.chance(15) {
        (scene.held[BATTERY], scene.fare[BATTERY]) = (dice.roll(1, 6), 1);
        kind(scene, 'c').refill[BATTERY] = dice.pick(&[0, 3, 6]);
    }
    if dice.chance(40) {
        *kind(scene, 'k') = Kind { gain: amount(KEY, 1), once: true, ..Kind::default() };
        let door = kind(scene, 'D');
        door.stays_open = dice.chance(50);
        *(if dice.chance(50) { &mut door.needs } else { &mut door.spend }) = amount(KEY, 1);
        scene.goal_needs[KEY] = dice.pick(&[0, 1, 1, 2]);
    }
    if dice.chance(12) {
        *kind(scene, 'p') = Kind { refill: amount(BREAKS, dice.roll(1, 2)), once: dice.chance(50), ..Kind::default() };
    }
    if dice.chance(5) {
        let (spend, gain) = (amount(BREAKS, 1), amount(KEY, 1));
        *kind(scene, '$') = Kind { spend, gain, once: dice.chance(50), stays_open: true, ..Kind::default() };
    }
}
