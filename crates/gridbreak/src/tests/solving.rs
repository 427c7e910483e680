//! Costs against the oracle, over random rules.

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;

use super::lineup::{Lineup, names_for_basic_rules, settled, solve};
use super::oracle;
use super::random::{Dice, MOST_STATES, any_rules, any_rules_with_room, errand, judged, seeds, walls, with_any_width};
use super::scene::{Amounts, BREAKS, Diagonal, HEALTH, Kind, Leap, RESOURCES, SHIELD, Scene, amount};
use crate::search::labels::label::LABEL_WIDTHS;
use crate::{Cell, Grid, Solver, World};

#[test]
fn small_maps_match_the_oracle() {
    let mut lineup = Lineup::every_engine();
    for (scene, expected) in judged(1500, any_rules, oracle::cost) {
        lineup.assert_solves(&scene, expected);
    }
    lineup.assert_ran(&names_for_basic_rules(), 50);
    lineup.assert_ran(&["labels"], 1300);
}

#[test]
fn maps_of_up_to_12_by_12_match_the_oracle() {
    let mut lineup = Lineup::every_engine();
    let scenes = judged(650, any_rules_with_room, oracle::cost);
    for (scene, expected) in &scenes {
        lineup.assert_solves(scene, *expected);
    }
    assert!(scenes.iter().filter(|(scene, expected)| scene.area() == 144 && expected.is_some()).count() >= 30);
    lineup.assert_ran(&names_for_basic_rules(), 15);
}

#[test]
fn every_label_width_matches_the_oracle() {
    let mut lineup = Lineup::of(&["waypoints", "labels"]);
    let mut scenes_by_width = [0; LABEL_WIDTHS.len()];
    let scenes = judged(700, |dice| with_any_width(any_rules(dice), dice), oracle::cost);
    let errands = judged(300, |dice| with_any_width(errand(dice), dice), oracle::cost);
    for (scene, expected) in scenes.into_iter().chain(errands) {
        lineup.assert_solves(&scene, expected);
        scenes_by_width[LABEL_WIDTHS.partition_point(|&width| width < scene.declared().len())] += 1;
    }
    assert!(scenes_by_width.iter().all(|&scenes| scenes >= 100), "{scenes_by_width:?}");
    lineup.assert_ran(&["waypoints", "labels"], 100);
}

#[test]
fn opened_cells_stay_open() {
    let mut lineup = Lineup::every_engine();
    let mut decisive = 0;
    for (mut scene, expected) in judged(1500, errand, oracle::cost) {
        lineup.assert_solves(&scene, expected);
        scene.kind('#').stays_open = false;
        decisive += usize::from(solve(&mut Solver::new(), &scene.world(), &scene.query()) != Ok(expected));
    }
    assert!(decisive > 40, "only {decisive} scenes depend on stays_open");
}

#[test]
fn waypoints_go_around_forced_pickups() {
    let umbrellas = |dice: &mut Dice| {
        let mut scene =
            Scene { diagonal: None, jump: None, costs: None, layer: None, avoid: Vec::new(), ..any_rules(dice) };
        scene.kind('.').spend = amount(HEALTH, 1);
        *scene.kind('U') = Kind { refill: amount(SHIELD, 5), once: true, ..Kind::default() };
        scene.held[HEALTH] = dice.roll(2, 6);
        scene.min[HEALTH] = 1;
        dice.scatter(&mut scene, (7, 9), |symbol| match symbol {
            '.' => 120,
            'U' => 6,
            _ => 1,
        });
        scene
    };
    let mut lineup = Lineup::every_engine();
    for (scene, expected) in judged(400, umbrellas, oracle::cost) {
        lineup.assert_solves(&scene, expected);
    }
    lineup.assert_ran(&["waypoints"], 200);
}

#[test]
fn jump_points_and_free_moves_match_the_oracle() {
    let mut lineup = Lineup::of(&["jump points", "plain"]);
    for seed in seeds(200) {
        let mut dice = Dice::new(seed);
        let mut scene = walls(0);
        scene.diagonal = Some(Diagonal { cost: dice.pick(&[SQRT_2, 1.1, 1.9]), clear_sides: 2 });
        if dice.chance(20) {
            scene.straight = 0.0;
            scene.diagonal = None;
            let offsets = vec![[2, 1], [-2, 0], [0, -2], [1, 2]];
            scene.jump = Some(Leap { offsets, cost: 1.0, spend: Amounts::default() });
        }
        let shape = (dice.pick(&[5, 30, 60]), dice.pick(&[7, 30, 60]));
        let density = dice.pick(&[1, 4, 15, 35]);
        dice.scatter(&mut scene, shape, |symbol| if symbol == '.' { 200 - 2 * density } else { density });
        lineup.assert_solves(&scene, oracle::exact_cost(&scene));
    }
    lineup.assert_ran(&["jump points", "plain"], 120);
}

