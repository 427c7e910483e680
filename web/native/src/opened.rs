//! From a user's files to what the page edits.

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;

use gridbreak::{Cell, Resource, Rules, Tile};
use gridbreak_api::LoadedMap;
use gridbreak_formats::{MapReader, parse_rules};
use serde::Serialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::ends;
use crate::fault::{Fault, RULES};
use crate::sheet::Sheet;

/// A browser gives no folders, so a file is found by its name alone.
#[wasm_bindgen]
#[derive(Default)]
pub struct Files(HashMap<OsString, Vec<u8>>);

#[wasm_bindgen]
impl Files {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, name: String, bytes: Vec<u8>) {
        self.0.insert(name.into(), bytes);
    }

    pub fn open(
        self,
        name: &str,
        rules: Option<String>,
        costs: bool,
        layer: Option<String>,
        format: Option<String>,
    ) -> Result<Opened, Fault> {
        let rules = rules.map(|text| parse_rules(&text).map_err(|error| error.in_file(RULES))).transpose()?;
        let mut reader = MapReader::new().costs(costs).resolver(move |path| self.read(path));
        if let Some(rules) = &rules {
            reader = reader.rules(rules.clone());
        }
        if let Some(layer) = layer {
            reader = reader.layer(layer);
        }
        if let Some(format) = format {
            reader = reader.format(format.trim().parse()?);
        }
        Ok(Opened::new(&reader.read(name)?.into(), rules, None))
    }
}

impl Files {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = path.file_name().and_then(|name| self.0.get(name));
        bytes.cloned().ok_or_else(|| io::Error::new(ErrorKind::NotFound, "choose this file too, along with the map"))
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Opened {
    pub sheet: Sheet,
    pub json: String,
}

impl Opened {
    /// `given` are the user's own rules, whose text is kept if the map has added nothing to them.
    pub(crate) fn new(map: &LoadedMap, given: Option<Rules>, max_cost: Option<f64>) -> Self {
        let world = map.world();
        let sheet = Sheet::of(world.grid());
        let reloaded = given.and_then(|rules| sheet.clone().load(rules).ok());
        let is_given = reloaded.is_some_and(|reloaded| reloaded.world().rules() == world.rules());
        let (start, goals) = ends::choose(map, &sheet);
        let json = json!({
            "rules": (!is_given).then(|| without_defaults(world.rules())),
            "start": pair(start),
            "goals": goals.into_iter().map(pair).collect::<Vec<_>>(),
            "maxCost": max_cost,
            "notes": map.notes(),
        });
        Self { sheet, json: json.to_string() }
    }
}

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row, cell.col]
}

/// The rules as a person would write them.
fn without_defaults(rules: &Rules) -> Value {
    let mut rules = json!(rules);
    drop_equal(&mut rules, &json!(Rules::new()));
    drop_from_each(&mut rules, "tiles", Tile::default());
    drop_from_each(&mut rules, "resources", Resource::new(0));
    rules
}

fn drop_from_each(rules: &mut Value, key: &str, default: impl Serialize) {
    let entries = rules.get_mut(key).and_then(Value::as_object_mut);
    for entry in entries.into_iter().flat_map(serde_json::Map::values_mut) {
        drop_equal(entry, &json!(default));
    }
}

fn drop_equal(value: &mut Value, default: &Value) {
    let Value::Object(table) = value else { return };
    table.retain(|key, entry| default.get(key) != Some(entry));
    for (key, entry) in table {
        drop_equal(entry, &default[key]);
    }
}
