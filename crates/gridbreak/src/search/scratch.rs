use super::budget::queue::slots::Buffers;
use super::plain::nodes::Nodes;
use super::radix::RadixQueue;
use crate::base::paged::Paged;

/// Memory that engines keep between queries. Each clears what it uses.
#[derive(Default)]
pub(crate) struct Scratch {
    pub(super) radix: RadixQueue,
    pub(super) nodes: Nodes,
    /// The first label of each cell's Pareto front.
    pub(super) fronts: Paged<u32>,
    pub(super) queue: Buffers,
    pub(super) sweep: Vec<u8>,
}
