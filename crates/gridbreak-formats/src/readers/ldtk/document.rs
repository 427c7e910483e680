//! The parts of an `LDtk` file that matter here, named as its JSON names them.

use serde::Deserialize;

use crate::error::Error;
use crate::input::serde_errors::locate_json;

pub(super) const INT_GRID: &str = "IntGrid";

pub(super) fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| locate_json(&error, 1))
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Project {
    pub defs: Definitions,
    pub levels: Vec<Level>,
    /// A project of several worlds has its levels here.
    pub worlds: Vec<World>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct World {
    pub identifier: String,
    pub levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Definitions {
    pub layers: Vec<LayerDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LayerDefinition {
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    pub int_grid_values: Vec<ValueDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ValueDefinition {
    /// Before version 0.8, it is the position in the list, from 1.
    pub value: Option<u32>,
    pub identifier: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Level {
    pub identifier: String,
    /// `None` if they are in the file that `external_rel_path` names.
    pub layer_instances: Option<Vec<Layer>>,
    pub external_rel_path: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__cWid")]
    pub cols: usize,
    #[serde(rename = "__cHei")]
    pub rows: usize,
    /// In pixels, as are the offsets.
    #[serde(rename = "__gridSize")]
    pub cell_size: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    pub offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    pub offset_y: f64,
    /// Row by row, with 0 for an empty cell.
    #[serde(rename = "intGridCsv")]
    pub values: Option<Vec<u32>>,
    /// In their place before version 0.8: the cells that are not empty.
    #[serde(rename = "intGrid")]
    pub filled_cells: Option<Vec<FilledCell>>,
    #[serde(rename = "entityInstances")]
    pub entities: Vec<Entity>,
}

#[derive(Deserialize)]
pub(super) struct FilledCell {
    #[serde(rename = "coordId")]
    pub index: usize,
    /// One less than the value.
    pub v: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub identifier: String,
    /// The position of the pivot, in pixels.
    pub px: [f64; 2],
    /// From 0 at the entity's top left to 1 at its bottom right.
    #[serde(rename = "__pivot")]
    pub pivot: [f64; 2],
    pub width: f64,
    pub height: f64,
}
