//! The best legal route among the paths of the bounds' fields, to prune with and to give at a limit.

use super::field::Field;
use crate::route::itinerary::Itinerary;
use crate::route::replay::cost_if_complete;
use crate::rules::moves::TRANSIT;
use crate::search::answer::Arrival;
use crate::space::Space;

#[derive(Default)]
pub(in crate::search) struct Incumbent(pub Option<Arrival>);

impl Incumbent {
    /// A field ignores the traveler, so its path from the start is replayed.
    pub(super) fn consider(&mut self, space: &Space<'_>, field: &Field) {
        let task = space.task;
        let mut itinerary = Itinerary::starting(task, task.start, false);
        for hop in field.hops_from(space, task.start).filter(|hop| hop.via != TRANSIT) {
            itinerary.push(task, hop.via, hop.to, false);
        }
        if let Some(cost) = cost_if_complete(task, &itinerary)
            && self.0.as_ref().is_none_or(|best| cost < best.cost)
        {
            self.0 = Some(Arrival { cost, spent: 0, itinerary });
        }
    }
}
