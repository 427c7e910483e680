//! Everything that a user can say about a map, and the steps that build its one world.

use std::path::Path;

use gridbreak::Rules;
use gridbreak_formats::internal::{Draft, parse_draft, read_draft};
use gridbreak_formats::{Error, Format, MapReader, Unknown};

use super::impassable;
use super::layers::Layers;
use super::loaded::LoadedMap;
use super::overrides::Overrides;
use super::tile_array::TileArray;

/// Where the tiles come from.
#[derive(Clone, Debug)]
pub enum Source<'a> {
    /// A map file in any format.
    File(&'a Path),
    /// The contents of such a file.
    Bytes(&'a [u8]),
    /// An array.
    Tiles(TileArray),
}

/// How to read a map file. None of it applies to an array.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// The format, in place of the one that is detected.
    pub format: Option<Format>,
    /// The layer or group of a Tiled map.
    pub layer: Option<String>,
    /// What the unknown cells of a ROS map are.
    pub unknown: Option<Unknown>,
    /// The radius of a round body that must keep off obstacles.
    pub radius: Option<f64>,
}

/// A map as a user describes it.
#[derive(Clone, Debug)]
pub struct MapSpec<'a> {
    /// The tiles.
    pub source: Source<'a>,
    /// The rules, in place of the source's default ones.
    pub rules: Option<Rules>,
    /// How to read a file.
    pub reading: Reading,
    /// Changes to the rules.
    pub overrides: Overrides,
    /// Values for each cell.
    pub layers: Layers,
}

impl<'a> MapSpec<'a> {
    /// The source alone, under its default rules.
    pub fn new(source: Source<'a>) -> Self {
        Self {
            source,
            rules: None,
            reading: Reading::default(),
            overrides: Overrides::default(),
            layers: Layers::default(),
        }
    }

    /// Reads the source and builds its world.
    ///
    /// # Errors
    /// If the source cannot be read, or any part is faulty or does not fit the others.
    pub fn load(self) -> Result<LoadedMap, Error> {
        let Self { source, rules, reading, overrides, mut layers } = self;
        let blocked = layers.take_infinite_costs();

        let mut draft = match source {
            Source::File(path) => read_draft(&reading.into_reader(rules), path)?,
            Source::Bytes(bytes) => parse_draft(&reading.into_reader(rules), bytes)?,
            Source::Tiles(mut tiles) => {
                let rules = rules.unwrap_or_else(|| Rules::walls(0));
                impassable::cover_all_but_markers(&mut tiles, &blocked, &rules)?;
                Draft::new(tiles.to_grid()?, rules)
            }
        };
        draft.rules = overrides.apply(draft.rules)?;
        if !blocked.is_empty() {
            draft.rules = impassable::define(draft.rules);
        }
        draft.grid = layers.add_to(draft.grid)?;

        // Cells are blocked last: by then the markers have been noted, and a radius has kept off the map's own
        // obstacles only.
        let mut map = LoadedMap::from(draft.finish()?);
        impassable::cover(&mut map.world, &blocked)?;
        Ok(map)
    }
}

impl Reading {
    fn into_reader(self, rules: Option<Rules>) -> MapReader {
        let Self { format, layer, unknown, radius } = self;
        let mut reader = MapReader::new();
        if let Some(rules) = rules {
            reader = reader.rules(rules);
        }
        if let Some(format) = format {
            reader = reader.format(format);
        }
        if let Some(layer) = layer {
            reader = reader.layer(layer);
        }
        if let Some(unknown) = unknown {
            reader = reader.unknown(unknown);
        }
        if let Some(radius) = radius {
            reader = reader.radius(radius);
        }
        reader
    }
}
