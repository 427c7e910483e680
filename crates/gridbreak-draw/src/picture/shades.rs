//! The color of each cell, by its role.

use gridbreak::{Cell, Role, World};

use crate::picture::legend::Entry;
use crate::picture::marker::Marker;
use crate::roles::{kind_at, roles_by_kind};
use crate::scene::color::{Color, GREEN, PALE, PURPLE};
use crate::words::label;

/// These keep a legend's entry on one line.
const MOST_NAMES_IN_ENTRY: usize = 3;
const MOST_CHARS_OF_NAMES: usize = 48;

struct Shade {
    role: Role,
    word: &'static str,
    color: Color,
}

const SHADES: [Shade; 7] = [
    Shade { role: Role::Floor, word: "floor", color: PALE },
    Shade { role: Role::Wall, word: "wall", color: [0xaf, 0xb6, 0xbf] },
    Shade { role: Role::Blocked, word: "blocked", color: [0x42, 0x48, 0x50] },
    Shade { role: Role::Terrain, word: "terrain", color: [0xdd, 0xd5, 0xb8] },
    Shade { role: Role::Hazard, word: "hazard", color: [0xf5, 0xcd, 0x7a] },
    Shade { role: Role::Pickup, word: "pickup", color: GREEN },
    Shade { role: Role::Gate, word: "gate", color: PURPLE },
];

/// The floor's index in the palette.
pub(super) const FLOOR_INDEX: usize = 0;

/// The colors of the roles. Every map's palette begins with them.
pub(super) fn palette() -> Vec<Color> {
    SHADES.iter().map(|shade| shade.color).collect()
}

/// The shades of one world's tiles.
pub(super) struct Shades<'a> {
    world: &'a World,
    /// For each kind, its index in the palette.
    by_kind: Vec<usize>,
}

impl<'a> Shades<'a> {
    pub(super) fn new(world: &'a World) -> Self {
        let index_of = |role| SHADES.iter().position(|shade| shade.role == role).unwrap_or(FLOOR_INDEX);
        Self { world, by_kind: roles_by_kind(world).into_iter().map(index_of).collect() }
    }

    /// A cell's index in the palette.
    pub(super) fn index_at(&self, cell: Cell) -> usize {
        self.by_kind[kind_at(self.world, cell)]
    }

    /// The names of the tiles that have one of these roles.
    pub(super) fn tiles_with(&self, roles: &[Role]) -> Vec<&'a str> {
        let mut names = Vec::new();
        for (name, &index) in self.world.grid().kinds().iter().zip(&self.by_kind) {
            if roles.contains(&SHADES[index].role) {
                names.push(name.as_str());
            }
        }
        names
    }

    /// An entry for each role on the map but the floor, with the names of its tiles.
    pub(super) fn legend(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for shade in SHADES.iter().filter(|shade| shade.role != Role::Floor) {
            let names = self.names_on_map(shade.role);
            if !names.is_empty() {
                entries.push(Entry::new(Marker::Swatch(shade.color), format!("{} {names}", shade.word)));
            }
        }
        entries
    }

    fn names_on_map(&self, role: Role) -> String {
        let is_on_map = |name: &&str| self.world.grid().find(name).next().is_some();
        let tiles = self.tiles_with(&[role]).into_iter().filter(is_on_map);
        let labels: Vec<_> = tiles.take(MOST_NAMES_IN_ENTRY).map(label).collect();
        labels.join(" ").chars().take(MOST_CHARS_OF_NAMES).collect()
    }
}
