//! Keeps closures from multiplying every state by every count of steps.
//!
//! Records of one state are settled in order of cost, so a later one is useless if an earlier one can do all that it
//! can. There are two proofs of that:
//!
//! - Once nothing reopens any more, to be early is never worse.
//! - Before that, the earlier record may be able to wait where it is until the later one comes, at no more cost.
//!
//! The second proof must not rule out the waits themselves, so those are kept few in another way. A wait can be put
//! off past the next move, unless that move leads to a cell that has yet to reopen, or where waiting is not possible.
//! So some best route waits only beside such cells.

use rustc_hash::FxHashSet;

use super::record::Record;
use crate::query::timetable::Timetable;
use crate::rules::moves::WAIT;
use crate::space::Space;
use crate::space::features::Feature;
use crate::space::traveler::Mode;

/// What a slot of the set of settled records takes, if the set is caught doubling.
const BYTES_PER_TABLE_SLOT: usize = 28;

pub(super) struct Timing<'a> {
    space: &'a Space<'a>,
    timetable: Timetable<'a>,
    last_reopening: u32,
    /// With a clock or ice, the next cell may be any where a wait cannot be made up for.
    may_wait_anywhere: bool,
    /// The states and steps that were settled before the last reopening.
    settled: FxHashSet<(u32, u32)>,
}

impl<'a> Timing<'a> {
    pub(super) fn new(space: &'a Space<'a>) -> Option<Self> {
        let timetable = space.timetable?;
        Some(Self {
            space,
            timetable,
            last_reopening: timetable.last_reopening(),
            may_wait_anywhere: space.usage.is_timed || space.uses(Feature::Ice),
            settled: FxHashSet::default(),
        })
    }

    /// Whether settled records make this one useless. `earlier` is one of the same state.
    #[inline]
    pub(super) fn is_useless(&self, record: &Record, earlier: Option<&Record>, node: u32, mode: &Mode) -> bool {
        let is_outdone = earlier.is_some_and(|earlier| {
            let nothing_reopens = earlier.steps >= self.last_reopening;
            let is_only_later = nothing_reopens && earlier.steps <= record.steps;
            is_only_later || (record.via != WAIT && self.can_wait_for(earlier, record, node, mode))
        });
        is_outdone || self.settled.contains(&(record.state, record.steps))
    }

    fn can_wait_for(&self, earlier: &Record, later: &Record, node: u32, mode: &Mode) -> bool {
        let space = self.space;
        let Some(gap) = later.steps.checked_sub(earlier.steps) else { return false };
        let Some((_, wait_cost)) = space.wait_at_any_step(node, mode) else { return false };
        // The count of steps stops at some point, but the waits must still end in the same phase.
        let waits = u64::from(gap).next_multiple_of(space.period().into());
        let next_closing = self.timetable.next_closing(node, earlier.steps.saturating_add(1));
        !space.world.rule(node).during_waits
            && u64::from(earlier.steps) + waits < next_closing.into()
            && earlier.cost.saturating_add(waits.saturating_mul(wait_cost)) <= later.cost
    }

    /// Says whether later records of its state should be measured against this one from now on.
    pub(super) fn note_settled(&mut self, record: &Record) -> bool {
        if record.steps >= self.last_reopening {
            return true;
        }
        self.settled.insert((record.state, record.steps));
        // What a wait leads to outdoes nothing that the record which waited does not.
        record.via != WAIT
    }

    pub(super) fn is_worth_waiting(&self, node: u32, mode: &Mode) -> bool {
        let mut is_worth_it = self.may_wait_anywhere;
        self.space.edges_from(node, |edge| {
            is_worth_it |= self.space.is_transit(edge.to) || self.timetable.reopens_after(edge.to, mode.steps);
        });
        is_worth_it
    }

    pub(super) fn bytes(&self) -> usize {
        self.settled.capacity() * BYTES_PER_TABLE_SLOT
    }
}
