//! The move that brought each level to each slot, in two bits. No level reaches a slot twice.

use super::slots::slot_count;
use crate::rules::moves::MoveId;
use crate::search::budget::window::Window;

const BITS_PER_MOVE: u32 = 2;
const MOVES_PER_BYTE: u32 = u8::BITS / BITS_PER_MOVE;

#[derive(Default)]
pub(super) struct Trail {
    moves: Vec<u8>,
    bytes_per_slot: usize,
}

fn bytes_per_slot(amount: u32) -> usize {
    (amount / MOVES_PER_BYTE) as usize + 1
}

impl Trail {
    pub(super) fn bytes(window: Window, amount: u32) -> usize {
        slot_count(window).saturating_mul(bytes_per_slot(amount))
    }

    pub(super) fn new(window: Window, amount: u32) -> Self {
        Self { moves: vec![0; Self::bytes(window, amount)], bytes_per_slot: bytes_per_slot(amount) }
    }

    pub(super) fn held_bytes(&self) -> usize {
        self.moves.len()
    }

    #[inline(always)]
    pub(super) fn record(&mut self, slot: usize, offered: u32, via: MoveId) {
        let (byte, shift) = self.place(slot, offered);
        self.moves[byte] |= (via as u8) << shift;
    }

    #[inline(always)]
    pub(super) fn via(&self, slot: usize, offered: u32) -> MoveId {
        let (byte, shift) = self.place(slot, offered);
        MoveId::from(self.moves[byte] >> shift) % (1 << BITS_PER_MOVE)
    }

    /// The byte, and the shift within it.
    #[inline(always)]
    fn place(&self, slot: usize, offered: u32) -> (usize, u32) {
        let number = offered - 1;
        (slot * self.bytes_per_slot + (number / MOVES_PER_BYTE) as usize, number % MOVES_PER_BYTE * BITS_PER_MOVE)
    }
}
