//! The part of a map that a picture shows.

use gridbreak::Cell;

use crate::survey::{Survey, cells, large_body};

/// The border is this many times thinner than the longer side of what it surrounds.
const SIDE_PER_BORDER: usize = 40;
const LEAST_BORDER: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Window {
    /// Its row and column are even, so that hexagons are shifted as on the whole map.
    pub corner: Cell,
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    /// The known cells and the `visited` ones, with a border. A robot's map is often mostly unknown space.
    pub(super) fn new(survey: &Survey<'_>, visited: impl Iterator<Item = Cell>) -> Self {
        let world = survey.world;
        let grid = world.grid();
        let whole = Self { corner: Cell::new(0, 0), rows: grid.rows(), cols: grid.cols() };
        if !survey.on_map().any(|kind| kind.is_unmapped) {
            return whole;
        }

        let known = cells(world).filter(|&cell| !survey.at(cell).is_unmapped || survey.is_avoided(cell));
        let link_ends = world.rules().get_links().iter().flat_map(|link| [link.get_from(), link.get_to()]);
        let closing = survey.listed_closures().map(|closure| closure.get_cell());
        let (body_rows, body_cols) = large_body(world).unwrap_or((1, 1));
        let bodies = visited.flat_map(|cell| [cell, Cell::new(cell.row + body_rows - 1, cell.col + body_cols - 1)]);
        let in_view = known.chain(link_ends).chain(closing).chain(bodies).filter(|&cell| grid.contains(cell));
        let Some([first, last]) = corners_around(in_view) else { return whole };

        let longer_side = (last.row - first.row).max(last.col - first.col);
        let border = (longer_side / SIDE_PER_BORDER).max(LEAST_BORDER);
        let top = first.row.saturating_sub(border) / 2 * 2;
        let left = first.col.saturating_sub(border) / 2 * 2;
        let rows = (last.row + border + 1).min(grid.rows()) - top;
        let cols = (last.col + border + 1).min(grid.cols()) - left;
        Self { corner: Cell::new(top, left), rows, cols }
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        let Cell { row, col } = self.corner;
        (row..row + self.rows).contains(&cell.row) && (col..col + self.cols).contains(&cell.col)
    }

    /// Row by row.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| self.cell_at(row, col)))
    }

    /// The map's cell at a row and column of the window.
    pub(super) fn cell_at(self, row: usize, col: usize) -> Cell {
        Cell::new(self.corner.row + row, self.corner.col + col)
    }
}

/// The top left and the bottom right.
fn corners_around(mut cells: impl Iterator<Item = Cell>) -> Option<[Cell; 2]> {
    let mut first = cells.next()?;
    let mut last = first;
    for cell in cells {
        first = Cell::new(first.row.min(cell.row), first.col.min(cell.col));
        last = Cell::new(last.row.max(cell.row), last.col.max(cell.col));
    }
    Some([first, last])
}
