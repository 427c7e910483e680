//! Hand-made cases: known traps, and the shape of routes.

use super::lineup::{Lineup, settled, solve};
use super::scene::UNIT;
use crate::{
    Action, Cell, Climb, Grid, GridBuilder, Jump, Movement, Query, Resource, Route, Rules, Solver, Tile, Verdict, World,
};

fn world(rows: &[&str], rules: &Rules) -> World {
    World::new(Grid::from_rows(rows).unwrap(), rules).unwrap()
}

fn route(world: &World) -> Route {
    settled(world.solve(&world.query().unwrap()).unwrap()).unwrap()
}

fn assert_costs(row: &str, rules: &Rules, expected: Option<u64>) {
    let world = world(&[row], rules);
    let query = world.query().unwrap();
    Lineup::every_engine().assert_answers(
        |solver| solve(solver, &world, &query),
        &expected.map(|cost| cost * UNIT),
        &row,
    );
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
    let mut lineup = Lineup::every_engine();
    lineup.assert_answers(|solver| solve(solver, &world, &query), &None, &"solve");
    let closest = |solver: &mut Solver| Ok(settled(solver.closest(&world, &query)?).unwrap().cost().as_whole());
    lineup.assert_answers(closest, &Some(5), &"closest");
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
        for (_, outcome) in Lineup::every_engine().ask(|solver| solver.solve(&world, &world.query()?)) {
            let cells: Vec<_> = settled(outcome.unwrap()).unwrap().cells().collect();
            let goes_straight = |[a, b, c]: &[Cell; 3]| a.row + c.row == 2 * b.row && a.col + c.col == 2 * b.col;
            let turns = cells.array_windows().filter(|cells| !goes_straight(cells)).count();
            assert!(turns <= most_turns, "{cells:?}");
        }
    }
}

#[test]
fn check_names_the_first_illegal_step_and_takes_the_cheapest_reading() {
    let jump = Jump::new([[0, 1]]).cost(0.5).spend("breaks", 1);
    let world = world(&["S.#E"], &Rules::walls(2).movement(Movement::new().jump(jump)));
    let check = |breaks, cols: &[usize]| {
        let query = world.query().unwrap().set("breaks", breaks);
        match world.check(&query, cols.iter().map(|&col| Cell::new(0, col))).unwrap() {
            Verdict::Legal(route) => route.cost().to_string(),
            Verdict::Illegal(illegal) => illegal.to_string(),
        }
    };
    assert_eq!(check(2, &[0, 1, 2, 3]), "2.5");
    assert_eq!(check(0, &[0, 1, 2, 3]), "step 2 at 0,2: there is not enough of \"breaks\" to enter the tile \"#\"");
    assert_eq!(check(2, &[0, 2]), "step 1 at 0,2: no move leads here from 0,0");
    assert_eq!(check(2, &[0, 0]), "step 1 at 0,0: the rules do not allow waiting");
    assert_eq!(check(2, &[0, 1]), "step 1 at 0,1: the route ends here, which is not a goal");
    assert_eq!(check(2, &[1]), "step 0 at 0,1: the route must begin at the start, 0,0");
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
fn worlds_and_solvers_cross_threads() {
    fn is_shareable<T: Send + Sync>(_: &T) -> bool {
        true
    }
    let world = world(&["SE"], &Rules::new());
    let elsewhere = std::thread::scope(|scope| scope.spawn(|| route(&world)).join().unwrap());
    assert!(is_shareable(&Solver::new()) && elsewhere == route(&world));
}

#[test]
fn check_reads_a_route_that_passes_many_optional_pickups_twice() {
    const COINS: usize = 40;
    let verdict = |needed: usize, last: Cell| {
        let coin = Tile::new().gain("coins", 1).once(true).optional(true);
        let rules = Rules::new().resource("coins", Resource::new(0).max(100)).tile("$", coin);
        let world = world(&[&format!("S{}", "$".repeat(COINS))], &rules.goal_needs("coins", needed as u32));
        let there_and_back = (0..=COINS).chain((1..COINS).rev()).map(|col| Cell::new(0, col));
        world.check(&Query::new(Cell::new(0, 0)).to(last), there_and_back.chain([last]))
    };
    assert!(matches!(verdict(COINS, Cell::new(0, 0)), Ok(Verdict::Legal(_))));
    assert!(matches!(verdict(COINS, Cell::new(0, 9)), Ok(Verdict::Illegal(illegal)) if illegal.step == 2 * COINS));
}

#[test]
fn a_move_that_is_too_steep_is_given_with_its_rise() {
    let climb = Climb::new().max_up(1.0).max_down(2.0);
    let rules = Rules::new().movement(Movement::new().climb(climb)).tile("^", Tile::new().height(2.5));
    let world = World::new(Grid::from_rows([".^"]).unwrap(), &rules).unwrap();
    let (low, high) = (Cell::new(0, 0), Cell::new(0, 1));
    for (from, to, words) in
        [(low, high, "climbs 2.5, which is more than max_up"), (high, low, "drops 2.5, which is more than max_down")]
    {
        let verdict = world.check(&Query::new(from), [from, to]).unwrap();
        assert!(matches!(verdict, Verdict::Illegal(illegal) if illegal.reason.ends_with(words)));
    }
}

#[test]
fn check_gives_up_at_the_first_step_with_too_many_readings() {
    let jump = Jump::new([[0, 1]]).cost(0.5).spend("breaks", 1);
    let world = world(&[&".".repeat(3000)], &Rules::walls(3000).movement(Movement::new().jump(jump)));
    let error = world.check(&world.query().unwrap(), (0..3000).map(|col| Cell::new(0, col))).unwrap_err();
    assert!(error.cause().starts_with("step 1024 has more than 1024 legal readings"), "{error}");
}
