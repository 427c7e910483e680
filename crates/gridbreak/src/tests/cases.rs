//! Hand-made cases: known traps, errors, limits and the shape of routes.

use std::time::Duration;

use super::oracle::UNIT;
use super::{every_engine, settled, solve};
use crate::{
    Action, Cell, Grid, GridBuilder, Jump, Limit, Movement, Outcome, Query, Resource, Route, Rules, Solver, Tile,
    Verdict, World,
};

fn world(rows: &[&str], rules: &Rules) -> World {
    World::new(Grid::from_rows(rows).unwrap(), rules).unwrap()
}

fn route(world: &World) -> Route {
    settled(world.solve(&world.query().unwrap()).unwrap()).unwrap()
}

fn assert_costs(row: &str, rules: &Rules, expected: Option<u64>) {
    let world = world(&[row], rules);
    for mut solver in every_engine() {
        assert_eq!(solve(&mut solver, &world, &world.query().unwrap()), expected.map(|cost| cost * UNIT));
    }
}

fn with_key(rules: Rules) -> Rules {
    rules
        .resource("key", Resource::new(0))
        .tile("k", Tile::new().refill("key", 1))
        .tile("D", Tile::new().needs("key", 1))
}

#[test]
fn back_through_the_hole() {
    assert_costs("k#SDE", &with_key(Rules::walls(1)), Some(6));
}

#[test]
fn a_pickup_cannot_be_saved_for_later() {
    let rain = Tile::new().spend("health", 1);
    let rules = with_key(Rules::new())
        .resource("health", Resource::new(6).min(1).max(6))
        .tile("+", rain.clone().gain("health", 5).once(true))
        .tile("k", rain.clone().refill("key", 1))
        .tile(".", rain)
        .goal_needs("key", 1);
    assert_costs("E..S+.k", &rules, None);
}

#[test]
fn health_cannot_stand_in_for_a_shield_when_it_can_heal() {
    let rules = Rules::new()
        .resource("health", Resource::new(6).min(1).max(6))
        .resource("shield", Resource::new(0).shields("health"))
        .tile("U", Tile::new().refill("shield", 4))
        .tile("^", Tile::new().spend("health", 2))
        .tile("+", Tile::new().gain("health", 4).once(true))
        .tile("!", Tile::new().spend("health", 7));
    assert_costs("U^S+!E", &rules, Some(7));
}

#[test]
fn a_coin_that_is_taken_once_cannot_be_pumped() {
    let rules = Rules::new()
        .resource("gold", Resource::new(0).max(u32::MAX))
        .tile("$", Tile::new().gain("gold", 1).once(true))
        .goal_needs("gold", 1_000_000_000);
    assert_costs("S$$E", &rules, None);
}

#[test]
fn a_counter_is_not_raised_past_its_largest_need() {
    let rules = Rules::walls(0)
        .resource("gold", Resource::new(0).max(1_000_000_000))
        .tile("+", Tile::new().gain("gold", 1))
        .tile("D", Tile::new().needs("gold", 2));
    let world = world(&["S+.DXE"], &rules);
    let query = world.query().unwrap().max_work(1000);
    for mut solver in every_engine() {
        assert_eq!(solve(&mut solver, &world, &query), None);
        assert_eq!(settled(solver.closest(&world, &query).unwrap()).unwrap().cost().as_whole(), Some(5));
    }
}

#[test]
fn a_huge_budget_takes_no_memory_of_its_own() {
    let world = world(&["S#E"], &Rules::walls(715_827_882));
    let points = Solver::new().tradeoff(&world, &world.query().unwrap().max_memory(1 << 20), "breaks").unwrap();
    assert_eq!(settled(points).unwrap()[0].budget, 1);
}

#[test]
fn a_route_too_long_for_the_memory_is_a_limit() {
    let rules = Rules::new()
        .resource("ore", Resource::new(0))
        .resource("coins", Resource::new(0).max(5000))
        .tile("o", Tile::new().refill("ore", 1))
        .tile("$", Tile::new().spend("ore", 1).gain("coins", 1))
        .goal_needs("coins", 5000);
    let world = world(&[&format!("oS{}E$", ".".repeat(2000))], &rules);
    let outcome = world.solve(&world.query().unwrap().max_memory(10 << 20)).unwrap();
    assert!(matches!(outcome, Outcome::LimitReached(reached) if reached.limit == Limit::Memory));
}

#[test]
fn large_whole_costs_are_exact() {
    let rules = Rules::new().movement(Movement::new().cost(999_999.0)).tile(".", Tile::new().cost(8999.0));
    assert_eq!(route(&world(&["SE"], &rules)).cost().as_whole(), Some(8_998_991_001));
}

#[test]
fn steps_tell_what_happened() {
    let wall = Tile::new().spend("breaks", 1).stays_open(true).during(["day"]);
    let rules = with_key(Rules::walls(1)).tile("#", wall).clock(["day", "night"]).movement(Movement::new().wait(true));
    let route = route(&world(&["Sk#E"], &rules));
    let told: Vec<_> =
        route.steps().map(|step| (step.action(), step.phase().unwrap(), step.picked_up(), step.opened())).collect();
    assert_eq!(
        told[1..4],
        [
            (Action::Move, "night", true, false),
            (Action::Wait, "day", false, false),
            (Action::Move, "night", false, true)
        ]
    );
    let state = route.last().state();
    assert_eq!(state.levels().collect::<Vec<_>>(), [("breaks", 0), ("key", 1)]);
    assert_eq!(state.opened(), [Cell::new(0, 2)]);
}

