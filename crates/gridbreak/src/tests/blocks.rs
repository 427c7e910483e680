//! The searches that sweep square blocks, where they end by themselves and where they give way to buckets.

use super::lineup::{Lineup, forced, in_ticks, settled, solve};
use super::random::Dice;
use crate::{Cell, Grid, Movement, Query, Rules, Solver, Tile, Turns, World};

fn ground(movement: Movement, dearest: f64) -> Rules {
    Rules::new().movement(movement).tile("d", Tile::new().cost(dearest)).tile("X", Tile::new().blocked(true))
}

/// Open ground on the left. On the right, one corridor runs up and down, which a sweep of rows is worst at.
fn field_and_corridor(rows: usize, cols: usize, rules: &Rules) -> World {
    let mut dice = Dice::new(1);
    let tile = |cell: Cell| {
        let gap = if cell.col % 4 == 1 { 0 } else { rows - 1 };
        let is_wall = cell.col > cols / 4 && cell.col % 2 == 1 && cell.row != gap;
        if is_wall { "X" } else { dice.pick(&[".", "d"]) }
    };
    World::new(Grid::from_fn(rows, cols, tile).unwrap(), rules).unwrap()
}

#[test]
fn buckets_go_on_from_blocks_in_a_corridor_and_on_dear_ground() {
    for (rows, cols, dearest) in [(63, 129, 3.0), (94, 125, 0.0), (32, 33, 1e6), (20, 129, 1e6)] {
        for movement in [Movement::new(), Movement::new().neighbors(8).average_cost(true)] {
            let world = field_and_corridor(rows, cols, &ground(movement, dearest));
            let query = Query::new(Cell::new(rows / 2, 0));
            let expected = in_ticks(settled(forced("labels").reach(&world, &query).unwrap()).unwrap().iter());
            let mut lineup = Lineup::of(&["raster"]).with_every_simd_level_of("raster");
            let reach = |solver: &mut Solver| Ok(in_ticks(settled(solver.reach(&world, &query)?).unwrap().iter()));
            lineup.assert_answers(reach, &expected, &(rows, cols));

            let goal = Cell::new(rows / 2, cols - 1);
            let query = query.to(goal);
            lineup.assert_answers(|solver| solve(solver, &world, &query), &Some(expected[&goal]), &(rows, cols));
        }
    }
}

#[test]
fn short_runs_are_exact_past_what_a_block_can_count() {
    let turns = Turns::new().cost([1.0]).max_run(3);
    let mut dice = Dice::new(1);
    // The cheap cells make the unit 1, and the way across has more than 2^26 of those.
    let tile = |cell: Cell| if cell.col < 4 { dice.pick(&[".", "d"]) } else { "d" };
    let world = World::new(Grid::from_fn(20, 130, tile).unwrap(), &ground(Movement::new().turns(turns), 1e6)).unwrap();
    let mut lineup = Lineup::of(&["runs"]);
    for col in [30, 50, 129] {
        let query = Query::new(Cell::new(0, 0)).to(Cell::new(10, col));
        let expected = solve(&mut forced("labels"), &world, &query).unwrap();
        assert!(expected.is_some());
        lineup.assert_answers(|solver| solve(solver, &world, &query), &expected, &col);
    }
    lineup.assert_ran(&["runs"], 3);
}
