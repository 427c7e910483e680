//! Where cells lie, on squares and on hexagons. Measures are in halves of a row or a column, so they are whole.

use gridbreak::{Cell, Direction, Hex, World};

/// How a grid's cells are arranged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lattice {
    Squares,
    /// Hexagons, in which the rows of this parity are shifted right.
    ShiftedRows(usize),
    /// Hexagons, in which the columns of this parity are shifted down.
    ShiftedCols(usize),
}

impl Lattice {
    pub(crate) fn of(world: &World) -> Self {
        match world.rules().get_movement().get_hex() {
            Some(Hex::EvenR) => Self::ShiftedRows(0),
            Some(Hex::OddR) => Self::ShiftedRows(1),
            Some(Hex::EvenQ) => Self::ShiftedCols(0),
            Some(Hex::OddQ) => Self::ShiftedCols(1),
            None => Self::Squares,
        }
    }

    /// How far right and how far down a cell is.
    pub(crate) fn place(self, cell: Cell) -> (isize, isize) {
        let x = 2 * cell.col as isize;
        let y = 2 * cell.row as isize;
        match self {
            Self::ShiftedRows(parity) if cell.row % 2 == parity => (x + 1, y),
            Self::ShiftedCols(parity) if cell.col % 2 == parity => (x, y + 1),
            _ => (x, y),
        }
    }

    /// How far right and how far down one move goes.
    pub(crate) fn offset(self, direction: Direction) -> (isize, isize) {
        let (x, y) = signs_of(direction);
        let is_slanted = x != 0 && y != 0;
        match self {
            Self::ShiftedRows(_) if is_slanted => (x, 2 * y),
            Self::ShiftedCols(_) if is_slanted => (2 * x, y),
            _ => (2 * x, 2 * y),
        }
    }

    /// The direction of the move between two cells, if they touch.
    pub(crate) fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        let (from_x, from_y) = self.place(from);
        let (to_x, to_y) = self.place(to);
        let offset = (to_x - from_x, to_y - from_y);
        let all = [Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft];
        all.into_iter().find(|&direction| self.offset(direction) == offset)
    }
}

fn signs_of(direction: Direction) -> (isize, isize) {
    match direction {
        Direction::Up => (0, -1),
        Direction::UpRight => (1, -1),
        Direction::Right => (1, 0),
        Direction::DownRight => (1, 1),
        Direction::Down => (0, 1),
        Direction::DownLeft => (-1, 1),
        Direction::Left => (-1, 0),
        Direction::UpLeft => (-1, -1),
    }
}
