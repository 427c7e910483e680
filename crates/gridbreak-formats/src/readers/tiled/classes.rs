//! The tile of the rules that each Tiled id stands for.

use std::collections::HashMap;

use gridbreak::{Rules, Tile};

use super::data::EMPTY;
use super::document::Tileset;
use super::parse;
use crate::error::Error;
use crate::input::files::Links;
use crate::input::limits::MAX_SETTINGS_BYTES;
use crate::readers::tile_names::unknown_tile;

pub(super) struct TileNames<'a> {
    given_rules: Option<&'a Rules>,
    class_of_id: HashMap<u32, String>,
}

impl<'a> TileNames<'a> {
    /// Classes matter only to the user's own rules. With none, tileset files are not read, and need not exist.
    pub(super) fn new(given_rules: Option<&'a Rules>, tilesets: &[Tileset], links: Links<'_>) -> Result<Self, Error> {
        let mut names = Self { given_rules, class_of_id: HashMap::new() };
        if given_rules.is_none() {
            return Ok(names);
        }
        for tileset in tilesets {
            if tileset.source.is_empty() {
                names.add_classes(tileset, tileset.firstgid);
            } else {
                let file = links.read(&tileset.source, MAX_SETTINGS_BYTES)?;
                let external = parse::tileset(&file.bytes).map_err(|error| error.in_file(&file.path))?;
                names.add_classes(&external, tileset.firstgid);
            }
        }
        Ok(names)
    }

    fn add_classes(&mut self, tileset: &Tileset, first_id: u32) {
        for tile in &tileset.tiles {
            if !tile.class.is_empty() {
                self.class_of_id.insert(first_id.saturating_add(tile.id), tile.class.clone());
            }
        }
    }

    /// The rule named as the tile's class, or else as its id, or else plain floor or wall.
    pub(super) fn name_of(&self, id: u32) -> Result<String, Error> {
        let plain = if id == EMPTY { "." } else { "#" };
        let Some(rules) = self.given_rules else {
            return Ok(plain.to_owned());
        };
        let class = self.class_of_id.get(&id);
        if let Some(class) = class
            && rules.get_tile(class).is_some()
        {
            return Ok(class.clone());
        }
        let number = id.to_string();
        if rules.get_tile(&number).is_some() {
            return Ok(number);
        }
        // Most likely a misspelling, which must not quietly become a wall.
        if let Some(class) = class
            && !defines_walls(rules)
        {
            return Err(unknown_tile(rules, class));
        }
        Ok(plain.to_owned())
    }
}

fn defines_walls(rules: &Rules) -> bool {
    rules.get_tile("#") != Some(Tile::new().blocked(true))
}
