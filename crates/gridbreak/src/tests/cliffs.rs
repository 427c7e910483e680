//! Rules whose states multiply without end unless a search sees through them. These count work, never time.

use super::lineup::assert_replays;
use super::random::Dice;
use crate::{Cell, Grid, Limit, Movement, Outcome, Resource, Rules, Solver, Tile, World};

/// Tiles drawn from `symbols`, with `placed` ones on top.
fn scattered(side: usize, symbols: &str, placed: &[(usize, usize, &str)], rules: &Rules) -> World {
    let mut dice = Dice::new(1);
    let names: Vec<String> = symbols.chars().map(String::from).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let tile = |cell: Cell| {
        let drawn = dice.pick(&names);
        placed.iter().find(|&&(row, col, _)| cell == Cell::new(row, col)).map_or(drawn, |&(_, _, name)| name)
    };
    World::new(Grid::from_fn(side, side, tile).unwrap(), rules).unwrap()
}

/// The README's rules, with the goal behind the door and the key far off the way.
fn dungeon(side: usize) -> World {
    let rules = Rules::new()
        .resource("digs", Resource::new(3))
        .resource("health", Resource::new(10).min(1).max(10))
        .resource("key", Resource::new(0))
        .tile("#", Tile::new().spend("digs", 1).solid(true).stays_open(true))
        .tile("X", Tile::new().blocked(true))
        .tile("~", Tile::new().spend("health", 2))
        .tile("!", Tile::new().gain("health", 6).once(true))
        .tile("k", Tile::new().refill("key", 1))
        .tile("D", Tile::new().needs("key", 1));
    let last = side - 1;
    let mut placed = vec![(0, 0, "."), (last, last, "."), (last - 1, last, "X"), (last, last - 1, "D"), (2, last, "k")];
    placed.extend((1..5).map(|number| (number * side / 5, side / 2, "!")));
    scattered(side, "..................######~", &placed, &rules)
}

fn collecting(keys: &[char], mut rules: Rules) -> World {
    for &key in keys {
        rules = rules.resource(key, Resource::new(0)).tile(key, Tile::new().refill(key, 1)).goal_needs(key, 1);
    }
    let mut world = scattered(60, ".", &[], &rules);
    let mut dice = Dice::new(1);
    for (number, key) in keys.iter().enumerate() {
        world.set_tile(Cell::new(1 + 2 * number, dice.roll(0, 59) as usize), &key.to_string()).unwrap();
    }
    world
}

#[test]
fn a_large_dungeon_does_not_try_every_set_of_dug_walls() {
    let world = dungeon(150);
    let query = world.query().unwrap().max_work(3_000_000);
    assert!(matches!(world.solve(&query), Ok(Outcome::Found(_))));
}

#[test]
fn a_reach_in_a_dungeon_has_the_costs_of_single_routes() {
    let world = dungeon(24);
    let query = world.query().unwrap().max_work(3_000_000);
    let reach = Solver::new().reach(&world, &query).unwrap().found().unwrap();
    for cell in (0..24).map(|number| Cell::new(number, 23 - number / 2)) {
        let expected = Solver::new().cost(&world, &query.clone().to(cell)).unwrap().found();
        assert_eq!(reach.cost(cell), expected, "{cell}");
    }
}

#[test]
fn a_reach_ends_although_coins_can_be_gathered_for_ever() {
    let rules = Rules::new()
        .resource("gold", Resource::new(0).max(1_000_000))
        .tile("$", Tile::new().gain("gold", 1))
        .tile("T", Tile::new().spend("gold", 3))
        .tile("X", Tile::new().blocked(true));
    let world = World::new(Grid::from_rows(["S$..X.", "...TX."]).unwrap(), &rules).unwrap();
    let reach = Solver::new().reach(&world, &world.query().unwrap().max_work(20_000)).unwrap().found().unwrap();
    assert_eq!(reach.cost(Cell::new(1, 3)).unwrap().as_whole(), Some(8));
    assert_eq!(reach.iter().count(), 8);
}

