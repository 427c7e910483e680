//! Other files of a map's size, which give its cells costs and heights or keep the traveler off them.

use gridbreak::{Cell, Grid, Role, Rules, World};

use super::tiles::{AVOIDED, AVOIDED_WALL_PREFIX, IMPASSABLE, with_blocked_tile};
use crate::error::Error;

#[derive(Clone, Debug)]
pub(crate) struct Overlay {
    grid: Grid,
    /// For each of its kinds, whether that is a wall or is blocked.
    bars: Vec<bool>,
}

impl Overlay {
    pub(super) fn new(grid: Grid, rules: &Rules) -> Self {
        let is_barred = |name: &String| {
            name == IMPASSABLE
                || rules.get_tile(name).is_some_and(|tile| tile.get_blocked() || tile.get_solid() == Some(true))
        };
        Self { bars: grid.kinds().iter().map(is_barred).collect(), grid }
    }

    fn barred_cells(&self) -> impl Iterator<Item = Cell> {
        let kinds = self.grid.kinds().iter().zip(&self.bars);
        kinds.filter(|&(_, &bars)| bars).flat_map(|(name, _)| self.grid.find(name))
    }

    /// Puts another tile on each barred cell that is not blocked yet. `tile_over` gets the name and role of the old one.
    fn cover(&self, world: &mut World, tile_over: impl Fn(&str, Role) -> String) -> Result<(), Error> {
        let cover_of = |name: &String| Some(tile_over(name, world.role(name).filter(|&role| role != Role::Blocked)?));
        let covers: Vec<Option<String>> = world.grid().kinds().iter().map(cover_of).collect();
        for cell in self.barred_cells() {
            if let Some(cover) = world.grid().kind(cell).and_then(|kind| covers.get(usize::from(kind))?.as_ref()) {
                world.set_tile(cell, cover)?;
            }
        }
        Ok(())
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Overlays {
    pub costs: Option<Overlay>,
    pub heights: Option<Overlay>,
    pub avoid: Option<Overlay>,
}

impl Overlays {
    pub(super) fn add_layers(&self, mut grid: Grid) -> Result<Grid, Error> {
        if let Some(costs) = self.costs.as_ref().and_then(|overlay| overlay.grid.costs()) {
            grid = multiply_costs(grid, costs.to_vec())?;
        }
        if let Some(heights) = self.heights.as_ref().and_then(|overlay| overlay.grid.heights()) {
            grid = add_heights(grid, heights.to_vec())?;
        }
        Ok(grid)
    }

    /// Defines the tiles that [`Self::block_cells`] needs.
    pub(super) fn define_tiles(&self, mut rules: Rules) -> Rules {
        if self.costs.is_some() || self.heights.is_some() || self.avoid.is_some() {
            rules = with_blocked_tile(rules, IMPASSABLE);
        }
        if self.avoid.is_some() { with_blocked_tile(rules, AVOIDED) } else { rules }
    }

    pub(super) fn block_cells(&self, world: &mut World) -> Result<(), Error> {
        for overlay in [&self.costs, &self.heights].into_iter().flatten() {
            overlay.cover(world, |_name, _role| IMPASSABLE.to_owned())?;
        }
        let Some(mask) = &self.avoid else { return Ok(()) };
        // A wall must go on barring the moves past its corners, and still look like one.
        let avoided_wall = |name: &str| format!("{AVOIDED_WALL_PREFIX}{name}");
        let walls = world.grid().kinds().iter().filter(|name| world.role(name) == Some(Role::Wall));
        let rules = walls.fold(world.rules().clone(), |rules, name| with_blocked_tile(rules, &avoided_wall(name)));
        *world = world.with_rules(&rules)?;
        mask.cover(world, |name, role| if role == Role::Wall { avoided_wall(name) } else { AVOIDED.to_owned() })
    }
}

/// The grid with these factors on top of any that it has.
///
/// # Errors
/// As [`Grid::with_costs`].
pub fn multiply_costs(grid: Grid, mut factors: Vec<f64>) -> Result<Grid, Error> {
    factors.iter_mut().zip(grid.costs().unwrap_or_default()).for_each(|(factor, own)| *factor *= own);
    Ok(grid.with_costs(factors)?)
}

/// The grid with these heights on top of any that it has.
///
/// # Errors
/// As [`Grid::with_heights`].
pub fn add_heights(grid: Grid, mut heights: Vec<f64>) -> Result<Grid, Error> {
    heights.iter_mut().zip(grid.heights().unwrap_or_default()).for_each(|(height, own)| *height += own);
    Ok(grid.with_heights(heights)?)
}
