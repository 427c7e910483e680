//! The parts of a Tiled map that matter here, named as its JSON names them. TMX is read into the same types.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

// The orientations that are read.
pub(super) const ORTHOGONAL: &str = "orthogonal";
pub(super) const ISOMETRIC: &str = "isometric";
pub(super) const HEXAGONAL: &str = "hexagonal";

// The kinds of layer that are read.
pub(super) const TILE_LAYER: &str = "tilelayer";
pub(super) const OBJECT_LAYER: &str = "objectgroup";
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
    /// How far it is drawn to the right and down, in pixels.
    pub offsetx: f64,
    pub offsety: f64,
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

/// What an object leaves out, it takes from its template.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub name: Option<String>,
    /// Tiled 1.9 writes `class`; versions before and after it write `type`.
    pub class: Option<String>,
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// In degrees, clockwise.
    pub rotation: Option<f64>,
    /// The id of the tile that it shows.
    pub gid: Option<u32>,
    pub template: Option<String>,
    pub polygon: Option<Vec<Vertex>>,
    pub polyline: Option<Vec<Vertex>>,
    pub ellipse: bool,
    pub point: bool,
    pub text: Option<IgnoredAny>,
    pub properties: Listed<Property, Value>,
}

/// In pixels from an object's `x` and `y`.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Vertex {
    pub x: f64,
    pub y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Template {
    pub object: Object,
    /// That of the object's tile.
    pub tileset: Option<Tileset>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    /// The id that its first tile has in layers.
    pub firstgid: u32,
    /// The file that holds the rest, or empty if that is here.
    pub source: String,
    pub name: String,
    pub tilewidth: f64,
    pub tileheight: f64,
    /// The point of a tile object that its `x` and `y` are of.
    pub objectalignment: String,
    pub tiles: Listed<TileInfo>,
    /// Before Tiled 1.2, the properties of the tiles, by their ids.
    pub tileproperties: BTreeMap<String, BTreeMap<String, Value>>,
}

/// Before Tiled 1.2, the items of a list were kept by their ids or names.
#[derive(Clone, Deserialize)]
#[serde(untagged, expecting = "expected a list, or a table as before Tiled 1.2")]
pub(super) enum Listed<Item, Old = Item> {
    List(Vec<Item>),
    Table(BTreeMap<String, Old>),
}

impl<Item, Old> Default for Listed<Item, Old> {
    fn default() -> Self {
        Self::List(Vec::new())
    }
}

impl<Item, Old> Listed<Item, Old> {
    /// XML is only ever read into the list.
    pub(super) fn list_mut(&mut self) -> Option<&mut Vec<Item>> {
        match self {
            Self::List(items) => Some(items),
            Self::Table(_) => None,
        }
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct TileInfo {
    pub id: u32,
    pub class: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub properties: Listed<Property, Value>,
    /// Its collision shapes.
    pub objectgroup: Shapes,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Property {
    pub name: String,
    pub value: Value,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(super) struct Shapes {
    pub objects: Vec<Object>,
}
