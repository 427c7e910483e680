//! Where a use of the queue can step into its loop. A hook that is left as it is costs nothing.

use super::label::Label;

/// The front that is expanded next.
#[derive(Clone, Copy)]
pub(super) struct Upcoming {
    /// How many labels it has. With none, the search ends.
    pub count: usize,
    pub steps: u64,
}

pub(super) trait Hooks {
    /// Whether labels must carry their move even when no route is wanted.
    const READS_MOVES: bool = false;

    /// Whether a label is worth keeping, if it would hold `level` once it is in the slot.
    #[inline(always)]
    fn admits(&self, _slot: usize, _level: u8, _steps: u64) -> bool {
        true
    }

    /// Sees the steps of every label, or `UNREACHED` for one that does not enter its slot.
    #[inline(always)]
    fn visit(&mut self, _slot: usize, _steps: u64) {}

    /// May take labels out of the next front, put some that it took back, and skip steps.
    #[inline(always)]
    fn review(&mut self, _labels: &mut Vec<Label>, upcoming: Upcoming) -> Upcoming {
        upcoming
    }

    /// The memory that the hooks hold.
    fn bytes(&self) -> usize {
        0
    }
}

pub(super) struct NoHooks;

impl Hooks for NoHooks {}
