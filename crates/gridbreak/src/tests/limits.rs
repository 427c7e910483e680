//! Limits, reached from inside each engine.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::lineup::{every_name, forced};
use super::random::{Dice, walls};
use super::scene::Diagonal;
use crate::{Cell, Grid, Limit, LimitReached, Movement, Outcome, Query, Resource, Rules, Solver, Tile, Turns, World};

/// Twenty-six keys, to be collected in the best order, with a battery that makes them more than bits.
fn tour() -> World {
    keys_under(Rules::new().resource("battery", Resource::new(1000)).movement(Movement::new().spend("battery", 1)))
}

fn keys_under(mut rules: Rules) -> World {
    for key in 'a'..='z' {
        rules = rules.resource(key, Resource::new(0)).tile(key, Tile::new().refill(key, 1)).goal_needs(key, 1);
    }
    let mut world = World::new(Grid::from_fn(24, 24, |_| ".").unwrap(), &rules).unwrap();
    for (number, key) in ('a'..='z').enumerate() {
        world.set_tile(Cell::new(number / 6 * 4, number % 6 * 4), &key.to_string()).unwrap();
    }
    world
}

/// Scattered walls, with a goal in the far corner that cannot be entered.
fn rubble(breaks: i64, diagonal: Option<Diagonal>, (rows, cols): (usize, usize), wall_percent: u32) -> World {
    let mut scene = walls(breaks);
    scene.diagonal = diagonal;
    Dice::new(1).scatter(&mut scene, (rows, cols), |symbol| match symbol {
        '.' => 100 - wall_percent,
        '#' => wall_percent,
        _ => 0,
    });
    for (row, col) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        scene.put(Cell::new(row, col), '.');
    }
    scene.put(Cell::new(rows - 1, cols - 1), 'X');
    scene.world()
}

/// Floor with an `F` in the middle, which the rules may give a meaning.
fn open_ground(rules: &Rules) -> World {
    let has_pickup = rules.get_tiles().contains_key("F");
    let tile = |cell| if has_pickup && cell == Cell::new(250, 250) { "F" } else { "." };
    World::new(Grid::from_fn(500, 500, tile).unwrap(), rules).unwrap()
}

/// A world whose query takes the engine long enough to look at its limits again.
fn long_search(engine: &str) -> World {
    match engine {
        "probe" => rubble(200, None, (1500, 60), 10),
        "sweep" | "queue" => rubble(10, None, (500, 500), 38),
        "evened" => {
            let mut world = long_search("sweep");
            world.set_cost(Cell::new(1, 1), 2.0).unwrap();
            world
        }
        "raster" => open_ground(&Rules::new()),
        "jump points" | "plain" | "dense" => rubble(0, Some(Diagonal { cost: 1.5, clear_sides: 2 }), (500, 500), 15),
        "runs" => open_ground(&Rules::new().movement(Movement::new().turns(Turns::new().cost([1.0])))),
        "unspent" => {
            let movement = Movement::new().turns(Turns::new().cost([1.0])).spend("fuel", 1);
            open_ground(&Rules::new().resource("fuel", Resource::new(5000)).movement(movement))
        }
        "refills" => {
            let rules = Rules::new().resource("fuel", Resource::new(5)).tile("F", Tile::new().refill("fuel", 9));
            open_ground(&rules.movement(Movement::new().spend("fuel", 1)))
        }
        "keys" => {
            let key = Tile::new().refill("key", 1);
            open_ground(&Rules::new().resource("key", Resource::new(0)).tile("F", key).goal_needs("key", 1))
        }
        "waypoints" | "labels" => tour(),
        _ => panic!("add a long search for the {engine} engine"),
    }
}

fn stop(solver: &mut Solver, world: &World, query: &Query) -> LimitReached {
    match solver.solve(world, query).unwrap() {
        Outcome::LimitReached(reached) => reached,
        outcome => panic!("{outcome:?} from {:?}", solver.stats()),
    }
}

/// Counts its calls. The first is 0.
fn counter() -> impl Fn() -> u64 + Send + Sync {
    let calls = AtomicU64::new(0);
    move || calls.fetch_add(1, Ordering::Relaxed)
}

#[test]
fn time_runs_out_and_callers_cancel_inside_each_engine() {
    for engine in every_name() {
        let world = long_search(engine);
        let query = || world.query().unwrap();
        // The time is read once to set the deadline and once before the engine starts.
        let readings = counter();
        let timed = query().timeout(Duration::from_secs(2)).time_source(move || Duration::from_secs(readings()));
        let polls = counter();
        let cancelled = query().cancel_when(move || polls() == 1);
        for (query, limit) in [(timed, Limit::Time), (cancelled, Limit::Cancelled), (query().max_work(99), Limit::Work)]
        {
            let mut solver = forced(engine);
            assert_eq!(stop(&mut solver, &world, &query).limit, limit, "{engine}");
            assert_eq!(solver.stats().engine, engine);
            assert!(solver.stats().work > 0, "{engine}");
        }
    }
}

