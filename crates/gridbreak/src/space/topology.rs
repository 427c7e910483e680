//! The shape of the grid: where a move leads, and what it passes on the way.

use crate::base::cell::Cell;
use crate::grid::Grid;
use crate::rules::moves::{Gait, Move, MoveId};
use crate::world::World;

/// A move, and how many times in a row it is made.
#[derive(Clone, Copy)]
pub(crate) struct Segment {
    pub via: MoveId,
    pub count: usize,
}

/// Where `count` of the same move lead. A negative count goes backward. The cell may be off the map.
#[inline(always)]
pub(crate) fn travel(from: Cell, step: &Move, count: isize) -> Cell {
    from.shifted(step.rows * count, step.cols * count)
}

/// How much a move adds to a cell's index. From a cell at the map's edge, that may give the wrong cell or none.
pub(crate) fn index_offset(grid: &Grid, step: &Move) -> isize {
    step.rows.wrapping_mul(grid.cols() as isize).wrapping_add(step.cols)
}

/// Whether the corners allow a move between two cells of the map.
#[inline(always)]
pub(super) fn clears_corners(world: &World, from: Cell, step: &Move) -> bool {
    if step.gait != Gait::Diagonal {
        return true;
    }
    let is_clear = |side: Cell| !world.rule(world.grid.index(side)).solid;
    let vertical_is_clear = is_clear(from.shifted(step.rows, 0));
    let horizontal_is_clear = is_clear(from.shifted(0, step.cols));
    usize::from(vertical_is_clear) + usize::from(horizontal_is_clear) >= world.model.clear_sides
}

/// The two segments that lead from one cell to another across open ground, in the fewest ordinary moves.
pub(crate) fn direct_segments(moves: &[Move], from: Cell, to: Cell) -> Option<[Segment; 2]> {
    let (rows, cols) = from.gaps(to);
    let down = if to.row < from.row { -1 } else { 1 };
    let across = if to.col < from.col { -1 } else { 1 };
    let vertical = ordinary_move(moves, down, 0)?;
    let horizontal = ordinary_move(moves, 0, across)?;
    let Some(diagonal) = ordinary_move(moves, down, across) else {
        return Some([Segment { via: vertical, count: rows }, Segment { via: horizontal, count: cols }]);
    };
    let straight = if rows > cols { vertical } else { horizontal };
    Some([Segment { via: diagonal, count: rows.min(cols) }, Segment { via: straight, count: rows.abs_diff(cols) }])
}

pub(crate) fn ordinary_move(moves: &[Move], rows: isize, cols: isize) -> Option<MoveId> {
    let id = moves.iter().position(|step| step.gait != Gait::Jump && step.rows == rows && step.cols == cols)?;
    Some(id as MoveId)
}
