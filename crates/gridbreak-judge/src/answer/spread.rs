//! Fire and water, as the step at which each cell closes.

use gridbreak::{Grid, Outcome, Query, Rules, Solver, Tile, World};
use gridbreak_formats::Error;

use crate::answer::stack::Stack;
use crate::problem::alphabet::Alphabet;
use crate::problem::question::{Spread, Ties};

/// `rules` are the traveler's, which say what is blocked.
pub(super) fn with_closing_steps(
    grid: Grid,
    spread: &Spread,
    ties: Ties,
    alphabet: &Alphabet,
    rules: &Rules,
    stack: Stack,
) -> Result<Grid, Error> {
    let source = alphabet.tile_name(spread.from);
    let sources: Vec<_> = grid.find(source).map(|cell| (cell, 0.0)).collect();
    if sources.is_empty() {
        return Ok(grid);
    }
    let mut own_rules = Rules::new();
    for (name, tile) in rules.get_tiles() {
        let is_stop = spread.stops.iter().any(|&stop| alphabet.tile_name(stop) == name);
        own_rules = own_rules.tile(name, Tile::new().blocked(name != source && (is_stop || tile.get_blocked())));
    }
    let world = World::new(grid.clone(), &stack.join_floors(own_rules))?;
    let Outcome::Found(reach) = Solver::new().reach(&world, &Query::from_sources(sources))? else {
        return Err(Error::new(format!("the map is too large to spread '{source}' on")));
    };
    let head_start = u32::from(ties == Ties::Traveler);
    let mut steps = vec![Grid::NEVER; grid.rows() * grid.cols()];
    for (cell, cost) in reach.iter() {
        steps[cell.row * grid.cols() + cell.col] = cost.as_f64() as u32 + head_start;
    }
    Ok(grid.with_closing_steps(steps)?)
}
