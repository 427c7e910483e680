//! The moves of compiled rules.

use super::amounts::Amounts;
use crate::base::cost::scale;

/// An index into `Model::moves`, or `WAIT`.
pub(crate) type MoveId = u16;
pub(crate) const WAIT: MoveId = MoveId::MAX;

/// The rows and columns of the first four moves of every model, which have the ids below.
pub(crate) const STRAIGHT: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
pub(crate) const UP: MoveId = 0;
pub(crate) const RIGHT: MoveId = 1;
pub(crate) const DOWN: MoveId = 2;
pub(crate) const LEFT: MoveId = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    Straight,
    Diagonal,
    Jump,
}

#[derive(Clone, Debug)]
pub(crate) struct Move {
    pub rows: isize,
    pub cols: isize,
    pub gait: Gait,
    /// The cost before the cell's factor, not yet rounded.
    pub ticks: f64,
    pub spend: Amounts,
}

impl Move {
    /// The cost of this move onto a cell with the cost `factor`.
    #[inline]
    pub(crate) fn cost(&self, factor: f64) -> u64 {
        scale(self.ticks, factor)
    }
}
