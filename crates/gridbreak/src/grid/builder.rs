//! The ways to make a grid.

use super::Grid;
use crate::base::cell::Cell;
use crate::base::error::Error;

/// Builds a [`Grid`] row by row from numbered tile kinds: the fast way to load a large map.
///
/// ```
/// # use gridbreak::{Cell, GridBuilder};
/// let mut builder = GridBuilder::new(3);
/// let (floor, wall) = (builder.kind(".")?, builder.kind("#")?);
/// builder.push_row(&[floor, wall, floor])?;
/// assert_eq!(builder.finish()?.tile(Cell::new(0, 1)), Some("#"));
/// # Ok::<(), gridbreak::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct GridBuilder(Grid);

impl GridBuilder {
    /// Starts a grid of `cols` columns. Memory is taken only as rows arrive.
    pub fn new(cols: usize) -> Self {
        Self(Grid::without_rows(cols))
    }

    /// The number that stands for the tile `name` in rows. Kinds are numbered from 0 in order of first mention.
    ///
    /// # Errors
    /// If there would be more than [`Grid::MAX_KINDS`] kinds.
    pub fn kind(&mut self, name: &str) -> Result<u16, Error> {
        self.0.intern(name)
    }

    /// Adds a row of kinds, given as `u8` or `u16`.
    ///
    /// # Errors
    /// If the row has the wrong length or an unknown kind, or the grid would exceed [`Grid::MAX_CELLS`].
    pub fn push_row<T: Copy + Ord + Into<u16>>(&mut self, row: &[T]) -> Result<(), Error> {
        let grid = &mut self.0;
        if row.len() != grid.cols {
            return Err(Error::in_map(format!("row {} has {} cells, not {}", grid.rows, row.len(), grid.cols)));
        }
        Grid::check_size(grid.rows + 1, grid.cols)?;
        let highest = highest_kind(row);
        if usize::from(highest) >= grid.names.len() {
            return Err(Error::in_map(format!("row {} has the kind {highest}, which has no name", grid.rows)));
        }
        grid.cells.extend(row);
        grid.rows += 1;
        Ok(())
    }

    /// The finished grid.
    ///
    /// # Errors
    /// If it has no cells.
    pub fn finish(mut self) -> Result<Grid, Error> {
        Grid::check_size(self.0.rows, self.0.cols)?;
        self.0.counts = self.0.cells.count_each(self.0.names.len());
        Ok(self.0)
    }
}

/// Written as a loop over values, which the compiler turns into vector instructions.
fn highest_kind<T: Copy + Ord + Into<u16>>(row: &[T]) -> u16 {
    let Some(mut highest) = row.first().copied() else { return 0 };
    for &kind in row {
        highest = if kind > highest { kind } else { highest };
    }
    highest.into()
}

impl Grid {
    /// A grid from rows of text, one character for each cell.
    ///
    /// # Errors
    /// If the rows differ in length, or the size fails [`Grid::check_size`].
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, Error> {
        let mut rows = rows.into_iter().peekable();
        let cols = rows.peek().map_or(0, |row| row.as_ref().chars().count());
        let mut builder = GridBuilder::new(cols);
        let mut kinds = Vec::new();
        for row in rows {
            kinds.clear();
            for symbol in row.as_ref().chars() {
                kinds.push(builder.kind(symbol.encode_utf8(&mut [0; 4]))?);
            }
            builder.push_row(&kinds)?;
        }
        builder.finish()
    }

    /// A grid whose cells have the tiles that `tile` names.
    ///
    /// # Errors
    /// If the size fails [`Grid::check_size`], or there are more than [`Grid::MAX_KINDS`] names.
    pub fn from_fn<T: AsRef<str>>(rows: usize, cols: usize, mut tile: impl FnMut(Cell) -> T) -> Result<Self, Error> {
        Self::check_size(rows, cols)?;
        let mut builder = GridBuilder::new(cols);
        let mut kinds = Vec::new();
        for row in 0..rows {
            kinds.clear();
            for col in 0..cols {
                kinds.push(builder.kind(tile(Cell::new(row, col)).as_ref())?);
            }
            builder.push_row(&kinds)?;
        }
        builder.finish()
    }
}
