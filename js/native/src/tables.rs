//! Answers for every cell, which give routes without another search.

use std::rc::Rc;

use gridbreak::{Cell, Field, MovementRange};
use gridbreak_api::LoadedMap;
use wasm_bindgen::prelude::*;

use crate::cells::{cell, cost_array};
use crate::outcome::{Thrown, invalid};
use crate::route::Route;
use crate::stored;

/// It holds the map that it was found on, so later edits of the world leave it whole.
#[wasm_bindgen]
pub struct Table {
    pub(crate) map: Rc<LoadedMap>,
    pub(crate) found: Found,
}

pub(crate) enum Found {
    Field(Field),
    Range(MovementRange),
}

#[wasm_bindgen]
impl Table {
    pub fn costs(&self) -> Vec<f64> {
        let grid = self.map.world().grid();
        match &self.found {
            Found::Field(field) => cost_array(grid, field.iter()),
            Found::Range(range) => cost_array(grid, range.iter()),
        }
    }

    /// The index of each cell's next cell, or -1.
    pub fn next(&self) -> Option<Vec<i32>> {
        let Found::Field(field) = &self.found else { return None };
        let grid = self.map.world().grid();
        let cols = grid.cols();
        let next_of = |index: usize| {
            field.next(Cell::new(index / cols, index % cols)).map_or(-1, |next| (next.row * cols + next.col) as i32)
        };
        field.has_next().then(|| (0..grid.rows() * cols).map(next_of).collect())
    }

    pub fn route(&self, row: u32, col: u32) -> Result<Option<Route>, Thrown> {
        let world = self.map.world();
        let cell = cell(row, col);
        if !world.grid().contains(cell) {
            return Err(invalid(format!("the cell {cell} is outside the map")));
        }
        let route = match &self.found {
            Found::Field(field) => field.route(world, cell),
            Found::Range(range) => range.route(world, cell),
        };
        Ok(route.map_err(invalid)?.map(Route))
    }

    pub fn store_world(&self) -> Result<Vec<u8>, Thrown> {
        stored::store(&self.map).map_err(invalid)
    }
}
