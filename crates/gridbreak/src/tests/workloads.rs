//! The engines and bounds for the rules of games and robots: against the oracle on small maps, and against the
//! general engine on maps of side 20 to 130.

use std::collections::BTreeMap;

use super::lineup::{Lineup, assert_replays, eager, forced, in_ticks, settled, solve};
use super::oracle;
use super::random::workloads::{
    Shape, budgets, coins, dead_ends, dungeon, fuel, fuel_and_digs, puddles, short_runs, terrain, turning,
    turning_with_fuel,
};
use super::random::{Dice, judged, seeds};
use super::scene::{Scene, UNIT};
use crate::{Cell, Cost, Error, Grid, Query, Resource, Route, Rules, Solver, Tile, World};

type Maker = fn(&mut Dice, Shape) -> Scene;

const SPECIALISTS: [(&str, Maker); 10] = [
    ("raster", terrain),
    ("runs", turning),
    ("runs", short_runs),
    ("refills", fuel),
    ("refills", fuel_and_digs),
    ("keys", dungeon),
    ("keys", dead_ends),
    ("keys", coins),
    ("evened", puddles),
    ("unspent", turning_with_fuel),
];

fn small(dice: &mut Dice) -> Shape {
    dice.pick(&[(1, 9), (9, 1), (2, 7), (6, 2), (4, 3), (5, 6), (7, 6)])
}

fn large(dice: &mut Dice) -> Shape {
    (dice.pick(&[20, 33, 64, 130]), dice.pick(&[21, 47, 130]))
}

fn reach(solver: &mut Solver, world: &World, query: &Query) -> Result<BTreeMap<Cell, u64>, Error> {
    Ok(in_ticks(settled(solver.reach(world, query)?).unwrap().iter()))
}

fn sized(make: Maker, shape: fn(&mut Dice) -> Shape) -> impl Fn(&mut Dice) -> Scene {
    move |dice| {
        let shape = shape(dice);
        make(dice, shape)
    }
}

#[test]
fn each_specialist_matches_the_oracle() {
    for (engine, make) in SPECIALISTS {
        let mut lineup = Lineup::of(&[engine]).with_every_simd_level_of(engine);
        for (scene, expected) in judged(700, sized(make, small), oracle::cost) {
            lineup.assert_solves(&scene, expected);
        }
        lineup.assert_ran(&[engine], 350);
    }
}

#[test]
fn each_specialist_goes_on_from_any_step() {
    for (engine, make) in SPECIALISTS {
        let mut lineup = Lineup::of(&[engine]);
        for seed in seeds(200) {
            let scene = sized(make, small)(&mut Dice::new(seed));
            let world = scene.world();
            let Some(route) = settled(world.solve(&scene.query()).unwrap()) else { continue };
            for step in route.steps() {
                let query = scene.with_conditions(Query::resume(step.state())).to_any(scene.goals.clone());
                let rest = Some(route.cost().0 - step.cost().0);
                lineup.assert_answers(|solver| solve(solver, &world, &query), &rest, &(step, &scene));
            }
        }
        lineup.assert_ran(&[engine], 200);
    }
}

#[test]
fn each_specialist_matches_the_general_engine_on_larger_maps() {
    for (engine, make) in SPECIALISTS {
        let mut lineup = Lineup::of(&[engine]);
        for seed in seeds(30) {
            let scene = sized(make, large)(&mut Dice::new(seed));
            let expected = settled(forced("labels").cost(&scene.world(), &scene.query()).unwrap());
            lineup.assert_solves(&scene, expected.map(|cost| cost.0));
        }
        lineup.assert_ran(&[engine], 15);
    }
}

#[test]
fn a_start_on_a_coin_or_a_door_can_be_entered_again() {
    let blocked = Tile::new().blocked(true);
    let coin = Rules::new().tile("a", Tile::new().gain("coins", 1)).tile("D", Tile::new().needs("coins", 2));
    // The door must be opened while there are coins, which the toll then takes.
    let door = Rules::new()
        .tile("a", Tile::new().needs("coins", 1).stays_open(true))
        .tile("$", Tile::new().gain("coins", 1).once(true))
        .tile("T", Tile::new().spend("coins", 1).stays_open(true))
        .tile("k", Tile::new().refill("key", 1))
        .resource("key", Resource::new(0))
        .goal_needs("key", 1);
    for (rules, coins, row, start, cost) in [(coin, 0, "X.aD.", 2, 4), (door, 1, "kT.a.X$", 3, 9)] {
        let rules = rules.resource("coins", Resource::new(coins).max(9)).tile("X", blocked.clone());
        let world = World::new(Grid::from_rows([row]).unwrap(), &rules).unwrap();
        let query = Query::new(Cell::new(0, start)).to(Cell::new(0, 4));
        let expected = Some(cost * UNIT);
        Lineup::of(&["keys", "labels"]).assert_answers(|solver| solve(solver, &world, &query), &expected, &row);
    }
}

#[test]
fn prices_and_ladders_match_the_oracle() {
    let mut lineup = Lineup::of(&["labels"]);
    for (scene, expected) in judged(500, sized(budgets, small), oracle::cost) {
        lineup.assert_solves(&scene, expected);
    }
    for seed in seeds(12) {
        let mut dice = Dice::new(seed);
        let shape = dice.pick(&[(20, 20), (24, 40), (20, 130)]);
        let mut scene = budgets(&mut dice, shape);
        // With nothing to pick up, this changes no answer, and the oracle need not remember the digs.
        scene.kind('d').stays_open = false;
        lineup.assert_solves(&scene, oracle::exact_cost(&scene));
    }
}

