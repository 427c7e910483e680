//! Reads a text map in the style that the user chose, or else in the one that its rows show.

use gridbreak::Grid;

use super::spaces::Doubts;
use super::{cells, header, row};
use crate::error::Error;
use crate::readers::legend::Legend;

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

pub(crate) fn read(text: &str, style: Style, legend: Legend<'_>) -> Result<Grid, Error> {
    let rows = row::rows_of(text);
    match style {
        Style::Unstated => header::read_below_any(&rows, legend, Doubts::Refuse),
        Style::Pasted => header::read_below_any(&rows, legend, Doubts::NotCells),
        Style::Chars => cells::padded_characters(&rows, legend),
        Style::Spaced => cells::words(&row::without_margins(&rows), legend, cells::NO_HINT),
    }
}
