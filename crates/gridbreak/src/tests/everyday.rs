//! The rules about shape, heading, leaps, switches and time, under every question, against the oracle.

use std::collections::BTreeMap;

use super::lineup::{Lineup, assert_replays, curve, eager, in_ticks, settled, solve};
use super::oracle::{self, TooLarge};
use super::random::everyday::{ADDITIONS, everyday_rules, scene_with};
use super::random::{Dice, MAX_LEVEL, judged};
use super::scene::{BATTERY, BREAKS, RESOURCES, Scene, UNIT};
use crate::{Cell, Grid, Outcome, Query, Solver, Verdict, World};

fn without_vias(dice: &mut Dice) -> Scene {
    Scene { vias: Vec::new(), ..everyday_rules(dice) }
}

fn starting_on(scene: &Scene, cell: Cell) -> Scene {
    Scene { start: (cell.row, cell.col), ..scene.clone() }
}

#[test]
fn each_rule_alone_matches_the_oracle_and_changes_answers() {
    let mut lineup = Lineup::every_engine();
    let without = judged(150, |dice| scene_with(dice, |_, _| false), oracle::cost);
    for (name, _) in ADDITIONS {
        let with = judged(150, |dice| scene_with(dice, |_, added| added == name), oracle::cost);
        for (scene, expected) in &with {
            lineup.assert_solves(scene, *expected);
        }
        let total = |scenes: &[(Scene, Option<u64>)]| scenes.iter().filter_map(|(_, cost)| *cost).sum::<u64>();
        assert_ne!(total(&with), total(&without), "{name}");
    }
    lineup.assert_ran(&["plain", "dense", "labels"], 200);
}

#[test]
fn mixed_rules_match_the_oracle() {
    let mut lineup = Lineup::every_engine();
    for (scene, expected) in judged(3000, everyday_rules, oracle::cost) {
        lineup.assert_solves(&scene, expected);
    }
    lineup.assert_ran(&["plain", "dense", "labels"], 200);
}

#[test]
fn closures_among_other_rules_match_the_oracle() {
    let with_closures = |dice: &mut Dice| scene_with(dice, |dice, added| added == "closures" || dice.chance(10));
    let mut lineup = Lineup::of(&["dense", "labels"]);
    for (scene, expected) in judged(1500, with_closures, oracle::cost) {
        lineup.assert_solves(&scene, expected);
    }
    lineup.assert_ran(&["dense", "labels"], 200);
}

#[test]
fn reach_and_closest_match_the_oracle() {
    let mut lineup = Lineup::every_engine();
    for (scene, expected) in judged(700, without_vias, oracle::reach) {
        let world = scene.world();
        let query = scene.query();
        let reach = |solver: &mut Solver| Ok(in_ticks(settled(solver.reach(&world, &query)?).unwrap().iter()));
        lineup.assert_answers(reach, &expected, &scene);

        let gap = |cell: Cell| scene.goals.iter().map(|&goal| squared_gap(&scene, cell, goal)).min();
        let route = settled(Solver::new().closest(&world, &query).unwrap()).unwrap();
        let best = expected.iter().map(|(&cell, &cost)| (gap(cell), cost)).min();
        assert_eq!(Some((gap(route.last().cell()), route.cost().0)), best, "{scene:?}");
    }
    lineup.assert_ran(&["plain", "dense", "labels"], 40);
}

/// Between centers, in quarters of a cell so that it is whole.
fn squared_gap(scene: &Scene, first: Cell, second: Cell) -> u64 {
    let center = |cell: Cell| scene.hex.map_or((cell.col as f64, cell.row as f64), |hex| hex.center_of(cell));
    let (first, second) = (center(first), center(second));
    (4.0 * ((first.0 - second.0).powi(2) + (first.1 - second.1).powi(2))).round() as u64
}

/// The start, and the goals that the traveler can stand on, each with a cost.
fn sources(scene: &Scene) -> Vec<(Cell, u64)> {
    let cells = [scene.start()].into_iter().chain(scene.goals.iter().copied().take(2));
    cells.filter(|&cell| oracle::terrain::fits(scene, cell)).zip([2, 0, 1]).collect()
}

