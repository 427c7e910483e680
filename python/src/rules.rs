//! Rules on their way into a world, and out of one.

use std::path::PathBuf;

use gridbreak_formats::internal::rules_from_json;
use gridbreak_formats::read_rules;
use pyo3::prelude::*;

use crate::error::{invalid, unreadable};

/// The `rules` argument of a world.
#[pyclass(frozen, module = "gridbreak._native")]
pub struct Rules(pub gridbreak::Rules);

#[pymethods]
impl Rules {
    /// They are not checked yet, since a world's other arguments may complete them.
    #[staticmethod]
    pub fn from_json(json: &str) -> PyResult<Self> {
        rules_from_json(json).map(Self).map_err(|error| invalid(format!("rules: {error}")))
    }

    #[staticmethod]
    fn read(path: PathBuf) -> PyResult<Self> {
        read_rules(path).map(Self).map_err(|error| unreadable(&error))
    }
}

pub fn to_json(rules: &gridbreak::Rules) -> PyResult<String> {
    serde_json::to_string(rules).map_err(invalid)
}
