//! What a cell's text stands for.

use gridbreak::Rules;

use super::numbers::{Numbers, has_doubtful_comma, is_number, number_or_no_data, shortest_form};
use crate::error::Error;
use crate::input::text::{may_be_malformed, not_utf8};

pub(crate) const FLOOR: &str = ".";
pub(crate) const WALL: &str = "#";

/// What people draw walls and floor with. They stand for those unless the rules say otherwise.
pub(crate) const WALL_GLYPHS: [char; 9] = ['█', '▓', '▉', '■', '▪', '◼', '◾', '⬛', '🧱'];
pub(crate) const FLOOR_GLYPHS: [char; 7] = ['░', '□', '▫', '◻', '◽', '⬜', '·'];
/// These ask for a symbol to be shown as text or as an emoji. Keyboards add them unseen.
const VARIATION_SELECTORS: [char; 2] = ['\u{fe0e}', '\u{fe0f}'];

/// A wrong file can have a megabyte in one cell, and an error shows only this many characters of it.
const MOST_SHOWN_CHARS: usize = 40;

#[derive(Clone, Copy)]
pub(crate) struct Legend<'a> {
    pub rules: &'a Rules,
    pub numbers: Numbers,
    /// The file is not all UTF-8.
    pub has_malformed_bytes: bool,
}

impl<'a> Legend<'a> {
    /// For a file whose cells are not text.
    pub(crate) fn new(rules: &'a Rules, numbers: Numbers) -> Self {
        Self { rules, numbers, has_malformed_bytes: false }
    }

    /// The number of a cell, unless numbers name tiles. It is not finite where there is no data.
    pub(crate) fn value(self, cell: &str) -> Option<f64> {
        if self.numbers == Numbers::Tiles { None } else { number_or_no_data(cell) }
    }

    pub(crate) fn is_malformed(self, cell: &str) -> bool {
        self.has_malformed_bytes && may_be_malformed(cell)
    }

    /// Whether the text can be read as a cell.
    pub(crate) fn is_cell(self, cell: &str) -> bool {
        self.value(cell).is_some() || tile_name(self.rules, cell).is_some()
    }

    /// Among numbers, a space only ever separates.
    pub(crate) fn space_is_tile(self) -> bool {
        !self.numbers.are_values() && self.rules.get_tile(" ").is_some()
    }

    pub(crate) fn tile(self, cell: &str) -> Result<String, Error> {
        if self.is_malformed(cell) {
            return Err(Error::new(not_utf8("this tile")));
        }
        tile_name(self.rules, cell).ok_or_else(|| {
            if self.numbers != Numbers::Tiles && has_doubtful_comma(cell) {
                return Error::new(format!(
                    "the comma in {cell:.40} could mark decimals or thousands; write it without"
                ));
            }
            unknown_tile(self.rules, shortest_form(cell).as_deref().unwrap_or(cell))
        })
    }
}

/// The tile that a cell's text names: as it is written, as a number in its shortest form, or as a glyph.
pub fn tile_name(rules: &Rules, cell: &str) -> Option<String> {
    if rules.get_tile(cell).is_some() {
        return Some(cell.to_owned());
    }
    if cell.is_ascii() {
        return shortest_form(cell).filter(|name| rules.get_tile(name).is_some());
    }
    let bare = cell.replace(VARIATION_SELECTORS, "");
    let names = rules.get_tiles().keys().chain(rules.get_start_markers()).chain(rules.get_goal_markers());
    for name in names {
        if name.replace(VARIATION_SELECTORS, "") == bare {
            return Some(name.clone());
        }
    }
    let glyph: char = bare.parse().ok()?;
    if WALL_GLYPHS.contains(&glyph) {
        Some(WALL.to_owned())
    } else if FLOOR_GLYPHS.contains(&glyph) {
        Some(FLOOR.to_owned())
    } else if glyph.is_whitespace() {
        // Web pages have spaces that do not break, and wide glyphs go with wide spaces.
        rules.get_tile(" ").map(|_| " ".to_owned())
    } else {
        None
    }
}

pub(crate) fn unknown_tile(rules: &Rules, name: &str) -> Error {
    let shown: String = name.chars().take(MOST_SHOWN_CHARS).collect();
    let cause = gridbreak::internal::unknown_tile(rules, &shown);
    let advice = if is_number(name) {
        "If the numbers are costs, use --costs; if not, define the tile with --rules"
    } else {
        "Define it with --rules"
    };
    let full_stop = if cause.ends_with(['?', '.']) { "" } else { "." };
    Error::new(format!("{cause}{full_stop} {advice}"))
}
