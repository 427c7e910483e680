//! Keeps a round body off obstacles, by blocking the cells where it would overlap one.
//!
//! A first pass finds the nearest obstacle in each cell's column. That obstacle rules out a stretch of the cell's
//! row, and a sweep from each side marks the stretches. So the time goes by the map's size, whatever the radius.

use gridbreak::{Cell, Movement, World};

use super::obstacles::{NO_OBSTACLE, is_obstacle, vertical_gaps};
use super::tiles::MARGIN;
use crate::error::Error;

/// In cells. Touching is allowed, and 0.15 / 0.1 must not come out a hair above 1.5.
const ROUNDING_SLACK: f64 = 1e-9;

/// A margin is measured on square cells, around a body that is centered on one of them.
pub(crate) fn check_applies(movement: &Movement) -> Result<(), Error> {
    if movement.get_hex().is_some() {
        return Err(Error::new("a radius needs square cells, and these are hexagons"));
    }
    if movement.get_size() != (1, 1) {
        let cause = "a `size` of several cells cannot be used with a radius, since each describes the body";
        return Err(Error::at_rule(&["movement", "size"], cause));
    }
    Ok(())
}

/// `radius` and `cell_size` are in the same unit.
pub(crate) fn keep_clear(world: &mut World, radius: f64, cell_size: f64) -> Result<(), Error> {
    if !radius.is_finite() || radius < 0.0 {
        return Err(Error::new(format!("the radius is {radius}, but it must be 0 or more")));
    }
    let radius_in_cells = radius / cell_size - ROUNDING_SLACK;
    let cols = world.grid().cols();
    for (row, gaps) in vertical_gaps(world, |tile| is_obstacle(world, tile)).chunks(cols).enumerate() {
        let sweep = Sweep { row, gaps, radius: radius_in_cells };
        sweep.mark_margins(world, 0..cols)?;
        sweep.mark_margins(world, (0..cols).rev())?;
    }
    Ok(())
}

/// One row, with the vertical gap of each of its cells.
struct Sweep<'a> {
    row: usize,
    gaps: &'a [u32],
    /// In cells.
    radius: f64,
}

impl Sweep<'_> {
    /// Walks along the row, and marks the cells that are too near an obstacle of a column already passed.
    fn mark_margins(&self, world: &mut World, cols: impl Iterator<Item = usize>) -> Result<(), Error> {
        let mut cells_to_mark: usize = 0;
        for col in cols {
            let gap = self.gaps[col];
            cells_to_mark = cells_to_mark.saturating_sub(1).max(self.reach(gap));
            let is_obstacle = gap == 0;
            if cells_to_mark > 0 && !is_obstacle {
                world.set_tile(Cell::new(self.row, col), MARGIN)?;
            }
        }
        Ok(())
    }

    /// How many cells along the row an obstacle `gap` rows away rules out, from its own column on.
    fn reach(&self, gap: u32) -> usize {
        // The body is centered on a cell, and an obstacle's edge is half a cell nearer than its center.
        let height = (f64::from(gap) - 0.5).max(0.0);
        if gap == NO_OBSTACLE || height >= self.radius {
            return 0;
        }
        let half_chord = (self.radius.powi(2) - height.powi(2)).sqrt();
        (half_chord + 0.5).ceil() as usize
    }
}
