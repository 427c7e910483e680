//! The serialized form of a route. Later releases must keep reading every version written here.
//!
//! Version 2 is version 1 with one more field at the end, `movement`. A route that has no use for it is written as
//! version 1.

use std::fmt;
use std::sync::Arc;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Route;
use super::marks::{LINKED, OPTIONAL};
use crate::query::state::Bearing;
use crate::rules::model::{Names, Switches};

const NEWEST_VERSION: u32 = 2;
/// The first version that has the field `movement`.
const MOVEMENT_VERSION: u32 = 2;
const FIELDS: &[&str] = &[
    "version",
    "resources",
    "phases",
    "cols",
    "first_phase",
    "cells",
    "costs",
    "marks",
    "changes",
    "levels",
    "taken",
    "opened",
    "movement",
];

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    movement: Option<StoredMovement>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct StoredMovement {
    switches: Vec<String>,
    first_step: u32,
    bearings: Vec<Bearing>,
}

impl StoredRoute {
    /// Whether the lists fit each other, so that reading the route cannot panic.
    fn is_whole(&self) -> bool {
        let steps = self.cells.len();
        let has_steps = self.cols > 0 && steps > 0 && self.costs.len() == steps && self.marks.len() == steps;
        let has_phase = self.first_phase < self.phases.len().max(1);
        let has_changes = self.changes.first() == Some(&0) && self.changes.is_sorted();
        let has_levels = self.levels.len() == self.changes.len() * self.resources.len();
        let has_movement = self.movement.as_ref().is_none_or(|movement| {
            [0, steps].contains(&movement.bearings.len()) && movement.switches.len() <= Switches::BITS as usize
        });
        has_steps && has_phase && has_changes && has_levels && has_movement
    }
}

impl Serialize for Route {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Route {
            names,
            cols,
            first_phase,
            first_step,
            cells,
            costs,
            marks,
            changes,
            levels,
            bearings,
            taken,
            opened,
        } = self.clone();
        let Names { resources, phases, switches } = Arc::unwrap_or_clone(names);
        let movement = StoredMovement { switches, first_step, bearings };
        let has_new_marks = marks.iter().any(|marks| marks & (LINKED | OPTIONAL) != 0);
        let fits_version_1 = movement == StoredMovement::default() && !has_new_marks;
        let version = if fits_version_1 { 1 } else { MOVEMENT_VERSION };
        let movement = (!fits_version_1).then_some(movement);
        let stored = StoredRoute {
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
            movement,
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Route {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = deserializer.deserialize_struct("StoredRoute", FIELDS, EitherVersion)?;
        if !(1..=NEWEST_VERSION).contains(&stored.version) {
            let cause = format!("this release reads routes up to version {NEWEST_VERSION}, not {}", stored.version);
            return Err(de::Error::custom(cause));
        }
        if !stored.is_whole() {
            return Err(de::Error::custom("the stored route is damaged"));
        }
        let StoredMovement { switches, first_step, bearings } = stored.movement.unwrap_or_default();
        Ok(Route {
            names: Arc::new(Names { resources: stored.resources, phases: stored.phases, switches }),
            cols: stored.cols,
            first_phase: stored.first_phase,
            first_step,
            cells: stored.cells,
            costs: stored.costs,
            marks: stored.marks,
            changes: stored.changes,
            levels: stored.levels,
            bearings,
            taken: stored.taken,
            opened: stored.opened,
        })
    }
}

/// A format that stores no names, such as bincode, cannot tell that a field is absent. There the version says so.
struct EitherVersion;

impl<'de> Visitor<'de> for EitherVersion {
    type Value = StoredRoute;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a stored route")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<StoredRoute, A::Error> {
        StoredRoute::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<StoredRoute, A::Error> {
        let (version, resources, phases, cols, first_phase, cells, costs, marks, changes, levels, taken, opened) =
            Deserialize::deserialize(SeqAccessDeserializer::new(&mut fields))?;
        let movement = if version >= MOVEMENT_VERSION { fields.next_element()?.flatten() } else { None };
        Ok(StoredRoute {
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
            movement,
        })
    }
}
