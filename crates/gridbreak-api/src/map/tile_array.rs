//! Tiles given as an array.

use gridbreak::{Cell, Grid, GridBuilder};
use gridbreak_formats::Error;

/// A number for each cell, and the tile that each number stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TileArray {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub cols: usize,
    /// The names of the tiles.
    pub names: Vec<String>,
    /// Each cell's position in `names`, row by row.
    pub kinds: Vec<u16>,
}

impl TileArray {
    /// The tiles of a grid.
    pub fn of(grid: &Grid) -> Self {
        let mut kinds = Vec::with_capacity(grid.rows() * grid.cols());
        for row in 0..grid.rows() {
            kinds.extend((0..grid.cols()).filter_map(|col| grid.kind(Cell::new(row, col))));
        }
        Self { rows: grid.rows(), cols: grid.cols(), names: grid.kinds().to_vec(), kinds }
    }

    /// A grid of these tiles, with no layers.
    ///
    /// # Errors
    /// If no map can have this size, there is not one kind for each cell, or a kind has no name.
    pub fn to_grid(&self) -> Result<Grid, Error> {
        let Self { rows, cols, names, kinds } = self;
        Grid::check_size(*rows, *cols)?;
        if kinds.len() != rows * cols {
            return Err(Error::new(format!("there are {} tiles, but the map has {rows}x{cols} cells", kinds.len())));
        }
        let mut builder = GridBuilder::new(*cols);
        for name in names {
            builder.kind(name)?;
        }
        for row in kinds.chunks(*cols) {
            builder.push_row(row)?;
        }
        Ok(builder.finish()?)
    }

    /// The number that stands for `name`, which is added if it is new.
    pub(super) fn kind_of(&mut self, name: &str) -> Result<u16, Error> {
        let position = self.names.iter().position(|known| known == name).unwrap_or(self.names.len());
        if position == self.names.len() {
            self.names.push(name.to_owned());
        }
        u16::try_from(position)
            .map_err(|_| Error::new(format!("the map has more than {} different tiles", Grid::MAX_KINDS)))
    }
}
