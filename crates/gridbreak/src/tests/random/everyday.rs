//! Seeded scenes with a few of the rules about shape, heading, leaps, switches and time.

use super::{Dice, MAX_LEVEL, any_rules, errand, make_room_for_start, walls};
use crate::tests::oracle::terrain::{compass, halves};
use crate::tests::scene::{
    BATTERY, BREAKS, Closed, Diagonal, HEALTH, JUMPS, KEY, Kind, Scene, Slope, Stairs, Steering, Toll, amount,
};
use crate::{Direction, Grid, Hex};

pub type Addition = fn(&mut Dice, &mut Scene);

/// In the order of adding: the first ones decide which directions there are.
pub const ADDITIONS: [(&str, Addition); 17] = [
    ("hexagons", add_hexagons),
    ("a body", add_body),
    ("diagonal spending", add_diagonal_fare),
    ("averaged costs", add_averaged_costs),
    ("one-way tiles", add_one_way_tiles),
    ("thin walls", add_thin_walls),
    ("heights", add_heights),
    ("turns", add_turns),
    ("ice", add_ice),
    ("links", add_links),
    ("portals", add_portals),
    ("switches", add_switches),
    ("optional pickups", add_optional_pickups),
    ("hazards that catch a wait", add_traps),
    ("closures", add_closures),
    ("closing steps", add_closing_steps),
    ("via cells", add_vias),
];

/// A few of the additions, on plain ground or on top of any other rules.
pub fn everyday_rules(dice: &mut Dice) -> Scene {
    let percent = dice.pick(&[6, 12, 25]);
    scene_with(dice, |dice, _| dice.chance(percent))
}

pub fn scene_with(dice: &mut Dice, is_wanted: impl Fn(&mut Dice, &str) -> bool) -> Scene {
    let base = dice.pick(&[plain_ground, plain_ground, any_rules, any_rules, errand]);
    let mut scene = base(dice);
    for (name, add) in ADDITIONS {
        if is_wanted(dice, name) {
            add(dice, &mut scene);
        }
    }
    make_room_for_start(&mut scene);
    scene
}

fn plain_ground(dice: &mut Dice) -> Scene {
    let mut scene = Scene { max: Some(MAX_LEVEL), ..walls(dice.pick(&[0, 0, 0, 2])) };
    scene.diagonal = dice.chance(30).then(|| Diagonal { cost: 1.5, clear_sides: dice.pick(&[0, 1, 2]) });
    let shape = dice.pick(&[(3, 4), (4, 5), (6, 5), (2, 8)]);
    dice.scatter(&mut scene, shape, |symbol| if symbol == '.' { 12 } else { 1 });
    scene
}

/// Puts the tile `symbol` on up to `most` cells.
fn sprinkle<'a>(dice: &mut Dice, scene: &'a mut Scene, symbol: char, most: i64) -> &'a mut Kind {
    for _ in 0..dice.roll(1, most) {
        let cell = dice.cell(scene);
        scene.put(cell, symbol);
    }
    scene.kind(symbol)
}

/// A tile for a new rule: a fresh one, or one that may have other rules already.
fn host<'a>(dice: &mut Dice, scene: &'a mut Scene, fresh: char, most: i64) -> &'a mut Kind {
    let others: Vec<char> = scene.kinds.keys().copied().filter(|&symbol| symbol != 'X').collect();
    let symbol = if dice.chance(30) { dice.pick(&others) } else { fresh };
    sprinkle(dice, scene, symbol, most)
}

fn some_of(dice: &mut Dice, directions: &[Direction], percent: u32) -> Vec<Direction> {
    directions.iter().copied().filter(|_| dice.chance(percent)).collect()
}

fn toll(dice: &mut Dice, scene: &mut Scene) -> Toll {
    let mut toll = Toll { cost: dice.pick(&[0.0, 1.0, 1.0, 2.5]), ..Toll::default() };
    if dice.chance(25) {
        scene.held[JUMPS] = dice.roll(0, 2);
        toll.spend = amount(dice.pick(&[JUMPS, JUMPS, BREAKS, HEALTH]), 1);
    }
    if dice.chance(15) {
        toll.needs = amount(dice.pick(&[KEY, BREAKS]), 1);
    }
    toll
}

fn add_hexagons(dice: &mut Dice, scene: &mut Scene) {
    scene.hex = Some(dice.pick(&[Hex::OddR, Hex::EvenR, Hex::OddQ, Hex::EvenQ]));
    scene.diagonal = None;
    scene.jump = None;
}

fn add_body(dice: &mut Dice, scene: &mut Scene) {
    let (rows, cols) = dice.pick(&[(2, 2), (1, 2), (2, 1), (1, 3)]);
    if scene.hex.is_none() && rows <= scene.rows.len() && cols <= scene.cols() {
        scene.size = Some((rows, cols));
    }
}

fn add_diagonal_fare(dice: &mut Dice, scene: &mut Scene) {
    if scene.hex.is_none() {
        scene.diagonal.get_or_insert(Diagonal { cost: 1.25, clear_sides: dice.pick(&[0, 1, 2]) });
        scene.held[BATTERY] = dice.roll(1, MAX_LEVEL);
        scene.diagonal_fare = Some(amount(BATTERY, dice.roll(1, 3)));
    }
}

