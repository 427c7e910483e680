//! Bad input: its message, its place and its kind.

use super::lineup::Lineup;
use crate::{
    Cell, Climb, Closure, Direction, ErrorKind, Grid, Hex, Jump, Link, Movement, Portal, Query, Resource, Rules,
    Solver, Tile, Turns, World,
};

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
fn faulty_rules_of_movement_name_their_key() {
    let moving = |movement| Rules::new().movement(movement);
    let tile = |tile| Rules::new().tile("a", tile);
    let hexagons = || Movement::new().hex(Hex::OddR);
    let turning = |turns| moving(Movement::new().turns(turns));
    let on_map = Cell::new(0, 0);
    let off_map = Cell::new(1, 0);
    let many_switches = (0..65).fold(Rules::new(), |rules, number| rules.switch(number.to_string(), true));
    for (rules, path) in [
        (moving(hexagons().neighbors(4)), "movement.neighbors"),
        (moving(hexagons().diagonal_cost(2.0)), "movement.diagonal_cost"),
        (moving(hexagons().jump(Jump::new([[0, 2]]))), "movement.jumps"),
        (moving(hexagons().size(2, 2)), "movement.size"),
        (moving(hexagons()).tile("a", Tile::new().enter([Direction::Up])), "tiles.a.enter.0"),
        (moving(Movement::new().size(0, 1)), "movement.size"),
        (moving(Movement::new().size(1, 4097)), "movement.size"),
        (moving(Movement::new().size(1, 2)).tile("a", Tile::new().walls([Direction::Up])), "tiles.a.walls"),
        (moving(Movement::new().climb(Climb::new().max_up(-1.0))), "movement.climb.max_up"),
        (turning(Turns::new().cost([1.0, f64::NAN])), "movement.turns.cost.1"),
        (turning(Turns::new().min_run(3).max_run(2)), "movement.turns.max_run"),
        (turning(Turns::new().min_run(10_001)), "movement.turns.min_run"),
        (tile(Tile::new().leave([Direction::Up, Direction::UpLeft])), "tiles.a.leave.1"),
        (tile(Tile::new().height(f64::INFINITY)), "tiles.a.height"),
        (tile(Tile::new().toggle(["red"])), "tiles.a.toggle.0"),
        (tile(Tile::new().when("red", true)), "tiles.a.when.red"),
        (tile(Tile::new().portal(Portal::new().spend("mana", 1))), "tiles.a.portal.spend.mana"),
        (many_switches, "switches"),
        (Rules::new().link(Link::new(on_map, off_map)), "links.0.to"),
        (Rules::new().closure(Closure::new(off_map)), "closures.0.cell"),
    ] {
        let error = World::new(Grid::from_rows(["..."]).unwrap(), &rules).unwrap_err();
        assert!(error.to_string().starts_with(&format!("{path}: ")), "{path} is not in: {error}");
        assert_eq!(error.kind(), ErrorKind::Rules);
    }
}

#[test]
fn faulty_vias_facings_closures_and_sources_are_errors_of_the_query() {
    let world = world("S.E", &Rules::new());
    let query = || world.query().unwrap();
    let on_map = Cell::new(0, 1);
    let off_map = Cell::new(1, 0);
    let mut solver = Solver::new();
    for error in [
        solver.solve(&world, &query().via([off_map])).unwrap_err(),
        solver.solve(&world, &query().via(vec![on_map; 4097])).unwrap_err(),
        solver.solve(&world, &query().facing(Direction::UpLeft)).unwrap_err(),
        solver.solve(&world, &query().closures([Closure::new(off_map)])).unwrap_err(),
        solver.solve(&world, &Query::from_sources([(on_map, 0.0)]).to(on_map)).unwrap_err(),
        solver.reach(&world, &query().via([on_map])).unwrap_err(),
        solver.reach(&world, &Query::from_sources([(on_map, -1.0)])).unwrap_err(),
        solver.field(&world, &Query::from_sources([(off_map, 0.0)])).unwrap_err(),
    ] {
        assert_eq!(error.kind(), ErrorKind::Query, "{error}");
    }
}

#[test]
fn a_field_gives_no_route_on_a_world_that_has_changed() {
    let mut world = world("S.E", &Rules::new());
    let field = Solver::new().field(&world, &world.query().unwrap()).unwrap().found().unwrap();
    assert!(field.route(&world, Cell::new(0, 0)).unwrap().is_some());
    world.set_tile(Cell::new(0, 1), "#").unwrap();
    assert!(field.route(&world, Cell::new(0, 0)).is_err());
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
