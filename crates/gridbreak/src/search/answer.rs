//! What a search is asked for, and what it gives back.

use crate::base::paged::Paged;
use crate::query::limits::Limit;
use crate::rules::moves::MoveId;
use crate::space::features::Feature;

/// The cost of a cell that has not been reached.
pub(crate) const UNREACHED: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    Cost,
    Route,
    /// Every route that spends less of this resource than all cheaper ones. Only for a resource that
    /// `Usage::only_drains`.
    Curve(usize),
    /// The least cost of every cell.
    Reach,
}

impl Want {
    pub(super) fn needs_moves(self) -> bool {
        matches!(self, Self::Route | Self::Curve(_))
    }

    /// What an engine must support to be asked for this.
    pub(super) fn feature(self) -> Option<Feature> {
        match self {
            Self::Cost | Self::Route => None,
            Self::Curve(_) => Some(Feature::Curve),
            Self::Reach => Some(Feature::Reach),
        }
    }
}

#[derive(Default)]
pub(crate) struct Answer {
    /// Cheapest first; empty if there is no route.
    pub arrivals: Vec<Arrival>,
    /// The least cost of each cell. Filled only for `Want::Reach`.
    pub least: Paged<u64>,
}

impl Answer {
    pub(super) fn no_route() -> Self {
        Self::default()
    }

    /// An answer to fill in. For `Want::Reach`, each of `area` cells starts out unreached.
    pub(super) fn blank(want: Want, area: usize) -> Self {
        let mut answer = Self::default();
        if want == Want::Reach {
            answer.least.reset(area, UNREACHED);
        }
        answer
    }
}

pub(crate) struct Arrival {
    pub cost: u64,
    /// How much of the curve's resource the route uses.
    pub spent: u32,
    /// May be left empty for `Want::Cost`.
    pub moves: Vec<MoveId>,
}

/// A search that hit a limit.
pub(crate) struct Stop {
    pub limit: Limit,
    pub lower_bound: u64,
    /// The moves of the cheapest legal route known.
    pub best: Option<Vec<MoveId>>,
}

impl Stop {
    pub(super) fn at(limit: Limit, lower_bound: u64) -> Self {
        Self { limit, lower_bound, best: None }
    }
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::at(limit, 0)
    }
}

/// Why there is no `Answer`.
pub(crate) enum Unanswered {
    /// The engine does not apply, for this reason. The next one is asked.
    Declined(&'static str),
    Stopped(Stop),
}

impl From<Stop> for Unanswered {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<Limit> for Unanswered {
    fn from(limit: Limit) -> Self {
        Self::Stopped(limit.into())
    }
}
