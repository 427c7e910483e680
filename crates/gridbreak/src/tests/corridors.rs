//! The queue's ways through corridors: contracted bands, and the Lagrangian bound.

use super::budget::gate_walls;
use super::lineup::{Lineup, curve, forced, solve};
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

/// Carves a maze with one way between any two rooms. The side must be odd.
fn carve(dice: &mut Dice, scene: &mut Scene, side: usize) {
    scene.rows = vec!["#".repeat(side); side];
    scene.put(Cell::new(0, 0), '.');
    let mut trail = vec![(0_usize, 0_usize)];
    while let Some(&(row, col)) = trail.last() {
        let around = [(row + 2, col), (row.wrapping_sub(2), col), (row, col + 2), (row, col.wrapping_sub(2))];
        let is_new = |&(row, col): &(usize, usize)| row < side && col < side && scene.rows[row].as_bytes()[col] == b'#';
        let rooms: Vec<_> = around.into_iter().filter(is_new).collect();
        if rooms.is_empty() {
            trail.pop();
            continue;
        }
        let room = dice.pick(&rooms);
        scene.put(Cell::new(row.midpoint(room.0), col.midpoint(room.1)), '.');
        scene.put(Cell::new(room.0, room.1), '.');
        trail.push(room);
    }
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

#[test]
fn mazes_match_the_general_engine() {
    let mut lineup = Lineup::of(&["queue"]);
    for seed in seeds(120) {
        let mut dice = Dice::new(seed);
        let mut scene = any_rules(&mut dice, &[1, 2, 5, 8, 12, 16]);
        let side = dice.pick(&[21, 33, 65, 129]);
        carve(&mut dice, &mut scene, side);
        for _ in 0..dice.pick(&[0, side, 4 * side]) {
            let cell = dice.cell(&scene);
            scene.put(cell, dice.pick(&['.', '#', '2']));
        }
        place_ends(&mut dice, &mut scene);
        let expected = solve(&mut forced("labels"), &scene.world(), &scene.query()).unwrap();
        lineup.assert_solves(&scene, expected);
    }
    lineup.assert_ran(&["queue"], 100);
}

#[test]
fn a_maze_is_not_searched_once_for_each_level() {
    let side = 301;
    let mut maze = walls(20);
    carve(&mut Dice::new(1), &mut maze, side);
    let stats = corner_to_corner(maze);
    assert!(stats.work < (5 * side * side) as u64, "{stats:?}");
}

#[test]
fn a_rough_corridor_is_not_priced() {
    let side = 301;
    let thickness = 11;
    let mut dice = Dice::new(1);
    let mut snake = walls(10);
    snake.rows = vec!["#".repeat(side); side];
    for (turn, top) in (0..side).step_by(thickness + 1).enumerate() {
        snake.rows[top] = ".".repeat(side);
        let bend = if turn % 2 == 0 { side - 1 } else { 0 };
        for row in top + 1..side.min(top + thickness + 1) {
            snake.put(Cell::new(row, bend), '.');
        }
        for _ in 0..10 {
            snake.put(Cell::new((top + 1).min(side - 1), dice.roll(2, side as i64 - 3) as usize), '.');
        }
    }
    // The plain queue enters each cell at most once for each level.
    let stats = corner_to_corner(snake);
    assert!(stats.work < (15 * side * side) as u64, "{stats:?}");
}
