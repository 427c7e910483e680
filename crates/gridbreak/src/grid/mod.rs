//! Tiles and per-cell layers.

pub(crate) mod builder;
pub(crate) mod hex;
pub(crate) mod layers;
pub(crate) mod packed;

use rustc_hash::FxHashMap;

use self::layers::{Layers, check_cost, check_height};
use self::packed::Packed;
use crate::base::cell::Cell;
use crate::base::error::Error;

/// Which tile stands on each cell, with optional per-cell layers of cost, spending, height and closing.
#[derive(Clone, Debug)]
pub struct Grid {
    rows: usize,
    cols: usize,
    names: Vec<String>,
    kind_of: FxHashMap<String, u16>,
    /// How many cells have each kind.
    counts: Vec<usize>,
    pub(crate) cells: Packed,
    pub(crate) layers: Layers,
}

impl Grid {
    /// The most cells in a grid: 16384 x 16384, in any shape.
    pub const MAX_CELLS: usize = 1 << 28;
    /// The most different tiles in a grid.
    pub const MAX_KINDS: usize = 1 << 16;
    /// The closing step of a cell that never closes.
    pub const NEVER: u32 = u32::MAX;

    /// Checks a size before any memory is taken for it.
    ///
    /// # Errors
    /// If the grid would be empty or have more than [`Grid::MAX_CELLS`] cells.
    pub fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
        match rows.saturating_mul(cols) {
            0 => Err(Error::in_map("the map has no cells")),
            1..=Self::MAX_CELLS => Ok(()),
            _ => Err(Error::in_map(format!(
                "a map of {rows}x{cols} is too large; the limit is {} cells (16384x16384), so crop it or make its cells larger",
                Self::MAX_CELLS
            ))),
        }
    }

    /// Adds a cost factor for each cell, row by row. It multiplies the tile's own `cost`.
    ///
    /// # Errors
    /// If there is not one value for each cell, or a value is outside 0 to 1,000,000.
    pub fn with_costs(mut self, costs: Vec<f64>) -> Result<Self, Error> {
        self.check_layer(costs.len())?;
        for (index, &cost) in costs.iter().enumerate() {
            check_cost(cost, || self.cell(index as u32))?;
        }
        self.layers.costs = Some(costs);
        Ok(self)
    }

    /// Adds an amount of `resource` to pay on each cell, row by row. It adds to the tile's own `spend`.
    ///
    /// # Errors
    /// If there is not one value for each cell.
    pub fn with_spend(mut self, resource: impl Into<String>, amounts: Vec<u32>) -> Result<Self, Error> {
        self.check_layer(amounts.len())?;
        self.layers.spends.insert(resource.into(), amounts);
        Ok(self)
    }

    /// Adds a height for each cell, row by row. It adds to the tile's own `height`.
    ///
    /// # Errors
    /// If there is not one value for each cell, or a value is outside -1,000,000 to 1,000,000.
    pub fn with_heights(mut self, heights: Vec<f64>) -> Result<Self, Error> {
        self.check_layer(heights.len())?;
        for (index, &height) in heights.iter().enumerate() {
            check_height(height).map_err(|cause| Error::at_cell(self.cell(index as u32), cause))?;
        }
        self.layers.heights = Some(heights);
        Ok(self)
    }

    /// Adds a closing step for each cell, row by row, for fire and floods: neither that step nor any later one may
    /// end on the cell. Steps count from 1, and [`Grid::NEVER`] leaves a cell open.
    ///
    /// # Errors
    /// If there is not one value for each cell.
    pub fn with_closing_steps(mut self, steps: Vec<u32>) -> Result<Self, Error> {
        self.check_layer(steps.len())?;
        self.layers.closing_steps = Some(steps);
        Ok(self)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether `cell` is on the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The name of the tile on `cell`, if the cell is on the grid.
    pub fn tile(&self, cell: Cell) -> Option<&str> {
        self.kind(cell).map(|kind| self.names[usize::from(kind)].as_str())
    }

    /// The position in [`Grid::kinds`] of the tile on `cell`, if the cell is on the grid.
    #[inline]
    pub fn kind(&self, cell: Cell) -> Option<u16> {
        self.contains(cell).then(|| self.cells.get(self.index(cell) as usize) as u16)
    }

    /// The names of the tiles that the grid has or has had.
    pub fn kinds(&self) -> &[String] {
        &self.names
    }

    /// The cells that have the tile `name`, row by row.
    pub fn find(&self, name: &str) -> impl Iterator<Item = Cell> + use<'_> {
        let kind = self.kind_of.get(name).copied();
        kind.into_iter().flat_map(|kind| self.indexes_of(kind.into())).map(|index| self.cell(index))
    }

    /// The layer of cost factors, if there is one.
    pub fn costs(&self) -> Option<&[f64]> {
        self.layers.costs.as_deref()
    }

    /// Each layer of spending, with the name of its resource.
    pub fn spends(&self) -> impl Iterator<Item = (&str, &[u32])> {
        self.layers.spends.iter().map(|(name, amounts)| (name.as_str(), amounts.as_slice()))
    }

    /// The layer of heights, if there is one.
    pub fn heights(&self) -> Option<&[f64]> {
        self.layers.heights.as_deref()
    }

    /// The layer of closing steps, if there is one.
    pub fn closing_steps(&self) -> Option<&[u32]> {
        self.layers.closing_steps.as_deref()
    }

    fn without_rows(cols: usize) -> Self {
        let kind_of = FxHashMap::default();
        Self {
            rows: 0,
            cols,
            names: Vec::new(),
            kind_of,
            counts: Vec::new(),
            cells: Packed::new(),
            layers: Layers::default(),
        }
    }

    pub(crate) fn bottom_right(&self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    pub(crate) fn area(&self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> u32 {
        (cell.row * self.cols + cell.col) as u32
    }

    /// The index of a cell that a user named as `what`, or why it has none.
    pub(crate) fn locate(&self, what: &str, cell: Cell) -> Result<u32, String> {
        if self.contains(cell) {
            return Ok(self.index(cell));
        }
        let corner = self.bottom_right();
        Err(format!("{what} {cell} is outside the map, whose cells are ROW,COL from 0,0 to {corner}"))
    }

    #[inline]
    pub(crate) fn cell(&self, index: u32) -> Cell {
        Cell::from_index(index, self.cols as u32)
    }

    pub(crate) fn count_of(&self, kind: usize) -> usize {
        self.counts[kind]
    }

    pub(crate) fn set_kind(&mut self, index: u32, kind: u16) {
        self.counts[self.cells.get(index as usize)] -= 1;
        self.counts[usize::from(kind)] += 1;
        self.cells.set(index as usize, kind);
    }

    pub(crate) fn indexes_of(&self, kind: usize) -> impl Iterator<Item = u32> + use<'_> {
        let mut from = 0;
        std::iter::from_fn(move || {
            let index = self.cells.find(kind, from)?;
            from = index + 1;
            Some(index as u32)
        })
        .take(self.counts[kind])
    }

    pub(crate) fn intern(&mut self, name: &str) -> Result<u16, Error> {
        if let Some(&kind) = self.kind_of.get(name) {
            return Ok(kind);
        }
        let kind = u16::try_from(self.names.len())
            .map_err(|_| Error::in_map(format!("the map has more than {} different tiles", Self::MAX_KINDS)))?;
        self.names.push(name.to_owned());
        self.counts.push(0);
        self.kind_of.insert(name.to_owned(), kind);
        self.cells.widen(self.names.len());
        Ok(kind)
    }

    fn check_layer(&self, len: usize) -> Result<(), Error> {
        if len == self.area() {
            return Ok(());
        }
        Err(Error::in_map(format!("a layer has {len} values, but the map has {}x{} cells", self.rows, self.cols)))
    }
}
