//! The solid cells and their corners as bits, by rows and by columns, for jump point search.
//!
//! The map is cut into blocks of 64 x 64 cells. Each is built when a search first looks at it, so a short query
//! does not pay for a huge map, and an edit discards only the blocks that it touches.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};

use fearless_simd::{Level, dispatch};

use super::jump::{Heading, Point};
use crate::base::cell::Cell;
use crate::grid::Grid;
use crate::rules::model::TileRule;

/// The side of a block: a bit of a word for each cell.
pub(crate) const SIDE: i32 = 64;
const LINES: usize = SIDE as usize;

/// Blocks with nothing in them but open cells, or walls, are shared.
static OPEN: LazyLock<Arc<Block>> = LazyLock::new(|| Block::filled(0));
static WALLED: LazyLock<Arc<Block>> = LazyLock::new(|| Block::filled(u64::MAX));

/// A part of a row or a column. The lowest bit is its left or top cell.
///
/// A *corner* is an open cell with a solid one diagonally next to it, and two open cells between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Solid, or off the map.
    pub walls: u64,
    /// The corners whose solid cell lies toward the lower bits. A run toward the higher bits has just passed it.
    pub forward_corners: u64,
    /// Those whose solid cell lies toward the higher bits.
    pub backward_corners: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    pub rows: [Line; LINES],
    pub cols: [Line; LINES],
}

/// The blocks row by row, with a ring of walls around the map. Empty until first used.
#[derive(Clone, Debug, Default)]
pub(super) struct Blocks(OnceLock<Vec<OnceLock<Arc<Block>>>>);

impl Blocks {
    pub(super) fn of<'a>(&'a self, grid: &'a Grid, tiles: &'a [TileRule], bytes_added: &'a AtomicUsize) -> Bitmap<'a> {
        let blocks = self.0.get_or_init(|| vec![OnceLock::new(); count_blocks(grid)]);
        Bitmap { blocks, stride: with_ring(grid.cols()), grid, tiles, bytes_added }
    }

    /// Takes note that a cell has become solid, or has ceased to be.
    pub(super) fn mend(&mut self, cell: Cell, grid: &Grid) {
        let Some(blocks) = self.0.get_mut() else { return };
        for row in [cell.row as i32 - 1, cell.row as i32 + 1] {
            for col in [cell.col as i32 - 1, cell.col as i32 + 1] {
                blocks[block_number(row, col, with_ring(grid.cols()))].take();
            }
        }
    }
}

/// The blocks that cover a grid and the ring around it.
pub(crate) fn count_blocks(grid: &Grid) -> usize {
    with_ring(grid.rows()) * with_ring(grid.cols())
}

fn with_ring(cells: usize) -> usize {
    cells.div_ceil(LINES) + 2
}

#[inline(always)]
fn block_number(row: i32, col: i32, stride: usize) -> usize {
    (row + SIDE) as usize / LINES * stride + (col + SIDE) as usize / LINES
}

/// Rows and columns may lie one cell off the map.
#[derive(Clone, Copy)]
pub(crate) struct Bitmap<'a> {
    blocks: &'a [OnceLock<Arc<Block>>],
    stride: usize,
    grid: &'a Grid,
    tiles: &'a [TileRule],
    bytes_added: &'a AtomicUsize,
}

