//! Which tiles are keys and doors, and their lettered badges on the map.

use std::collections::BTreeMap;

use gridbreak::{Cell, Role, World};

use crate::names;
use crate::picture::layout::Layout;
use crate::picture::legend::Entry;
use crate::picture::marker::{Marker, Tag};
use crate::picture::moment::Moment;
use crate::roles::kind_at;
use crate::survey::{Kind, Survey};
use crate::words::label;

/// A tile on more cells is a kind of ground, such as water that needs a boat, and its color says enough.
const MOST_CELLS_OF_A_KIND: usize = 32;
/// More would hide the map.
const MOST_BADGES: usize = 300;

/// A resource that a tile gives, and of which a door or the goal asks one.
pub(super) struct Key {
    pub resource: String,
    /// Those of the tiles that give it, and then those of its doors.
    pub markers: Vec<Marker>,
    /// The kinds that it opens.
    pub doors: Vec<usize>,
}

#[derive(Default)]
pub(super) struct Keys {
    pub all: Vec<Key>,
    marker_by_kind: BTreeMap<usize, Marker>,
    cells: Vec<Cell>,
}

impl Keys {
    pub(super) fn new(survey: &Survey<'_>, layout: &Layout) -> Self {
        let rules = survey.world.rules();
        let mut keys = Self::default();
        for (resource, declared) in rules.get_resources() {
            let givers = kinds_where(survey, |kind| kind.tile.gives().any(|given| given == resource));
            let doors = kinds_where(survey, |kind| is_door(kind, resource, declared.get_start()));
            let is_asked_for = !doors.is_empty() || rules.get_goal_needs().get(resource) == Some(&1);
            if !givers.is_empty() && is_asked_for {
                keys.add(survey, resource, &givers, doors);
            }
        }
        if !keys.all.is_empty() {
            let has_badge = |&cell: &Cell| keys.has_badge(kind_at(survey.world, cell));
            keys.cells = layout.window.cells().filter(has_badge).take(MOST_BADGES + 1).collect();
        }
        if keys.cells.len() > MOST_BADGES {
            keys.cells.clear();
            keys.marker_by_kind.clear();
        }
        keys
    }

    fn add(&mut self, survey: &Survey<'_>, resource: &str, givers: &[usize], doors: Vec<usize>) {
        // A key and its doors share a number where their names are too long for a badge.
        let number = Tag::Number(self.all.len() + 1);
        let mut markers = Vec::new();
        for &index in givers.iter().chain(&doors) {
            let kind = &survey.kinds[index];
            let tag = if kind.name.chars().count() == 1 { Tag::initial(kind.name) } else { number };
            let mut marker = if givers.contains(&index) {
                Marker::Key { tag, is_left: false }
            } else {
                Marker::Door { tag, is_open: false }
            };
            if kind.count <= MOST_CELLS_OF_A_KIND {
                marker = *self.marker_by_kind.entry(index).or_insert(marker);
            }
            if !markers.contains(&marker) {
                markers.push(marker);
            }
        }
        self.all.push(Key { resource: resource.to_owned(), markers, doors });
    }

    pub(super) fn has_badge(&self, kind: usize) -> bool {
        self.marker_by_kind.contains_key(&kind)
    }

    pub(super) fn marker_of(&self, kind: usize) -> Option<Marker> {
        self.marker_by_kind.get(&kind).copied()
    }

    /// Whether the cell of some key's badge passes a test.
    pub(super) fn has_any_key(&self, world: &World, test: impl Fn(Cell) -> bool) -> bool {
        let is_key = |cell| matches!(self.marker_of(kind_at(world, cell)), Some(Marker::Key { .. }));
        self.cells.iter().any(|&cell| is_key(cell) && test(cell))
    }

    /// `is_left` says whether the key on a cell has not been picked up.
    pub(super) fn badges(
        &self,
        survey: &Survey<'_>,
        moment: Option<&Moment>,
        is_left: impl Fn(Cell) -> bool,
    ) -> Vec<(Marker, Cell)> {
        let mut badges = Vec::new();
        for &cell in &self.cells {
            let kind = survey.at(cell);
            let marker = match self.marker_by_kind[&kind_at(survey.world, cell)] {
                Marker::Key { tag, .. } => Marker::Key { tag, is_left: is_left(cell) },
                Marker::Door { tag, .. } => {
                    let admits = |moment: &Moment| kind.role == Role::Gate && moment.admits_to(&kind.tile);
                    Marker::Door { tag, is_open: moment.is_some_and(|now| now.has_opened(cell) || admits(now)) }
                }
                other => other,
            };
            badges.push((marker, cell));
        }
        badges
    }

    /// What the two shapes mean, and then each key beside its doors.
    pub(super) fn legend(&self, is_animated: bool) -> Vec<Entry> {
        if self.cells.is_empty() {
            return Vec::new();
        }
        let mut entries = Vec::new();
        let mut door = Marker::Door { tag: Tag::BLANK, is_open: false };
        // A lone key needs no list.
        let mut listed = &self.all[..];
        if let [key] = listed
            && let [own_key, own_door @ Marker::Door { .. }] = key.markers[..]
        {
            entries.push(Entry::new(own_key, label(&key.resource)));
            door = own_door;
            listed = &[];
        } else {
            entries.push(Entry::new(Marker::Key { tag: Tag::BLANK, is_left: false }, "key"));
        }
        if self.marker_by_kind.values().any(|marker| matches!(marker, Marker::Door { .. })) {
            entries.push(Entry::new(door, "door"));
            if is_animated {
                entries.push(Entry::new(Marker::Door { tag: Tag::BLANK, is_open: true }, "open door"));
            }
        }
        entries.extend(listed.iter().map(Key::entry));
        entries
    }
}

impl Key {
    /// A name that is only the key's letter is not repeated.
    fn entry(&self) -> Entry {
        let lettered = Marker::Key { tag: Tag::initial(&self.resource), is_left: false };
        let is_on_badge = self.resource.chars().count() == 1 && self.markers.contains(&lettered);
        Entry::of_several(&self.markers, if is_on_badge { String::new() } else { label(&self.resource) })
    }
}

fn kinds_where(survey: &Survey<'_>, is_wanted: impl Fn(&Kind<'_>) -> bool) -> Vec<usize> {
    let is_in_play = |kind: &Kind<'_>| kind.is_on_map() && kind.role != Role::Blocked;
    (0..survey.kinds.len())
        .filter(|&index| is_in_play(&survey.kinds[index]) && is_wanted(&survey.kinds[index]))
        .collect()
}

/// A door may also use its key up. A wall that takes one from a budget is no door.
fn is_door(kind: &Kind<'_>, resource: &str, held_at_start: u32) -> bool {
    let needs_it = kind.tile.get_needs().get(resource) == Some(&1);
    let spends_it = kind.tile.get_spend().get(resource) == Some(&1);
    needs_it || (spends_it && held_at_start == 0 && kind.name != names::WALL && kind.count <= MOST_CELLS_OF_A_KIND)
}
