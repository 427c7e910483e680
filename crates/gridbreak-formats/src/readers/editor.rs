//! What the maps of level editors share: numbered tiles that may have names, and objects that mark the ends.

use std::collections::HashMap;

use gridbreak::{Grid, Rules, Tile};

use super::legend::{FLOOR, Legend, WALL, unknown_tile};
use super::tiler::{Tiler, at_cell};
use crate::error::Error;
use crate::input::limits::check_memory;
use crate::input::text::{may_be_malformed, not_utf8};

pub(crate) const START: &str = "start";
pub(crate) const GOAL: &str = "goal";
/// The number of a cell with no tile.
pub(crate) const EMPTY: u32 = 0;
/// A tile's number takes four bytes and packs a thousandfold, so the limit is lower than for other formats.
pub(crate) const MAX_CELLS: usize = 1 << 26;
/// A layer's numbers as they are unpacked and as they are kept.
const BYTES_PER_CELL: usize = 4 * size_of::<u32>();
/// A message lists no more names than this.
const MOST_LISTED: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct Vocabulary<'a> {
    pub legend: Legend<'a>,
    /// Names and numbers matter only to the user's own rules. In the default ones, `1` is a wall.
    pub given_rules: Option<&'a Rules>,
}

impl Vocabulary<'_> {
    /// The rule for the editor's name of a tile, or else for its number, or else plain floor or wall.
    pub(crate) fn tile(self, number: u32, name: Option<&str>, is_wall: bool) -> Result<String, Error> {
        let plain = if is_wall && number != EMPTY { WALL } else { FLOOR };
        let Some(rules) = self.given_rules else { return Ok(plain.to_owned()) };
        if let Some(name) = name
            && self.has_rule(name)?
        {
            return Ok(name.to_owned());
        }
        if rules.get_tile(&number.to_string()).is_some() {
            return Ok(number.to_string());
        }
        // Most likely a misspelling, which must not quietly become a wall.
        let defines_walls = rules.get_tile(WALL) != Some(Tile::new().blocked(true));
        match name {
            Some(name) if plain == WALL && !defines_walls => Err(unknown_tile(rules, name)),
            _ => Ok(plain.to_owned()),
        }
    }

    /// Whether the user's rules have a tile of this name.
    pub(crate) fn has_rule(self, name: &str) -> Result<bool, Error> {
        let Some(rules) = self.given_rules else { return Ok(false) };
        let has_rule = rules.get_tile(name).is_some();
        // The name may come from a file beside the map, of which the legend knows nothing.
        if self.legend.is_malformed(name) || (!has_rule && may_be_malformed(name)) {
            return Err(Error::new(not_utf8(&format!("the name {name:?}"))));
        }
        Ok(has_rule)
    }

    /// `tile_of` is asked once for each of the `numbers`, unless they are costs or heights.
    pub(crate) fn grid(
        self,
        numbers: &[u32],
        cols: usize,
        tile_of: impl Fn(u32) -> Result<String, Error>,
    ) -> Result<Grid, Error> {
        let mut tiler = Tiler::new(self.legend, numbers.len() / cols, cols)?;
        let mut kinds = HashMap::new();
        for (row, numbers) in numbers.chunks(cols).enumerate() {
            for (col, &number) in numbers.iter().enumerate() {
                let place = |error| at_cell(row, col, error);
                if number != EMPTY && self.legend.numbers.are_values() {
                    tiler.push_number(number.into()).map_err(place)?;
                } else if let Some(&kind) = kinds.get(&number) {
                    tiler.push_kind(kind);
                } else {
                    let kind = tiler.kind(&tile_of(number).map_err(place)?)?;
                    kinds.insert(number, kind);
                    tiler.push_kind(kind);
                }
            }
            tiler.end_row()?;
        }
        tiler.finish()
    }
}

/// Whether an object's name is that of a marker.
pub(crate) fn is_called(name: &str, marker: &str) -> bool {
    name.trim().eq_ignore_ascii_case(marker)
}

/// The first names, in quotes.
pub(crate) fn listed<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    let mut quoted: Vec<String> = names.by_ref().take(MOST_LISTED).map(|name| format!("{name:?}")).collect();
    quoted.extend(names.next().map(|_| "...".to_owned()));
    quoted.join(", ")
}

pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
    let cells = rows.saturating_mul(cols);
    if cells == 0 {
        return Err(Error::new("the map has no cells"));
    }
    if cells > MAX_CELLS {
        let limit = format!("the limit for this format is {MAX_CELLS} cells (8192x8192)");
        return Err(Error::new(format!("a map of {rows}x{cols} is too large; {limit}, so crop it or split it")));
    }
    check_memory(cells * BYTES_PER_CELL)
}
