//! Everything that a user can say about a map, and the steps that build its one world.

use std::path::{Path, PathBuf};

use gridbreak::Rules;
use gridbreak_formats::internal::{Draft, Ends, parse_draft, read_draft};
use gridbreak_formats::{Error, Format, MapReader, Unknown};

use super::impassable;
use super::layers::Layers;
use super::loaded::LoadedMap;
use super::overrides::Overrides;
use super::tile_array::TileArray;
use crate::place::Place;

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
    /// The layer of a Tiled or an `LDtk` map.
    pub layer: Option<String>,
    /// What the unknown cells of a ROS map are.
    pub unknown: Option<Unknown>,
    /// The radius of a round body that must keep off obstacles.
    pub radius: Option<f64>,
    /// The numbers are cost factors.
    pub costs: bool,
    /// A file of cost factors.
    pub cost_map: Option<PathBuf>,
    /// A file of heights.
    pub height_map: Option<PathBuf>,
    /// A file whose walls are never to be entered.
    pub avoid_map: Option<PathBuf>,
    /// How far from an obstacle cells are dearer.
    pub inflation_radius: Option<f64>,
    /// How fast that cost falls.
    pub cost_scaling_factor: Option<f64>,
    /// What it adds at most.
    pub cost_travel_multiplier: Option<f64>,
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
    /// Tiles to put on the map.
    pub placed_tiles: Vec<(Place, String)>,
    /// Where routes will begin and end, as far as that is known yet.
    pub ends: Ends,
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
            placed_tiles: Vec::new(),
            ends: Ends::NONE,
        }
    }

    /// Reads the source and builds its world.
    ///
    /// # Errors
    /// If the source cannot be read, or any part is faulty or does not fit the others.
    pub fn load(self) -> Result<LoadedMap, Error> {
        self.load_with(|source, reading, rules| match source {
            Source::File(path) => read_draft(&reading.into_reader(rules), path),
            Source::Bytes(bytes) => parse_draft(&reading.into_reader(rules), bytes),
            Source::Tiles(_) => Err(Error::new("an array is no file")),
        })
    }

    /// The same for an array. A program that calls only this carries none of the readers.
    ///
    /// # Errors
    /// As [`MapSpec::load`], or if the source is a file.
    pub fn load_array(self) -> Result<LoadedMap, Error> {
        self.load_with(|_, _, _| Err(Error::new("a file is no array")))
    }

    fn load_with(
        self,
        read: fn(Source<'a>, Reading, Option<Rules>) -> Result<Draft, Error>,
    ) -> Result<LoadedMap, Error> {
        let Self { source, rules, reading, overrides, mut layers, placed_tiles, ends } = self;
        let blocked = layers.take_infinite_costs();

        let mut draft = if let Source::Tiles(mut tiles) = source {
            let rules = rules.unwrap_or_else(|| Rules::walls(0));
            impassable::cover_all_but_markers(&mut tiles, &blocked, &rules)?;
            tiles.resolve_names(&rules)?;
            Draft::new(tiles.to_grid()?, rules)
        } else {
            read(source, reading, rules)?
        };
        draft.rules = overrides.apply(draft.rules)?;
        if !blocked.is_empty() {
            draft.rules = impassable::define(draft.rules);
        }
        draft.grid = layers.add_to(draft.grid)?;
        draft.set_ends(ends);
        for (place, tile) in placed_tiles {
            draft.placed_tiles.push((place.cell_in(draft.frame)?, tile));
        }

        // Cells are blocked last: by then the markers have been noted, and a radius has kept off the map's own
        // obstacles only.
        let mut map = LoadedMap::from(draft.finish()?);
        impassable::cover(&mut map.world, &blocked)?;
        Ok(map)
    }
}

impl Reading {
    fn into_reader(self, rules: Option<Rules>) -> MapReader {
        let Self {
            format,
            layer,
            unknown,
            radius,
            costs,
            cost_map,
            height_map,
            avoid_map,
            inflation_radius,
            cost_scaling_factor,
            cost_travel_multiplier,
        } = self;
        let mut reader = MapReader::new().costs(costs);
        reader = with(reader, rules, MapReader::rules);
        reader = with(reader, format, MapReader::format);
        reader = with(reader, layer, MapReader::layer);
        reader = with(reader, unknown, MapReader::unknown);
        reader = with(reader, radius, MapReader::radius);
        reader = with(reader, cost_map, MapReader::cost_map);
        reader = with(reader, height_map, MapReader::height_map);
        reader = with(reader, avoid_map, MapReader::avoid_map);
        reader = with(reader, inflation_radius, MapReader::inflation_radius);
        reader = with(reader, cost_scaling_factor, MapReader::cost_scaling_factor);
        with(reader, cost_travel_multiplier, MapReader::cost_travel_multiplier)
    }
}

/// Sets a value if there is one.
fn with<T>(reader: MapReader, value: Option<T>, set: fn(MapReader, T) -> MapReader) -> MapReader {
    match value {
        Some(value) => set(reader, value),
        None => reader,
    }
}
