//! A traveler on the way into a slot, packed into one word.

use crate::rules::moves::MoveId;

/// From the top: the slot (30 bits), the move that led there (2), and the level offered to the slot (32).
pub(super) type Label = u64;
const SLOT_SHIFT: u32 = 34;
const MOVE_SHIFT: u32 = 32;
pub(super) const MOST_SLOTS: usize = 1 << (Label::BITS - SLOT_SHIFT);

#[inline(always)]
pub(super) fn label(slot: usize, via: MoveId, offered: u32) -> Label {
    (slot as u64) << SLOT_SHIFT | u64::from(via) << MOVE_SHIFT | u64::from(offered)
}

#[inline(always)]
pub(super) fn slot_in(label: Label) -> usize {
    (label >> SLOT_SHIFT) as usize
}

#[inline(always)]
pub(super) fn move_in(label: Label) -> MoveId {
    (label >> MOVE_SHIFT) as MoveId % (1 << (SLOT_SHIFT - MOVE_SHIFT))
}
