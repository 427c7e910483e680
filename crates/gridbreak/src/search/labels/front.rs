//! The Pareto front of each cell: the labels that nothing beats, in linked lists.
//!
//! Labels of one *family* have the same mode, history and keys. Those of different families seldom compare, and
//! one list of them all would make every insertion slow. So a cell's list takes a bounded number of strangers,
//! and the rest, with all labels that hold open cells, go to a list for their family. Missing a comparison costs
//! time, never correctness.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::dominance::Dominance;
use super::history::HistoryId;
use super::label::{Label, LabelId, Labels, NO_LABEL, Status, Tables};
use super::problem::Problem;
use crate::base::paged::Paged;

/// More would prune a little more, and slow down every insertion.
const MOST_STRANGERS: usize = 48;
/// What a slot of the table of families takes, if the table is caught doubling.
const BYTES_PER_TABLE_SLOT: usize = 48;

/// One of a cell's lists.
#[derive(Clone, Copy)]
pub(super) enum List {
    OfCell,
    /// By the family's hash. Families that collide share a list.
    OfFamily(u32),
}

pub(super) struct ParetoFronts<'a, const N: usize> {
    dominance: Dominance<'a, N>,
    cell_heads: &'a mut Paged<LabelId>,
    /// By the cell and the family's hash.
    family_heads: FxHashMap<(u32, u32), LabelId>,
    comparisons: usize,
}

impl<'a, const N: usize> ParetoFronts<'a, N> {
    pub(super) fn new(problem: &'a Problem<'a>, cell_heads: &'a mut Paged<LabelId>) -> Self {
        cell_heads.reset(problem.space.node_count(), NO_LABEL);
        Self { dominance: Dominance::new(problem), cell_heads, family_heads: FxHashMap::default(), comparisons: 0 }
    }

    /// Drops the labels that `new` beats, and says which list it belongs in, unless it is beaten itself.
    #[inline(always)]
    pub(super) fn challenge(&mut self, new: &Label<N>, labels: &mut Labels<N>, tables: &Tables) -> Option<List> {
        let strangers = self.challenge_list(List::OfCell, new, labels, tables)?;
        if strangers < MOST_STRANGERS && !tables.histories.has_open_cells(new.history) {
            return Some(List::OfCell);
        }
        let family = FxBuildHasher.hash_one((new.mode, new.history, self.dominance.keys(new)));
        let list = List::OfFamily(family as u32);
        self.challenge_list(list, new, labels, tables)?;
        Some(list)
    }

    /// A quick test, for a task with one mode: whether the label that came to a cell last beats one like this.
    #[inline(always)]
    pub(super) fn newest_beats(
        &self,
        cell: u32,
        cost: u64,
        levels: &[u32; N],
        history: HistoryId,
        labels: &Labels<N>,
    ) -> bool {
        let id = self.cell_heads.get(cell);
        if id == NO_LABEL {
            return false;
        }
        let newest = &labels[id];
        newest.cost <= cost && newest.history == history && self.dominance.is_at_least(&newest.levels, levels)
    }

    /// As `challenge`, for one list. Returns how many labels of other families are left in it.
    #[inline(always)]
    fn challenge_list(&mut self, list: List, new: &Label<N>, labels: &mut Labels<N>, tables: &Tables) -> Option<usize> {
        let cell = new.node;
        let mut strangers = 0;
        let mut previous = NO_LABEL;
        let mut id = self.head(cell, list);
        while id != NO_LABEL {
            let old = &labels[id];
            let next = old.next;
            self.comparisons += 1;
            if self.dominance.beats(old, new, tables) {
                return None;
            }
            if self.dominance.beats(new, old, tables) {
                labels[id].status = Status::Beaten;
                self.link(cell, list, previous, next, labels);
            } else {
                strangers += usize::from(!self.are_family(old, new));
                previous = id;
            }
            id = next;
        }
        Some(strangers)
    }

    #[inline(always)]
    fn are_family(&self, one: &Label<N>, other: &Label<N>) -> bool {
        one.mode == other.mode && one.history == other.history && self.dominance.keys(one) == self.dominance.keys(other)
    }

    /// Stores a label at the head of the list that `challenge` named.
    #[inline(always)]
    pub(super) fn insert(&mut self, list: List, label: Label<N>, labels: &mut Labels<N>) -> LabelId {
        let cell = label.node;
        let id = labels.push(Label { next: self.head(cell, list), ..label });
        self.link(cell, list, NO_LABEL, id, labels);
        id
    }

    /// Unlists the expanded labels that can beat nothing which the label being expanded does not beat too.
    ///
    /// With the same estimate, whatever comes later costs at least as much as both, so only the levels count.
    #[inline]
    pub(super) fn drop_outdated(&mut self, settled_id: LabelId, labels: &mut Labels<N>, tables: &Tables) {
        let settled = labels[settled_id];
        if tables.histories.has_open_cells(settled.history) {
            return;
        }
        let cell = settled.node;
        let mut previous = NO_LABEL;
        let mut id = self.head(cell, List::OfCell);
        while id != NO_LABEL {
            let old = &labels[id];
            let next = old.next;
            let came_before = id != settled_id && old.status == Status::Expanded && old.estimate == settled.estimate;
            if came_before && self.dominance.is_as_good(&settled, old, tables) {
                self.link(cell, List::OfCell, previous, next, labels);
            } else {
                previous = id;
            }
            id = next;
        }
    }

    /// The comparisons made since the last call.
    #[inline]
    pub(super) fn take_comparisons(&mut self) -> usize {
        std::mem::take(&mut self.comparisons)
    }

    pub(super) fn bytes(&self) -> usize {
        self.cell_heads.bytes() + self.family_heads.capacity() * BYTES_PER_TABLE_SLOT
    }

    #[inline(always)]
    fn head(&self, cell: u32, list: List) -> LabelId {
        match list {
            List::OfCell => self.cell_heads.get(cell),
            List::OfFamily(family) => self.family_heads.get(&(cell, family)).copied().unwrap_or(NO_LABEL),
        }
    }

    /// Makes `id` follow `previous`, or lead the list if there is no previous label.
    #[inline(always)]
    fn link(&mut self, cell: u32, list: List, previous: LabelId, id: LabelId, labels: &mut Labels<N>) {
        if previous != NO_LABEL {
            labels[previous].next = id;
            return;
        }
        match list {
            List::OfCell => *self.cell_heads.get_mut(cell) = id,
            List::OfFamily(family) => {
                self.family_heads.insert((cell, family), id);
            }
        }
    }
}