#[test]
fn a_reach_with_small_keys_does_not_search_the_map_for_each_set_of_them() {
    let rules = Rules::new()
        .resource("key", Resource::new(0).max(30))
        .tile("k", Tile::new().gain("key", 1).once(true))
        .tile("D", Tile::new().spend("key", 1).stays_open(true))
        .tile("X", Tile::new().blocked(true));
    // A row of rooms, each with a key and with two doors to the next.
    let tile = |cell: Cell| match (cell.row, cell.col % 10) {
        (0, 4) => "k",
        (5 | 35, 9) => "D",
        (_, 9) => "X",
        _ => ".",
    };
    let world = World::new(Grid::from_fn(40, 79, tile).unwrap(), &rules).unwrap();
    let reach = Solver::new().reach(&world, &world.query().unwrap().max_work(100_000)).unwrap().found().unwrap();
    assert_eq!(reach.cost(Cell::new(0, 74)).unwrap().as_whole(), Some(74 + 7 * 10));
}

#[test]
fn sixteen_keys_take_far_fewer_states_than_their_sets() {
    let world = collecting(&('a'..='p').collect::<Vec<char>>(), Rules::new());
    let mut solver = Solver::new();
    assert!(matches!(solver.solve(&world, &world.query().unwrap().max_work(1 << 16)), Ok(Outcome::Found(_))));
    assert_eq!(solver.stats().engine, "keys");
}

#[test]
fn a_search_that_is_stopped_has_a_legal_route() {
    let battery = Rules::new().resource("battery", Resource::new(5000)).movement(Movement::new().spend("battery", 1));
    let world = collecting(&('a'..='z').collect::<Vec<char>>(), battery);
    let query = world.query().unwrap();
    let Ok(Outcome::LimitReached(reached)) = world.solve(&query.clone().max_work(1_500_000)) else { panic!() };
    let best = reached.best.unwrap();
    assert_eq!(reached.limit, Limit::Work);
    assert!(reached.lower_bound <= best.cost());
    assert_replays(&world, &query, &best);
}

#[test]
fn all_coins_but_one_take_far_fewer_states_than_their_sets() {
    let rules = Rules::new()
        .resource("coins", Resource::new(0).max(99))
        .tile("$", Tile::new().gain("coins", 1).once(true))
        .goal_needs("coins", 16);
    let placed: Vec<_> = (1..=17).map(|number| (number * 23 % 59, number * number * 11 % 59, "$")).collect();
    let world = scattered(60, ".", &placed, &rules);
    assert!(matches!(world.solve(&world.query().unwrap().max_work(1 << 18)), Ok(Outcome::Found(_))));
}

#[test]
fn two_tight_budgets_are_priced_exactly_and_have_a_route_before_that() {
    let rules = Rules::new()
        .resource("digs", Resource::new(40))
        .resource("health", Resource::new(40))
        .tile("5", Tile::new().cost(5.0))
        .tile("#", Tile::new().spend("digs", 1))
        .tile("~", Tile::new().spend("health", 1));
    let world = scattered(300, ".5#~", &[(0, 0, "."), (299, 299, ".")], &rules);
    let query = world.query().unwrap();
    let mut solver = Solver::new();
    let least = solver.cost(&world, &query.clone().max_work(600_000)).unwrap().found().unwrap();

    let almost_enough = query.clone().max_work(solver.stats().work * 9 / 10);
    let Ok(Outcome::LimitReached(reached)) = world.solve(&almost_enough) else { panic!() };
    assert!(
        (0.99 * least.as_f64()..=least.as_f64()).contains(&reached.lower_bound.as_f64()),
        "{}",
        reached.lower_bound
    );
    assert_replays(&world, &query, &reached.best.unwrap());
}

#[test]
fn a_dear_cell_on_the_best_route_does_not_make_the_whole_map_uneven() {
    let mut world = scattered(300, "...#", &[(0, 0, "."), (299, 299, ".")], &Rules::walls(10));
    let query = world.query().unwrap();
    let mut solver = Solver::new();
    let route = solver.solve(&world, &query).unwrap().found().unwrap();
    let work = solver.stats().work;
    world.set_cost(route.step(300).unwrap().cell(), 3.0).unwrap();
    assert_eq!(solver.cost(&world, &query.max_work(4 * work)), Ok(Outcome::Found(route.cost())));
}

