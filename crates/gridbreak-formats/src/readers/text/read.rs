//! Reads a text map in the style that the user chose, or else in the one that its rows show.

use gridbreak::{Grid, Rules};

use super::spaces::Doubts;
use super::{cells, header, row};
use crate::error::Error;

#[derive(Clone, Copy)]
pub(crate) enum Style {
    /// The rows must show it. A map that can be read in two ways is refused.
    Unstated,
    /// A doubtful header, margin or separator is just that, and no cell.
    Pasted,
    /// Every character is a cell.
    Chars,
    /// White space separates cells.
    Spaced,
}

pub(crate) fn read(text: &str, style: Style, rules: &Rules) -> Result<Grid, Error> {
    let rows = row::rows_of(text);
    match style {
        Style::Unstated => header::read_below_any(&rows, rules, Doubts::Refuse),
        Style::Pasted => header::read_below_any(&rows, rules, Doubts::NotCells),
        Style::Chars => cells::padded_characters(&rows, rules),
        Style::Spaced => cells::words(&row::without_margins(&rows), rules, cells::NO_HINT),
    }
}
