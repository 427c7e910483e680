//! A route, which gives its columns as arrays when they are asked for.

use std::sync::Arc;

use gridbreak::{Direction, Step};
use gridbreak_draw::Conditions;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arguments::{Pair, pairs};
use crate::bytes::bytearray;
use crate::error::invalid;

#[pyclass(frozen, eq, module = "gridbreak._native")]
pub struct Route {
    pub found: gridbreak::Route,
    /// Only for its picture. They are neither stored nor compared.
    pub conditions: Arc<Conditions>,
}

impl PartialEq for Route {
    fn eq(&self, other: &Self) -> bool {
        self.found == other.found
    }
}

#[pymethods]
impl Route {
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        serde_json::from_str(json).map(|found| Self::new(found, &Arc::default())).map_err(invalid)
    }

    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&self.found).map_err(invalid)
    }

    fn __len__(&self) -> usize {
        self.found.steps().len()
    }

    fn cost(&self) -> f64 {
        self.found.cost().as_f64()
    }

    /// The row and the column after each step.
    fn cells<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let numbers = self.found.cells().flat_map(|cell| [cell.row as i64, cell.col as i64]);
        bytearray(py, numbers, i64::to_le_bytes)
    }

    fn costs<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let costs = self.found.steps().map(|step| step.cost().as_f64());
        bytearray(py, costs, f64::to_le_bytes)
    }

    fn resources(&self) -> Vec<&str> {
        self.found.last().levels().map(|(name, _level)| name).collect()
    }

    /// A row of levels for each step.
    fn levels<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let levels = self.found.steps().flat_map(Step::levels).map(|(_name, level)| i64::from(level));
        bytearray(py, levels, i64::to_le_bytes)
    }

    fn actions(&self) -> Vec<&'static str> {
        self.found.steps().map(|step| step.action().as_str()).collect()
    }

    fn phases(&self) -> Option<Vec<&str>> {
        self.found.steps().map(Step::phase).collect()
    }

    /// Empty where the traveler has no heading.
    fn facings(&self) -> Vec<&'static str> {
        self.found.steps().map(|step| step.facing().map_or("", Direction::as_str)).collect()
    }

    fn switches(&self) -> Vec<&str> {
        self.found.last().switches().map(|(name, _is_on)| name).collect()
    }

    /// A row for each step, with a byte for each switch.
    fn switches_on<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let flags = self.found.steps().flat_map(Step::switches).map(|(_name, is_on)| u8::from(is_on));
        bytearray(py, flags, u8::to_le_bytes)
    }

    /// A byte for each step.
    fn picked_up<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        let flags = self.found.steps().map(|step| u8::from(step.picked_up()));
        bytearray(py, flags, u8::to_le_bytes)
    }

    fn step_count(&self, step: usize) -> PyResult<u32> {
        Ok(self.state(step)?.steps())
    }

    fn run(&self, step: usize) -> PyResult<u32> {
        Ok(self.state(step)?.run())
    }

    fn vias_passed(&self, step: usize) -> PyResult<usize> {
        Ok(self.state(step)?.vias_passed())
    }

    /// The cells that have been picked up after a step.
    fn taken(&self, step: usize) -> PyResult<Vec<Pair>> {
        Ok(pairs(self.state(step)?.taken()))
    }

    /// The cells that have been opened after a step.
    fn opened(&self, step: usize) -> PyResult<Vec<Pair>> {
        Ok(pairs(self.state(step)?.opened()))
    }
}

impl Route {
    pub fn new(found: gridbreak::Route, conditions: &Arc<Conditions>) -> Self {
        Self { found, conditions: Arc::clone(conditions) }
    }

    /// The traveler's state after a step.
    pub fn state(&self, step: usize) -> PyResult<gridbreak::State> {
        let step = self.found.step(step).ok_or_else(|| invalid("the route has no such step"))?;
        Ok(step.state())
    }
}
