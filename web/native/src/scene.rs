//! A map with its rules and its question.

use std::collections::BTreeMap;
use std::path::Path;

use gridbreak::{Cell, Direction};
use gridbreak_api::{LoadedMap, Place, QuerySpec, RulesFile};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::fault::{Fault, RULES};
use crate::sheet::Sheet;

/// The module has 4 GiB for everything, and a phone has less.
const MAX_MEMORY: u64 = 1 << 30;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Question {
    start: [usize; 2],
    goals: Vec<[usize; 2]>,
    via: Vec<[usize; 2]>,
    facing: Option<Direction>,
    amounts: BTreeMap<String, u32>,
    max_cost: Option<f64>,
}

#[wasm_bindgen]
pub struct Scene {
    pub(crate) map: LoadedMap,
    pub(crate) spec: QuerySpec,
}

#[wasm_bindgen]
impl Scene {
    pub fn load(sheet: Sheet, rules: String, question: &str) -> Result<Self, Fault> {
        let file = RulesFile::parse(Path::new(RULES), rules)?;
        let map = sheet.load(file.rules().clone()).map_err(|error| file.locate(error))?;
        let Question { start, goals, via, facing, amounts, max_cost } =
            serde_json::from_str(question).map_err(Fault::new)?;
        let cell = |[row, col]: [usize; 2]| Cell::new(row, col);
        let declared = map.world().rules().get_resources();
        let mut spec = QuerySpec {
            start: Some(cell(start).into()),
            goals: Some(goals.into_iter().map(cell).map(Place::Cell).collect()),
            via: via.into_iter().map(cell).collect(),
            facing,
            amounts: amounts.into_iter().filter(|(name, _)| declared.contains_key(name)).collect(),
            max_cost,
            ..QuerySpec::default()
        };
        spec.limits.max_memory = Some(MAX_MEMORY);
        Ok(Self { map, spec })
    }

    /// With every default filled in.
    pub fn rules(&self) -> String {
        json!(self.map.world().rules()).to_string()
    }
}
