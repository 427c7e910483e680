//! The parts of a Tiled map that matter here, named as its JSON names them. TMX is read into the same types.

use serde::Deserialize;

// The orientations that are read.
pub(super) const ORTHOGONAL: &str = "orthogonal";
pub(super) const ISOMETRIC: &str = "isometric";
pub(super) const HEXAGONAL: &str = "hexagonal";

// The kinds of layer that can hold tiles.
pub(super) const TILE_LAYER: &str = "tilelayer";
pub(super) const GROUP: &str = "group";

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Document {
    pub orientation: String,
    pub width: usize,
    pub height: usize,
    pub tilewidth: f64,
    pub tileheight: f64,
    /// In a hexagonal map, the length in pixels of the sides that two hexagons of one line share.
    pub hexsidelength: f64,
    /// `y` if every other row is shifted, and `x` if every other column is.
    pub staggeraxis: String,
    /// Whether the `odd` or the `even` ones are shifted.
    pub staggerindex: String,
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
    /// The tiles, in a map of fixed size.
    pub data: Option<Data>,
    /// The tiles, in an infinite map.
    pub chunks: Vec<Chunk>,
    /// The members of a group.
    pub layers: Vec<Layer>,
    pub objects: Vec<Object>,
}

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
    /// In degrees, clockwise.
    pub rotation: f64,
    /// The id of the tile that it shows, or 0 for a shape.
    pub gid: u32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    /// The id that its first tile has in layers.
    pub firstgid: u32,
    /// The file that holds its tiles, or empty if they are here.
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
