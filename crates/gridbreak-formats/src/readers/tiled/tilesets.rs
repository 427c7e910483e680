//! What the tilesets say of each tile: its class, whether it collides, and how it stands as an object.

use std::collections::HashMap;
use std::path::Path;

use serde_json::Value;

use super::data::ID_BITS;
use super::document::{Listed, Property, TileInfo, Tileset};
use super::parse;
use crate::error::Error;
use crate::input::files::Links;
use crate::input::limits::MAX_SETTINGS_BYTES;

/// The property with which Phaser's guides, and the engines that follow them, mark walls.
const COLLIDES: &str = "collides";

/// One tile of a tileset.
#[derive(Clone)]
pub(super) struct Look {
    pub class: Option<String>,
    /// In a tileset that marks no tile as colliding or not, every tile does.
    pub collides: bool,
    /// In pixels, or 0 if it is not known.
    pub size: [f64; 2],
    pub alignment: String,
}

/// The tilesets of a map or of a template.
#[derive(Default)]
pub(super) struct Tilesets {
    /// By their first ids.
    sets: Vec<Set>,
}

struct Set {
    first_id: u32,
    name: String,
    size: [f64; 2],
    alignment: String,
    classes: HashMap<u32, String>,
    /// Of the tiles that have the property or a collision shape.
    collisions: HashMap<u32, bool>,
}

impl Tilesets {
    /// `folder` is that of the file which lists them, from the map's. A tileset whose file cannot be read is passed to
    /// `excuse`, and unless that fails, says nothing of its tiles.
    pub(super) fn read(
        listed: &[Tileset],
        folder: &Path,
        links: Links<'_>,
        mut excuse: impl FnMut(Error) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut sets = Vec::new();
        for tileset in listed {
            let mut external = None;
            if !tileset.source.is_empty() {
                external = read_file(&folder.join(&tileset.source), links)
                    .map(Some)
                    .or_else(|error| excuse(error).map(|()| None))?;
            }
            sets.push(Set::new(external.as_ref().unwrap_or(tileset), tileset.firstgid));
        }
        sets.sort_by_key(|set| set.first_id);
        Ok(Self { sets })
    }

    pub(super) fn look(&self, id: u32) -> Look {
        let id = id & ID_BITS;
        let Some(set) = self.set_of(id) else {
            return Look { class: None, collides: true, size: [0.0; 2], alignment: String::new() };
        };
        let own_id = id - set.first_id;
        Look {
            class: set.classes.get(&own_id).cloned(),
            collides: set.collisions.get(&own_id).copied().unwrap_or(set.collisions.is_empty()),
            size: set.size,
            alignment: set.alignment.clone(),
        }
    }

    /// Whether a tile is floor only since others of its tileset are marked as colliding.
    pub(super) fn is_passed_over(&self, id: u32) -> bool {
        self.set_of(id)
            .is_some_and(|set| !set.collisions.is_empty() && !set.collisions.contains_key(&(id - set.first_id)))
    }

    pub(super) fn name_of_set(&self, id: u32) -> &str {
        self.set_of(id).map_or("", |set| &set.name)
    }

    fn set_of(&self, id: u32) -> Option<&Set> {
        self.sets[..self.sets.partition_point(|set| set.first_id <= id)].last()
    }
}

fn read_file(link: &Path, links: Links<'_>) -> Result<Tileset, Error> {
    let file = links.read(link, MAX_SETTINGS_BYTES)?;
    parse::tileset(&file.bytes).map_err(|error| error.in_file(&file.path))
}

impl Set {
    fn new(tileset: &Tileset, first_id: u32) -> Self {
        let mut classes = HashMap::new();
        let mut collisions = HashMap::new();
        for (id, tile) in numbered_tiles(tileset) {
            // A file has one of these, depending on the version of Tiled.
            if let Some(class) = [&tile.class, &tile.kind].into_iter().find(|class| !class.is_empty()) {
                classes.insert(id, class.clone());
            }
            let stated = stated_collision(&tile.properties);
            let has_shapes = !tile.objectgroup.objects.is_empty();
            collisions.extend(stated.or(has_shapes.then_some(true)).map(|collides| (id, collides)));
        }
        for (id, properties) in &tileset.tileproperties {
            collisions.extend(id.parse::<u32>().ok().zip(collides(properties)));
        }
        Self {
            first_id,
            name: tileset.name.clone(),
            size: [tileset.tilewidth, tileset.tileheight],
            alignment: tileset.objectalignment.clone(),
            classes,
            collisions,
        }
    }
}

fn numbered_tiles(tileset: &Tileset) -> Vec<(u32, &TileInfo)> {
    match &tileset.tiles {
        Listed::List(tiles) => tiles.iter().map(|tile| (tile.id, tile)).collect(),
        Listed::Table(tiles) => tiles.iter().filter_map(|(id, tile)| Some((id.parse().ok()?, tile))).collect(),
    }
}

/// What the `collides` property of a tile or an object says, if it has one.
pub(super) fn stated_collision(properties: &Listed<Property, Value>) -> Option<bool> {
    match properties {
        Listed::List(list) => collides(list.iter().map(|property| (&property.name, &property.value))),
        Listed::Table(table) => collides(table),
    }
}

/// XML, and JSON from before properties had types, hold the value as text.
fn collides<'a>(properties: impl IntoIterator<Item = (&'a String, &'a Value)>) -> Option<bool> {
    let (_, value) = properties.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(COLLIDES))?;
    let text = value.as_str().map_or_else(|| value.to_string(), str::to_lowercase);
    Some(!matches!(text.as_str(), "false" | "0" | "no"))
}
