//! Turns a ROS map's YAML file and image into a draft.

use gridbreak::{Rules, Tile};
use image::GenericImageView;

use super::metadata::{Metadata, fault_at_key};
use super::occupancy::{FREE, OCCUPIED, occupancy, shade_of};
use crate::error::Error;
use crate::input::files::Links;
use crate::input::limits::MAX_MAP_BYTES;
use crate::input::text::not_utf8;
use crate::map::draft::Draft;
use crate::map::frame::Frame;
use crate::map::inflation::USUAL_TRAVEL_MULTIPLIER;
use crate::map::tiles::{UNKNOWN, with_default_tile};
use crate::readers::legend::Legend;
use crate::readers::numbers::Numbers;
use crate::readers::options::{Options, Unknown};
use crate::readers::picture::decode;
use crate::readers::tiler::Tiler;

/// A robot can move diagonally.
const USUAL_NEIGHBORS: u32 = 8;
/// The shade that ROS saves unknown cells in.
const UNKNOWN_GRAY: u8 = 205;
/// Each of the 256 shades, and transparency.
const LOOKS: usize = 257;

pub(crate) fn read(text: &str, links: Links<'_>, legend: Legend<'_>, options: &Options) -> Result<Draft, Error> {
    let (metadata, mode) = Metadata::parse(text)?;
    if legend.is_malformed(&metadata.image) {
        return Err(fault_at_key(text, "image", &not_utf8("names a file that")));
    }
    let file = links.read(&metadata.image, MAX_MAP_BYTES)?;
    let image = decode::as_stored(&file.bytes).map_err(|error| error.in_file(&file.path))?;
    let (rows, cols) = (image.height() as usize, image.width() as usize);

    let mut tiler = Tiler::new(legend, rows, cols)?;
    let mut known_looks = [None; LOOKS];
    for y in 0..image.height() {
        for x in 0..image.width() {
            let shade = shade_of(image.get_pixel(x, y), mode);
            let known = &mut known_looks[shade.map_or(LOOKS - 1, usize::from)];
            let (kind, percent) = if let Some(known) = *known {
                known
            } else {
                let percent = shade.and_then(|shade| occupancy(shade, &metadata, mode));
                *known.insert((tiler.kind(&tile_name(percent, legend.numbers, options.rules.as_ref()))?, percent))
            };
            match value_of(percent, legend.numbers) {
                Some(value) => tiler.push_valued(kind, value)?,
                None => tiler.push_kind(kind),
            }
        }
        tiler.end_row()?;
    }

    let rules = with_unknown_tile(options.rules_or_walls(USUAL_NEIGHBORS), options.unknown);
    let mut draft = Draft::new(tiler.finish()?, rules);
    draft.frame = Some(Frame::new(metadata.resolution, metadata.origin, rows, cols));
    draft.usual_neighbors = Some(USUAL_NEIGHBORS);
    let is_partial = |look: &(u16, Option<u8>)| look.1.is_some_and(|percent| percent != FREE && percent != OCCUPIED);
    if legend.numbers == Numbers::Mask && known_looks.iter().flatten().any(is_partial) {
        draft.note("the cells of the mask from 1 to 99 are not avoided; as a --cost-map too, it makes them dearer");
    }
    let is_gray_free = matches!(known_looks[usize::from(UNKNOWN_GRAY)], Some((_, Some(FREE))));
    // In a mask or a cost map, free and unknown cells are alike.
    if is_gray_free && options.unknown != Some(Unknown::Free) {
        draft.note(format!(
            "free_thresh is {}, so the gray {UNKNOWN_GRAY} that marks unknown space is free, as it is in Nav2; 0.196 keeps it unknown",
            metadata.free_thresh
        ));
    }
    Ok(draft)
}

/// A height is the occupancy itself. A cost grows with it as an inflation cost does.
fn value_of(occupancy: Option<u8>, numbers: Numbers) -> Option<f64> {
    let percent = f64::from(occupancy?);
    match numbers {
        Numbers::Costs if occupancy == Some(OCCUPIED) => Some(1.0),
        Numbers::Costs => Some(1.0 + USUAL_TRAVEL_MULTIPLIER * percent / f64::from(OCCUPIED)),
        Numbers::Heights => Some(percent),
        Numbers::Tiles | Numbers::Mask => None,
    }
}

fn tile_name(occupancy: Option<u8>, numbers: Numbers, given_rules: Option<&Rules>) -> String {
    match occupancy {
        None => UNKNOWN.to_owned(),
        Some(_) if numbers == Numbers::Heights => ".".to_owned(),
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
        return with_default_tile(rules, UNKNOWN, blocked);
    };
    let tile = match choice {
        Unknown::Blocked => blocked,
        Unknown::Free => rules.get_tile(".").unwrap_or_default(),
        Unknown::Wall => rules.get_tile("#").unwrap_or_default(),
    };
    rules.tile(UNKNOWN, tile)
}
