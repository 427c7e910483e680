//! Keeps a round body off obstacles, by blocking the cells where it would overlap one.

use gridbreak::{Cell, Role, World};

use crate::error::Error;

/// The tile that such cells get.
pub(crate) const MARGIN: &str = "margin";

/// Takes time by the map's size, whatever the radius.
pub(crate) fn keep_clear(world: &mut World, radius: f64, cell_size: f64) -> Result<(), Error> {
    if !(radius.is_finite() && radius >= 0.0) {
        return Err(Error::new(format!("the radius is {radius}, but it must be 0 or more")));
    }
    let (rows, cols) = (world.grid().rows(), world.grid().cols());
    let is_obstacle = |name: &String| matches!(world.role(name), Some(Role::Wall | Role::Blocked));
    let obstacles: Vec<_> = world.grid().kinds().iter().map(is_obstacle).collect();

    // The rows from each cell to the nearest obstacle in its column.
    let mut gaps = vec![u32::MAX; rows * cols];
    for index in 0..gaps.len() {
        let kind = world.grid().kind(Cell::new(index / cols, index % cols)).unwrap_or(0);
        let from_above = index.checked_sub(cols).map_or(u32::MAX, |above| gaps[above].saturating_add(1));
        gaps[index] = if obstacles[usize::from(kind)] { 0 } else { from_above };
    }
    for index in (cols..gaps.len()).rev() {
        gaps[index - cols] = gaps[index - cols].min(gaps[index].saturating_add(1));
    }

    // Touching is allowed, and 0.15 / 0.1 must not come out a hair above 1.5.
    let radius = radius / cell_size - 1e-9;
    // How many cells, this one included, an obstacle `gap` rows away rules out along a row.
    let span = |gap: u32| {
        let height = (f64::from(gap) - 0.5).max(0.0);
        if gap == u32::MAX || height >= radius {
            0
        } else {
            ((radius.powi(2) - height.powi(2)).sqrt() + 0.5).ceil() as usize
        }
    };
    for (row, gaps) in gaps.chunks(cols).enumerate() {
        for backward in [false, true] {
            let mut left = 0_usize;
            for col in (0..cols).map(|step| if backward { cols - 1 - step } else { step }) {
                left = left.saturating_sub(1).max(span(gaps[col]));
                if left > 0 && gaps[col] > 0 {
                    world.set_tile(Cell::new(row, col), MARGIN)?;
                }
            }
        }
    }
    Ok(())
}
