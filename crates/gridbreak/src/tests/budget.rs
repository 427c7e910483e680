//! The sweep and the queue, at the edges of their lanes, words, windows and bytes.

use super::lineup::{Lineup, curve, forced, solve};
use super::oracle::exact_cost;
use super::random::{Dice, seeds, walls};
use super::scene::{BREAKS, Scene, amount};
use crate::{Cell, Solver};

/// Makes the tiles that spend open in only one of the phases.
pub(super) fn gate_walls(scene: &mut Scene, phases: usize, open_phase: usize) {
    scene.phases = phases;
    scene.wait = Some(1.0);
    for kind in scene.kinds.values_mut().filter(|kind| kind.spend[BREAKS] > 0) {
        kind.during = Some(vec![open_phase]);
    }
}

#[test]
fn every_tiny_map() {
    let mut lineup = Lineup::every_engine();
    for wall_bits in 0..1 << 9 {
        for (breaks, is_timed) in [(0, false), (1, false), (2, true)] {
            let mut scene = walls(breaks);
            let symbol = |at: usize| if wall_bits >> at & 1 == 1 { '#' } else { '.' };
            scene.rows = (0..3).map(|row| (0..3).map(|col| symbol(row * 3 + col)).collect()).collect();
            if is_timed {
                gate_walls(&mut scene, 2, 0);
            }
            for (start, goal) in [((0, 0), Cell::new(2, 2)), ((1, 2), Cell::new(1, 0)), ((1, 1), Cell::new(0, 1))] {
                scene.start = start;
                scene.goals = vec![goal];
                lineup.assert_solves(&scene, exact_cost(&scene));
            }
        }
    }
    // Only on the map of nothing but walls is there no step to count.
    lineup.assert_ran(&["sweep", "queue", "labels"], 9 * ((1 << 9) - 1));
}

fn rubble(dice: &mut Dice, sides: &[usize]) -> Scene {
    let mut scene = walls(dice.pick(&[0, 1, 2, 3, 6]));
    scene.kind('2').spend = amount(BREAKS, 2);
    if dice.chance(45) {
        gate_walls(&mut scene, dice.pick(&[2, 2, 2, 3]), dice.pick(&[0, 1]));
    }
    let shape = (dice.pick(sides), dice.pick(sides));
    let density = dice.pick(&[15, 30, 38, 45]);
    let has_only_two_tiles = dice.chance(50);
    dice.scatter(&mut scene, shape, |symbol| match symbol {
        '.' => 100 - density,
        '#' => density,
        _ if has_only_two_tiles => 0,
        _ => 3,
    });
    scene.avoid = (0..dice.pick(&[0, 0, 5])).map(|_| dice.cell(&scene)).collect();
    scene.max_cost = dice.chance(15).then(|| dice.roll(10, 90) as u32);
    scene
}

#[test]
fn sizes_around_lanes_and_words_match_the_oracle() {
    let mut lineup = Lineup::every_engine().with_every_simd_level();
    for seed in seeds(150) {
        let scene = rubble(&mut Dice::new(seed), &[1, 2, 15, 17, 31, 32, 33, 63, 64, 65]);
        lineup.assert_solves(&scene, exact_cost(&scene));
    }
    lineup.assert_ran(&["sweep", "queue"], 120);
}

#[test]
fn engines_agree_on_larger_maps_and_their_curves() {
    let mut lineup = Lineup::of(&["sweep", "queue"]);
    for seed in seeds(40) {
        let scene = rubble(&mut Dice::new(seed), &[70, 97, 130, 520]);
        let world = scene.world();
        let query = scene.query();
        let expected = curve(&mut Solver::new(), &world, &query, "breaks").unwrap();
        lineup.assert_answers(|solver| curve(solver, &world, &query, "breaks"), &expected, &seed);
        let cheapest = expected.last().map(|&(_, cost)| cost);
        lineup.assert_answers(|solver| solve(solver, &world, &query), &cheapest, &seed);
    }
    lineup.assert_ran(&["sweep", "queue"], 60);
}

#[test]
fn a_flood_tells_a_wall_that_is_just_too_thick_from_one_that_is_not() {
    let mut lineup = Lineup::of(&["sweep"]);
    for (breaks, top) in [(0, 7), (1, 7), (1, 40), (2, 62), (2, 63)] {
        for thickness in [breaks, breaks + 1] {
            let mut scene = walls(breaks as i64);
            let row = |row: usize| if (top..top + thickness).contains(&row) { "#" } else { "." }.repeat(70);
            scene.rows = (0..80).map(row).collect();
            scene.start = (0, 69);
            scene.goals = vec![Cell::new(79, 0)];
            // The way must double back, so the flood comes first.
            scene.avoid = (1..70).map(|col| Cell::new(2, col)).chain((0..69).map(|col| Cell::new(4, col))).collect();
            let expected = exact_cost(&scene);
            assert_eq!(expected.is_some(), thickness == breaks);
            lineup.assert_solves(&scene, expected);
        }
    }
}

#[test]
fn budgets_above_a_byte_match_the_general_engine() {
    let mut lineup = Lineup::of(&["sweep"]);
    for seed in seeds(80) {
        let mut dice = Dice::new(seed);
        let mut scene = rubble(&mut dice, &[20, 65, 130]);
        scene.held[BREAKS] = dice.pick(&[255, 300]);
        scene.kind('#').spend = amount(BREAKS, dice.pick(&[5, 20, 60]));
        scene.kind('2').spend = amount(BREAKS, 255);
        let expected = solve(&mut forced("labels"), &scene.world(), &scene.query()).unwrap();
        lineup.assert_solves(&scene, expected);
    }
    lineup.assert_ran(&["sweep"], 10);
}

#[test]
fn budgets_around_a_byte() {
    let mut lineup = Lineup::every_engine().with_every_simd_level();
    for breaks in 253..=256 {
        for thickness in [254, 255] {
            let mut scene = walls(breaks);
            scene.rows = vec![format!(".{}.", "#".repeat(thickness)); 2];
            scene.goals = vec![Cell::new(1, thickness + 1)];
            let expected = exact_cost(&scene);
            assert_eq!(expected.is_some(), breaks as usize >= thickness);
            lineup.assert_solves(&scene, expected);
        }
    }
    lineup.assert_ran(&["sweep"], 4);
    lineup.assert_ran(&["queue"], 8);
}
