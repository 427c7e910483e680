//! What a search is asked for, and what it gives back.

use super::raster::arrows::Arrows;
use super::runs::outset::RunCosts;
use super::tree::{NO_BRANCH, Tree};
use crate::base::paged::Paged;
use crate::query::limits::Limit;
use crate::route::itinerary::Itinerary;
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
    /// The same, with the route to each.
    Routes,
    /// The least cost and the route from every cell to a goal.
    Field,
}

impl Want {
    pub(super) fn needs_moves(self) -> bool {
        matches!(self, Self::Route | Self::Curve(_))
    }

    /// Whether the answer is about every cell.
    #[inline]
    pub(super) fn is_of_every_cell(self) -> bool {
        matches!(self, Self::Reach | Self::Routes | Self::Field)
    }

    pub(super) fn keeps_routes(self) -> bool {
        matches!(self, Self::Routes | Self::Field)
    }

    /// What an engine must support to be asked for this.
    pub(super) fn feature(self) -> Option<Feature> {
        match self {
            // Fields have engines of their own.
            Self::Cost | Self::Route | Self::Field => None,
            Self::Routes => Some(Feature::Routes),
            Self::Curve(_) => Some(Feature::Curve),
            Self::Reach => Some(Feature::Reach),
        }
    }
}

#[derive(Default)]
pub(crate) struct Answer {
    /// Cheapest first; empty if there is no route.
    pub arrivals: Vec<Arrival>,
    /// The least cost of each cell. Filled only if the answer is about every cell.
    pub least: Paged<u64>,
    /// Filled only for `Want::Routes` and `Want::Field`.
    pub tree: Tree,
    /// In place of the tree, where every step is an ordinary move and a cell is the whole state.
    pub arrows: Option<Arrows>,
    /// In place of the tree, where turns are all that a traveler must remember.
    pub run_costs: Option<RunCosts>,
    /// Only for `Want::Field`: the cells whose route is illegal, so that their cost is no more than a lower bound.
    pub unproved: Vec<u32>,
}

impl Answer {
    pub(super) fn no_route() -> Self {
        Self::default()
    }

    pub(super) fn of_route(cost: u64, itinerary: Itinerary) -> Self {
        Self { arrivals: vec![Arrival { cost, spent: 0, itinerary }], ..Self::default() }
    }

    /// An answer to fill in. If it is about every cell, each of `area` cells starts out unreached.
    pub(crate) fn blank(want: Want, area: usize) -> Self {
        let mut answer = Self::default();
        if want.is_of_every_cell() {
            answer.least.reset(area, UNREACHED);
        }
        if want.keeps_routes() {
            answer.tree.leaves.reset(area, NO_BRANCH);
        }
        answer
    }

    /// Whether a cell has no cost yet.
    #[inline]
    pub(super) fn lacks(&self, cell: u32) -> bool {
        self.least.get(cell) == UNREACHED
    }

    /// Gives a cell its cost, and if routes are wanted, the branch that its route will be.
    #[inline]
    pub(super) fn settle(&mut self, want: Want, cell: u32, cost: u64, branch: u32) {
        *self.least.get_mut(cell) = cost;
        if want != Want::Reach {
            *self.tree.leaves.get_mut(cell) = branch;
        }
    }

    /// Takes over the cells of another answer about every cell, with their routes.
    pub(super) fn adopt(&mut self, want: Want, other: &Self) {
        let first_branch = self.tree.graft(&other.tree);
        for (cell, cost) in other.least.iter().filter(|&(_, cost)| cost != UNREACHED) {
            let branch = if want == Want::Reach { NO_BRANCH } else { first_branch + other.tree.leaves.get(cell) };
            self.settle(want, cell, cost, branch);
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.least.bytes() + self.tree.leaves.bytes()
    }
}

pub(crate) struct Arrival {
    /// With the cost of its goal, if that has one.
    pub cost: u64,
    /// How much of the curve's resource the route uses.
    pub spent: u32,
    /// May be left empty for `Want::Cost`.
    pub itinerary: Itinerary,
}

/// A search that hit a limit.
pub(crate) struct Stop {
    pub limit: Limit,
    pub lower_bound: u64,
    /// The cheapest legal route known.
    pub best: Option<Itinerary>,
}

impl Stop {
    pub(super) fn at(limit: Limit, lower_bound: u64) -> Self {
        Self { limit, lower_bound, best: None }
    }
}

/// What searches that were given up had found out, in case the one after them hits a limit.
#[derive(Default)]
pub(super) struct Salvage {
    lower_bound: u64,
    pub best: Option<Itinerary>,
}

impl Salvage {
    pub(super) fn raise_bound(&mut self, lower_bound: u64) {
        self.lower_bound = self.lower_bound.max(lower_bound);
    }

    pub(super) fn keep(&mut self, stop: Stop) {
        self.raise_bound(stop.lower_bound);
        self.best = stop.best.or(self.best.take());
    }

    pub(super) fn add_to(self, stop: Stop) -> Stop {
        Stop { limit: stop.limit, lower_bound: stop.lower_bound.max(self.lower_bound), best: stop.best.or(self.best) }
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
