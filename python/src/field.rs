//! Answers for every cell, which give routes without another search.
//!
//! Each holds the snapshot that it was found on, so later edits of the world leave it whole.

use std::sync::Arc;

use gridbreak::Cell;
use gridbreak_api::LoadedMap;
use gridbreak_draw::Conditions;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arguments::{Any, cell};
use crate::bytes::bytearray;
use crate::error::invalid;
use crate::picture;
use crate::reply::{cost_array, every_cell};
use crate::route::Route;

/// In place of a next cell's row and column, where there is none.
const NO_CELL: [i64; 2] = [-1, -1];

#[pyclass(frozen, module = "gridbreak._native")]
pub struct Field {
    pub map: Arc<LoadedMap>,
    /// The cells that a picture marks.
    pub goals: Vec<Cell>,
    pub conditions: Arc<Conditions>,
    pub found: gridbreak::Field,
}

#[pymethods]
impl Field {
    fn costs<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        cost_array(py, self.map.world().grid(), |cell| self.found.cost(cell))
    }

    /// The row and the column of each cell's next cell.
    fn next<'py>(&self, py: Python<'py>) -> Option<Bound<'py, PyByteArray>> {
        if !self.found.has_next() {
            return None;
        }
        let numbers = every_cell(self.map.world().grid()).flat_map(|cell| match self.found.next(cell) {
            Some(next) => [next.row as i64, next.col as i64],
            None => NO_CELL,
        });
        Some(bytearray(py, numbers, i64::to_le_bytes))
    }

    fn route(&self, place: &Any<'_>) -> PyResult<Option<Route>> {
        let route = self.found.route(self.map.world(), cell_on(&self.map, place)?).map_err(invalid)?;
        Ok(route.map(|route| Route::new(route, &self.conditions)))
    }

    fn svg(&self) -> PyResult<String> {
        picture::field_svg(self.map.world(), &self.goals, &self.conditions, &self.found)
    }
}

#[pyclass(frozen, module = "gridbreak._native")]
pub struct MovementRange {
    pub map: Arc<LoadedMap>,
    pub conditions: Arc<Conditions>,
    pub found: gridbreak::MovementRange,
}

#[pymethods]
impl MovementRange {
    fn costs<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        cost_array(py, self.map.world().grid(), |cell| self.found.cost(cell))
    }

    fn route(&self, place: &Any<'_>) -> PyResult<Option<Route>> {
        let route = self.found.route(self.map.world(), cell_on(&self.map, place)?).map_err(invalid)?;
        Ok(route.map(|route| Route::new(route, &self.conditions)))
    }
}

fn cell_on(map: &LoadedMap, place: &Any<'_>) -> PyResult<Cell> {
    let place = cell(place)?;
    if map.world().grid().contains(place) {
        return Ok(place);
    }
    Err(invalid(format!("the cell {place} is outside the map")))
}
