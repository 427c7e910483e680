//! The records of a backward search, with a list for each state of those that nothing beats.

use crate::base::paged::Paged;
use crate::query::limits::Limit;
use crate::rules::moves::MoveId;
use crate::search::meter::Meter;
use crate::search::tree::{Branch, MOST_RECORDS, NO_RECORD};

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub cost: u64,
    /// The number of its node and mode.
    pub state: u32,
    /// The record after the next step, and that step.
    pub next: u32,
    pub via: MoveId,
    pub is_beaten: bool,
    /// The next record in its state's list.
    sibling: u32,
}

pub(super) struct Records<'a> {
    list: Vec<Record>,
    /// `width` numbers for each record.
    requirements: Vec<u32>,
    width: usize,
    heads: &'a mut Paged<u32>,
    comparisons: usize,
}

fn is_at_most(one: &[u32], other: &[u32]) -> bool {
    one.iter().zip(other).all(|(one, other)| one <= other)
}

impl<'a> Records<'a> {
    pub(super) fn new(heads: &'a mut Paged<u32>, states: usize, width: usize) -> Self {
        heads.reset(states, NO_RECORD);
        Self { list: Vec::new(), requirements: Vec::new(), width, heads, comparisons: 0 }
    }

    #[inline(always)]
    pub(super) fn get(&self, id: u32) -> Record {
        self.list[id as usize]
    }

    #[inline(always)]
    pub(super) fn requirement(&self, id: u32) -> &[u32] {
        &self.requirements[id as usize * self.width..][..self.width]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Record> {
        self.list.iter()
    }

    /// Drops the records of a state that a new one beats, and says whether that is unbeaten itself.
    #[inline(always)]
    pub(super) fn challenge(&mut self, state: u32, cost: u64, required: &[u32]) -> bool {
        let mut previous = NO_RECORD;
        let mut id = self.heads.get(state);
        while id != NO_RECORD {
            let old = self.get(id);
            self.comparisons += 1;
            if old.cost <= cost && is_at_most(self.requirement(id), required) {
                return false;
            }
            if cost <= old.cost && is_at_most(required, self.requirement(id)) {
                self.list[id as usize].is_beaten = true;
                match self.list.get_mut(previous as usize) {
                    Some(previous) => previous.sibling = old.sibling,
                    None => *self.heads.get_mut(state) = old.sibling,
                }
            } else {
                previous = id;
            }
            id = old.sibling;
        }
        true
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, state: u32, cost: u64, next: u32, via: MoveId, required: &[u32]) -> u32 {
        let id = self.list.len() as u32;
        let sibling = std::mem::replace(self.heads.get_mut(state), id);
        self.list.push(Record { cost, state, next, via, is_beaten: false, sibling });
        self.requirements.extend(required);
        id
    }

    /// The comparisons made since the last call.
    #[inline]
    pub(super) fn take_comparisons(&mut self) -> usize {
        std::mem::take(&mut self.comparisons)
    }

    /// Checks the memory of the records and of the tree that they will become, with `other_bytes` besides.
    pub(super) fn check_room(&self, meter: &Meter<'_>, other_bytes: usize) -> Result<(), Limit> {
        if self.list.len() >= MOST_RECORDS {
            return Err(Limit::Memory);
        }
        let records = self.list.len() * (size_of::<Record>() + size_of::<Branch>());
        meter.hold(records + size_of_val(self.requirements.as_slice()) + self.heads.bytes() + other_bytes)
    }
}
