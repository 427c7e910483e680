//! The sweep and the queue, at the edges of their lanes, words, windows and bytes.

use super::oracle::{BREAKS, Scene, amount};
use super::random::{Dice, kind, seeds, walls};
use super::{assert_replays, assert_solves, every_engine, every_simd_level, settled, solve, solver};
use crate::search::Engine;
use crate::{Cell, Solver};

fn by_day(scene: &mut Scene, phases: usize, open: usize) {
    (scene.phases, scene.wait) = (phases, Some(1.0));
    for kind in scene.kinds.values_mut().filter(|kind| kind.spend[BREAKS] > 0) {
        kind.during = Some(vec![open]);
    }
}

fn every_engine_and_level() -> Vec<Solver> {
    let levels = every_simd_level().into_iter().map(|level| solver(Some(Engine::Sweep), false, Some(level)));
    every_engine().into_iter().chain(levels).collect()
}

#[test]
fn every_tiny_map() {
    let mut solvers = every_engine();
    for (walled, breaks, timed) in
        (0..1 << 9).flat_map(|walled| [(walled, 0, false), (walled, 1, false), (walled, 2, true)])
    {
        let mut scene = walls(breaks);
        let symbol = |at: usize| if walled >> at & 1 == 1 { '#' } else { '.' };
        scene.rows = (0..3).map(|row| (0..3).map(|col| symbol(row * 3 + col)).collect()).collect();
        if timed {
            by_day(&mut scene, 2, 0);
        }
        for (start, goal) in [((0, 0), (2, 2)), ((1, 2), (1, 0)), ((1, 1), (0, 1))] {
            (scene.start, scene.goals) = (start, vec![Cell::new(goal.0, goal.1)]);
            assert_solves(&mut solvers, &scene, scene.solve());
        }
    }
}

fn rubble(dice: &mut Dice, sides: &[usize]) -> Scene {
    let mut scene = walls(dice.pick(&[0, 1, 2, 3, 6]));
    kind(&mut scene, '2').spend = amount(BREAKS, 2);
    if dice.chance(45) {
        by_day(&mut scene, dice.pick(&[2, 2, 2, 3]), dice.pick(&[0, 1]));
    }
    let (shape, density, plain) = ((dice.pick(sides), dice.pick(sides)), dice.pick(&[15, 30, 38, 45]), dice.chance(50));
    dice.scatter(&mut scene, shape, |symbol| match symbol {
        '.' => 100 - density,
        '#' => density,
        _ => 3 * u32::from(!plain),
    });
    scene.avoid = (0..dice.pick(&[0, 0, 5])).map(|_| dice.cell(&scene)).collect();
    scene.max_cost = dice.chance(15).then(|| dice.roll(10, 90) as u32);
    scene
}

#[test]
fn sizes_around_lanes_and_words_match_the_oracle() {
    let mut solvers = every_engine_and_level();
    for seed in seeds(150) {
        let scene = rubble(&mut Dice::new(seed), &[1, 2, 15, 17, 31, 32, 33, 63, 64, 65]);
        assert_solves(&mut solvers, &scene, scene.solve());
    }
}

#[test]
fn engines_agree_on_larger_maps_and_their_curves() {
    let mut solvers = every_engine();
    for seed in seeds(40) {
        let scene = rubble(&mut Dice::new(seed), &[70, 97, 130, 520]);
        let (world, query) = (scene.world(), scene.query());
        let mut answers = solvers[..4]
            .iter_mut()
            .chain([&mut Solver::new()])
            .map(|solver| {
                let points = settled(solver.tradeoff(&world, &query, "breaks").unwrap()).unwrap_or_default();
                points
                    .iter()
                    .for_each(|point| assert_replays(&world, &query.clone().set("breaks", point.budget), &point.route));
                assert_eq!(points.last().map(|point| point.route.cost().0), solve(solver, &world, &query));
                points.iter().map(|point| (point.budget, point.route.cost())).collect::<Vec<_>>()
            })
            .collect::<Vec<_>>();
        answers.dedup();
        assert_eq!(answers.len(), 1, "seed {seed}: {answers:?}");
    }
}

#[test]
fn budgets_around_a_byte() {
    let mut solvers = every_engine_and_level();
    for (breaks, thickness) in [253, 254, 255, 256].into_iter().flat_map(|breaks| [(breaks, 254), (breaks, 255)]) {
        let mut scene = walls(breaks);
        scene.rows = vec![format!(".{}.", "#".repeat(thickness)); 2];
        scene.goals = vec![Cell::new(1, thickness + 1)];
        let expected = scene.solve();
        assert_eq!(expected.is_some(), breaks as usize >= thickness);
        assert_solves(&mut solvers, &scene, expected);
    }
}