#[test]
fn a_mine_is_worked_only_while_there_is_time() {
    let rules = Rules::new()
        .resource("gold", Resource::new(0).max(1_000_000_000))
        .resource("time", Resource::new(160))
        .movement(Movement::new().spend("time", 1))
        .tile("3", Tile::new().cost(3.0))
        .tile("M", Tile::new().gain("gold", 1).cost(0.0))
        .tile("D", Tile::new().spend("gold", 100_000_000));
    let mut placed = vec![(5, 5, "M"), (5, 6, "M")];
    placed.extend((1..40).map(|col| (20, col, "D")));
    let world = scattered(40, ".3", &placed, &rules);
    assert!(matches!(world.solve(&world.query().unwrap().max_work(500_000)), Ok(Outcome::Found(_))));
}

#[test]
fn an_ample_budget_beside_a_tank_changes_neither_the_engine_nor_the_cost() {
    let tank = Rules::new()
        .resource("fuel", Resource::new(60))
        .movement(Movement::new().spend("fuel", 1))
        .tile("5", Tile::new().cost(5.0))
        .tile("F", Tile::new().refill("fuel", 60));
    let with_health = tank.clone().resource("health", Resource::new(9999)).tile("~", Tile::new().spend("health", 1));
    let stations: Vec<_> = (0..16).map(|number| (number / 4 * 30 + 5, number % 4 * 30 + 20, "F")).collect();
    let costs = [tank.tile("~", Tile::new()), with_health].map(|rules| {
        let world = scattered(120, "..5~", &stations, &rules);
        let mut solver = Solver::new();
        let cost = solver.cost(&world, &world.query().unwrap()).unwrap().found().unwrap();
        assert_eq!(solver.stats().engine, "refills");
        cost
    });
    assert_eq!(costs[0], costs[1]);
}

#[test]
fn two_budgets_that_are_too_little_together_are_not_tried_in_every_mix() {
    let rules = Rules::new()
        .resource("digs", Resource::new(25))
        .resource("health", Resource::new(25))
        .tile("#", Tile::new().spend("digs", 1))
        .tile("~", Tile::new().spend("health", 1));
    let world = scattered(100, ".#~#~#~", &[(0, 0, "."), (99, 99, ".")], &rules);
    assert_eq!(world.solve(&world.query().unwrap().max_work(200_000)), Ok(Outcome::NoRoute));
}

#[test]
fn a_budget_for_a_few_walls_is_not_searched_as_sets_of_them() {
    let rules = Rules::walls(9)
        .movement(Movement::new().neighbors(8))
        .resource("key", Resource::new(0))
        .tile("k", Tile::new().refill("key", 1))
        .goal_needs("key", 1);
    let world = World::new(Grid::from_rows(["Sk##############E"]).unwrap(), &rules).unwrap();
    let mut solver = Solver::new();
    assert_eq!(solver.solve(&world, &world.query().unwrap()), Ok(Outcome::NoRoute));
    assert!(solver.stats().declined().any(|(name, reason)| name == "keys" && reason.contains("too many ways")));
}

#[test]
fn many_coins_of_which_any_few_will_do_are_not_searched_as_sets() {
    let rules = Rules::new()
        .resource("coins", Resource::new(0).max(99))
        .resource("key", Resource::new(0))
        .tile("$", Tile::new().gain("coins", 1).once(true))
        .tile("k", Tile::new().refill("key", 1))
        .tile("D", Tile::new().needs("coins", 3).needs("key", 1))
        .tile("X", Tile::new().blocked(true));
    let mut placed = vec![(58, 59, "X"), (59, 58, "D"), (0, 59, "k")];
    placed.extend((1..=30).map(|number| (number * 7 % 57, number * 11 % 57, "$")));
    let world = scattered(60, ".", &placed, &rules);
    let query = world.query().unwrap().max_work(2_000_000);
    assert!(matches!(world.solve(&query), Ok(Outcome::Found(_))));
    assert!(matches!(Solver::new().reach(&world, &query), Ok(Outcome::Found(_))));
    assert!(matches!(world.solve(&query.max_memory(4 << 20)), Ok(Outcome::Found(_))));
}

#[test]
fn a_limit_keeps_the_bound_of_an_engine_that_gave_up() {
    let world = scattered(300, ".99", &[], &Rules::new().tile("9", Tile::new().cost(9.0)));
    let lower_bound = |work| match world.solve(&world.query().unwrap().max_work(work)) {
        Ok(Outcome::LimitReached(reached)) => reached.lower_bound,
        outcome => panic!("{outcome:?}"),
    };
    assert!([50, 100, 200, 400, 800, 1600, 3200, 6400].map(lower_bound).is_sorted());
}
