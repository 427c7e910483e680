//! The move that brought each level to each slot, in two bits. No level reaches a slot twice.

use super::slots::slot_count;
use crate::rules::moves::MoveId;
use crate::search::budget::job::Job;

const BITS_PER_MOVE: u32 = 2;
const MOVES_PER_BYTE: u32 = u8::BITS / BITS_PER_MOVE;

pub(super) struct Trail {
    moves: Vec<u8>,
    bytes_per_slot: usize,
}

fn bytes_per_slot(amount: u32) -> usize {
    (amount / MOVES_PER_BYTE) as usize + 1
}

impl Trail {
    /// Nothing, unless the job wants moves.
    pub(super) fn bytes(job: &Job) -> usize {
        if job.wants_moves { slot_count(job.window).saturating_mul(bytes_per_slot(job.amount)) } else { 0 }
    }

    pub(super) fn new(job: &Job) -> Self {
        Self { moves: vec![0; Self::bytes(job)], bytes_per_slot: bytes_per_slot(job.amount) }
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
