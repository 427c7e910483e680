//! What the bounds' fields say of the start itself: a legal route to prune with, and what to report at a limit.

use super::field::Field;
use crate::route::itinerary::Itinerary;
use crate::route::replay::cost_if_complete;
use crate::rules::moves::TRANSIT;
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
        let mut itinerary = Itinerary::starting(task, task.start, false);
        for hop in field.hops_from(space, task.start).filter(|hop| hop.via != TRANSIT) {
            itinerary.push(task, hop.via, hop.to, false);
        }
        if let Some(cost) = cost_if_complete(task, &itinerary)
            && self.best.as_ref().is_none_or(|best| cost < best.cost)
        {
            self.best = Some(Arrival { cost, spent: 0, itinerary });
        }
    }
}
