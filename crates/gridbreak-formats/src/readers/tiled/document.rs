//! The parts of a Tiled map that matter here, named as its JSON names them. TMX is read into the same types.

use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Document {
    pub orientation: String,
    pub width: usize,
    pub height: usize,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub infinite: bool,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    #[serde(rename = "type")]
    pub kind: String,
    pub name: String,
    pub encoding: String,
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Vec<Chunk>,
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
}

pub(super) const TILE_LAYER: &str = "tilelayer";
pub(super) const GROUP: &str = "group";

#[derive(Deserialize)]
#[serde(untagged, expecting = "layer data is a list of tile ids or a string")]
pub(super) enum Data {
    Ids(Vec<u32>),
    Text(String),
}

#[derive(Default, Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    pub data: Option<Data>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub name: String,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub rotation: f64,
    pub gid: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: u32,
    pub source: String,
    pub tiles: Vec<TileClass>,
}

/// Tiled 1.9 writes `class`; versions before and after it write `type`.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct TileClass {
    pub id: u32,
    #[serde(alias = "type")]
    pub class: String,
}
