//! How the answers to different questions must relate, over random rules.

use std::cmp::Reverse;

use super::lineup::{Lineup, assert_replays, curve, names_for_basic_rules, settled, solve};
use super::oracle;
use super::random::{Dice, MAX_LEVEL, any_rules, errand, judged, seeds, walls};
use super::scene::{BREAKS, Diagonal, HEALTH, RESOURCES, SHIELD, Scene};
use crate::{Cell, Grid, Outcome, Query, Solver, World};

/// Scenes of any rules and errands, with their costs.
fn scenes(any: u64, errands: u64) -> Vec<(Scene, Option<u64>)> {
    let mut scenes = judged(any, any_rules, oracle::cost);
    scenes.extend(judged(errands, errand, oracle::cost));
    scenes
}

/// The cost with each starting amount of `resource`, from its min to its max.
fn costs_by_amount(scene: &Scene, resource: usize) -> Vec<(u32, Option<u64>)> {
    let world = scene.world();
    let mut solver = Solver::new();
    let mut costs = Vec::new();
    for held in scene.min[resource] as u32..=MAX_LEVEL as u32 {
        costs.push((held, solve(&mut solver, &world, &scene.query().set(RESOURCES[resource], held)).unwrap()));
    }
    costs
}

#[test]
fn more_never_costs_more_and_tradeoff_agrees_with_solve() {
    let mut lineup = Lineup::every_engine();
    for (scene, _) in scenes(400, 150) {
        let world = scene.world();
        for resource in [BREAKS, HEALTH, SHIELD] {
            let mut costs = costs_by_amount(&scene, resource);
            assert!(costs.is_sorted_by_key(|&(_, cost)| Reverse(cost.unwrap_or(u64::MAX))), "{scene:?}");
            costs.dedup_by_key(|(_, cost)| *cost);
            costs.retain(|&(held, _)| i64::from(held) <= scene.held[resource]);
            let expected: Vec<_> = costs.into_iter().filter_map(|(held, cost)| Some((held, cost?))).collect();
            let name = RESOURCES[resource];
            lineup.assert_answers(|solver| curve(solver, &world, &scene.query(), name), &expected, &(name, &scene));
        }
    }
    lineup.assert_ran(&names_for_basic_rules(), 20);
}

#[test]
fn shortfall_is_the_least_extra_that_helps() {
    for (scene, _) in scenes(600, 0).into_iter().filter(|(_, cost)| cost.is_none()) {
        let least_extra = |resource: usize| {
            let (need, _) = costs_by_amount(&scene, resource).into_iter().find(|(_, cost)| cost.is_some())?;
            Some((need - scene.held[resource] as u32, RESOURCES[resource].to_owned()))
        };
        let shortfall = settled(Solver::new().shortfall(&scene.world(), &scene.query()).unwrap()).flatten();
        let found = shortfall.map(|shortfall| (shortfall.need - shortfall.have, shortfall.resource));
        assert_eq!(found, (0..RESOURCES.len()).filter_map(least_extra).min(), "{scene:?}");
    }
}

#[test]
fn replanning_from_any_step_costs_the_rest() {
    let mut lineup = Lineup::every_engine();
    for (scene, _) in scenes(400, 400) {
        let world = scene.world();
        let Outcome::Found(route) = world.solve(&scene.query()).unwrap() else { continue };
        for step in route.steps() {
            let query = Query::resume(step.state()).to_any(scene.goals.clone()).avoid(scene.avoid.clone());
            let rest = Some(route.cost().0 - step.cost().0);
            lineup.assert_answers(|solver| solve(solver, &world, &query), &rest, &(step, &scene));
        }
    }
    lineup.assert_ran(&names_for_basic_rules(), 20);
}

#[test]
fn a_limit_never_yields_a_wrong_answer() {
    let mut lineup = Lineup::every_engine();
    for (scene, expected) in scenes(200, 300) {
        let world = scene.world();
        for work in [0, 3, 9, 20, 40] {
            for (_, result) in lineup.ask(|solver| solver.solve(&world, &scene.query().max_work(work))) {
                match result.unwrap() {
                    Outcome::LimitReached(reached) => {
                        assert!(expected.is_none_or(|cost| reached.lower_bound.0 <= cost), "{scene:?}");
                        if let Some(best) = &reached.best {
                            assert_replays(&world, &scene.query(), best);
                        }
                    }
                    outcome => assert_eq!(settled(outcome).map(|route| route.cost().0), expected),
                }
            }
        }
    }
}

#[test]
fn turning_the_map_keeps_the_cost() {
    const ROWS: usize = 70;
    const COLS: usize = 90;
    for seed in seeds(60) {
        let mut dice = Dice::new(seed);
        let mut scene = walls(3);
        scene.diagonal = dice.chance(50).then_some(Diagonal { cost: 1.5, clear_sides: dice.pick(&[0, 1, 2]) });
        dice.scatter(&mut scene, (ROWS, COLS), |symbol| if symbol == 'X' { 1 } else { 8 });
        let world = scene.world();
        let turn = |cell: Cell| Cell::new(COLS - 1 - cell.col, cell.row);
        let turn_back = |cell: Cell| Cell::new(cell.col, COLS - 1 - cell.row);
        let turned = Grid::from_fn(COLS, ROWS, |cell| world.grid().tile(turn_back(cell)).unwrap()).unwrap();
        let turned = World::new(turned, &scene.rules()).unwrap();
        let query = Query::new(turn(scene.start())).to(turn(scene.goals[0]));
        let mut solver = Solver::new();
        assert_eq!(solve(&mut solver, &turned, &query).unwrap(), solve(&mut solver, &world, &scene.query()).unwrap());
    }
}
