//! How far each cell is from the nearest obstacle in its column. Any distance to an obstacle is found from these.

use gridbreak::{Cell, Role, World};

/// The gap of a cell whose column has no obstacle.
pub(super) const NO_OBSTACLE: u32 = u32::MAX;

/// For each cell, row by row, how many rows away the nearest obstacle in its column is.
pub(super) fn vertical_gaps(world: &World, is_obstacle: impl Fn(&str) -> bool) -> Vec<u32> {
    let grid = world.grid();
    let cols = grid.cols();
    let kind_is_obstacle: Vec<bool> = grid.kinds().iter().map(|name| is_obstacle(name)).collect();

    let mut gaps = vec![NO_OBSTACLE; grid.rows() * cols];
    for row in 0..grid.rows() {
        for col in 0..cols {
            let index = row * cols + col;
            let kind = grid.kind(Cell::new(row, col)).unwrap_or(0);
            if kind_is_obstacle[usize::from(kind)] {
                gaps[index] = 0;
            } else if row > 0 {
                gaps[index] = gaps[index - cols].saturating_add(1);
            }
        }
    }
    // So far only the obstacles above a cell count. Going back up adds those below.
    for index in (0..gaps.len() - cols).rev() {
        let from_below = gaps[index + cols].saturating_add(1);
        gaps[index] = gaps[index].min(from_below);
    }
    gaps
}

pub(super) fn is_obstacle(world: &World, tile: &str) -> bool {
    matches!(world.role(tile), Some(Role::Wall | Role::Blocked))
}
