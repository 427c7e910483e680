//! A tile layer as Tiled exports it to CSV: -1 where it is empty, and elsewhere a tile's id within its tileset.

use std::collections::BTreeSet;

use gridbreak::Rules;

use super::extent::Extent;
use super::sheet::Sheet;
use crate::error::Error;
use crate::readers::legend::{FLOOR, Legend, WALL};
use crate::readers::numbers::{Numbers, number};

pub(super) const NOTE: &str = "the table is read as Tiled's CSV export, where -1 is floor and any other number, 0 too, \
    is a wall; if -1 is something else, define it with --rules, or use --costs";

const EMPTY: i64 = -1;
/// The top four bits say how a tile is flipped or turned, and can make the number negative.
const ID_BITS: u32 = u32::MAX >> 4;
/// The values of a ROS occupancy grid: unknown, free and occupied.
const OCCUPANCIES: [i64; 3] = [-1, 0, 100];

/// Whether the cells are all such numbers, with a -1 among them that the rules give no other meaning.
pub(super) fn is_one(sheet: &Sheet<'_>, extent: &Extent, legend: Legend<'_>) -> Result<bool, Error> {
    if legend.numbers.are_values() || (legend.numbers == Numbers::Tiles && legend.is_cell("-1")) {
        return Ok(false);
    }
    let mut first_ids = BTreeSet::new();
    let mut has_empty = false;
    for record in sheet.records().take(extent.rows.end).skip(extent.rows.start) {
        for cell in record.iter().skip(extent.cols.start).map(str::trim).filter(|cell| !cell.is_empty()) {
            let Some(id) = id_in(cell) else { return Ok(false) };
            has_empty |= id == EMPTY;
            if first_ids.len() <= OCCUPANCIES.len() {
                first_ids.insert(id);
            }
        }
    }
    if legend.numbers == Numbers::Mask && first_ids.iter().eq(&[EMPTY, 0]) {
        let advice = "write 1 on the cells to avoid, and 0 on the others";
        return Err(Error::at(
            1,
            1,
            format!("a mask of -1 and 0 could mean either, since Tiled writes -1 for floor; {advice}"),
        ));
    }
    if first_ids.into_iter().eq(OCCUPANCIES) {
        let advice = "define them with --rules, or if this is Tiled's export, use --format tiled";
        return Err(Error::at(1, 1, format!("-1, 0 and 100 look like a ROS occupancy grid; {advice}")));
    }
    Ok(has_empty)
}

/// The rule named as the id or as the tile, or else plain floor or wall. Only the user's rules know Tiled's ids.
pub(super) fn tile_name(cell: &str, given_rules: Option<&Rules>) -> String {
    let name = match id_in(cell) {
        Some(EMPTY) => return FLOOR.to_owned(),
        Some(id) => (id as u32 & ID_BITS).to_string(),
        None if cell.is_empty() => return FLOOR.to_owned(),
        None => cell.to_owned(),
    };
    if given_rules.is_some_and(|rules| rules.get_tile(&name).is_some()) { name } else { WALL.to_owned() }
}

fn id_in(cell: &str) -> Option<i64> {
    let id = number(cell).filter(|id| id.fract() == 0.0)? as i64;
    // A flipped tile has the top bit set, and a small number below it.
    let is_flipped = (i64::from(i32::MIN)..-i64::from(ID_BITS / 2)).contains(&id);
    ((EMPTY..=i64::from(u32::MAX)).contains(&id) || is_flipped).then_some(id)
}
