//! Tiles given as an array.

use gridbreak::internal::unknown_tile;
use gridbreak::{Cell, Grid, GridBuilder, Rules};
use gridbreak_formats::Error;
use gridbreak_formats::internal::{IMPASSABLE, check_memory, tile_name};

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
        check_memory(2 * size_of_val(kinds.as_slice()))?;
        let mut builder = GridBuilder::new(*cols);
        for name in names {
            builder.kind(name)?;
        }
        for row in kinds.chunks(*cols) {
            builder.push_row(row)?;
        }
        Ok(builder.finish()?)
    }

    /// Gives each glyph and each `float32` the name of the tile that it stands for.
    ///
    /// # Errors
    /// If a cell has a tile that the rules lack.
    pub(super) fn resolve_names(&mut self, rules: &Rules) -> Result<(), Error> {
        for kind in 0..self.names.len() {
            let name = &self.names[kind];
            if is_defined(rules, name) || !self.kinds.iter().any(|&other| usize::from(other) == kind) {
                continue;
            }
            let Some(known) = other_name(rules, name) else { return Err(self.first_unknown_tile(rules)) };
            let known = self.kind_of(&known)?;
            self.kinds.iter_mut().filter(|other| usize::from(**other) == kind).for_each(|other| *other = known);
        }
        Ok(())
    }

    /// The names may be in any order, so the cells are gone through.
    fn first_unknown_tile(&self, rules: &Rules) -> Error {
        let known: Vec<bool> =
            self.names.iter().map(|name| is_defined(rules, name) || other_name(rules, name).is_some()).collect();
        let index = self.kinds.iter().position(|&kind| !known[usize::from(kind)]).unwrap_or_default();
        let name = &self.names[usize::from(self.kinds[index])];
        let cell = Cell::new(index / self.cols, index % self.cols);
        let is_number = name.parse::<f64>().is_ok();
        let or_costs = if is_number { ", or if the numbers are costs, pass them as `cost`" } else { "" };
        Error::new(format!("cell {cell}: {} (define it in the rules{or_costs})", unknown_tile(rules, name)))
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

fn is_defined(rules: &Rules, name: &str) -> bool {
    rules.get_tile(name).is_some() || name == IMPASSABLE
}

/// The tile that a name which the rules lack stands for. A `float32` holds 0.1 as 0.10000000149011612, and is still 0.1.
pub(super) fn other_name(rules: &Rules, name: &str) -> Option<String> {
    if !name.is_ascii() {
        return tile_name(rules, name);
    }
    let number: f64 = name.parse().ok()?;
    let narrowed = |number: f64| f64::from(number as f32).to_bits();
    let is_twin = |other: f64| narrowed(other) == number.to_bits() || narrowed(number) == other.to_bits();
    rules.get_tiles().keys().find(|known| known.parse().is_ok_and(is_twin)).cloned()
}
