//! How a row is cut into cells, and what can be wrong with one.

use crate::problem::alphabet::Alphabet;
use crate::problem::layout::Style;
use crate::read::text::{column_after, column_of};

/// What is wrong with a row.
pub(super) struct Fault {
    /// From 0. It is the number of cells if one is missing.
    pub cell: usize,
    pub cause: String,
}

impl Fault {
    pub(super) fn of_length(cells: usize, expected: usize) -> Self {
        let fault = if cells > expected { "long" } else { "short" };
        Self {
            cell: cells.min(expected),
            cause: format!("this row is too {fault}: it has {cells} cells where {expected} are expected"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cutting {
    /// Each character is a cell, and white space means nothing.
    Chars,
    /// White space separates cells.
    Words,
}

impl Cutting {
    pub(super) fn of(alphabet: &Alphabet, style: Style) -> Self {
        let may_be_wide = matches!(alphabet, Alphabet::Values(_)) || alphabet.names().iter().any(|name| name.len() > 1);
        if style == Style::JsonNumbers || (style == Style::Spaced && may_be_wide) { Self::Words } else { Self::Chars }
    }

    pub(super) fn cells(self, text: &str) -> impl Iterator<Item = &str> {
        let ends_cell = move |_: char| self == Self::Chars;
        text.split_whitespace().flat_map(move |word| word.split_inclusive(ends_cell))
    }

    /// Where a cell of a line is, or would be.
    pub(super) fn column(self, text: &str, cell: usize) -> usize {
        self.cells(text).nth(cell).map_or_else(|| column_after(text), |word| column_of(word, text))
    }
}
