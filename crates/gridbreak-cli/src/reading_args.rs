//! The flags that say how to read a map, and what to lay over it.

use std::path::PathBuf;

use gridbreak_api::{Overrides, Place, Reading};
use gridbreak_formats::{Format, Unknown};

use crate::input;

const READING: &str = "Reading the map";
const OVERLAYS: &str = "Adding to the map";

#[derive(clap::Args)]
#[group(id = "reading", multiple = true)]
pub struct ReadingArgs {
    /// One of text, chars, spaced, csv, tsv, json, array, npy, movingai, micromouse, tiled, ldtk, ros, esri, geotiff, image
    #[arg(long, value_name = "NAME", help_heading = READING)]
    format: Option<Format>,
    /// The layers of a Tiled map, with commas between them, or the level or layer of an LDtk project
    #[arg(long, value_name = "NAME", help_heading = READING)]
    #[expect(clippy::doc_markdown, reason = "this is the help text")]
    layer: Option<String>,
    /// The map's numbers are cost factors; no data, NaN, infinite and negative cells are blocked
    #[arg(long, help_heading = READING)]
    costs: bool,
    /// Move to 4 or 8 neighbors, without a rules file
    #[arg(long, value_name = "N", conflicts_with = "rules", help_heading = READING)]
    neighbors: Option<u32>,
    /// What the unknown cells of a ROS map are: blocked (the default), free or wall
    #[arg(long, value_name = "AS", help_heading = READING)]
    unknown: Option<Unknown>,

    /// Multiply each cell's cost by its number in this map of the same size
    #[arg(long, value_name = "FILE", help_heading = OVERLAYS)]
    cost_map: Option<PathBuf>,
    /// Take each cell's height from this map of the same size
    #[arg(long, value_name = "FILE", help_heading = OVERLAYS)]
    height_map: Option<PathBuf>,
    /// Never enter the cells where this map has a wall or a number other than 0, as in a keep-out mask
    #[arg(long, value_name = "FILE", help_heading = OVERLAYS)]
    avoid_map: Option<PathBuf>,
    /// Put a tile of the rules, such as a charger, on a cell; repeatable
    #[arg(long, value_name = "NAME=ROW,COL", value_parser = input::tile_on_cell, help_heading = OVERLAYS)]
    tile: Vec<(Place, String)>,
    /// The same on a point of a ROS map or a raster
    #[arg(long, value_name = "NAME=X,Y", value_parser = input::tile_on_point, help_heading = OVERLAYS)]
    #[arg(visible_alias = "tile-xy")]
    tile_meters: Vec<(Place, String)>,
    /// Keep a round body off obstacles; in meters on a ROS map or a raster, otherwise in cells
    #[arg(long, value_name = "R", help_heading = OVERLAYS)]
    radius: Option<f64>,
    /// Make cells dearer up to this far from an obstacle, as Nav2 does; in the unit of --radius
    #[arg(long, value_name = "R", help_heading = OVERLAYS)]
    inflation_radius: Option<f64>,
    /// How fast the inflation cost falls [default: 10 for each meter, or 0.5 for each cell]
    #[arg(long, value_name = "K", requires = "inflation_radius", help_heading = OVERLAYS)]
    cost_scaling_factor: Option<f64>,
    /// What the highest inflation cost adds to a cell's cost of 1 [default: 2]
    #[arg(long, value_name = "W", requires = "inflation_radius", help_heading = OVERLAYS)]
    cost_travel_multiplier: Option<f64>,
}

impl ReadingArgs {
    pub fn reading(&self) -> Reading {
        Reading {
            format: self.format,
            layer: self.layer.clone(),
            unknown: self.unknown,
            radius: self.radius,
            costs: self.costs,
            cost_map: self.cost_map.clone(),
            height_map: self.height_map.clone(),
            avoid_map: self.avoid_map.clone(),
            inflation_radius: self.inflation_radius,
            cost_scaling_factor: self.cost_scaling_factor,
            cost_travel_multiplier: self.cost_travel_multiplier,
        }
    }

    pub fn overrides(&self) -> Overrides {
        Overrides { neighbors: self.neighbors, ..Overrides::default() }
    }

    pub fn placed_tiles(&self) -> Vec<(Place, String)> {
        [self.tile.as_slice(), &self.tile_meters].concat()
    }
}