impl<'a> Bitmap<'a> {
    /// The block that holds a cell.
    #[inline(always)]
    pub(crate) fn block(&self, row: i32, col: i32) -> &'a Block {
        let number = block_number(row, col, self.stride);
        match self.blocks[number].get() {
            Some(block) => block,
            None => self.add_block(number),
        }
    }

    #[inline(always)]
    pub(crate) fn is_wall(&self, row: i32, col: i32) -> bool {
        self.block(row, col).is_wall(row, col)
    }

    #[inline(always)]
    pub(crate) fn is_corner(&self, row: i32, col: i32) -> bool {
        self.block(row, col).is_corner(row, col)
    }

    /// Whether a straight run with this heading has just passed a solid cell beside it.
    pub(crate) fn is_corner_toward(&self, Point { row, col }: Point, heading: Heading) -> bool {
        let block = self.block(row, col);
        let (lines, line, position) = if heading.rows == 0 { (&block.rows, row, col) } else { (&block.cols, col, row) };
        let line = &lines[line as usize % LINES];
        let corners = if heading.rows + heading.cols > 0 { line.forward_corners } else { line.backward_corners };
        corners >> (position as usize % LINES) & 1 == 1
    }

    /// What the blocks take that were built through this view.
    #[inline(always)]
    pub(crate) fn bytes_added(&self) -> usize {
        self.bytes_added.load(Ordering::Relaxed)
    }

    #[cold]
    fn add_block(&self, number: usize) -> &'a Block {
        let top = (number / self.stride * LINES) as isize - SIDE as isize;
        let left = (number % self.stride * LINES) as isize - SIDE as isize;
        self.blocks[number].get_or_init(|| {
            let open = self.open_cells(top, left);
            Block::shared(&open).unwrap_or_else(|| {
                self.bytes_added.fetch_add(size_of::<Block>(), Ordering::Relaxed);
                Block::new(&open)
            })
        })
    }

    /// The open cells of a block and of the cells around it: 66 rows of 66 bits.
    fn open_cells(&self, top: isize, left: isize) -> [u128; LINES + 2] {
        let mut rows = [0; LINES + 2];
        let grid = self.grid;
        let is_on_map = |position: isize, size: usize| (0..size as isize).contains(&position);
        if !is_on_map(top, grid.rows()) || !is_on_map(left, grid.cols()) {
            return rows;
        }
        let left = left as usize;
        let width = LINES.min(grid.cols() - left);
        let open_kinds: Vec<u8> = self.tiles.iter().map(|rule| u8::from(!rule.solid)).collect();
        let bit_at = |index: usize| u128::from(open_kinds[grid.cells.get(index)]);
        let level = Level::new();
        for (row, bits) in (top - 1..).zip(&mut rows).filter(|&(row, _)| is_on_map(row, grid.rows())) {
            let first = row as usize * grid.cols() + left;
            *bits = u128::from(dispatch!(level, simd => grid.cells.select(simd, first, width, &open_kinds))) << 1;
            if left > 0 {
                *bits |= bit_at(first - 1);
            }
            if left + LINES < grid.cols() {
                *bits |= bit_at(first + LINES) << (LINES + 1);
            }
        }
        rows
    }
}

impl Block {
    /// The row and the column are those of the map.
    #[inline(always)]
    pub(crate) fn is_wall(&self, row: i32, col: i32) -> bool {
        self.rows[row as usize % LINES].walls >> (col as usize % LINES) & 1 == 1
    }

    #[inline(always)]
    pub(crate) fn is_corner(&self, row: i32, col: i32) -> bool {
        let line = &self.rows[row as usize % LINES];
        (line.forward_corners | line.backward_corners) >> (col as usize % LINES) & 1 == 1
    }

    fn filled(walls: u64) -> Arc<Self> {
        let lines = [Line { walls, forward_corners: 0, backward_corners: 0 }; LINES];
        Arc::new(Self { rows: lines, cols: lines })
    }

    fn shared(open: &[u128; LINES + 2]) -> Option<Arc<Self>> {
        if open.iter().all(|&row| row == 0) {
            return Some(Arc::clone(&WALLED));
        }
        open.iter().all(|&row| row == (1 << (LINES + 2)) - 1).then(|| Arc::clone(&OPEN))
    }

    fn new(open: &[u128; LINES + 2]) -> Arc<Self> {
        let mut rows = WALLED.rows;
        let mut walls = [0; LINES];
        let mut passed_going_down = [0; LINES];
        let mut passed_going_up = [0; LINES];
        for row in 0..LINES {
            let here = open[row + 1];
            let [up_left, up_right] = corners_toward(open[row], here);
            let [down_left, down_right] = corners_toward(open[row + 2], here);
            walls[row] = !(here >> 1) as u64;
            passed_going_down[row] = up_left | up_right;
            passed_going_up[row] = down_left | down_right;
            rows[row] = Line {
                walls: walls[row],
                forward_corners: up_left | down_left,
                backward_corners: up_right | down_right,
            };
        }
        [&mut walls, &mut passed_going_down, &mut passed_going_up].into_iter().for_each(transpose);
        let cols = std::array::from_fn(|col| Line {
            walls: walls[col],
            forward_corners: passed_going_down[col],
            backward_corners: passed_going_up[col],
        });
        Arc::new(Self { rows, cols })
    }
}

/// The corners of a row whose solid cell is in the row `beside` it: to the left, and to the right.
fn corners_toward(beside: u128, here: u128) -> [u64; 2] {
    let both_open = here & beside;
    let only_here_open = here & !beside;
    [both_open & only_here_open << 1, both_open & only_here_open >> 1].map(|corners| (corners >> 1) as u64)
}

/// Swaps the two off-diagonal quarters of the square of bits, then those of each quarter, and so on.
fn transpose(square: &mut [u64; LINES]) {
    let mut half = LINES / 2;
    let mut low_halves = u64::MAX >> half;
    while half > 0 {
        for part in square.chunks_exact_mut(2 * half) {
            let (upper, lower) = part.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differences = (*upper >> half ^ *lower) & low_halves;
                *upper ^= differences << half;
                *lower ^= differences;
            }
        }
        half /= 2;
        low_halves ^= low_halves << half;
    }
}
