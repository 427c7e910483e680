//! The serialized form of a route. Later releases must keep reading every version written here.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Route;
use crate::rules::model::Names;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct StoredRoute {
    version: u32,
    resources: Vec<String>,
    phases: Vec<String>,
    cols: u32,
    first_phase: usize,
    cells: Vec<u32>,
    costs: Vec<u64>,
    marks: Vec<u8>,
    changes: Vec<u32>,
    levels: Vec<u32>,
    taken: Vec<u32>,
    opened: Vec<u32>,
}

impl StoredRoute {
    /// Whether the lists fit each other, so that reading the route cannot panic.
    fn is_whole(&self) -> bool {
        let steps = self.cells.len();
        let has_steps = self.cols > 0 && steps > 0 && self.costs.len() == steps && self.marks.len() == steps;
        let has_phase = self.first_phase < self.phases.len().max(1);
        let has_changes = self.changes.first() == Some(&0) && self.changes.is_sorted();
        let has_levels = self.levels.len() == self.changes.len() * self.resources.len();
        has_steps && has_phase && has_changes && has_levels
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Route { names, cols, first_phase, cells, costs, marks, changes, levels, taken, opened } = self.clone();
        let Names { resources, phases } = Arc::unwrap_or_clone(names);
        let stored = StoredRoute {
            version: VERSION,
            resources,
            phases,
            cols,
            first_phase,
            cells,
            costs,
            marks,
            changes,
            levels,
            taken,
            opened,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredRoute::deserialize(deserializer)?;
        if stored.version != VERSION {
            let cause = format!("this release reads routes of version {VERSION}, not {}", stored.version);
            return Err(de::Error::custom(cause));
        }
        if !stored.is_whole() {
            return Err(de::Error::custom("the stored route is damaged"));
        }
        Ok(Route {
            names: Arc::new(Names { resources: stored.resources, phases: stored.phases }),
            cols: stored.cols,
            first_phase: stored.first_phase,
            cells: stored.cells,
            costs: stored.costs,
            marks: stored.marks,
            changes: stored.changes,
            levels: stored.levels,
            taken: stored.taken,
            opened: stored.opened,
        })
    }
}
