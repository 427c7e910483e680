//! A miner walks to the exit, digging as it goes, while the cave changes around it.

use gridbreak::{Cell, Error, Grid, Query, Resource, Rules, Solver, Tile, World};

const CAVE: [&str; 5] = ["S..#......", "...#..##..", "XX.#..#k..", "...#..####", "...#....DE"];

fn main() -> Result<(), Error> {
    play().map(|turns| println!("out in {turns} turns"))
}

fn play() -> Result<usize, Error> {
    let rules = Rules::new()
        .resource("digs", Resource::new(2))
        .resource("key", Resource::new(0))
        .tile("#", Tile::new().spend("digs", 1).solid(true).stays_open(true))
        .tile("X", Tile::new().blocked(true))
        .tile("k", Tile::new().refill("key", 1).once(true))
        .tile("D", Tile::new().needs("key", 1));
    let mut world = World::new(Grid::from_rows(CAVE)?, &rules)?;
    let (exit, mut query, mut solver) = (world.goals(), world.query()?, Solver::new());
    let mut turn = 0;
    loop {
        // A bat flits between two cells, which this turn's plan keeps out of.
        let bat = Cell::new(4 - turn % 2, 0);
        let Some(route) = solver.solve(&world, &query.avoid([bat]))?.found() else { panic!("trapped") };
        let Some(step) = route.step(1) else { return Ok(turn) };
        turn += 1;
        if step.opened() {
            println!("turn {turn}: dug at {}", step.cell());
            world.set_tile(step.cell(), ".")?;
        }
        if turn == 4 {
            println!("turn {turn}: the roof falls in at 0,8");
            world.set_tile(Cell::new(0, 8), "X")?;
        }
        query = Query::resume(step.state()).to_any(exit.clone());
    }
}

#[test]
fn the_miner_gets_out() {
    assert_eq!(play(), Ok(17));
}
