//! The serialized form of a route. Later releases must keep reading every version written here.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::Route;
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

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Route { names, cols, first_phase, cells, costs, marks, changes, levels, taken, opened } = self.clone();
        let Names { resources, phases } = Arc::unwrap_or_clone(names);
        let version = VERSION;
        StoredRoute {
            version,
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
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRoute {
            version,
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
        } = StoredRoute::deserialize(deserializer)?;
        if version != VERSION {
            return Err(de::Error::custom(format!("this release reads routes of version {VERSION}, not {version}")));
        }
        let names = Arc::new(Names { resources, phases });
        let is_whole = cols > 0
            && first_phase < names.period()
            && !cells.is_empty()
            && [costs.len(), marks.len()] == [cells.len(); 2]
            && changes.first() == Some(&0)
            && changes.is_sorted()
            && levels.len() == changes.len() * names.resources.len();
        if !is_whole {
            return Err(de::Error::custom("the stored route is damaged"));
        }
        Ok(Route { names, cols, first_phase, cells, costs, marks, changes, levels, taken, opened })
    }
}
