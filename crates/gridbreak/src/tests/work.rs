//! Guards on speed, by counting work.

use super::lineup::solve;
use super::random::{Dice, walls};
use super::scene::{Amounts, BREAKS, Diagonal, HEALTH, KEY, Kind, SHIELD, Scene, Steering, Toll, amount};
use crate::{Cell, Grid, Rules, Solver, Stats, Tile, World};

fn stats(scene: &Scene) -> Stats {
    let mut solver = Solver::new();
    solve(&mut solver, &scene.world(), &scene.query()).unwrap();
    solver.stats()
}

fn corner_to_corner(mut scene: Scene, side: usize, weight: impl Fn(char) -> u32) -> Scene {
    Dice::new(1).scatter(&mut scene, (side, side), weight);
    scene.put(Cell::new(0, 0), '.');
    scene.put(Cell::new(side - 1, side - 1), '.');
    Scene { start: (0, 0), goals: vec![Cell::new(side - 1, side - 1)], ..scene }
}

fn rubble(side: usize, percent: u32) -> Scene {
    corner_to_corner(walls(10), side, |symbol| match symbol {
        '.' => 100 - percent,
        '#' => percent,
        _ => 0,
    })
}

#[test]
fn open_and_sealed_maps_take_work_by_their_side() {
    let mut sealed = rubble(600, 0);
    for row in &mut sealed.rows[588..] {
        row.replace_range(588.., &"#".repeat(12));
    }
    for scene in [rubble(600, 0), rubble(600, 15), sealed] {
        let stats = stats(&scene);
        assert!(stats.engine == "probe" && stats.work < 50 * 600, "{stats:?}");
    }
}

#[test]
fn wide_fronts_are_swept_and_corridors_are_queued() {
    let wide = stats(&rubble(400, 38));
    assert!(wide.engine == "sweep" && wide.work < 2 * 400 * 400, "{wide:?}");
    let mut snake = rubble(201, 0);
    for (turn, row) in snake.rows.iter_mut().skip(1).step_by(2).enumerate() {
        *row = if turn % 2 == 0 { "#".repeat(200) + "." } else { ".".to_owned() + &"#".repeat(200) };
    }
    let thin = stats(&snake);
    assert!(thin.engine == "queue" && thin.work < 12 * 201 * 201, "{thin:?}");
    assert_eq!(thin.declined().last(), Some(("sweep", "the front is thin")));
}

#[test]
fn a_short_query_does_not_pay_for_the_map() {
    for diagonal in [None, Some(Diagonal { cost: 1.5, clear_sides: 2 })] {
        let mut scene = Scene { diagonal, start: (500, 500), goals: vec![Cell::new(510, 510)], ..rubble(1000, 40) };
        scene.held[BREAKS] = 3;
        assert!(stats(&scene).work < 10_000);
    }
}

#[test]
fn umbrellas_are_waypoints() {
    let mut scene = Scene { held: amount(HEALTH, 250), min: amount(HEALTH, 1), ..walls(0) };
    scene.kind('.').spend = amount(HEALTH, 1);
    *scene.kind('U') = Kind { refill: amount(SHIELD, 150), once: true, ..Kind::default() };
    let stats = stats(&corner_to_corner(scene, 300, |symbol| match symbol {
        '.' => 9000,
        'U' => 1,
        _ => 0,
    }));
    assert!(stats.engine == "waypoints" && stats.work < 1000, "{stats:?}");
}

#[test]
fn a_missing_key_is_proved_without_trying_every_dig() {
    let mut scene = Scene { max: Some(30), goal_needs: amount(KEY, 1), ..rubble(60, 30) };
    scene.kind('#').stays_open = true;
    scene.kind('k').refill = amount(KEY, 1);
    scene.rows[0].replace_range(58.., "Xk");
    scene.rows[1].replace_range(59.., "X");
    assert!(stats(&scene).work < 10 * 60 * 60);
}

/// Open ground whose goal is walled in, so that a search has to see all of it.
fn sealed_ground(side: usize) -> Scene {
    let mut scene = Scene { held: Amounts::default(), ..rubble(side, 0) };
    scene.put(Cell::new(side - 1, side - 2), 'X');
    scene.put(Cell::new(side - 2, side - 1), 'X');
    scene
}

#[test]
fn portals_and_closing_steps_take_work_by_their_cells() {
    const SIDE: usize = 300;
    let mut portals = sealed_ground(SIDE);
    portals.kind('.').portal = Some(Toll { cost: 1.0, ..Toll::default() });
    portals.kind('E').cost = None;
    portals.put(portals.goals[0], 'E');

    let mut flood = Scene { wait: Some(1.0), ..sealed_ground(SIDE) };
    flood.closing_steps = Some((0..SIDE * SIDE).map(|index| (2 * SIDE + index) as u32).collect());
    for scene in [portals, flood] {
        let stats = stats(&scene);
        assert!(stats.engine != "labels" && stats.work < (10 * SIDE * SIDE) as u64, "{stats:?}");
    }
}

#[test]
fn turns_ice_and_switches_need_no_fronts() {
    let steering = Steering { costs: vec![1.0], spend: Amounts::default(), min_run: 2, max_run: Some(4) };
    let mut scene = Scene { steering: Some(steering), switches: Some([false; 2]), ..sealed_ground(30) };
    scene.kind('_').slippery = true;
    scene.kind('s').toggle[0] = true;
    scene.kind('g').when[0] = Some(true);
    scene.rows[9].replace_range(..3, "_sg");
    assert_eq!(stats(&scene).engine, "dense");
}

#[test]
fn a_field_does_not_try_settings_of_switches_that_cannot_occur() {
    let names = || (0..29).map(|number| number.to_string());
    let gate = names().fold(Tile::new(), |tile, name| tile.when(name, true));
    let rules = Rules::new().tile("T", Tile::new().toggle(names())).tile("D", gate);
    let rules = names().fold(rules, |rules, name| rules.switch(name, false));
    let world = World::new(Grid::from_rows(["STDG"]).unwrap(), &rules).unwrap();
    let field = Solver::new().field(&world, &world.query().unwrap().max_work(100)).unwrap().found().unwrap();
    assert_eq!(field.cost(Cell::new(0, 0)).unwrap().as_whole(), Some(3));
}

fn work_of_field(scene: &Scene) -> u64 {
    let mut solver = Solver::new();
    solver.field(&scene.world(), &scene.query()).unwrap().found().unwrap();
    solver.stats().work
}

#[test]
fn a_repeated_via_cell_counts_once() {
    let with_repeats = |repeats| Scene { vias: vec![Cell::new(3, 3); repeats], ..rubble(20, 0) };
    assert_eq!(work_of_field(&with_repeats(4096)), work_of_field(&with_repeats(1)));
}

#[test]
fn a_max_run_that_no_line_of_the_map_reaches_takes_no_work() {
    let with_max_run = |max_run| {
        let steering = Steering { costs: vec![1.0], spend: Amounts::default(), min_run: 1, max_run };
        Scene { steering: Some(steering), ..rubble(20, 0) }
    };
    assert_eq!(work_of_field(&with_max_run(Some(10_000))), work_of_field(&with_max_run(None)));
}
