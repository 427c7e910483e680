//! The rectangle of the map that an engine works in.

use fearless_simd::Simd;

use super::Budget;
use crate::{Cell, Grid};

#[derive(Clone, Copy)]
pub(super) struct Window {
    pub top: usize,
    pub left: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Window {
    /// The box around two cells, widened by `margin` and cut to the map.
    pub(super) fn around(grid: &Grid, a: Cell, b: Cell, margin: usize) -> Self {
        let span = |a: usize, b: usize, count: usize| {
            let first = a.min(b).saturating_sub(margin);
            (first, count.min(a.max(b).saturating_add(margin).saturating_add(1)) - first)
        };
        let ((top, rows), (left, cols)) = (span(a.row, b.row, grid.rows()), span(a.col, b.col, grid.cols()));
        Self { top, left, rows, cols }
    }

    pub(super) fn area(self) -> usize {
        self.rows * self.cols
    }

    pub(super) fn is_whole(self, grid: &Grid) -> bool {
        self.area() == grid.area()
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let row_of = move |row| (self.left..self.left + self.cols).map(move |col| Cell::new(row, col));
        (self.top..self.top + self.rows).flat_map(row_of)
    }

    /// The cells on those edges of the window that are not edges of the map.
    pub(super) fn inner_edges(self, grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
        let (bottom, right) = (self.top + self.rows, self.left + self.cols);
        let edges = [
            (self.top > 0, Self { rows: 1, ..self }),
            (self.left > 0, Self { cols: 1, ..self }),
            (bottom < grid.rows(), Self { top: bottom - 1, rows: 1, ..self }),
            (right < grid.cols(), Self { left: right - 1, cols: 1, ..self }),
        ];
        edges.into_iter().filter(|&(is_inner, _)| is_inner).flat_map(|(_, edge)| edge.cells())
    }
}

/// Reads rows of a window as one byte of spend for each cell. What no byte budget can pay is 255.
pub(super) struct ByteRows<'a> {
    budget: &'a Budget<'a>,
    window: Window,
    table: Vec<u8>,
}

fn to_byte(spend: u32) -> u8 {
    u8::try_from(spend).unwrap_or(u8::MAX)
}

impl<'a> ByteRows<'a> {
    pub(super) fn new(budget: &'a Budget<'a>, window: Window) -> Self {
        Self { budget, window, table: budget.spends.iter().copied().map(to_byte).collect() }
    }

    /// Fills `out`, which is as wide as the window, from the window's row number `row`.
    #[inline(always)]
    pub(super) fn read<S: Simd>(&self, simd: S, row: usize, out: &mut [u8]) {
        let (grid, patches) = (&self.budget.task.world.grid, &self.budget.patches);
        let first = grid.index(Cell::new(self.window.top + row, self.window.left));
        grid.cells.translate(simd, first as usize, &self.table, out);
        for &(index, spend) in &patches[patches.partition_point(|&(index, _)| index < first)..] {
            let Some(cell) = out.get_mut((index - first) as usize) else { break };
            *cell = to_byte(spend);
        }
    }
}
