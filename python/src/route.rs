use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::{invalid, packed};

#[pyclass(frozen, eq, module = "gridbreak._native")]
#[derive(PartialEq)]
pub struct Route(pub gridbreak::Route);

#[pymethods]
impl Route {
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        serde_json::from_str(json).map(Self).map_err(invalid)
    }

    fn to_json(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(invalid)
    }

    fn __len__(&self) -> usize {
        self.0.steps().len()
    }

    fn cost(&self) -> f64 {
        self.0.cost().as_f64()
    }

    fn cells<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        packed(py, self.0.cells().flat_map(|cell| [cell.row as i64, cell.col as i64]).map(i64::to_le_bytes))
    }

    fn costs<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        packed(py, self.0.steps().map(|step| step.cost().as_f64().to_le_bytes()))
    }

    fn resources(&self) -> Vec<&str> {
        self.0.last().levels().map(|(name, _)| name).collect()
    }

    /// A row of levels for each step.
    fn levels<'py>(&self, py: Python<'py>) -> Bound<'py, PyByteArray> {
        packed(py, self.0.steps().flat_map(gridbreak::Step::levels).map(|(_, level)| i64::from(level).to_le_bytes()))
    }

    fn actions(&self) -> Vec<&'static str> {
        self.0.steps().map(|step| step.action().as_str()).collect()
    }

    fn phases(&self) -> Option<Vec<&str>> {
        self.0.steps().map(gridbreak::Step::phase).collect()
    }

    /// The taken and the opened cells after a step.
    fn history(&self, step: usize) -> Option<[Vec<(usize, usize)>; 2]> {
        let state = self.0.step(step)?.state();
        Some([state.taken(), state.opened()].map(|cells| cells.iter().map(|cell| (cell.row, cell.col)).collect()))
    }
}
