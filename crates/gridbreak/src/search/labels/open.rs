//! The labels that wait to be expanded, by cost plus estimate, and among equals by rank.

use std::collections::BinaryHeap;

use super::dive::Dive;
use super::label::{Label, LabelId, Labels, Status};
use crate::search::bounds::tiers::Bounds;
use crate::search::radix::RadixQueue;

pub(super) struct OpenList<'a> {
    bounds: &'a Bounds,
    /// The cost plus estimate now being expanded. No route that is yet to be found costs less.
    current_total: u64,
    /// The labels that have that total, with their ranks.
    ties: BinaryHeap<Tie>,
    later: &'a mut RadixQueue,
    /// In a dive, all labels count as ties, and this ranks them.
    dive: Option<&'a Dive>,
}

/// A rank and a label as one number, which compares without a branch.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Tie(u128);

impl Tie {
    #[inline(always)]
    fn new(rank: u64, id: LabelId) -> Self {
        Self(u128::from(rank) << u64::BITS | u128::from(id))
    }

    #[inline(always)]
    fn id(self) -> LabelId {
        self.0 as LabelId
    }
}

impl<'a> OpenList<'a> {
    pub(super) fn new(bounds: &'a Bounds, dive: Option<&'a Dive>, queue: &'a mut RadixQueue) -> Self {
        queue.clear();
        Self { bounds, current_total: 0, ties: BinaryHeap::new(), later: queue, dive }
    }

    pub(super) fn lower_bound(&self) -> u64 {
        self.current_total
    }

    #[inline(always)]
    pub(super) fn push<const N: usize>(&mut self, id: LabelId, label: &Label<N>, total: u64) {
        if let Some(dive) = self.dive {
            self.ties.push(Tie::new(dive.rank(label), id));
        } else if total <= self.current_total {
            self.ties.push(Tie::new(rank(self.bounds, label), id));
        } else {
            self.later.push(total, id);
        }
    }

    /// The best label that has not been beaten. It is marked as expanded.
    #[inline]
    pub(super) fn pop<const N: usize>(&mut self, labels: &mut Labels<N>) -> Option<LabelId> {
        loop {
            while let Some(id) = self.ties.pop().map(Tie::id) {
                if labels[id].status == Status::Queued {
                    labels[id].status = Status::Expanded;
                    return Some(id);
                }
            }
            let (total, ids) = self.later.pop_all()?;
            self.current_total = total;
            let queued = ids.filter(|&id| labels[id].status == Status::Queued);
            self.ties.extend(queued.map(|id| Tie::new(rank(self.bounds, &labels[id]), id)));
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.later.bytes() + self.ties.capacity() * size_of::<Tie>()
    }
}

/// Higher goes first: the label with the most to spare, then the one nearest to the goal.
#[inline]
fn rank<const N: usize>(bounds: &Bounds, label: &Label<N>) -> u64 {
    // The bits of a float order as its value does, and fit in half of the rank.
    let nearness = !(label.estimate as f32).to_bits();
    let spare = spare(bounds, label).min(u32::MAX.into());
    spare << u32::BITS | u64::from(nearness)
}

/// What a label holds beyond what it must still spend.
#[inline]
fn spare<const N: usize>(bounds: &Bounds, label: &Label<N>) -> u64 {
    // Once spending has a price, what is spared is in the estimate, and wide ties are best crossed depth first.
    if bounds.priced.is_some() {
        return 0;
    }
    let mut spare: u64 = label.levels.iter().copied().map(u64::from).sum();
    for spend in &bounds.spends {
        spare = spare.saturating_sub(spend.least[label.node as usize]);
    }
    spare
}
