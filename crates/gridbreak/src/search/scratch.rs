use super::answer::Salvage;
use super::budget::queue::slots::Buffers;
use super::jump_points::frontier;
use super::plain::nodes::Nodes;
use super::radix::RadixQueue;
use crate::base::arena::Arena;
use crate::base::paged::Paged;

/// Memory that engines keep between queries. Each clears what it uses.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(super) radix: RadixQueue,
    pub(super) nodes: Nodes,
    /// For each node or state, the first of its labels or records.
    pub(super) heads: Paged<u32>,
    pub(super) jump_points: frontier::Buffers,
    pub(super) queue: Buffers,
    pub(super) sweep: Arena<u8>,
    /// Only of the request that is being answered.
    pub(super) salvage: Salvage,
}

impl Scratch {
    pub(super) fn free_windows(&mut self) {
        self.queue = Buffers::default();
        self.sweep = Arena::default();
    }
}
