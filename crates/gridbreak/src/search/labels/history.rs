//! The cells that a label remembers: tracked pickups it has taken, and open cells it may enter for free.
//!
//! Remembering every opened cell is exact, but then no two sets of dug walls compare. So on opening a cell a
//! label branches: one copy forgets the cell, and the other *promises* to enter it again. A promised entry is
//! free and branches again, and a goal counts only with no promise left. The detour that a promise demands
//! goes into the estimate, which keeps most promises from ever being expanded.
//!
//! A loop back to a wall is useless unless something *happened* on it: a pickup, or the opening of a cell
//! that could not as well be paid for later. A promise is not due until then, which lengthens its detour.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::super::usage::{has, members, set_of};
use super::Usage;
use crate::Cell;
use crate::query::task::Task;

/// How a run treats `stays_open` tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    PayEachTime,
    Promise,
    /// Keep every opened cell, with no duty to return. For searches with no goal to estimate by.
    Remember,
}

/// The most event cells that an estimate goes through one by one.
const MOST_EVENTS: usize = 64;

/// When entering an opened cell again can be of use.
pub(super) struct Revisits {
    pub matter: bool,
    /// Walking about may be the cheapest way to pass time, so any loop can be useful.
    pub pacing: bool,
    /// For each kind of tile: its whole price is a spend that nothing ever gives back or absorbs.
    pub payable_later: Vec<bool>,
    /// Every cell where something can happen, with the resources raised there; `None` if there are many.
    pub events: Option<Vec<(Cell, u64)>>,
}

impl Revisits {
    pub(super) fn of(task: &Task<'_>, usage: &Usage) -> Self {
        let (world, model) = (task.world, &task.world.model);
        let is_plain = |resource| {
            let is_shield = model.resources.iter().any(|stock| stock.shield == Some(resource));
            !(has(usage.raised, resource) || usage.is_shielded(task, resource) || is_shield)
        };
        let layers = world.spend_layers.iter().fold(0, |set, resource| set | 1 << resource);
        let payable_later: Vec<_> = (world.tiles.iter())
            .map(|rule| {
                rule.needs.is_empty() && rule.during.is_none() && members(set_of(&rule.spend) | layers).all(is_plain)
            })
            .collect();
        let cheapest_step = model.moves.iter().map(|step| step.cost(usage.least_factor)).min().unwrap_or(0);
        let pacing = usage.timed && model.wait.is_none_or(|wait| wait > cheapest_step);
        let opens = |kind: usize| world.tiles[kind].stays_open && !usage.shut[kind];
        let kinds = 0..world.tiles.len();
        let matter = kinds.clone().any(opens) && (pacing || usage.raised & usage.live != 0);
        let find_events = || {
            let mut events = Vec::new();
            for (kind, rule) in kinds.zip(&world.tiles) {
                if usage.is_useful_pickup(rule) || (opens(kind) && !payable_later[kind]) {
                    let raised = set_of(&rule.refill) | set_of(&rule.gain);
                    events.extend(world.rare_cells(kind)?.iter().map(|&index| (world.grid.cell(index), raised)));
                    (events.len() <= MOST_EVENTS).then_some(())?;
                }
            }
            Some(events)
        };
        Self { matter, pacing, events: matter.then(find_events).flatten(), payable_later }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Mark {
    Taken,
    /// Open and promised, but nothing has happened since.
    Promised,
    /// Open, and free to enter now.
    Due,
}

pub(super) type Entry = (u32, Mark);

/// The id of the history that remembers nothing.
pub(super) const BLANK: u32 = 0;

/// Each distinct history once, as sorted entries, so that labels carry only an id.
pub(super) struct Histories {
    lists: Vec<(Rc<[Entry]>, bool)>,
    ids: FxHashMap<Rc<[Entry]>, u32>,
    entries: usize,
}

impl Histories {
    pub(super) fn new() -> Self {
        let mut histories = Self { lists: Vec::new(), ids: FxHashMap::default(), entries: 0 };
        histories.intern(&mut []);
        histories
    }

    #[inline]
    pub(super) fn get(&self, id: u32) -> &[Entry] {
        &self.lists[id as usize].0
    }

    #[inline]
    pub(super) fn has_open_cells(&self, id: u32) -> bool {
        id != BLANK && self.lists[id as usize].1
    }

    #[inline]
    pub(super) fn holds(&self, id: u32, entry: Entry) -> bool {
        id != BLANK && self.get(id).binary_search(&entry).is_ok()
    }

    pub(super) fn intern(&mut self, entries: &mut [Entry]) -> u32 {
        entries.sort_unstable();
        self.ids.get(&*entries).copied().unwrap_or_else(|| {
            let (id, list) = (self.lists.len() as u32, Rc::<[Entry]>::from(&*entries));
            self.lists.push((Rc::clone(&list), entries.iter().any(|&(_, mark)| mark != Mark::Taken)));
            self.ids.insert(list, id);
            self.entries += entries.len();
            id
        })
    }

    pub(super) fn bytes(&self) -> usize {
        // A list has a heap block and a slot here, and the table may be caught doubling.
        self.entries * size_of::<Entry>() + self.lists.len() * 56 + self.ids.capacity() * 80
    }
}
