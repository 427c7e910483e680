//! The cells that a label remembers: tracked pickups that it has taken, and open cells that it may enter for free.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::space::traveler::Past;

/// What a history takes besides its entries: a block on the heap, and a slot in the list of histories.
const BYTES_PER_HISTORY: usize = 56;
/// What a slot of the table of ids takes, if the table is caught doubling.
const BYTES_PER_TABLE_SLOT: usize = 80;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Mark {
    Taken,
    /// Open, but no event has happened since, so going back is of no use yet.
    Promised,
    /// Open, and free to enter now.
    Due,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Entry {
    pub cell: u32,
    pub mark: Mark,
}

/// Cheap to clone.
#[derive(Clone)]
pub(super) struct History {
    /// Sorted.
    entries: Rc<[Entry]>,
    has_open_cells: bool,
}

impl History {
    #[inline]
    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    #[inline]
    pub(super) fn holds(&self, cell: u32, mark: Mark) -> bool {
        self.entries.binary_search(&Entry { cell, mark }).is_ok()
    }

    /// Whether the cell is promised or due.
    #[inline]
    pub(super) fn is_open(&self, cell: u32) -> bool {
        self.holds(cell, Mark::Due) || self.holds(cell, Mark::Promised)
    }

    /// The entries that are promised or due.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = Entry> {
        self.entries.iter().copied().filter(|entry| entry.mark != Mark::Taken)
    }
}

/// A label's history, as the step model asks for it.
pub(super) struct Memory<'a> {
    pub history: History,
    /// The `once` cells that histories keep.
    pub tracked: &'a FxHashSet<u32>,
}

impl Past for Memory<'_> {
    #[inline]
    fn has_opened(&self, cell: u32) -> bool {
        self.history.holds(cell, Mark::Due)
    }

    #[inline]
    fn has_taken(&self, cell: u32) -> bool {
        self.history.holds(cell, Mark::Taken)
    }

    fn would_remember(&self, cell: u32) -> bool {
        self.tracked.contains(&cell)
    }
}

pub(super) type HistoryId = u32;

/// The history that remembers nothing.
pub(super) const BLANK: HistoryId = 0;

/// Each distinct history once, so that labels carry only an id.
pub(super) struct Histories {
    by_id: Vec<History>,
    ids: FxHashMap<Rc<[Entry]>, HistoryId>,
    entries_in_all: usize,
}

impl Histories {
    pub(super) fn new() -> Self {
        let mut histories = Self { by_id: Vec::new(), ids: FxHashMap::default(), entries_in_all: 0 };
        histories.intern(&mut []);
        histories
    }

    #[inline]
    pub(super) fn get(&self, id: HistoryId) -> &History {
        &self.by_id[id as usize]
    }

    #[inline]
    pub(super) fn has_open_cells(&self, id: HistoryId) -> bool {
        id != BLANK && self.get(id).has_open_cells
    }

    pub(super) fn intern(&mut self, entries: &mut [Entry]) -> HistoryId {
        entries.sort_unstable();
        if let Some(&id) = self.ids.get(&*entries) {
            return id;
        }
        let id = self.by_id.len() as HistoryId;
        let has_open_cells = entries.iter().any(|entry| entry.mark != Mark::Taken);
        let entries: Rc<[Entry]> = Rc::from(&*entries);
        self.entries_in_all += entries.len();
        self.ids.insert(Rc::clone(&entries), id);
        self.by_id.push(History { entries, has_open_cells });
        id
    }

    pub(super) fn bytes(&self) -> usize {
        let histories = self.entries_in_all * size_of::<Entry>() + self.by_id.len() * BYTES_PER_HISTORY;
        histories + self.ids.capacity() * BYTES_PER_TABLE_SLOT
    }
}
