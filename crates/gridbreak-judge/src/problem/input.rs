//! One case of a problem's input, once it has been read.

use gridbreak::{Cell, Grid, GridBuilder};
use gridbreak_formats::Error;

use crate::problem::alphabet::{Alphabet, Symbol};
use crate::problem::size::Size;

pub(crate) struct Input {
    pub size: Size,
    pub cells: Cells,
    pub header: Header,
    /// Where its grid begins in the text, or without one, where it does.
    pub line: usize,
}

pub(crate) enum Cells {
    /// The kind of each tile is its symbol.
    Tiles(Grid),
    /// Row by row.
    Values(Vec<Symbol>),
}

impl Cells {
    /// From the symbols, row by row.
    pub(crate) fn new(alphabet: &Alphabet, size: Size, symbols: Vec<Symbol>) -> Result<Self, Error> {
        if matches!(alphabet, Alphabet::Values(_)) {
            return Ok(Self::Values(symbols));
        }
        let mut builder = GridBuilder::new(size.cols);
        for name in alphabet.names() {
            builder.kind(name)?;
        }
        for row in symbols.chunks(size.cols) {
            builder.push_row(&row.iter().map(|&symbol| symbol as u8).collect::<Vec<_>>())?;
        }
        Ok(Self::Tiles(builder.finish()?))
    }

    pub(crate) fn get(&self, size: Size, cell: Cell) -> Symbol {
        match self {
            Self::Tiles(grid) => grid.kind(cell).unwrap_or(0).into(),
            Self::Values(values) => values[size.index(cell)],
        }
    }

    /// The cells of a symbol. A grid of values has no symbols.
    pub(crate) fn find(&self, symbol: Symbol) -> Vec<Cell> {
        match self {
            Self::Tiles(grid) => grid.find(&grid.kinds()[symbol as usize]).collect(),
            Self::Values(_) => Vec::new(),
        }
    }
}

/// Everything in a case but its grid. What a problem does not have stays zero or empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Header {
    /// One for each number of the input. Only those that are amounts are kept here.
    pub amounts: Vec<u32>,
    pub start: Cell,
    pub goal: Cell,
    pub items: Vec<Item>,
}

impl Header {
    pub(crate) fn new(numbers: usize) -> Self {
        Self { amounts: vec![0; numbers], start: Cell::new(0, 0), goal: Cell::new(0, 0), items: Vec::new() }
    }

    /// The same header, with each of its cells moved to `destination(cell)`.
    pub(crate) fn with_cells_moved(&self, destination: impl Fn(Cell) -> Cell) -> Self {
        let mut moved = self.clone();
        moved.start = destination(self.start);
        moved.goal = destination(self.goal);
        for item in &mut moved.items {
            item.cell = destination(item.cell);
        }
        moved
    }
}

/// A tile that is listed by its place, and not drawn in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Item {
    pub cell: Cell,
    pub amount: u32,
}

impl Item {
    pub(crate) const NONE: Self = Self { cell: Cell::new(0, 0), amount: 0 };
}