fn query_from_sources(scene: &Scene) -> Query {
    let sources = sources(scene).into_iter().map(|(cell, cost)| (cell, cost as f64));
    scene.with_facing(scene.with_conditions(Query::from_sources(sources)))
}

/// The least, over the sources, of a source's cost and what `costs_of` gives for it.
fn least_over_sources(
    scene: &Scene,
    costs_of: impl Fn(Cell) -> Result<BTreeMap<Cell, u64>, TooLarge>,
) -> Result<BTreeMap<Cell, u64>, TooLarge> {
    let mut least = BTreeMap::new();
    for (source, head_start) in sources(scene) {
        for (cell, cost) in costs_of(source)? {
            let best = least.entry(cell).or_insert(u64::MAX);
            *best = (cost + head_start * UNIT).min(*best);
        }
    }
    least.retain(|_, cost| scene.max_cost.is_none_or(|most| *cost <= u64::from(most) * UNIT));
    Ok(least)
}

#[test]
fn a_movement_range_from_several_sources_has_a_route_to_each_cell() {
    let expect = |scene: &Scene, most| least_over_sources(scene, |cell| oracle::reach(&starting_on(scene, cell), most));
    let mut solvers = [Solver::new(), eager()];
    for (number, (scene, expected)) in judged(800, without_vias, expect).into_iter().enumerate() {
        let solver = &mut solvers[number % 2];
        let world = scene.world();
        let range = settled(solver.movement_range(&world, &query_from_sources(&scene)).unwrap()).unwrap();
        assert_eq!(in_ticks(range.iter()), expected, "{scene:?}");
        for (cell, cost) in expected {
            let route = range.route(&world, cell).unwrap().unwrap();
            let first = route.step(0).unwrap().cell();
            let head_start = sources(&scene).iter().filter(|source| source.0 == first).map(|source| source.1).min();
            assert_eq!((route.last().cell(), route.cost().0 + head_start.unwrap() * UNIT), (cell, cost), "{scene:?}");
        }
    }
}

#[test]
fn a_field_is_a_solve_from_each_cell() {
    let mut solvers = [Solver::new(), eager()];
    let mut engines = BTreeMap::new();
    let mut followed = 0;
    for (number, (scene, expected)) in judged(1200, everyday_rules, oracle::field).into_iter().enumerate() {
        let solver = &mut solvers[number % 2];
        let world = scene.world();
        let field = settled(solver.field(&world, &scene.query()).unwrap()).unwrap();
        *engines.entry(solver.stats().engine).or_insert(0) += 1;
        assert_eq!(in_ticks(field.iter()), expected, "{scene:?}");
        for (cell, cost) in expected {
            let route = field.route(&world, cell).unwrap().unwrap();
            assert_eq!(route.cost().0, cost, "{cell:?} {scene:?}");
            let query = starting_on(&scene, cell).query();
            assert_replays(&world, &query, &route);
            if field.has_next() {
                let cells = std::iter::successors(Some(cell), |&cell| field.next(cell)).take(scene.area());
                let verdict = world.check(&query, cells).unwrap();
                assert!(matches!(verdict, Verdict::Legal(walked) if walked.cost().0 == cost), "{cell:?} {scene:?}");
                followed += 1;
            }
        }
    }
    assert!(followed > 500 && engines["backward"] > 100, "{followed} {engines:?}");
}

#[test]
fn a_field_adds_the_cost_of_the_source_where_a_route_ends() {
    let expect = |scene: &Scene, most| {
        least_over_sources(scene, |cell| oracle::field(&Scene { goals: vec![cell], ..scene.clone() }, most))
    };
    let mut solver = Solver::new();
    for (scene, expected) in judged(200, without_vias, expect) {
        let field = settled(solver.field(&scene.world(), &query_from_sources(&scene)).unwrap()).unwrap();
        assert_eq!(in_ticks(field.iter()), expected, "{scene:?}");
    }
}

