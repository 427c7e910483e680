//! Rules on their way into a world, and out of one.

use std::path::PathBuf;

use gridbreak_api::RulesFile;
use gridbreak_formats::Error;
use gridbreak_formats::internal::rules_from_json;
use pyo3::prelude::*;

use crate::error::{invalid, unreadable};

/// The `rules` argument of a world. They are not checked yet, since the map and the other arguments may complete them.
#[pyclass(frozen, module = "gridbreak._native")]
pub struct Rules(Origin);

enum Origin {
    Dict(gridbreak::Rules),
    File(RulesFile),
}

#[pymethods]
impl Rules {
    #[staticmethod]
    fn from_json(json: &str) -> PyResult<Self> {
        Ok(Self(Origin::Dict(from_json(json)?)))
    }

    #[staticmethod]
    fn read(path: PathBuf) -> PyResult<Self> {
        let file = RulesFile::read(path).map_err(|error| unreadable(&error))?;
        Ok(Self(Origin::File(file)))
    }
}

impl Rules {
    pub fn declared(&self) -> &gridbreak::Rules {
        match &self.0 {
            Origin::Dict(rules) => rules,
            Origin::File(file) => file.rules(),
        }
    }

    /// Gives an error about these rules its line, if they come from a file.
    pub fn locate(&self, error: Error) -> Error {
        match &self.0 {
            Origin::Dict(_) => error,
            Origin::File(file) => file.locate(error),
        }
    }
}

pub fn from_json(json: &str) -> PyResult<gridbreak::Rules> {
    rules_from_json(json).map_err(|error| invalid(format!("rules: {error}")))
}

pub fn to_json(rules: &gridbreak::Rules) -> PyResult<String> {
    serde_json::to_string(rules).map_err(invalid)
}
