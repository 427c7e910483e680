//! Keeps closures from multiplying every state by every count of steps.
//!
//! Records of one state are settled in order of cost, so a later one is useless if an earlier one can do all that it
//! can. There are two proofs of that:
//!
//! - Once nothing reopens any more, to be early is never worse.
//! - Before that, the earlier record may be able to wait until the later one comes, at no more cost; see
//!   `space::waiting`.

use rustc_hash::FxHashSet;

use super::record::Record;
use crate::rules::moves::WAIT;
use crate::space::Space;
use crate::space::traveler::Mode;

/// What a slot of the set of settled records takes, if the set is caught doubling.
const BYTES_PER_TABLE_SLOT: usize = 28;

pub(super) struct Timing<'a> {
    space: &'a Space<'a>,
    last_reopening: u32,
    /// The states and steps that were settled before the last reopening.
    settled: FxHashSet<(u32, u32)>,
}

impl<'a> Timing<'a> {
    pub(super) fn new(space: &'a Space<'a>) -> Option<Self> {
        Some(Self { space, last_reopening: space.timetable?.last_reopening(), settled: FxHashSet::default() })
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
        let waiting = self.space.cost_of_waiting(node, &Mode { steps: earlier.steps, ..*mode }, later.steps);
        waiting.is_some_and(|waiting| earlier.cost.saturating_add(waiting) <= later.cost)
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

    pub(super) fn bytes(&self) -> usize {
        self.settled.capacity() * BYTES_PER_TABLE_SLOT
    }
}