fn add_averaged_costs(dice: &mut Dice, scene: &mut Scene) {
    scene.average_cost = true;
    sprinkle(dice, scene, '~', 6).cost = Some(dice.pick(&[0.0, 0.5, 4.0]));
}

fn add_one_way_tiles(dice: &mut Dice, scene: &mut Scene) {
    let directions = compass(scene);
    host(dice, scene, '>', 5).enter = Some(some_of(dice, directions, 40));
    host(dice, scene, '<', 5).leave = Some(some_of(dice, directions, 40));
}

fn add_thin_walls(dice: &mut Dice, scene: &mut Scene) {
    if scene.size.is_none() {
        let sides: Vec<_> = compass(scene).iter().copied().filter(|&side| halves(scene, side).is_none()).collect();
        host(dice, scene, '|', 8).walls = some_of(dice, &sides, 45);
    }
}

fn add_heights(dice: &mut Dice, scene: &mut Scene) {
    scene.slope = Some(Slope {
        max_up: dice.pick(&[0.5, 1.0, 9.0]),
        max_down: dice.pick(&[1.0, 9.0]),
        cost_up: dice.pick(&[0.0, 0.5, 2.0]),
        cost_down: dice.pick(&[0.0, 0.25]),
    });
    host(dice, scene, 'h', 5).height = dice.pick(&[-1.0, 1.0, 2.0]);
    if dice.chance(50) {
        scene.heights = Some(scene.cells().map(|_| dice.pick(&[0.0, 0.0, 0.5, 1.0])).collect());
    }
}

fn add_turns(dice: &mut Dice, scene: &mut Scene) {
    let widest = compass(scene).len() as i64 / 2;
    let notches = dice.pick(&[1, widest - 1, widest, widest]);
    let mut steering = Steering {
        costs: (0..notches).map(|_| dice.pick(&[0.0, 0.5, 1.0, 3.0])).collect(),
        spend: amount(BATTERY, i64::from(dice.chance(20))),
        min_run: dice.pick(&[1, 1, 1, 2, 3]),
        max_run: None,
    };
    steering.max_run = dice.chance(35).then(|| steering.min_run + dice.pick(&[0, 1, 2]));
    scene.held[BATTERY] = scene.held[BATTERY].max(2 * steering.spend[BATTERY]);
    scene.steering = Some(steering);
    scene.facing = dice.chance(40).then(|| dice.pick(compass(scene)));
}

fn add_ice(dice: &mut Dice, scene: &mut Scene) {
    host(dice, scene, '_', 12).slippery = true;
}

fn add_links(dice: &mut Dice, scene: &mut Scene) {
    for _ in 0..dice.roll(1, 4) {
        let (from, to) = (dice.cell(scene), dice.cell(scene));
        let stairs = Stairs { from, to, both_ways: dice.chance(40), toll: toll(dice, scene) };
        scene.stairs.extend((from != to).then_some(stairs));
    }
}

fn add_portals(dice: &mut Dice, scene: &mut Scene) {
    let toll = toll(dice, scene);
    host(dice, scene, 'O', 6).portal = Some(toll);
}

fn add_switches(dice: &mut Dice, scene: &mut Scene) {
    scene.switches = Some([dice.chance(50), dice.chance(50)]);
    host(dice, scene, 's', 3).toggle = dice.pick(&[[true, false], [true, false], [true, true]]);
    let gate = host(dice, scene, 'g', 6);
    gate.when = [Some(dice.chance(50)), dice.pick(&[None, None, Some(true), Some(false)])];
    gate.stays_open |= dice.chance(25);
}

fn add_optional_pickups(dice: &mut Dice, scene: &mut Scene) {
    // Taking it early wastes it, since it fills no further than the traveler already is.
    scene.held[BATTERY] = 3;
    scene.fare[BATTERY] = 1;
    *sprinkle(dice, scene, 'o', 3) = Kind { refill: amount(BATTERY, 3), once: true, ..Kind::default() };
    for kind in scene.kinds.values_mut().filter(|kind| kind.once) {
        kind.optional = dice.chance(80);
    }
}

fn add_traps(dice: &mut Dice, scene: &mut Scene) {
    scene.phases = scene.phases.max(3);
    scene.wait = Some(dice.pick(&[0.0, 0.5, 1.0]));
    for symbol in ['t', 'u'] {
        let trap = host(dice, scene, symbol, 6);
        trap.during = Some(vec![dice.pick(&[0, 1, 2])]);
        trap.during_waits = true;
    }
}

fn add_closures(dice: &mut Dice, scene: &mut Scene) {
    if dice.chance(60) {
        scene.wait = Some(dice.pick(&[0.0, 1.0, 1.0, 3.0]));
    }
    for _ in 0..dice.roll(1, 6) {
        let from = dice.roll(0, 4) as u32;
        let until = dice.chance(75).then(|| from + dice.roll(1, 5) as u32);
        scene.closed.push(Closed { cell: dice.cell(scene), from, until, is_in_query: dice.chance(40) });
    }
}

fn add_closing_steps(dice: &mut Dice, scene: &mut Scene) {
    scene.closing_steps = Some(scene.cells().map(|_| dice.pick(&[2, 3, 5, 7, Grid::NEVER, Grid::NEVER])).collect());
}

fn add_vias(dice: &mut Dice, scene: &mut Scene) {
    scene.vias = (0..dice.roll(1, 3)).map(|_| dice.cell(scene)).collect();
}
