//! Jump point search on maps of several blocks, against the general engine.

use std::f64::consts::SQRT_2;
use std::sync::atomic::AtomicUsize;

use super::lineup::{Lineup, eager, forced, solve};
use super::random::{Dice, seeds};
use crate::{Cell, Grid, Limit, Movement, Outcome, Query, Rules, Solver, World};

fn rules(diagonal_cost: f64) -> Rules {
    Rules::walls(0).movement(Movement::new().neighbors(8).diagonal_cost(diagonal_cost))
}

/// Scattered walls, rooms with doors, or a few buildings.
fn random_world(dice: &mut Dice) -> World {
    let mut side = || if dice.chance(30) { dice.pick(&[63, 64, 65, 128, 129]) } else { dice.roll(20, 130) as usize };
    let (rows, cols) = (side(), side());
    let size = dice.roll(4, 24) as usize;
    let percent = dice.pick(&[0, 1, 10, 25, 38]);
    let family = dice.roll(0, 2);
    let plots: Vec<bool> = (0..97).map(|_| dice.chance(percent)).collect();
    let grid = Grid::from_fn(rows, cols, |Cell { row, col }| {
        let is_wall = match family {
            0 => dice.chance(percent),
            1 => (row % size == 0 || col % size == 0) && dice.chance(88),
            _ => plots[(row / size * 13 + col / size) % plots.len()],
        };
        // A third kind of tile changes how the grid is stored.
        if is_wall {
            "#"
        } else if size.is_multiple_of(2) && row == col {
            "E"
        } else {
            "."
        }
    });
    World::new(grid.unwrap(), &rules(dice.pick(&[SQRT_2, SQRT_2, 1.01, 1.5, 1.99]))).unwrap()
}

/// Often at the edge of a block.
fn random_cell(dice: &mut Dice, world: &World) -> Cell {
    let mut position = |size: usize| {
        let position = if dice.chance(30) { dice.pick(&[0, 63, 64, 127, 128]) } else { dice.roll(0, size as i64 - 1) };
        (position as usize).min(size - 1)
    };
    Cell::new(position(world.grid.rows()), position(world.grid.cols()))
}

fn random_query(dice: &mut Dice, world: &World) -> Query {
    let goals: Vec<Cell> = (0..dice.pick(&[1, 1, 1, 1, 2, 12])).map(|_| random_cell(dice, world)).collect();
    let query = Query::new(random_cell(dice, world)).to_any(goals);
    if dice.chance(15) { query.max_cost(dice.roll(0, 90) as f64) } else { query }
}

#[test]
fn it_matches_the_general_engine_between_edits() {
    let mut lineup = Lineup::of(&["jump points"]);
    let mut general = forced("labels");
    for seed in seeds(60) {
        let mut dice = Dice::new(seed);
        let mut world = random_world(&mut dice);
        for round in 0..3 {
            for _ in 0..4 {
                let query = random_query(&mut dice, &world);
                let expected = solve(&mut general, &world, &query).unwrap();
                lineup.assert_answers(|solver| solve(solver, &world, &query), &expected, &(seed, round, &query));
            }
            for _ in 0..dice.pick(&[1, 60]) {
                world.set_tile(random_cell(&mut dice, &world), dice.pick(&["#", "."])).unwrap();
            }
        }
    }
    lineup.assert_ran(&["jump points"], 450);
}

#[test]
fn an_edited_bitmap_is_that_of_a_new_world() {
    let mut dice = Dice::new(1);
    let mut world = World::new(Grid::from_fn(129, 130, |_| ".").unwrap(), &rules(SQRT_2)).unwrap();
    let blocks = |world: &World| {
        let corners = [0, 64, 128].into_iter().flat_map(|row| [0, 64, 128].map(|col| (row, col)));
        corners.map(|(row, col)| world.bitmap(&AtomicUsize::new(0)).block(row, col).clone()).collect::<Vec<_>>()
    };
    for _ in 0..300 {
        world.set_tile(random_cell(&mut dice, &world), dice.pick(&["#", "."])).unwrap();
        assert!(blocks(&world) == blocks(&world.with_rules(world.rules()).unwrap()));
    }
}

