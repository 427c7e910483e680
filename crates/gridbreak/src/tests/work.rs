//! Guards on speed, by counting work.

use super::lineup::solve;
use super::random::{Dice, walls};
use super::scene::{Amounts, BREAKS, Closed, Diagonal, HEALTH, KEY, Kind, SHIELD, Scene, Steering, Toll, amount};
use crate::{Cell, Closure, Grid, Outcome, Resource, Rules, Solver, Stats, Tile, World};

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

fn closed(cell: Cell, from: u32, until: Option<u32>) -> Closed {
    Closed { cell, from, until, is_in_query: true }
}

#[test]
fn closures_that_never_bind_take_work_by_the_cells() {
    const SIDE: usize = 150;
    let mut dice = Dice::new(1);
    let mut scene = sealed_ground(SIDE);
    scene.costs = Some(scene.cells().map(|_| dice.roll(10, 90) as f64 / 10.0).collect());
    scene.closed = vec![closed(Cell::new(5, 5), 100_000, None), closed(Cell::new(9, 9), 0, None)];
    scene.goals.push(Cell::new(0, 1));
    let mut solver = Solver::new();
    solver.reach(&scene.world(), &scene.query()).unwrap().found().unwrap();
    for work in [solver.stats().work, work_of_field(&scene)] {
        assert!(work < (4 * SIDE * SIDE) as u64, "{work}");
    }
}

#[test]
fn a_long_closure_does_not_keep_a_settled_search_going() {
    let world = World::new(Grid::from_rows(["S..#G", "...#."]).unwrap(), &Rules::new()).unwrap();
    let query = |closure| world.query().unwrap().closures([closure]).max_work(200);
    let far_off = Closure::new(Cell::new(1, 4)).until(100_000_000);
    assert_eq!(Solver::new().solve(&world, &query(far_off)), Ok(Outcome::NoRoute));

    let in_the_way = query(far_off).closures([Closure::new(Cell::new(0, 1)).until(3)]);
    let reach = Solver::new().reach(&world, &in_the_way).unwrap().found().unwrap();
    assert_eq!(reach.cost(Cell::new(0, 1)).unwrap().as_whole(), Some(3));
}

#[test]
fn a_field_with_a_key_or_a_passing_unit_searches_again_from_few_cells() {
    const SIDE: usize = 60;
    let mut with_key = Scene { max: Some(1), held: Amounts::default(), ..rubble(SIDE, 0) };
    *with_key.kind('k') = Kind { gain: amount(KEY, 1), once: true, ..Kind::default() };
    with_key.kind('D').spend = amount(KEY, 1);
    with_key.rows[SIDE / 2] = "X".repeat(SIDE - 1) + "D";
    with_key.put(Cell::new(3, 3), 'k');

    let mut with_unit = Scene { held: Amounts::default(), wait: Some(1.0), ..rubble(SIDE, 0) };
    with_unit.closed = vec![closed(Cell::new(5, 5), 2, Some(3))];
    for scene in [with_key, with_unit] {
        assert!(work_of_field(&scene) < (20 * SIDE * SIDE) as u64);
    }
}

#[test]
fn waiting_for_a_goal_to_reopen_takes_work_by_the_cells() {
    const SIDE: usize = 100;
    for breaks in [0, 1] {
        let mut scene = Scene { held: amount(BREAKS, breaks), wait: Some(1.0), ..rubble(SIDE, 15) };
        scene.closed = vec![closed(scene.goals[0], 0, Some(1000))];
        let stats = stats(&scene);
        assert!(stats.work < (12 * SIDE * SIDE) as u64, "{stats:?}");
    }
}

#[test]
fn a_door_whose_key_is_kept_leaves_a_field_one_search() {
    let key = Tile::new().refill("key", 1);
    let door = Tile::new().needs("key", 1).stays_open(true);
    let rules = Rules::new().resource("key", Resource::new(0)).tile("k", key).tile("D", door);
    let world = World::new(Grid::from_rows(["kS.DG"]).unwrap(), &rules).unwrap();
    let mut solver = Solver::new();
    let field = solver.field(&world, &world.query().unwrap()).unwrap().found().unwrap();
    assert_eq!(field.cost(Cell::new(0, 2)).unwrap().as_whole(), Some(6));
    assert_eq!(solver.stats().engine, "backward");
}

#[test]
fn a_fire_that_keeps_a_search_small_is_not_ignored() {
    let coin = Tile::new().gain("coins", 1).once(true);
    let rules = Rules::new().resource("coins", Resource::new(0).max(36)).tile("$", coin).goal_needs("coins", 36);
    let grid = Grid::from_fn(12, 12, |cell| if cell.row % 2 == 1 && cell.col % 2 == 1 { "$" } else { "." }).unwrap();
    let world = World::new(grid.with_closing_steps(vec![12; 144]).unwrap(), &rules).unwrap();
    assert_eq!(world.solve(&world.query().unwrap().max_work(1_000_000)), Ok(Outcome::NoRoute));
}

#[test]
fn a_field_does_not_go_round_a_coin_for_ever() {
    let coin = Tile::new().gain("coins", 1).once(true);
    let rules = Rules::new().resource("coins", Resource::new(0).max(1_000_000)).tile("$", coin);
    let world = World::new(Grid::from_rows(["S.$.", "...E"]).unwrap(), &rules.goal_needs("coins", 1_000_000)).unwrap();
    let field = Solver::new().field(&world, &world.query().unwrap().max_work(200_000)).unwrap();
    assert_eq!(field.found().unwrap().iter().count(), 0);
}
