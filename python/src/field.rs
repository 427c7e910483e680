//! Answers for every cell, which give routes without another search.
//!
//! Each holds the snapshot that it was found on, so later edits of the world leave it whole.

use std::sync::Arc;

use gridbreak::Cell;
use gridbreak_api::LoadedMap;
use gridbreak_draw::Conditions;
use pyo3::prelude::*;

use crate::arguments::{Any, cell};
use crate::bytes::cell_array;
use crate::error::invalid;
use crate::picture;
use crate::reply::cost_array;
use crate::route::Route;

/// A row and a column of -1, where there is no next cell.
const NO_CELL: [u8; 16] = [u8::MAX; 16];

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
    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        cost_array(py, self.map.world().grid(), |cell| self.found.cost(cell))
    }

    /// The row and the column of each cell's next cell.
    fn next<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        if !self.found.has_next() {
            return Ok(None);
        }
        let bytes_of = |cell| match self.found.next(cell) {
            Some(next) => ((next.col as u128) << u64::BITS | next.row as u128).to_le_bytes(),
            None => NO_CELL,
        };
        cell_array(py, self.map.world().grid(), bytes_of).map(Some)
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
    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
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
