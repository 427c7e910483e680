//! Layers are judged by what they hold, so those that tell no cell from another keep the fast engines.

use super::lineup::{Lineup, forced, solve};
use super::random::{Dice, seeds};
use crate::{Cell, Climb, Grid, Movement, Query, Resource, Rules, Solver, Tile, World};

const SIDE: usize = 70;
const AREA: usize = SIDE * SIDE;
const MIDDLE: Cell = Cell::new(40, 30);

fn rules(neighbors: u32) -> Rules {
    let movement = Movement::new().neighbors(neighbors).climb(Climb::new().max_up(1.0).cost_up(2.0));
    Rules::walls(0).resource("fuel", Resource::new(9)).movement(movement)
}

fn pillars() -> Grid {
    Grid::from_fn(SIDE, SIDE, |cell| if cell.row % 5 == 2 && cell.col % 7 > 2 { "#" } else { "." }).unwrap()
}

/// The engine that answers from corner to corner, and its work.
fn effort(world: &World) -> (&'static str, u64) {
    let mut solver = Solver::new();
    solver.solve(world, &world.query().unwrap()).unwrap().found().unwrap();
    (solver.stats().engine, solver.stats().work)
}

#[test]
fn even_layers_change_neither_the_engine_nor_its_work() {
    for neighbors in [4, 8] {
        let rules = rules(neighbors);
        let bare = effort(&World::new(pillars(), &rules).unwrap());
        assert!(["probe", "jump points"].contains(&bare.0), "{bare:?}");
        for grid in [
            pillars().with_costs(vec![1.0; AREA]),
            pillars().with_costs(vec![2.0; AREA]),
            pillars().with_spend("fuel", vec![0; AREA]),
            pillars().with_heights(vec![-3.5; AREA]),
            pillars().with_closing_steps(vec![Grid::NEVER; AREA]),
        ] {
            assert_eq!(effort(&World::new(grid.unwrap(), &rules).unwrap()), bare);
        }
    }
}

#[test]
fn an_edit_that_is_undone_leaves_no_trace() {
    let edits: [fn(&mut World, bool); 5] = [
        |world, is_on| world.set_cost(MIDDLE, if is_on { 5.0 } else { 1.0 }).unwrap(),
        |world, is_on| world.set_cost(MIDDLE, if is_on { 0.0 } else { 1.0 }).unwrap(),
        |world, is_on| world.set_spend(MIDDLE, "fuel", is_on.into()).unwrap(),
        |world, is_on| world.set_height(MIDDLE, if is_on { 4.0 } else { 0.0 }).unwrap(),
        |world, is_on| world.set_closing_step(MIDDLE, if is_on { 0 } else { Grid::NEVER }).unwrap(),
    ];
    for neighbors in [4, 8] {
        let mut world = World::new(pillars(), &rules(neighbors)).unwrap();
        let bare = effort(&world);
        for edit in edits {
            edit(&mut world, true);
            assert_ne!(effort(&world), bare);
            edit(&mut world, false);
            assert_eq!(effort(&world), bare);
        }
    }
}

#[test]
fn the_least_cost_follows_every_edit() {
    let mut dice = Dice::new(1);
    let mut world = World::new(pillars(), &rules(4)).unwrap();
    for index in (0..AREA as u32).rev() {
        world.set_cost(world.grid.cell(index), 3.0).unwrap();
        assert_eq!(world.contents.has_uneven_costs(), index > 0);
    }
    for _ in 0..300 {
        let cell = world.grid.cell(dice.pick(&[0, 63, 64, 4095, 4096, AREA as u32 - 1]));
        world.set_cost(cell, dice.pick(&[0.5, 2.0, 3.0, 3.0, 3.0, 3.0, 7.0])).unwrap();
        let costs = world.grid.costs().unwrap();
        assert_eq!(Some(world.least_layer_cost), costs.iter().copied().reduce(f64::min));
        assert_eq!(world.contents.has_uneven_costs(), costs.iter().any(|cost| cost.total_cmp(&3.0).is_ne()));
    }
}

#[test]
fn every_engine_charges_for_an_even_layer_of_costs() {
    let mut lineup = Lineup::every_engine();
    for seed in seeds(40) {
        let mut dice = Dice::new(seed);
        let factor = dice.pick(&[0.0, 0.3, 2.5]);
        let wall_percent = dice.pick(&[1, 1, 25]);
        let mut tile = |cell| if cell != Cell::new(0, 0) && dice.chance(wall_percent) { "#" } else { "." };
        let grid = Grid::from_fn(20, 24, &mut tile).unwrap().with_costs(vec![factor; 480]).unwrap();
        let movement = Movement::new().neighbors(dice.pick(&[4, 4, 8]));
        let rules = Rules::walls(dice.pick(&[0, 0, 2])).tile(".", Tile::new()).movement(movement);
        let world = World::new(grid, &rules).unwrap();
        let query = Query::new(Cell::new(0, 0)).to(Cell::new(19, 23));
        let expected = solve(&mut forced("labels"), &world, &query).unwrap();
        lineup.assert_answers(|solver| solve(solver, &world, &query), &expected, &seed);
    }
    lineup.assert_ran(&["sweep", "queue", "jump points", "waypoints"], 3);
}

#[test]
fn a_kind_of_tile_counts_only_while_a_cell_has_it() {
    let tiles = [
        Tile::new().cost(3.0),
        Tile::new().cost(0.5),
        Tile::new().spend("fuel", 1).cost(2.0),
        Tile::new().slippery(true),
        Tile::new().height(5.0),
    ];
    for neighbors in [4, 8] {
        for tile in &tiles {
            let rules = rules(neighbors).tile("~", tile.clone());
            let mut world = World::new(pillars(), &rules).unwrap();
            let bare = effort(&world);
            world.set_tile(MIDDLE, "~").unwrap();
            assert_ne!(effort(&world).0, bare.0);
            world.set_tile(MIDDLE, ".").unwrap();
            assert_eq!(effort(&world), bare);
            assert_eq!(effort(&world.with_rules(&rules).unwrap()), bare);
            world.set_tile(MIDDLE, "~").unwrap();
            assert_ne!(effort(&world).0, bare.0);
        }
    }
}

#[test]
fn a_kind_that_was_common_can_become_rare_again() {
    let mut world = World::new(Grid::from_fn(SIDE, SIDE, |_| ".").unwrap(), &rules(4)).unwrap();
    for col in 0..SIDE {
        world.set_tile(Cell::new(1, col), "#").unwrap();
    }
    assert_eq!(world.rare_cells(1), None);
    for col in 2..SIDE {
        world.set_tile(Cell::new(1, col), ".").unwrap();
    }
    assert_eq!(world.rare_cells(1), Some(&[SIDE as u32, SIDE as u32 + 1][..]));
}