#[test]
fn equal_routes_do_not_zigzag() {
    let rows = ["S........X", "..........", "..........", "..........", "X........E"];
    for (movement, most_turns) in
        [(Movement::new(), 2), (Movement::new().neighbors(8), 1), (Movement::new().neighbors(8).diagonal_cost(1.0), 1)]
    {
        let world = world(&rows, &Rules::walls(1).movement(movement));
        for mut solver in every_engine() {
            let cells: Vec<_> =
                settled(solver.solve(&world, &world.query().unwrap()).unwrap()).unwrap().cells().collect();
            let turns =
                cells.windows(3).filter(|w| (w[0].row + w[2].row, w[0].col + w[2].col) != (2 * w[1].row, 2 * w[1].col));
            assert!(turns.count() <= most_turns, "{cells:?}");
        }
    }
}

#[test]
fn check_names_the_first_illegal_step_and_takes_the_cheapest_reading() {
    let jump = Jump::new([[0, 1]]).cost(0.5).spend("breaks", 1);
    let world = world(&["S.#E"], &Rules::walls(2).movement(Movement::new().jump(jump)));
    let check = |breaks, cols: &[usize]| match world
        .check(&world.query().unwrap().set("breaks", breaks), cols.iter().map(|&col| Cell::new(0, col)))
        .unwrap()
    {
        Verdict::Legal(route) => route.cost().to_string(),
        Verdict::Illegal(illegal) => illegal.to_string(),
    };
    assert_eq!(check(2, &[0, 1, 2, 3]), "2.5");
    assert_eq!(check(0, &[0, 1, 2, 3]), "step 2 at 0,2: there is not enough of \"breaks\" to enter the tile \"#\"");
    assert_eq!(check(2, &[0, 2]), "step 1 at 0,2: no move leads here from 0,0");
    assert_eq!(check(2, &[0, 0]), "step 1 at 0,0: the rules do not allow waiting");
    assert_eq!(check(2, &[0, 1]), "step 1 at 0,1: the route ends here, which is not a goal");
    assert_eq!(check(2, &[1]), "step 0 at 0,1: the route must begin at the start, 0,0");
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
        let error = rules.validate().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn faulty_maps_and_queries_are_errors() {
    assert_eq!(
        World::new(Grid::from_rows(["..", ".?"]).unwrap(), &Rules::new()).unwrap_err().cell(),
        Some(Cell::new(1, 1))
    );
    assert!(Grid::from_rows(["..", "."]).is_err() && Grid::from_rows([""]).is_err());
    assert!(Grid::from_fn(16385, 16384, |_| ".").is_err());
    assert!(world(&["SS"], &Rules::new()).query().is_err());
    let world = world(&["S#E"], &Rules::new());
    let to_goal = |col| Query::new(Cell::new(0, col)).to(Cell::new(0, 2));
    for query in
        [to_goal(1), to_goal(3), to_goal(0).set("fuel", 1), to_goal(0).max_cost(-1.0), Query::new(Cell::new(0, 0))]
    {
        assert!(world.solve(&query).is_err(), "{query:?}");
    }
}

#[test]
fn costs_that_would_overflow_are_refused() {
    let steep = |cost| Rules::new().movement(Movement::new().cost(1e6)).tile(".", Tile::new().cost(cost));
    assert_eq!(route(&world(&["S..E"], &steep(1000.0))).cost().as_whole(), Some(3_000_000_000));
    for cost in [4000.0, 1e6] {
        let world = world(&["S..E"], &steep(cost));
        for mut solver in every_engine() {
            assert!(solver.solve(&world, &world.query().unwrap()).is_err());
            assert!(solver.reach(&world, &world.query().unwrap()).is_err());
        }
    }
}

#[test]
fn grids_widen_past_two_and_past_256_kinds() {
    let mut builder = GridBuilder::new(70);
    for row in 0..300 {
        let kind = builder.kind(&row.to_string()).unwrap();
        builder.push_row(&[vec![0; 69], vec![kind]].concat()).unwrap();
    }
    let grid = builder.finish().unwrap();
    for row in 0..300 {
        assert_eq!([68, 69].map(|col| grid.kind(Cell::new(row, col))), [Some(0), Some(row as u16)]);
    }
}

#[test]
fn every_limit_stops_a_search_that_blows_up() {
    let mut rules = Rules::new();
    for key in 'a'..='z' {
        rules = rules.resource(key, Resource::new(0)).tile(key, Tile::new().refill(key, 1)).goal_needs(key, 1);
    }
    let letter = |cell: Cell| char::from(b'a' + (cell.row / 4 * 6 + cell.col / 4) as u8 % 26);
    let grid =
        Grid::from_fn(24, 24, |cell| if cell.row % 4 + cell.col % 4 == 0 { letter(cell) } else { '.' }.to_string());
    let world = World::new(grid.unwrap(), &rules).unwrap();
    let query = || world.query().unwrap();
    for (query, limit) in [
        (query().max_work(5000), Limit::Work),
        (query().max_memory(1 << 21), Limit::Memory),
        (query().timeout(Duration::ZERO), Limit::Time),
        (query().cancel_when(|| true), Limit::Cancelled),
    ] {
        assert!(
            matches!(Solver::new().solve(&world, &query).unwrap(), Outcome::LimitReached(reached) if reached.limit == limit)
        );
    }
}

#[test]
fn worlds_and_solvers_cross_threads() {
    fn is_shareable<T: Send + Sync>(_: &T) -> bool {
        true
    }
    let world = world(&["SE"], &Rules::new());
    let elsewhere = std::thread::scope(|scope| scope.spawn(|| route(&world)).join().unwrap());
    assert!(is_shareable(&Solver::new()) && elsewhere == route(&world));
}
