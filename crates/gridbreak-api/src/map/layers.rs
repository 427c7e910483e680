//! Values that a user gives for each cell.

use std::collections::BTreeMap;

use gridbreak::Grid;
use gridbreak_formats::Error;
use gridbreak_formats::internal::{add_heights, multiply_costs};

/// A value for each cell. It has a shape of its own, since that of a map file is not known until it is read.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer<T> {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The values, row by row.
    pub values: Vec<T>,
}

/// All the layers of a map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layers {
    /// Multiplies the cost of entering each cell. Infinity blocks the cell.
    pub cost: Option<Layer<f64>>,
    /// For each resource, what entering each cell takes.
    pub spend: BTreeMap<String, Layer<u32>>,
    /// Adds to the height of each cell's tile.
    pub heights: Option<Layer<f64>>,
    /// The first step that may not end on each cell, or [`Grid::NEVER`].
    pub closing_steps: Option<Layer<u32>>,
}

impl<T> Layer<T> {
    fn check_shape(&self, name: &str, rows: usize, cols: usize) -> Result<(), Error> {
        if self.rows == rows && self.cols == cols {
            return Ok(());
        }
        Err(Error::new(format!(
            "the shape of {name} is ({}, {}), but that of the map is ({rows}, {cols})",
            self.rows, self.cols
        )))
    }
}

impl Layers {
    /// Replaces each infinite cost with 1, and returns the indexes of those cells.
    pub(super) fn take_infinite_costs(&mut self) -> Vec<u32> {
        let mut indexes = Vec::new();
        if let Some(layer) = &mut self.cost {
            for (index, cost) in layer.values.iter_mut().enumerate() {
                if *cost == f64::INFINITY {
                    *cost = 1.0;
                    indexes.push(index as u32);
                }
            }
        }
        indexes
    }

    /// The grid with these layers.
    pub(super) fn add_to(self, mut grid: Grid) -> Result<Grid, Error> {
        let Self { cost, spend, heights, closing_steps } = self;
        for (resource, layer) in spend {
            layer.check_shape(&format!("spend['{resource}']"), grid.rows(), grid.cols())?;
            grid = grid.with_spend(resource, layer.values)?;
        }
        if let Some(layer) = cost {
            layer.check_shape("cost", grid.rows(), grid.cols())?;
            grid = multiply_costs(grid, layer.values)?;
        }
        if let Some(layer) = heights {
            layer.check_shape("heights", grid.rows(), grid.cols())?;
            grid = add_heights(grid, layer.values)?;
        }
        if let Some(layer) = closing_steps {
            layer.check_shape("closing_steps", grid.rows(), grid.cols())?;
            grid = grid.with_closing_steps(layer.values)?;
        }
        Ok(grid)
    }
}
