//! Properties over random rules.

use std::collections::BTreeMap;

use super::oracle::{BREAKS, HEALTH, KEY, Kind, RESOURCES, SHIELD, Scene, State, amount};
use super::random::{Dice, any_rules, kind, seeds, walls};
use super::{assert_replays, assert_solves, every_engine, settled, solve};
use crate::{Cell, Grid, Outcome, Query, Solver, World};

const MOST_STATES: usize = 1500;

/// The scenes that the oracle can finish, each with its states.
fn scenes(count: u64, make: impl Fn(&mut Dice) -> Scene) -> impl Iterator<Item = (Scene, Vec<(u64, State)>)> {
    seeds(count).filter_map(move |seed| {
        let scene = make(&mut Dice::new(seed));
        scene.settle(MOST_STATES).map(|states| (scene, states))
    })
}

#[test]
fn solve_matches_the_oracle() {
    let mut solvers = every_engine();
    for (scene, states) in scenes(1500, any_rules) {
        assert_solves(&mut solvers, &scene, scene.answer(&states));
    }
}

/// Narrow maps whose goal needs keys, so that routes double back through what they opened.
fn errand(dice: &mut Dice) -> Scene {
    let mut scene = any_rules(dice);
    *kind(&mut scene, 'k') = Kind { gain: amount(KEY, 1), once: true, ..Kind::default() };
    kind(&mut scene, '#').stays_open = true;
    (scene.goal_needs[KEY], scene.held[BREAKS], scene.max_cost) = (dice.roll(1, 2), dice.roll(1, 4), None);
    (scene.costs, scene.layer, scene.avoid) = (None, None, Vec::new());
    let shape = dice.pick(&[(1, 9), (1, 12), (2, 5), (3, 4)]);
    dice.scatter(&mut scene, shape, |symbol| match symbol {
        '.' | '#' => 8,
        'k' => 4,
        'X' if shape.0 == 1 => 0,
        _ => 2,
    });
    scene
}

#[test]
fn opened_cells_stay_open() {
    let (mut solvers, mut decisive) = (every_engine(), 0);
    for (mut scene, states) in scenes(1500, errand) {
        let expected = scene.answer(&states);
        assert_solves(&mut solvers, &scene, expected);
        kind(&mut scene, '#').stays_open = false;
        decisive += usize::from(solve(&mut Solver::new(), &scene.world(), &scene.query()) != expected);
    }
    assert!(decisive > 40, "only {decisive} scenes depend on stays_open");
}

#[test]
fn waypoints_go_around_forced_pickups() {
    let sparse = |dice: &mut Dice| {
        let mut scene = Scene { diagonal: None, jump: None, costs: None, layer: None, ..any_rules(dice) };
        kind(&mut scene, '.').spend = amount(HEALTH, 1);
        *kind(&mut scene, 'U') = Kind { refill: amount(SHIELD, 5), once: true, ..Kind::default() };
        (scene.held[HEALTH], scene.min[HEALTH], scene.avoid) = (dice.roll(2, 6), 1, Vec::new());
        dice.scatter(&mut scene, (7, 9), |symbol| match symbol {
            '.' => 120,
            'U' => 6,
            _ => 1,
        });
        scene
    };
    let mut solvers = every_engine();
    for (scene, states) in scenes(400, sparse) {
        assert_solves(&mut solvers, &scene, scene.answer(&states));
    }
}

#[test]
fn runs_and_free_moves_match_the_oracle() {
    let mut solvers = every_engine();
    for seed in seeds(200) {
        let (mut dice, mut scene) = (Dice::new(seed), walls(0));
        scene.diagonal = Some((dice.pick(&[std::f64::consts::SQRT_2, 1.1, 1.9]), 2));
        if dice.chance(20) {
            (scene.straight, scene.diagonal) = (0.0, None);
            scene.jump = Some((vec![[2, 1], [-2, 0], [0, -2], [1, 2]], 1.0, amount(KEY, 0)));
        }
        let (shape, density) = ((dice.pick(&[5, 30, 60]), dice.pick(&[7, 30, 60])), dice.pick(&[1, 4, 15, 35]));
        dice.scatter(&mut scene, shape, |symbol| if symbol == '.' { 200 - 2 * density } else { density });
        assert_solves(&mut solvers[4..6], &scene, scene.solve());
    }
}

#[test]
fn reach_and_closest_match_the_oracle() {
    let mut solvers = every_engine();
    for (scene, states) in scenes(600, any_rules).chain(scenes(200, errand)) {
        let expected: BTreeMap<_, _> = states.iter().rev().map(|(cost, state)| (state.cell, *cost)).collect();
        let (world, query) = (scene.world(), scene.query());
        for solver in &mut solvers {
            let reach = settled(solver.reach(&world, &query).unwrap()).unwrap();
            let found: BTreeMap<_, _> = reach.iter().map(|(cell, cost)| (cell, cost.0)).collect();
            assert_eq!(found, expected, "{scene:?}");
        }
        let gap = |cell: Cell| scene.goals.iter().map(|&goal| cell.gaps(goal)).map(|(r, c)| r * r + c * c).min();
        let route = settled(Solver::new().closest(&world, &query).unwrap()).unwrap();
        let best = expected.iter().map(|(&cell, &cost)| (gap(cell), cost)).min();
        assert_eq!(Some((gap(route.last().cell()), route.cost().0)), best, "{scene:?}");
    }
}

/// The cost with each starting amount of `resource`, from its min to its max.
fn costs_by_amount(scene: &Scene, resource: usize) -> Vec<(u32, Option<u64>)> {
    let (world, mut solver) = (scene.world(), Solver::new());
    let amounts = scene.min[resource] as u32..=6;
    amounts.map(|held| (held, solve(&mut solver, &world, &scene.query().set(RESOURCES[resource], held)))).collect()
}