#[test]
fn a_reach_matches_the_oracle() {
    let specialists = [("raster", terrain as Maker), ("runs", turning), ("runs", short_runs), ("keys", dungeon)];
    for (engine, make) in specialists.into_iter().chain([("labels", dungeon as Maker), ("labels", fuel)]) {
        let mut lineup = Lineup::of(&[engine]);
        for (scene, expected) in judged(300, sized(make, small), oracle::reach) {
            let world = scene.world();
            lineup.assert_answers(|solver| reach(solver, &world, &scene.query()), &expected, &scene);
        }
        lineup.assert_ran(&[engine], 150);
    }
}

#[test]
fn a_reach_matches_the_general_engine_on_larger_maps() {
    for (engine, make, count) in
        [("raster", terrain as Maker, 30), ("runs", turning, 8), ("runs", short_runs, 8), ("keys", dungeon, 8)]
    {
        let mut lineup = Lineup::of(&[engine]);
        for seed in seeds(count) {
            let mut dice = Dice::new(seed);
            let shape = match engine {
                "keys" => (20, 33),
                "runs" => (33, 47),
                _ => large(&mut dice),
            };
            let scene = make(&mut dice, shape);
            let world = scene.world();
            let expected = reach(&mut forced("labels"), &world, &scene.query()).unwrap();
            lineup.assert_answers(|solver| reach(solver, &world, &scene.query()), &expected, &scene);
        }
        lineup.assert_ran(&[engine], 4);
    }
}

#[test]
fn a_range_that_is_found_in_several_searches_has_a_route_to_each_cell() {
    for (scene, expected) in judged(200, sized(dungeon, small), oracle::reach) {
        let world = scene.world();
        let range = settled(eager().movement_range(&world, &scene.query()).unwrap()).unwrap();
        assert_eq!(in_ticks(range.iter()), expected, "{scene:?}");
        for (cell, cost) in expected {
            assert_eq!(range.route(&world, cell).unwrap().unwrap().cost().0, cost, "{scene:?}");
        }
    }
}

#[test]
fn the_raster_has_the_fields_and_ranges_of_the_other_engines() {
    assert_has_fields_and_ranges("raster", terrain, 120, large);
}

#[test]
fn runs_have_the_fields_and_ranges_of_the_other_engines() {
    assert_has_fields_and_ranges("runs", turning, 240, |_| (33, 47));
    assert_has_fields_and_ranges("runs", short_runs, 120, |_| (47, 70));
}

fn assert_has_fields_and_ranges(engine: &'static str, make: Maker, count: u64, large: fn(&mut Dice) -> Shape) {
    let mut lineup = Lineup::of(&[engine]);
    for seed in seeds(count) {
        let mut dice = Dice::new(seed);
        let shape = if seed % 4 == 0 { large(&mut dice) } else { small(&mut dice) };
        let scene = make(&mut dice, shape);
        let world = scene.world();
        let cells = scene.cells().filter(|&cell| oracle::terrain::fits(&scene, cell)).step_by(dice.pick(&[1, 7, 500]));
        let divisor = dice.pick(&[3.0, 1.0]);
        let sources: BTreeMap<Cell, f64> = cells.map(|cell| (cell, dice.roll(0, 300) as f64 / divisor)).collect();
        let conditions = |query: Query| scene.with_facing(scene.with_conditions(query));
        let query = conditions(Query::from_sources(sources.clone()));
        let assert_route = |route: Route, source: Cell, cost: Cost| {
            assert_replays(&world, &conditions(Query::new(route.step(0).unwrap().cell())), &route);
            assert!((route.cost().as_f64() + sources[&source] - cost.as_f64()).abs() < 1e-6, "{scene:?}");
        };
        let spacing = 1 + scene.area() / 20;

        let expected = in_ticks(settled(forced("backward").field(&world, &query).unwrap()).unwrap().iter());
        let field_of = |solver: &mut Solver| {
            let field = settled(solver.field(&world, &query)?).unwrap();
            for (cell, cost) in field.iter().step_by(spacing) {
                let route = field.route(&world, cell)?.unwrap();
                assert_eq!(route.step(0).unwrap().cell(), cell);
                let source = route.last().cell();
                assert_route(route, source, cost);
            }
            Ok(in_ticks(field.iter()))
        };
        lineup.assert_answers(field_of, &expected, &scene);

        let expected = reach(&mut forced("dense"), &world, &query).unwrap();
        let range_of = |solver: &mut Solver| {
            let range = settled(solver.movement_range(&world, &query)?).unwrap();
            for (cell, cost) in range.iter().step_by(spacing) {
                let route = range.route(&world, cell)?.unwrap();
                assert_eq!(route.last().cell(), cell);
                let source = route.step(0).unwrap().cell();
                assert_route(route, source, cost);
            }
            Ok(in_ticks(range.iter()))
        };
        lineup.assert_answers(range_of, &expected, &scene);
    }
    // The dearest maps are declined.
    lineup.assert_ran(&[engine], count as usize);
}
