//! The sides of a map.

use gridbreak::Cell;

/// A map's floors lie one below the other, so a [`Cell`] counts its row through all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub floors: usize,
    /// Of one floor.
    pub rows: usize,
    pub cols: usize,
}

/// The floor, the row on it, and the column.
pub(crate) type Position = [usize; 3];

// The places of the axes in a position.
pub(crate) const FLOORS: usize = 0;
pub(crate) const ROWS: usize = 1;
pub(crate) const COLS: usize = 2;

impl From<Position> for Size {
    fn from([floors, rows, cols]: Position) -> Self {
        Self { floors, rows, cols }
    }
}

impl Size {
    pub(crate) fn sides(self) -> Position {
        [self.floors, self.rows, self.cols]
    }

    /// The rows of all floors.
    pub(crate) fn height(self) -> usize {
        self.floors.saturating_mul(self.rows)
    }

    pub(crate) fn area(self) -> usize {
        self.height().saturating_mul(self.cols)
    }

    /// The bottom right corner of the last floor.
    pub(crate) fn last_cell(self) -> Cell {
        Cell::new(self.height() - 1, self.cols - 1)
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows, ..self }
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row < self.height() && cell.col < self.cols
    }

    pub(crate) fn index(self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// Row by row.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height()).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }

    pub(crate) fn position(self, cell: Cell) -> Position {
        [cell.row / self.rows, cell.row % self.rows, cell.col]
    }

    pub(crate) fn cell_at(self, [floor, row, col]: Position) -> Cell {
        Cell::new(floor * self.rows + row, col)
    }

    /// The cell one step along an axis, if that is on the map.
    pub(crate) fn beside(self, cell: Cell, axis: usize, step: isize) -> Option<Cell> {
        let mut position = self.position(cell);
        position[axis] = position[axis].checked_add_signed(step).filter(|&next| next < self.sides()[axis])?;
        Some(self.cell_at(position))
    }

    pub(crate) fn neighbors(self, cell: Cell) -> impl Iterator<Item = Cell> {
        [FLOORS, ROWS, COLS]
            .into_iter()
            .flat_map(move |axis| [-1, 1].map(|step| self.beside(cell, axis, step)))
            .flatten()
    }

    /// Of its own floor.
    pub(crate) fn is_on_border(self, cell: Cell) -> bool {
        let row = cell.row % self.rows;
        row == 0 || row == self.rows - 1 || cell.col == 0 || cell.col == self.cols - 1
    }
}