#[test]
fn more_never_costs_more_and_tradeoff_agrees_with_solve() {
    let mut solvers = every_engine();
    for (scene, _) in scenes(400, any_rules).chain(scenes(150, errand)) {
        let world = scene.world();
        for resource in [BREAKS, HEALTH, SHIELD] {
            let mut costs = costs_by_amount(&scene, resource);
            assert!(costs.is_sorted_by_key(|&(_, cost)| std::cmp::Reverse(cost.unwrap_or(u64::MAX))), "{scene:?}");
            costs.dedup_by_key(|(_, cost)| *cost);
            costs.retain(|&(held, cost)| cost.is_some() && i64::from(held) <= scene.held[resource]);
            for solver in &mut solvers {
                let points =
                    settled(solver.tradeoff(&world, &scene.query(), RESOURCES[resource]).unwrap()).unwrap_or_default();
                let curve: Vec<_> = points.iter().map(|point| (point.budget, Some(point.route.cost().0))).collect();
                assert_eq!(curve, costs, "{} {scene:?}", RESOURCES[resource]);
                for point in &points {
                    assert_replays(&world, &scene.query().set(RESOURCES[resource], point.budget), &point.route);
                }
            }
        }
    }
}

#[test]
fn shortfall_is_the_least_extra_that_helps() {
    for (scene, _) in scenes(600, any_rules).filter(|(scene, states)| scene.answer(states).is_none()) {
        let extra = |resource: usize| {
            let need = costs_by_amount(&scene, resource).into_iter().find(|(_, cost)| cost.is_some())?.0;
            Some((need - scene.held[resource] as u32, RESOURCES[resource].to_owned()))
        };
        let shortfall = settled(Solver::new().shortfall(&scene.world(), &scene.query()).unwrap()).flatten();
        let found = shortfall.map(|shortfall| (shortfall.need - shortfall.have, shortfall.resource));
        assert_eq!(found, (0..RESOURCES.len()).filter_map(extra).min(), "{scene:?}");
    }
}

#[test]
fn replanning_from_any_step_costs_the_rest() {
    let mut solvers = every_engine();
    for (scene, _) in scenes(400, any_rules).chain(scenes(400, errand)) {
        let world = scene.world();
        let Outcome::Found(route) = world.solve(&scene.query()).unwrap() else { continue };
        for step in route.steps() {
            let query = Query::resume(step.state()).to_any(scene.goals.clone()).avoid(scene.avoid.clone());
            for solver in &mut solvers {
                assert_eq!(solve(solver, &world, &query), Some(route.cost().0 - step.cost().0), "{step:?} {scene:?}");
            }
        }
    }
}

#[test]
fn a_limit_never_yields_a_wrong_answer() {
    let mut solvers = every_engine();
    for (scene, states) in scenes(200, any_rules).chain(scenes(300, errand)) {
        let (world, expected) = (scene.world(), scene.answer(&states));
        for (solver, work) in solvers.iter_mut().zip([0, 3, 9, 20, 40].into_iter().cycle()) {
            match solver.solve(&world, &scene.query().max_work(work)).unwrap() {
                Outcome::LimitReached(reached) => {
                    assert!(expected.is_none_or(|cost| reached.lower_bound.0 <= cost), "{scene:?}");
                    reached.best.iter().for_each(|best| assert_replays(&world, &scene.query(), best));
                }
                outcome => assert_eq!(settled(outcome).map(|route| route.cost().0), expected),
            }
        }
    }
}

#[test]
fn an_edited_world_answers_as_a_fresh_one() {
    let mut solvers = every_engine();
    for (scene, states) in scenes(400, any_rules) {
        let blank = Grid::from_fn(scene.rows.len(), scene.rows[0].len(), |_| ".").unwrap();
        let mut world = World::new(blank, &scene.rules()).unwrap();
        // Fills the world's caches before the edits.
        let _ = solve(&mut solvers[6], &world, &scene.query());
        for (index, symbol) in scene.rows.concat().chars().enumerate() {
            let cell = world.grid().cell(index as u32);
            world.set_tile(cell, "X").unwrap();
            world.set_tile(cell, &symbol.to_string()).unwrap();
            scene.costs.iter().for_each(|costs| world.set_cost(cell, costs[index]).unwrap());
            scene.layer.iter().for_each(|(at, amounts)| world.set_spend(cell, RESOURCES[*at], amounts[index]).unwrap());
        }
        for solver in &mut solvers {
            assert_eq!(solve(solver, &world, &scene.query()), scene.answer(&states), "{scene:?}");
        }
    }
}

#[test]
fn mirroring_and_transposing_keep_the_cost() {
    for seed in seeds(60) {
        let (mut dice, mut scene) = (Dice::new(seed), walls(3));
        scene.diagonal = dice.chance(50).then_some((1.5, dice.pick(&[0, 1, 2])));
        dice.scatter(&mut scene, (70, 90), |symbol| if symbol == 'X' { 1 } else { 8 });
        let world = scene.world();
        let turn = |cell: Cell| Cell::new(89 - cell.col, cell.row);
        let turned = Grid::from_fn(90, 70, |cell| world.grid().tile(Cell::new(cell.col, 89 - cell.row)).unwrap());
        let turned = World::new(turned.unwrap(), &scene.rules()).unwrap();
        let query = Query::new(turn(scene.query().start())).to(turn(scene.goals[0]));
        let mut solver = Solver::new();
        assert_eq!(solve(&mut solver, &turned, &query), solve(&mut solver, &world, &scene.query()));
    }
}
