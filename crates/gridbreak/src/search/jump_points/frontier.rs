//! The cells that jumps have ended on, and the queue of those still to be scanned from.

use crate::base::paged::Paged;
use crate::grid::Grid;
use crate::search::radix::RadixQueue;
use crate::world::jump::{Heading, Jump, Point};

/// The start, which is its own parent.
pub(super) const ROOT: u32 = 0;
const NO_NODE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub cost: u64,
    pub at: Point,
    pub parent: u32,
    pub heading: Heading,
    /// It has been popped at this cost.
    is_done: bool,
}

/// What jump point search keeps between queries.
#[derive(Default)]
pub(in crate::search) struct Buffers {
    pub(super) nodes: Vec<Node>,
    pub(super) jumps: Vec<Jump>,
}

pub(super) struct Frontier<'a> {
    pub grid: &'a Grid,
    pub nodes: &'a mut Vec<Node>,
    /// The number of each cell's node.
    pub numbers: &'a mut Paged<u32>,
    pub queue: &'a mut RadixQueue,
}

impl Frontier<'_> {
    pub(super) fn clear(&mut self) {
        self.nodes.clear();
        self.numbers.reset(self.grid.area(), NO_NODE);
        self.queue.clear();
    }

    /// The frontier must be clear.
    pub(super) fn start_at(&mut self, at: Point, key: impl FnOnce(u32) -> Option<u64>) {
        self.offer(Jump::stay(at), ROOT, 0, key);
    }

    /// Queues the end of a jump, if this is the cheapest way to it so far and `key` gives its index a key.
    #[inline(always)]
    pub(super) fn offer(&mut self, jump: Jump, parent: u32, cost: u64, key: impl FnOnce(u32) -> Option<u64>) {
        let index = self.grid.index(jump.to.cell());
        let mut number = self.numbers.get(index);
        let known = self.nodes.get_mut(number as usize);
        if known.as_ref().is_some_and(|known| known.cost <= cost) {
            return;
        }
        let Some(key) = key(index) else { return };
        let node = Node { cost, at: jump.to, parent, heading: jump.heading, is_done: false };
        if let Some(known) = known {
            *known = node;
        } else {
            number = self.nodes.len() as u32;
            *self.numbers.get_mut(index) = number;
            self.nodes.push(node);
        }
        self.queue.push(key, number);
    }

    /// The lowest key, and the number of its node.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u64, u32)> {
        loop {
            let (key, number) = self.queue.pop()?;
            if !std::mem::replace(&mut self.nodes[number as usize].is_done, true) {
                return Some((key, number));
            }
        }
    }

    pub(super) fn cost_of(&self, index: u32) -> Option<u64> {
        self.nodes.get(self.numbers.get(index) as usize).map(|node| node.cost)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.nodes.as_slice()) + self.numbers.bytes() + self.queue.bytes()
    }
}
