//! Bad input: its message, its place and its kind.

use super::lineup::Lineup;
use crate::{Cell, ErrorKind, Grid, Jump, Movement, Query, Resource, Rules, Tile, World};

fn world(row: &str, rules: &Rules) -> World {
    World::new(Grid::from_rows([row]).unwrap(), rules).unwrap()
}

#[test]
fn faulty_rules_name_their_place() {
    let health = || Rules::new().resource("health", Resource::new(1).max(5));
    for (rules, message) in [
        (
            health().tile("~", Tile::new().spend("helth", 1)),
            "tiles.\"~\".spend.helth: unknown resource \"helth\"; did you mean \"health\"?",
        ),
        (health().tile("a", Tile::new().refill("health", 6)), "tiles.a.refill.health: a refill to 6 is above"),
        (Rules::walls(1).tile("a", Tile::new().gain("breaks", 1)), "tiles.a.gain.breaks: \"breaks\" has a gain"),
        (health().tile("a", Tile::new().during(["day"])), "tiles.a.during.0: unknown phase \"day\""),
        (health().tile("a", Tile::new().cost(f64::NAN)), "tiles.a.cost: costs run from 0 to 1000000"),
        (health().resource("a", Resource::new(0).min(1)), "resources.a.start: \"a\" cannot start at 0"),
        (health().resource("a", Resource::new(0).shields("a")), "resources.a.shields: \"a\" is itself a shield"),
        (health().movement(Movement::new().neighbors(6)), "movement.neighbors: neighbors is 4 or 8"),
        (health().movement(Movement::new().jump(Jump::new([[0, 0]]))), "movement.jumps.0.offsets: a jump must leave"),
    ] {
        let error = rules.validate().unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
        assert_eq!(error.kind(), ErrorKind::Rules);
    }
}

#[test]
fn faulty_maps_and_edits_are_errors_of_the_map() {
    let unknown_tile = World::new(Grid::from_rows(["..", ".?"]).unwrap(), &Rules::new()).unwrap_err();
    assert_eq!(unknown_tile.cell(), Some(Cell::new(1, 1)));
    let mut edited = world("S.E", &Rules::new());
    let cell = Cell::new(0, 1);
    for error in [
        unknown_tile,
        Grid::from_rows(["..", "."]).unwrap_err(),
        Grid::from_rows([""]).unwrap_err(),
        Grid::from_fn(16385, 16384, |_| ".").unwrap_err(),
        Grid::from_rows([".."]).unwrap().with_costs(vec![1.0, -1.0]).unwrap_err(),
        world("SS", &Rules::new()).query().unwrap_err(),
        edited.set_tile(cell, "?").unwrap_err(),
        edited.set_tile(Cell::new(1, 0), ".").unwrap_err(),
        edited.set_cost(cell, f64::NAN).unwrap_err(),
        edited.set_spend(cell, "fuel", 1).unwrap_err(),
    ] {
        assert_eq!(error.kind(), ErrorKind::Map, "{error}");
    }
}

#[test]
fn faulty_queries_are_errors_of_the_query() {
    let world = world("S#E", &Rules::new());
    let from = |col| Query::new(Cell::new(0, col)).to(Cell::new(0, 2));
    for query in [from(1), from(3), from(0).set("fuel", 1), from(0).max_cost(-1.0), Query::new(Cell::new(0, 0))] {
        assert_eq!(world.solve(&query).unwrap_err().kind(), ErrorKind::Query, "{query:?}");
    }
    assert_eq!(world.check(&from(0), []).unwrap_err().kind(), ErrorKind::Query);
}

#[test]
fn costs_that_would_overflow_are_refused() {
    let steep =
        |cost| world("S..E", &Rules::new().movement(Movement::new().cost(1e6)).tile(".", Tile::new().cost(cost)));
    let within = steep(1000.0);
    let route = within.solve(&within.query().unwrap()).unwrap().found().unwrap();
    assert_eq!(route.cost().as_whole(), Some(3_000_000_000));
    let mut lineup = Lineup::every_engine();
    for cost in [4000.0, 1e6] {
        let world = steep(cost);
        let query = world.query().unwrap();
        let mut results = lineup.ask(|solver| solver.solve(&world, &query).map(drop));
        results.extend(lineup.ask(|solver| solver.reach(&world, &query).map(drop)));
        for (tuning, result) in results {
            assert_eq!(result.map_err(|error| error.kind()), Err(ErrorKind::Overflow), "{tuning:?}");
        }
    }
    lineup.assert_ran(&["probe", "sweep", "queue", "plain", "waypoints", "labels"], 2);
}
