//! A search for any good route, to prune with and to give at a limit. It proves nothing.
//!
//! It is a round like any other, in another order: labels that lack less of what the goal needs go first, and the
//! estimate counts for more than the cost so far.

use super::label::Label;
use crate::rules::amounts::Amounts;

/// What the estimate counts for in each of the dives that are made together. The first finds a route soonest.
pub(super) const GREEDS: [f32; 2] = [3.0, 1.2];

pub(super) struct Dive {
    pub greed: f32,
    pub goal_needs: Amounts,
}

impl Dive {
    /// Higher goes first.
    pub(super) fn rank<const N: usize>(&self, label: &Label<N>) -> u64 {
        let lacks = self.goal_needs.iter().map(|(resource, amount)| amount.saturating_sub(label.levels[resource]));
        let lacking = lacks.fold(0, u32::saturating_add);
        // The bits of a float order as its value does.
        let total = label.cost as f32 + self.greed * label.estimate as f32;
        !(u64::from(lacking) << u32::BITS | u64::from(total.to_bits()))
    }
}