#[test]
fn reach_and_closest_match_the_oracle() {
    let mut lineup = Lineup::every_engine();
    let mut scenes = judged(600, |dice| with_any_width(any_rules(dice), dice), oracle::reach);
    scenes.extend(judged(200, errand, oracle::reach));
    for (scene, expected) in scenes {
        let world = scene.world();
        let query = scene.query();
        let reach = |solver: &mut Solver| {
            let reach = settled(solver.reach(&world, &query)?).unwrap();
            Ok(reach.iter().map(|(cell, cost)| (cell, cost.0)).collect::<BTreeMap<_, _>>())
        };
        lineup.assert_answers(reach, &expected, &scene);

        let gap = |cell: Cell| {
            let gaps = scene.goals.iter().map(|&goal| cell.gaps(goal));
            gaps.map(|(rows, cols)| rows * rows + cols * cols).min()
        };
        let route = settled(Solver::new().closest(&world, &query).unwrap()).unwrap();
        let best = expected.iter().map(|(&cell, &cost)| (gap(cell), cost)).min();
        assert_eq!(Some((gap(route.last().cell()), route.cost().0)), best, "{scene:?}");
    }
    lineup.assert_ran(&["queue", "plain", "labels"], 25);
}

#[test]
fn a_world_built_by_edits_matches_the_oracle() {
    let mut lineup = Lineup::every_engine();
    for (scene, expected) in judged(400, any_rules, oracle::cost) {
        let blank = Grid::from_fn(scene.rows.len(), scene.cols(), |_| ".").unwrap();
        let mut world = World::new(blank, &scene.rules()).unwrap();
        let query = scene.query();
        // Fills the world's caches before the edits.
        lineup.ask(|solver| solver.cost(&world, &query));
        for (index, symbol) in scene.rows.concat().chars().enumerate() {
            let cell = world.grid().cell(index as u32);
            world.set_tile(cell, "X").unwrap();
            world.set_tile(cell, &symbol.to_string()).unwrap();
            if let Some(costs) = &scene.costs {
                world.set_cost(cell, costs[index]).unwrap();
            }
            if let Some((resource, amounts)) = &scene.layer {
                world.set_spend(cell, RESOURCES[*resource], amounts[index]).unwrap();
            }
        }
        lineup.assert_answers(|solver| solve(solver, &world, &query), &expected, &scene);
    }
}

/// Makes the same random edit to a scene and to its world.
fn edit(dice: &mut Dice, scene: &mut Scene, world: &mut World) {
    let cell = dice.cell(scene);
    let index = cell.row * scene.cols() + cell.col;
    let area = scene.area();
    let percentile = dice.roll(0, 99);
    if percentile < 4 {
        let cost = dice.pick(&[0.0, 0.5, 4.0]);
        scene.costs.get_or_insert_with(|| vec![1.0; area])[index] = cost;
        world.set_cost(cell, cost).unwrap();
    } else if percentile < 8 {
        let (resource, amounts) = scene.layer.get_or_insert_with(|| (BREAKS, vec![0; area]));
        amounts[index] = dice.pick(&[0, 1, 2]);
        world.set_spend(cell, RESOURCES[*resource], amounts[index]).unwrap();
    } else if cell != scene.start() {
        let symbol = dice.pick(&scene.kinds.keys().copied().collect::<Vec<_>>());
        scene.put(cell, symbol);
        world.set_tile(cell, &symbol.to_string()).unwrap();
    }
}

#[test]
fn a_world_matches_the_oracle_between_edits() {
    let mut lineup = Lineup::every_engine();
    let mut compared = 0;
    let mut dropped = 0;
    for seed in seeds(300) {
        let mut dice = Dice::new(seed);
        let mut scene = any_rules_with_room(&mut dice);
        let mut world = scene.world();
        for _ in 0..6 {
            match oracle::cost(&scene, MOST_STATES) {
                Ok(expected) => {
                    lineup.assert_answers(|solver| solve(solver, &world, &scene.query()), &expected, &scene);
                    compared += 1;
                }
                Err(_) => dropped += 1,
            }
            for _ in 0..3 {
                edit(&mut dice, &mut scene, &mut world);
            }
        }
    }
    assert!(dropped * 8 <= compared, "the oracle gave up on {dropped} scenes, and finished {compared}");
    lineup.assert_ran(&names_for_basic_rules(), 10);
}