#[test]
fn time_runs_out_and_callers_cancel_inside_a_field() {
    let world = long_search("plain");
    let query = || Query::from_sources([(Cell::new(0, 0), 0.0)]);
    let readings = counter();
    let timed = query().timeout(Duration::from_secs(2)).time_source(move || Duration::from_secs(readings()));
    let polls = counter();
    let cancelled = query().cancel_when(move || polls() == 1);
    for (query, limit) in [(timed, Limit::Time), (cancelled, Limit::Cancelled), (query().max_work(99), Limit::Work)] {
        let mut solver = Solver::new();
        let outcome = solver.field(&world, &query).unwrap();
        assert!(matches!(outcome, Outcome::LimitReached(reached) if reached.limit == limit));
        assert!(solver.stats().work > 0);
    }
}

#[test]
fn a_field_that_takes_a_search_for_each_cell_counts_them_as_work() {
    let rules = Rules::walls(1).movement(Movement::new().turns(Turns::new().cost([1.0])));
    let grid = Grid::from_fn(200, 200, |cell| if cell.col == 9 { "#" } else { "." }).unwrap();
    let world = World::new(grid, &rules).unwrap();
    // Nearly every search ends at once, since the goal is too far.
    let query = Query::from_sources([(Cell::new(199, 199), 0.0)]).max_cost(1.0).max_work(1000);
    let outcome = Solver::new().field(&world, &query).unwrap();
    assert!(matches!(outcome, Outcome::LimitReached(reached) if reached.limit == Limit::Work));
}

#[test]
fn the_first_runs_from_many_goals_are_within_the_limits() {
    let turns = Turns::new().cost([1.0]).max_run(150);
    let grid = Grid::from_fn(200, 200, |_| ".").unwrap();
    let world = World::new(grid, &Rules::new().movement(Movement::new().turns(turns))).unwrap();
    let everywhere = Query::from_sources(world.grid().find(".").map(|cell| (cell, 0.0)));
    let mut solver = forced("runs");
    let outcome = solver.field(&world, &everywhere.max_work(1000)).unwrap();
    assert!(matches!(outcome, Outcome::LimitReached(reached) if reached.limit == Limit::Work));
    assert!(solver.stats().work < 1100, "{:?}", solver.stats());
}

#[test]
fn a_time_source_that_stands_still_never_times_out() {
    let world = long_search("queue");
    let query = world.query().unwrap().timeout(Duration::from_nanos(1)).time_source(|| Duration::from_secs(7));
    assert_eq!(forced("queue").solve(&world, &query), Ok(Outcome::NoRoute));
}

#[test]
fn every_limit_stops_a_search_that_blows_up() {
    let world = tour();
    let query = || world.query().unwrap();
    for (query, limit) in [
        (query().max_work(5000), Limit::Work),
        (query().max_memory(1 << 21), Limit::Memory),
        (query().timeout(Duration::ZERO), Limit::Time),
        (query().timeout(Duration::from_millis(1)), Limit::Time),
        (query().cancel_when(|| true), Limit::Cancelled),
    ] {
        assert_eq!(stop(&mut Solver::new(), &world, &query).limit, limit);
    }
}

#[test]
fn a_huge_budget_takes_no_memory_of_its_own() {
    let world = World::new(Grid::from_rows(["S#E"]).unwrap(), &Rules::walls(715_827_882)).unwrap();
    let points = Solver::new().tradeoff(&world, &world.query().unwrap().max_memory(1 << 20), "breaks").unwrap();
    assert_eq!(points.found().unwrap()[0].budget, 1);
}

#[test]
fn a_route_too_long_for_the_memory_is_a_limit() {
    let rules = Rules::new()
        .resource("ore", Resource::new(0))
        .resource("coins", Resource::new(0).max(5000))
        .tile("o", Tile::new().refill("ore", 1))
        .tile("$", Tile::new().spend("ore", 1).gain("coins", 1))
        .goal_needs("coins", 5000);
    let world = World::new(Grid::from_rows([format!("oS{}E$", ".".repeat(2000))]).unwrap(), &rules).unwrap();
    assert_eq!(stop(&mut Solver::new(), &world, &world.query().unwrap().max_memory(10 << 20)).limit, Limit::Memory);
}
