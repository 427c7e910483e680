//! The `.prj` file beside a grid: well-known text, or the keys and values of Arc/Info.

use crate::map::frame::{Georeference, WEB_MERCATOR};

const METERS_PER_FOOT: f64 = 0.3048;
/// What the part for heights begins with, in a compound system.
const VERTICAL_PARTS: [&str; 3] = ["VERTCS[", "VERT_CS[", "VERTCRS["];
const NAMES_OF_WEB_MERCATOR: [&str; 2] = ["WEB_MERCATOR", "PSEUDO-MERCATOR"];

/// Takes the unit and the code of the coordinate system.
pub(super) fn read_projection(text: &str, georeference: &mut Georeference) {
    let text = text.to_uppercase();
    let end = VERTICAL_PARTS.iter().filter_map(|part| text.find(part)).min();
    let text = text[..end.unwrap_or(text.len())].trim_end().trim_end_matches(',');

    let is_projected = text.contains("PROJCS[") || text.contains("PROJCRS[");
    let is_in_degrees = text.contains("GEOG") && !is_projected;
    georeference.meters_per_unit = (!is_in_degrees).then(|| meters_per_unit(text).unwrap_or(1.0));
    let is_web_mercator = NAMES_OF_WEB_MERCATOR.iter().any(|name| text.contains(name));
    georeference.epsg = if is_web_mercator { Some(WEB_MERCATOR) } else { code(text) };
}

/// The unit of the whole comes last. One without a name for a length belongs to the angles.
fn meters_per_unit(text: &str) -> Option<f64> {
    let Some((_, unit)) = text.rsplit_once("UNIT[") else {
        let says_feet = |line: &str| line.split_whitespace().eq(["UNITS", "FEET"]);
        return text.lines().any(says_feet).then_some(METERS_PER_FOOT);
    };
    let mut fields = unit.split([',', ']']);
    fields.next().filter(|name| !name.contains("DEGREE"))?;
    fields.next()?.trim().parse().ok().filter(|&factor: &f64| factor.is_normal() && factor > 0.0)
}

/// The code of a part, such as the unit, is followed by one more closing bracket.
fn code(text: &str) -> Option<u32> {
    let (_, rest) = text.rsplit_once("\"EPSG\",")?;
    rest.strip_suffix("]]")?.trim_matches([' ', '"']).parse().ok()
}
