//! Labels, and the arena that holds them.

use std::ops::{Index, IndexMut};

use super::history::{BLANK, HistoryId};
use crate::rules::moves::MoveId;
use crate::space::stepper::Successor;
use crate::space::traveler::Traveler;

/// A label's place in the arena. A parent's is lower than its child's.
pub(super) type LabelId = u32;
pub(super) const NO_LABEL: LabelId = LabelId::MAX;

/// Half of the ids are kept back, which is far more than a search adds between two checks of its memory.
const MOST_LABELS: usize = (LabelId::MAX / 2) as usize;

#[derive(Clone, Copy)]
pub(super) struct Label<const N: usize> {
    pub cost: u64,
    /// A lower bound on the cost that is left.
    pub estimate: u64,
    pub traveler: Traveler<N>,
    pub history: HistoryId,
    pub parent: LabelId,
    /// The next label in its list of the Pareto front.
    pub next: LabelId,
    pub via: MoveId,
    pub status: Status,
    /// A pickup raised a level on the last step.
    pub has_profited: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Queued,
    Expanded,
    Beaten,
}

impl<const N: usize> Label<N> {
    pub(super) fn first(traveler: Traveler<N>) -> Self {
        Self {
            cost: 0,
            estimate: 0,
            traveler,
            history: BLANK,
            parent: NO_LABEL,
            next: NO_LABEL,
            via: 0,
            status: Status::Queued,
            has_profited: false,
        }
    }

    /// The label after one more step, with this one's history. `id` is this one's.
    #[inline(always)]
    pub(super) fn child(&self, id: LabelId, step: &Successor<N>) -> Self {
        Self {
            cost: self.cost.saturating_add(step.cost),
            history: self.history,
            parent: id,
            via: step.via,
            has_profited: step.profits,
            ..Self::first(step.traveler)
        }
    }
}

#[derive(Default)]
pub(super) struct Labels<const N: usize>(Vec<Label<N>>);

impl<const N: usize> Labels<N> {
    #[inline(always)]
    pub(super) fn push(&mut self, label: Label<N>) -> LabelId {
        let id = self.0.len() as LabelId;
        self.0.push(label);
        id
    }

    /// A label and its ancestors, back to the start.
    pub(super) fn lineage(&self, id: LabelId) -> impl Iterator<Item = LabelId> {
        std::iter::successors(Some(id), |&id| Some(self[id].parent).filter(|&parent| parent != NO_LABEL))
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= MOST_LABELS
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}

impl<const N: usize> Index<LabelId> for Labels<N> {
    type Output = Label<N>;

    #[inline(always)]
    fn index(&self, id: LabelId) -> &Label<N> {
        &self.0[id as usize]
    }
}

impl<const N: usize> IndexMut<LabelId> for Labels<N> {
    #[inline(always)]
    fn index_mut(&mut self, id: LabelId) -> &mut Label<N> {
        &mut self.0[id as usize]
    }
}