fn work(world: &World, from: Cell, to: Cell) -> u64 {
    let mut solver = Solver::new();
    assert!(solver.cost(world, &Query::new(from).to(to)).is_ok());
    assert_eq!(solver.stats().engine, "jump points");
    solver.stats().work
}

#[test]
fn on_open_ground_it_takes_work_by_the_length_of_the_route() {
    let world = World::new(Grid::from_fn(1500, 1500, |_| ".").unwrap(), &rules(SQRT_2)).unwrap();
    assert!(work(&world, Cell::new(700, 700), Cell::new(705, 712)) < 40);
    assert!(work(&world, Cell::new(0, 0), Cell::new(1499, 1200)) < 1500);
}

#[test]
fn a_long_thin_map_is_left_to_the_plain_engine() {
    let world = World::new(Grid::from_fn(1, 200_000, |_| ".").unwrap(), &rules(SQRT_2)).unwrap();
    let mut solver = Solver::new();
    assert!(solver.cost(&world, &Query::new(Cell::new(0, 0)).to(Cell::new(0, 9))).is_ok());
    assert_eq!(solver.stats().engine, "plain");
}

/// Gives a world its landmarks, for the part of the map that holds the query's start.
fn survey(world: &World, query: &Query) {
    assert!(eager().cost(world, query).is_ok());
}

#[test]
fn landmarks_change_no_route() {
    let mut surveyed = 0;
    for seed in seeds(40) {
        let mut dice = Dice::new(seed);
        let world = random_world(&mut dice);
        for _ in 0..12 {
            let query = Query::new(random_cell(&mut dice, &world)).to(random_cell(&mut dice, &world));
            survey(&world, &query);
            let fresh = world.with_rules(world.rules()).unwrap();
            assert_eq!(world.solve(&query), fresh.solve(&query), "{seed} {query:?}");
        }
        surveyed += world.landmarks.surveys().count();
    }
    assert!(surveyed >= 25, "{surveyed}");
}

/// Rooms whose only doors are at the ends of the map's rows, so that distance misleads a search.
fn switchbacks() -> World {
    let mut dice = Dice::new(1);
    let grid = Grid::from_fn(100, 100, |Cell { row, col }| {
        let is_near_door = if row / 10 % 2 == 0 { col > 95 } else { col < 4 };
        let is_wall = if row % 10 == 9 { !is_near_door } else { (4..96).contains(&col) && dice.chance(10) };
        if is_wall { "#" } else { "." }
    });
    World::new(grid.unwrap(), &rules(SQRT_2)).unwrap()
}

#[test]
fn long_queries_earn_landmarks_and_a_new_wall_discards_them() {
    let mut world = switchbacks();
    let (from, to) = (Cell::new(45, 0), Cell::new(95, 0));
    let first = work(&world, from, to);
    let all: u64 = (0..100).map(|_| work(&world, from, to)).sum();
    let last = work(&world, from, to);
    assert!(2 * last < first && all < 80 * first, "{first} {all} {last}");

    let mut solver = Solver::new();
    assert!(solver.cost(&world, &Query::new(from).to(to).max_work(1 << 40)).is_ok());
    assert_eq!(solver.stats().work, first);

    world.set_tile(from, "S").unwrap();
    assert_eq!(work(&world, from, to), last);
    world.set_tile(Cell::new(0, 0), "#").unwrap();
    assert_eq!(world.landmarks.surveys().count(), 0);
}

