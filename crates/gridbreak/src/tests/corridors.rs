//! The queue's ways through corridors: contracted bands.

use super::budget::gate_walls;
use super::lineup::{Lineup, curve, forced};
use super::oracle::exact_cost;
use super::random::{Dice, seeds, walls};
use super::scene::{BREAKS, Scene, amount};
use crate::{Cell, Stats};

fn any_rules(dice: &mut Dice, budgets: &[i64]) -> Scene {
    let mut scene = walls(dice.pick(budgets));
    scene.kind('2').spend = amount(BREAKS, 2);
    if dice.chance(50) {
        gate_walls(&mut scene, dice.pick(&[2, 2, 3]), dice.pick(&[0, 1]));
    }
    scene
}

fn place_ends(dice: &mut Dice, scene: &mut Scene) {
    let start = dice.cell(scene);
    if scene.rows[start.row].as_bytes()[start.col] == b'X' {
        scene.put(start, '.');
    }
    scene.start = (start.row, start.col);
    scene.goals = vec![dice.cell(scene)];
    scene.avoid = (0..dice.pick(&[0, 0, 0, 2])).map(|_| dice.cell(scene)).collect();
    scene.max_cost = dice.chance(15).then(|| dice.roll(10, 200) as u32);
}

/// Rubble whose rows and columns are each repeated, up to `longest` times.
fn stretched(dice: &mut Dice, side: usize, longest: usize) -> Scene {
    let mut scene = any_rules(dice, &[0, 1, 1, 2, 3, 9]);
    dice.scatter(&mut scene, (side, side), |symbol| match symbol {
        '.' => 55,
        '#' => 38,
        _ => 4,
    });
    let mut repeats = || (0..side).map(|_| dice.pick(&[1, 1, 1, 2, longest / 2, longest])).collect::<Vec<_>>();
    let heights = repeats();
    let widths = repeats();
    let widen =
        |row: &String| row.chars().zip(&widths).map(|(symbol, &width)| symbol.to_string().repeat(width)).collect();
    scene.rows = scene.rows.iter().zip(heights).flat_map(|(row, height)| vec![widen(row); height]).collect();
    place_ends(dice, &mut scene);
    scene
}

fn corner_to_corner(mut scene: Scene) -> Stats {
    let last = scene.rows.len() - 1;
    scene.start = (0, 0);
    scene.goals = vec![Cell::new(last, last)];
    let mut solver = forced("queue");
    solver.cost(&scene.world(), &scene.query()).unwrap().found().unwrap();
    solver.stats()
}

#[test]
fn bands_match_the_oracle() {
    let mut lineup = Lineup::of(&["queue"]);
    for seed in seeds(600) {
        let scene = stretched(&mut Dice::new(seed), 5, 14);
        lineup.assert_solves(&scene, exact_cost(&scene));
    }
    lineup.assert_ran(&["queue"], 500);
}

#[test]
fn bands_match_the_general_engine_on_larger_maps_and_their_curves() {
    let mut lineup = Lineup::of(&["queue"]);
    for seed in seeds(120) {
        let scene = stretched(&mut Dice::new(seed), 8, 40);
        let world = scene.world();
        let query = scene.query();
        let expected = curve(&mut forced("labels"), &world, &query, "breaks").unwrap();
        lineup.assert_answers(|solver| curve(solver, &world, &query, "breaks"), &expected, &seed);
        lineup.assert_solves(&scene, expected.last().map(|&(_, cost)| cost));
    }
    lineup.assert_ran(&["queue"], 200);
}

#[test]
fn a_straight_corridor_takes_no_work_by_its_length() {
    let side = 401;
    let mut snake = walls(10);
    snake.rows = vec![".".repeat(side); side];
    for (turn, row) in snake.rows.iter_mut().skip(1).step_by(2).enumerate() {
        let wall = "#".repeat(side - 1);
        *row = if turn % 2 == 0 { wall + "." } else { format!(".{wall}") };
    }
    let stats = corner_to_corner(snake);
    assert!(stats.work < (side * side / 2) as u64, "{stats:?}");
}
