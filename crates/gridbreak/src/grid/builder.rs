use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{Grid, Packed};
use crate::Error;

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
        Self(Grid {
            rows: 0,
            cols,
            names: Vec::new(),
            kind_of: FxHashMap::default(),
            cells: Packed::new(),
            costs: None,
            spends: BTreeMap::new(),
        })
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
        let highest = row
            .first()
            .map_or(0, |&first| row.iter().fold(first, |most, &kind| if kind > most { kind } else { most }).into());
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
    pub fn finish(self) -> Result<Grid, Error> {
        Grid::check_size(self.0.rows, self.0.cols)?;
        Ok(self.0)
    }
}