#[test]
fn what_a_world_earns_changes_no_answer() {
    let mut general = forced("labels");
    for seed in seeds(6) {
        let mut dice = Dice::new(seed);
        let band = dice.roll(12, 30) as usize;
        let percent = dice.pick(&[1, 3, 10]);
        let grid = Grid::from_fn(130, 130, |Cell { row, col }| {
            let is_near_door = if (row / band).is_multiple_of(2) { col > 120 } else { col < 9 };
            let is_wall = if row % band == band - 1 { !is_near_door } else { dice.chance(percent) };
            if is_wall { "#" } else { "." }
        });
        let world = World::new(grid.unwrap(), &rules(SQRT_2)).unwrap();
        let mut next_query = || Query::new(random_cell(&mut dice, &world)).to(random_cell(&mut dice, &world));
        for _ in 0..200 {
            assert!(Solver::new().cost(&world, &next_query()).is_ok());
        }
        assert!(world.landmarks.surveys().any(|survey| survey.jump_table.bytes() > 0), "{seed}");
        for round in 0..60 {
            let query = next_query();
            // A limit on work keeps a search from using a survey.
            assert_eq!(world.solve(&query), world.solve(&query.clone().max_work(1 << 40)), "{seed} {query:?}");
            if round < 10 {
                assert_eq!(solve(&mut Solver::new(), &world, &query), solve(&mut general, &world, &query));
            }
        }
    }
}

#[test]
fn a_survey_that_does_not_fit_in_memory_is_left_out() {
    let world = switchbacks();
    let query = Query::new(Cell::new(45, 0)).to(Cell::new(95, 0));
    for _ in 0..100 {
        assert!(matches!(Solver::new().cost(&world, &query.clone().max_memory(200_000)), Ok(Outcome::Found(_))));
    }
    assert_eq!(world.landmarks.surveys().count(), 0);
}

#[test]
fn new_blocks_of_the_bitmap_count_as_memory() {
    let grid = Grid::from_fn(3, 6400, |Cell { row, col }| if row == 0 && col == 0 { "#" } else { "." });
    let world = World::new(grid.unwrap(), &rules(SQRT_2)).unwrap();
    let query = Query::new(Cell::new(1, 0)).to(Cell::new(1, 6399));
    let outcome = forced("jump points").cost(&world, &query.max_memory(100_000));
    assert!(matches!(outcome, Ok(Outcome::LimitReached(reached)) if reached.limit == Limit::Memory));
}

#[test]
fn landmarks_know_a_goal_that_is_sealed_off() {
    let mut world = switchbacks();
    for cell in [Cell::new(0, 1), Cell::new(1, 0)] {
        world.set_tile(cell, "#").unwrap();
    }
    let query = Query::new(Cell::new(95, 0)).to(Cell::new(0, 0));
    survey(&world, &query);
    assert_eq!(world.solve(&query), Ok(Outcome::NoRoute));
    assert!(work(&world, Cell::new(95, 0), Cell::new(0, 0)) < 100);
}

#[test]
fn landmarks_hold_for_a_goal_far_beyond_all_corners() {
    let grid = Grid::from_fn(5, 900, |Cell { row, col }| if row == 2 && (col == 3 || col == 6) { "#" } else { "." });
    let world = World::new(grid.unwrap(), &rules(SQRT_2)).unwrap();
    for col in (10..900).step_by(37) {
        let query = Query::new(Cell::new(2, 2)).to(Cell::new(2, col));
        assert_eq!(solve(&mut eager(), &world, &query), solve(&mut forced("labels"), &world, &query));
    }
}

#[test]
fn landmarks_count_only_at_the_costs_that_they_were_measured_at() {
    let mut world = switchbacks();
    let query = Query::new(Cell::new(45, 0)).to(Cell::new(95, 0));
    survey(&world, &query);
    for index in 0..world.grid.area() as u32 {
        world.set_cost(world.grid.cell(index), 0.25).unwrap();
    }
    assert_eq!(solve(&mut forced("jump points"), &world, &query), solve(&mut forced("labels"), &world, &query));
}
