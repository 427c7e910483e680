//! One input of a problem, once it has been read.

use gridbreak::{Cell, Grid};

pub(crate) struct Input {
    pub grid: Grid,
    pub header: Header,
    /// Only whether there is a route is asked, so moves may as well be free.
    pub any_route_will_do: bool,
}

impl Input {
    pub(crate) fn size(&self) -> Size {
        Size { rows: self.grid.rows(), cols: self.grid.cols() }
    }
}

/// Everything in an input but its grid. What a problem does not have stays zero or empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Header {
    pub budget: u32,
    pub extra: u32,
    pub start: Cell,
    pub goal: Cell,
    pub items: Vec<Item>,
}

impl Default for Header {
    fn default() -> Self {
        Self { budget: 0, extra: 0, start: Cell::new(0, 0), goal: Cell::new(0, 0), items: Vec::new() }
    }
}

impl Header {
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

/// A pickup that is listed after the grid, and not drawn in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Item {
    pub cell: Cell,
    pub amount: u32,
}

impl Item {
    /// The name of the tile that holds it. Items of one amount share a tile.
    pub(crate) fn tile_name(self) -> String {
        format!("medicine {}", self.amount)
    }
}

/// The rows and columns of a map.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub(crate) fn area(self) -> usize {
        self.rows * self.cols
    }

    /// The bottom right corner.
    pub(crate) fn last_cell(self) -> Cell {
        Cell::new(self.rows - 1, self.cols - 1)
    }

    pub(crate) fn transposed(self) -> Self {
        Self { rows: self.cols, cols: self.rows }
    }
}
