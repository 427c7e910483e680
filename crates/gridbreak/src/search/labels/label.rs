//! Labels, and the arena that holds them.

use std::ops::{Index, IndexMut};

use super::history::{Histories, HistoryId};
use super::modes::{ModeId, Modes};
use crate::rules::amounts::MAX_RESOURCES;
use crate::rules::moves::MoveId;
use crate::search::tree::{Branch, MOST_RECORDS};

/// The resources that a label can have room for. A search uses the narrowest that holds all of them.
///
/// Each is a copy of the search, so WebAssembly, which is downloaded, has only two.
pub(crate) const LABEL_WIDTHS: [usize; 5] =
    if cfg!(target_arch = "wasm32") { [4, 4, 4, MAX_RESOURCES, MAX_RESOURCES] } else { [2, 4, 8, 16, MAX_RESOURCES] };

/// A label's place in the arena. A parent's is lower than its child's.
pub(super) type LabelId = u32;
pub(super) const NO_LABEL: LabelId = LabelId::MAX;

#[derive(Clone, Copy)]
pub(super) struct Label<const N: usize> {
    pub cost: u64,
    /// A lower bound on the cost that is left.
    pub estimate: u64,
    pub levels: [u32; N],
    pub node: u32,
    pub mode: ModeId,
    pub history: HistoryId,
    /// Never a label in transit: that is passed over.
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
    pub(super) fn branch(&self) -> Branch {
        Branch { cell: self.node, parent: self.parent, via: self.via, takes: self.has_profited }
    }
}

/// What the ids inside labels stand for.
pub(super) struct Tables {
    pub histories: Histories,
    pub modes: Modes,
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

    pub(super) fn branches(&self) -> Vec<Branch> {
        self.0.iter().map(Label::branch).collect()
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= MOST_RECORDS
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
