//! Keeps closures that end from multiplying every state by every count of steps.
//!
//! A traveler who comes early can often wait where it is, and then do all that a later one can. That must not rule
//! out the waits themselves, so those are kept few in another way. A wait can be put off past the next move, unless
//! that move leads to a cell that has yet to reopen, or where waiting is not possible. So some best route waits only
//! beside such cells.

use super::Space;
use super::features::Feature;
use super::traveler::Mode;
use crate::query::timetable::Timetable;

impl Space<'_> {
    /// What it costs to wait on a node until the count of steps is `later`, if that is possible.
    pub(crate) fn cost_of_waiting(&self, node: u32, mode: &Mode, later: u32) -> Option<u64> {
        let timetable = self.timetable.as_ref()?;
        let (_, wait_cost) = self.wait_at_any_step(node, mode)?;
        // The count of steps stops at some point, but the waits must still end in the same phase.
        let waits = u64::from(later.checked_sub(mode.steps)?).next_multiple_of(self.period().into());
        let next_closing = timetable.next_closing(node, mode.steps.saturating_add(1));
        let can_stay = !self.world.rule(node).during_waits && u64::from(mode.steps) + waits < next_closing.into();
        can_stay.then(|| waits.saturating_mul(wait_cost))
    }

    pub(super) fn is_worth_waiting(&self, timetable: &Timetable<'_>, node: u32, steps: u32) -> bool {
        // With a clock or ice, the next cell may be any where a wait cannot be made up for.
        if self.usage.is_timed {
            return true;
        }
        if steps >= timetable.last_reopening() {
            return false;
        }
        let mut is_worth_it = self.uses(Feature::Ice);
        self.edges_from(node, |edge| {
            is_worth_it |= self.is_transit(edge.to) || timetable.reopens_after(edge.to, steps);
        });
        is_worth_it
    }
}
