//! The moves of compiled rules.

use super::amounts::Amounts;
use crate::base::cost::scale;
use crate::base::direction::Direction;

/// An index into `Model::moves`, or one of the ids below.
pub(crate) type MoveId = u16;
pub(crate) const MAX_MOVES: usize = 4096;
/// The first link out of a cell. Its other links follow, in the world's order.
pub(crate) const FIRST_LINK: MoveId = MAX_MOVES as MoveId;
pub(crate) const MAX_LINKS_PER_CELL: usize = 1 << 15;
/// What a search's first state is reached by.
pub(crate) const START: MoveId = MoveId::MAX - 3;
/// No step, but a search's way from one cell of a portal toward another; see `space::portals`.
pub(crate) const TRANSIT: MoveId = MoveId::MAX - 2;
/// A leap through a portal. Where it comes out is noted apart.
pub(crate) const PORTAL: MoveId = MoveId::MAX - 1;
pub(crate) const WAIT: MoveId = MoveId::MAX;

/// The rows and columns of the first four moves on a square grid, which have the ids below.
pub(crate) const STRAIGHT: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
pub(crate) const UP: MoveId = 0;
pub(crate) const RIGHT: MoveId = 1;
pub(crate) const DOWN: MoveId = 2;
pub(crate) const LEFT: MoveId = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gait {
    /// Across the side of a cell. On hexagons, all ordinary moves are.
    Straight,
    Diagonal,
    Jump,
    /// A link or a portal.
    Link,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Move {
    /// The offset on a square grid. On hexagons these are only the signs of the direction, and a link has none.
    pub rows: isize,
    pub cols: isize,
    pub gait: Gait,
    /// Only an ordinary move has one.
    pub direction: Option<Direction>,
    /// The cost before the cell's factor, not yet rounded.
    pub ticks: f64,
    pub spend: Amounts,
    pub needs: Amounts,
}

impl Move {
    pub(crate) const fn link(ticks: f64, spend: Amounts, needs: Amounts) -> Self {
        Self { rows: 0, cols: 0, gait: Gait::Link, direction: None, ticks, spend, needs }
    }

    /// The cost of this move onto a cell with the cost `factor`.
    #[inline]
    pub(crate) fn cost(&self, factor: f64) -> u64 {
        scale(self.ticks, factor)
    }
}

/// The bounds and costs of a change in height, in ticks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClimbRule {
    pub max_up: i64,
    pub max_down: i64,
    pub cost_up: f64,
    pub cost_down: f64,
}

#[derive(Clone, Debug)]
pub(crate) struct TurnRule {
    /// By the old heading and the new one; `None` where the turn is illegal.
    pub costs: [[Option<u64>; 8]; 8],
    pub spend: Amounts,
    /// At least 1.
    pub min_run: u16,
    pub max_run: Option<u16>,
}
