//! Where the tags of a `GeoTIFF` put its raster.

use tiff::tags::Tag;

use super::decode::Tiff;
use crate::map::frame::{Frame, Georeference};

// The keys of the `GeoKeyDirectory`, and some of their values.
const MODEL_TYPE: u16 = 1024;
const GEOGRAPHIC_MODEL: u16 = 2;
const RASTER_TYPE: u16 = 1025;
const PIXEL_IS_POINT: u16 = 2;
const GEOGRAPHIC_SYSTEM: u16 = 2048;
const PROJECTED_SYSTEM: u16 = 3072;
const USER_DEFINED: u16 = 32767;
const LINEAR_UNIT: u16 = 3076;
/// The codes of the foot and of the US survey foot, with their lengths in meters.
const FEET: [(u16, f64); 2] = [(9002, 0.3048), (9003, 1200.0 / 3937.0)];

/// `None` for a plain TIFF. An error is the reason why a position that is given cannot be used.
pub(super) fn frame_of(tiff: &mut Tiff<'_>, rows: usize, cols: usize) -> Result<Option<Frame>, &'static str> {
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
    let foot = FEET.into_iter().find(|&(code, _)| key(LINEAR_UNIT) == Some(code));
    let system = key(if is_in_degrees { GEOGRAPHIC_SYSTEM } else { PROJECTED_SYSTEM });
    let georeference = Georeference {
        cell_height: height,
        meters_per_unit: (!is_in_degrees).then(|| foot.map_or(1.0, |(_, meters)| meters)),
        epsg: system.filter(|code| (1..USER_DEFINED).contains(code)).map(u32::from),
    };
    Ok(Some(Frame::new(width, [left, top - rows as f64 * height, 0.0], rows, cols).with_georeference(georeference)))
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
