//! Turns a ROS map's YAML file and image into a draft.

use gridbreak::{Rules, Tile};

use super::metadata::Metadata;
use super::occupancy::{FREE, OCCUPIED, occupancy};
use crate::error::Error;
use crate::input::files::Links;
use crate::input::limits::MAX_MAP_BYTES;
use crate::map::draft::{Draft, with_default_tile};
use crate::map::frame::Frame;
use crate::readers::options::{Options, Unknown};
use crate::readers::picture;

/// A robot can move diagonally.
const USUAL_NEIGHBORS: u32 = 8;
const UNKNOWN_TILE: &str = "?";

pub(crate) fn read(text: &str, links: Links<'_>, options: &Options) -> Result<Draft, Error> {
    let (metadata, mode) = Metadata::parse(text)?;
    let image = links.read(&metadata.image, MAX_MAP_BYTES)?;
    let tile_of = |pixel| tile_name(occupancy(pixel, &metadata, mode), options.rules.as_ref());
    let grid = picture::read_with(&image.bytes, tile_of).map_err(|error| error.in_file(&image.path))?;

    let frame = Frame::new(metadata.resolution, metadata.origin, grid.rows(), grid.cols());
    let rules = with_unknown_tile(options.rules_or_walls(USUAL_NEIGHBORS), options.unknown);
    Ok(Draft { frame: Some(frame), ..Draft::new(grid, rules) })
}

fn tile_name(occupancy: Option<u8>, given_rules: Option<&Rules>) -> String {
    match occupancy {
        None => UNKNOWN_TILE.to_owned(),
        Some(OCCUPIED) => "#".to_owned(),
        Some(FREE) => ".".to_owned(),
        Some(percent) => partly_occupied_tile(percent, given_rules),
    }
}

/// Only the user's rules can give a percentage a meaning. In the default ones, `1` is a wall.
fn partly_occupied_tile(percent: u8, given_rules: Option<&Rules>) -> String {
    let name = percent.to_string();
    let has_rule = given_rules.is_some_and(|rules| rules.get_tile(&name).is_some());
    if has_rule { name } else { ".".to_owned() }
}

/// The user's choice comes first, then what the rules say. With neither, unknown cells are blocked.
fn with_unknown_tile(rules: Rules, choice: Option<Unknown>) -> Rules {
    let blocked = Tile::new().blocked(true);
    let Some(choice) = choice else {
        return with_default_tile(rules, UNKNOWN_TILE, blocked);
    };
    let tile = match choice {
        Unknown::Blocked => blocked,
        Unknown::Free => rules.get_tile(".").unwrap_or_default(),
        Unknown::Wall => rules.get_tile("#").unwrap_or_default(),
    };
    rules.tile(UNKNOWN_TILE, tile)
}
