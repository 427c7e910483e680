//! What the bounds' fields say of the start itself: a legal route to prune with, and what to report at a limit.

use super::field::{Field, itinerary_of};
use crate::route::replay::cost_if_complete;
use crate::search::answer::Arrival;
use crate::space::Space;

#[derive(Default)]
pub(in crate::search) struct Incumbent {
    pub best: Option<Arrival>,
    /// No route from the start costs less.
    pub lower_bound: u64,
}

impl Incumbent {
    pub(super) fn raise_bound(&mut self, space: &Space<'_>, lower_bound: u64) {
        self.lower_bound = self.lower_bound.max(lower_bound.min(space.task.max_cost));
    }

    /// A field ignores the traveler, so its path from the start is replayed.
    pub(super) fn consider(&mut self, space: &Space<'_>, field: &Field) {
        let task = space.task;
        let itinerary = itinerary_of(task, field.hops_from(space, task.start));
        if let Some(cost) = cost_if_complete(task, &itinerary)
            && self.best.as_ref().is_none_or(|best| cost < best.cost)
        {
            self.best = Some(Arrival { cost, spent: 0, itinerary });
        }
    }
}