#[test]
fn tradeoff_and_shortfall_agree_with_solve() {
    let mut solver = Solver::new();
    for (scene, expected) in judged(500, everyday_rules, oracle::cost) {
        let world = scene.world();
        let mut cost_with = |resource: usize, held: i64| {
            solve(&mut solver, &world, &scene.query().set(RESOURCES[resource], held as u32)).unwrap()
        };
        for resource in [BREAKS, BATTERY] {
            let mut points: Vec<_> =
                (0..=scene.held[resource]).filter_map(|held| Some((held as u32, cost_with(resource, held)?))).collect();
            points.dedup_by_key(|(_, cost)| *cost);
            let found = |mut solver| curve(&mut solver, &world, &scene.query(), RESOURCES[resource]);
            assert_eq!([Solver::new(), eager()].map(found), [Ok(points.clone()), Ok(points)], "{scene:?}");
        }
        if expected.is_none() {
            let least_extra = |resource: usize| {
                let need = (scene.held[resource]..=MAX_LEVEL).find(|&held| cost_with(resource, held).is_some())?;
                Some((need - scene.held[resource]) as u32)
            };
            let least = (0..RESOURCES.len()).filter_map(least_extra).min();
            let shortfall = settled(Solver::new().shortfall(&world, &scene.query()).unwrap()).flatten();
            assert_eq!(shortfall.map(|shortfall| shortfall.need - shortfall.have), least, "{scene:?}");
        }
    }
}

#[test]
fn replanning_from_any_step_costs_the_rest() {
    let mut lineup = Lineup::every_engine();
    for (scene, _) in judged(900, everyday_rules, oracle::cost) {
        let world = scene.world();
        let Outcome::Found(route) = world.solve(&scene.query()).unwrap() else { continue };
        for step in route.steps() {
            let state = step.state();
            let vias_left = scene.vias[state.vias_passed()..].to_vec();
            let query = scene.with_conditions(Query::resume(state)).to_any(scene.goals.clone()).via(vias_left);
            let rest = Some(route.cost().0 - step.cost().0);
            lineup.assert_answers(|solver| solve(solver, &world, &query), &rest, &(step, &scene));
        }
    }
    lineup.assert_ran(&["dense", "labels"], 100);
}

#[cfg(feature = "serde")]
#[test]
fn rules_and_routes_survive_being_stored() {
    for (scene, expected) in judged(500, everyday_rules, oracle::cost) {
        let rules = serde_json::from_str(&serde_json::to_string(&scene.rules()).unwrap()).unwrap();
        let world = scene.world().with_rules(&rules).unwrap();
        let route = settled(world.solve(&scene.query()).unwrap());
        assert_eq!(route.as_ref().map(|route| route.cost().0), expected, "{scene:?}");
        let reopened: Option<crate::Route> = serde_json::from_str(&serde_json::to_string(&route).unwrap()).unwrap();
        assert_eq!(reopened, route, "{scene:?}");
    }
}

#[test]
fn a_world_built_by_edits_matches_the_oracle() {
    let mut lineup = Lineup::every_engine();
    for (scene, expected) in judged(600, everyday_rules, oracle::cost) {
        let blank = Grid::from_fn(scene.rows.len(), scene.cols(), |_| ".").unwrap();
        let mut world = World::new(blank, &scene.rules()).unwrap();
        let query = scene.query();
        for (index, cell) in scene.cells().enumerate() {
            // Fills the world's caches between the edits. Half-built worlds may be refused.
            let _ = Solver::new().cost(&world, &query.clone().max_work(20));
            world.set_tile(cell, &scene.symbol_at(cell).unwrap().to_string()).unwrap();
            if let Some(costs) = &scene.costs {
                world.set_cost(cell, costs[index]).unwrap();
            }
            if let Some((resource, amounts)) = &scene.layer {
                world.set_spend(cell, RESOURCES[*resource], amounts[index]).unwrap();
            }
            if let Some(heights) = &scene.heights {
                world.set_height(cell, heights[index]).unwrap();
            }
            if let Some(steps) = &scene.closing_steps {
                world.set_closing_step(cell, steps[index]).unwrap();
            }
        }
        lineup.assert_answers(|solver| solve(solver, &world, &query), &expected, &scene);
    }
}
