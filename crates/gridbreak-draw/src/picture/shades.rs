//! The color of each cell, by what its tile does and by its height.

use gridbreak::{Cell, Role};

use crate::picture::legend::Entry;
use crate::picture::marker::Marker;
use crate::roles::kind_at;
use crate::scene::color::{Color, FROST, GREEN, ORANGE, PALE, PURPLE, VERMILION, YELLOW, blend};
use crate::survey::{Kind, Survey, cells};
use crate::words::label;

/// These keep a legend's entry on one line.
const MOST_NAMES_IN_ENTRY: usize = 3;
const MOST_CHARS_OF_NAMES: usize = 48;

/// Few enough that the steps between them read as contour lines.
const HEIGHT_TINTS: usize = 10;
const HIGHEST: Color = [0xa3, 0x80, 0x50];

#[derive(Clone, Copy, PartialEq, Eq)]
struct Shade {
    word: &'static str,
    color: Color,
}

const FLOOR: Shade = Shade { word: "floor", color: PALE };
const WALL: Shade = Shade { word: "wall", color: [0xaf, 0xb6, 0xbf] };
const BLOCKED: Shade = Shade { word: "blocked", color: [0x42, 0x48, 0x50] };
const TERRAIN: Shade = Shade { word: "terrain", color: [0xdd, 0xd5, 0xb8] };
const HAZARD: Shade = Shade { word: "hazard", color: [0xf5, 0xcd, 0x7a] };
const PICKUP: Shade = Shade { word: "pickup", color: GREEN };
const GATE: Shade = Shade { word: "gate", color: PURPLE };
const ICE: Shade = Shade { word: "ice", color: FROST };
const AVOIDED: Shade = Shade { word: "avoided", color: [0xee, 0xa9, 0x9c] };
// These stand in for signs, on cells that are too small for them.
const PORTAL: Shade = Shade { word: "portal", color: ORANGE };
const SWITCH: Shade = Shade { word: "switch", color: YELLOW };
const ONE_WAY: Shade = Shade { word: "one way", color: VERMILION };
const THIN_WALL: Shade = Shade { word: "thin wall", color: [0x80, 0x88, 0x92] };

const SHADES: [Shade; 13] =
    [FLOOR, WALL, BLOCKED, TERRAIN, HAZARD, PICKUP, GATE, ICE, AVOIDED, PORTAL, SWITCH, ONE_WAY, THIN_WALL];

/// The floor's index in the palette.
pub(super) const FLOOR_INDEX: usize = 0;

/// The shades, then the tints of heights. Every map's palette begins with them.
pub(super) fn palette() -> Vec<Color> {
    let heights = (0..HEIGHT_TINTS).map(|tint| blend(PALE, HIGHEST, tint as f32 / (HEIGHT_TINTS - 1) as f32));
    SHADES.iter().map(|shade| shade.color).chain(heights).collect()
}

/// The shades of one world's tiles.
pub(super) struct Shades {
    /// For each kind, its index in the palette.
    by_kind: Vec<usize>,
    /// The least and the greatest height, if they differ and are shown.
    relief: Option<(f64, f64)>,
}

impl Shades {
    pub(super) fn new(survey: &Survey<'_>, has_signs: bool) -> Self {
        let by_kind = survey.kinds.iter().map(|kind| index_of(shade_of(kind, has_signs))).collect();
        Self { by_kind, relief: None }
    }

    /// Tints floor and terrain by height.
    pub(super) fn show_heights(&mut self, survey: &Survey<'_>) {
        let has_tile_heights = survey.on_map().any(|kind| kind.tile.get_height() != 0.0);
        if !has_tile_heights && survey.world.grid().heights().is_none() {
            return;
        }
        let mut low = f64::INFINITY;
        let mut high = f64::NEG_INFINITY;
        for cell in cells(survey.world).filter(|&cell| is_ground(self.by_kind[kind_at(survey.world, cell)])) {
            low = low.min(survey.height(cell));
            high = high.max(survey.height(cell));
        }
        self.relief = (low < high).then_some((low, high));
    }

    pub(super) fn shows_heights(&self) -> bool {
        self.relief.is_some()
    }

    /// A cell's index in the palette.
    pub(super) fn index_at(&self, survey: &Survey<'_>, cell: Cell) -> usize {
        if survey.is_avoided(cell) {
            return index_of(AVOIDED);
        }
        let index = self.by_kind[kind_at(survey.world, cell)];
        match self.relief {
            Some((low, high)) if is_ground(index) => {
                let share = (survey.height(cell) - low) / (high - low);
                SHADES.len() + (share * (HEIGHT_TINTS - 1) as f64).round() as usize
            }
            _ => index,
        }
    }

    /// An entry for each shade in use but the floor, with the names of its tiles. `in_use` follows the palette.
    pub(super) fn legend(&self, survey: &Survey<'_>, in_use: &[bool]) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (index, shade) in SHADES.iter().enumerate() {
            if index != FLOOR_INDEX && in_use[index] {
                let text = format!("{} {}", shade.word, self.names_on_map(survey, index));
                entries.push(Entry::new(Marker::Swatch(shade.color), text.trim_end()));
            }
        }
        if let Some((low, high)) = self.relief {
            let to_hundredths = |height: f64| (height * 100.0).round() / 100.0;
            entries.push(Entry::new(Marker::Swatch(PALE), format!("height {}", to_hundredths(low))));
            entries.push(Entry::new(Marker::Swatch(HIGHEST), format!("height {}", to_hundredths(high))));
        }
        entries
    }

    fn names_on_map(&self, survey: &Survey<'_>, index: usize) -> String {
        let kinds = survey.kinds.iter().zip(&self.by_kind).filter(|&(kind, &own)| kind.is_on_map && own == index);
        let labels: Vec<_> = kinds.take(MOST_NAMES_IN_ENTRY).map(|(kind, _)| label(kind.name)).collect();
        labels.join(" ").chars().take(MOST_CHARS_OF_NAMES).collect()
    }
}

fn index_of(shade: Shade) -> usize {
    SHADES.iter().position(|&other| other == shade).unwrap_or(FLOOR_INDEX)
}

fn is_ground(index: usize) -> bool {
    SHADES[index] == FLOOR || SHADES[index] == TERRAIN
}

fn shade_of(kind: &Kind<'_>, has_signs: bool) -> Shade {
    match kind.role {
        Role::Wall => WALL,
        Role::Blocked => BLOCKED,
        Role::Pickup => PICKUP,
        Role::Gate => GATE,
        _ if !has_signs && kind.is_portal() => PORTAL,
        _ if !has_signs && kind.is_switch() => SWITCH,
        _ if !has_signs && kind.is_one_way() => ONE_WAY,
        _ if !has_signs && kind.has_thin_walls() => THIN_WALL,
        Role::Hazard => HAZARD,
        _ if kind.tile.get_slippery() => ICE,
        Role::Terrain => TERRAIN,
        _ => FLOOR,
    }
}
