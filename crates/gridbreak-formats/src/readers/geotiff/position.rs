//! Where the tags of a `GeoTIFF` put its raster.

use std::ops::RangeInclusive;

use tiff::tags::Tag;

use super::decode::Tiff;
use crate::map::frame::{Frame, Georeference, WEB_MERCATOR};

// The keys of the `GeoKeyDirectory`, and some of their values.
const MODEL_TYPE: u16 = 1024;
const GEOGRAPHIC_MODEL: u16 = 2;
const RASTER_TYPE: u16 = 1025;
const PIXEL_IS_POINT: u16 = 2;
const GEOGRAPHIC_SYSTEM: u16 = 2048;
const PROJECTED_SYSTEM: u16 = 3072;
const USER_DEFINED: u16 = 32767;
const LINEAR_UNIT: u16 = 3076;
/// The codes of the meter, the foot, the US survey foot and the kilometer, with their lengths in meters.
const UNITS: [(u16, f64); 4] = [(9001, 1.0), (9002, FOOT), (9003, SURVEY_FOOT), (9036, 1000.0)];
/// How the name of a system says that it is in feet.
const UNITS_IN_NAMES: [(&str, f64); 2] = [("(ft)", FOOT), ("(ftUS)", SURVEY_FOOT)];
const FOOT: f64 = 0.3048;
const SURVEY_FOOT: f64 = 1200.0 / 3937.0;
/// The zones of UTM on WGS 84, which are in meters.
const UTM: RangeInclusive<u16> = 32601..=32760;

pub(super) struct Position {
    pub frame: Frame,
    /// What had to be assumed, for a note.
    pub doubt: Option<&'static str>,
}

/// `None` for a plain TIFF. An error is the reason why a position that is given cannot be used.
pub(super) fn position_of(tiff: &mut Tiff<'_>, rows: usize, cols: usize) -> Result<Option<Position>, &'static str> {
    let Some(Placement { mut left, mut top, width, height }) = placement(tiff)? else { return Ok(None) };
    if !(width.is_normal() && width > 0.0 && height.is_normal() && left.is_finite() && top.is_finite()) {
        return Err("the raster is mirrored, or its cells have no size");
    }
    let directory = tiff.get_tag_u16_vec(Tag::GeoKeyDirectoryTag).unwrap_or_default();
    // After a heading, each key has four numbers. A zero in the second says that the last is its value.
    let entries = directory.as_chunks().0.iter().skip(1);
    let key =
        |wanted| entries.clone().find_map(|&[key, place, _, value]| (key == wanted && place == 0).then_some(value));

    if key(RASTER_TYPE) == Some(PIXEL_IS_POINT) {
        left -= width / 2.0;
        top += height / 2.0;
    }
    let is_in_degrees = key(MODEL_TYPE) == Some(GEOGRAPHIC_MODEL);
    let system = key(if is_in_degrees { GEOGRAPHIC_SYSTEM } else { PROJECTED_SYSTEM });
    let stated = UNITS.into_iter().find(|&(code, _)| key(LINEAR_UNIT) == Some(code));
    let unit = stated.map(|(_, meters)| meters).or_else(|| unit_by_name(tiff));
    let is_known_in_meters = |code: u16| UTM.contains(&code) || u32::from(code) == WEB_MERCATOR;
    let is_assumed = !is_in_degrees && unit.is_none() && system.is_some_and(|code| !is_known_in_meters(code));
    let georeference = Georeference {
        cell_height: height,
        meters_per_unit: (!is_in_degrees).then_some(unit.unwrap_or(1.0)),
        epsg: system.filter(|code| (1..USER_DEFINED).contains(code)).map(u32::from),
    };
    Ok(Some(Position {
        frame: Frame::new(width, [left, top - rows as f64 * height, 0.0], rows, cols).with_georeference(georeference),
        doubt: is_assumed.then_some("the file does not state a known unit of length, so lengths take it for the meter"),
    }))
}

/// From version 1.1 on, a file may give only the code and the name of its system. That of the heights follows a plus.
fn unit_by_name(tiff: &mut Tiff<'_>) -> Option<f64> {
    let names = tiff.get_tag_ascii_string(Tag::GeoAsciiParamsTag).ok()?;
    let horizontal = names.split(['+', '|']).next()?;
    UNITS_IN_NAMES.into_iter().find(|(suffix, _)| horizontal.contains(suffix)).map(|(_, meters)| meters)
}

/// The position of the first pixel, and the size of each. The height is negative if south is at the top.
struct Placement {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

fn placement(tiff: &mut Tiff<'_>) -> Result<Option<Placement>, &'static str> {
    let mut numbers = |tag| tiff.get_tag_f64_vec(tag).unwrap_or_default();
    let scale = numbers(Tag::ModelPixelScaleTag);
    let tiepoints = numbers(Tag::ModelTiepointTag);
    let matrix = numbers(Tag::ModelTransformationTag);
    match (&scale[..], &tiepoints[..], &matrix[..]) {
        (&[width, height, ..], &[col, row, _, x, y, ..], _) => {
            Ok(Some(Placement { left: x - col * width, top: y + row * height, width, height }))
        }
        (_, _, &[width, 0.0, _, left, 0.0, step_down, _, top, ..]) => {
            Ok(Some(Placement { left, top, width, height: -step_down }))
        }
        (_, [], []) => Ok(None),
        _ => Err("the raster is turned or warped (`gdalwarp` puts north at the top)"),
    }
}
