//! The color of each cell, by what its tile does, and on plain ground by its cost or its height.

use gridbreak::{Cell, Role};

use crate::picture::legend::Entry;
use crate::picture::marker::Marker;
use crate::picture::moment::Moment;
use crate::picture::terrain::{self, Terrain};
use crate::roles::kind_at;
use crate::scene::color::{Color, FROST, GREEN, ORANGE, PALE, PURPLE, VERMILION, YELLOW, blend};
use crate::survey::{Kind, Survey, cells};
use crate::words::{label, to_hundredths};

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
const HAZARD: Shade = Shade { word: "hazard", color: [0xf5, 0xcd, 0x7a] };
const PICKUP: Shade = Shade { word: "pickup", color: GREEN };
const GATE: Shade = Shade { word: "gate", color: PURPLE };
const OPEN_GATE: Shade = Shade { word: "open gate", color: [0xf7, 0xe0, 0xed] };
const ICE: Shade = Shade { word: "ice", color: FROST };
const AVOIDED: Shade = Shade { word: "avoided", color: [0xee, 0xa9, 0x9c] };
// These stand in for signs, on cells that are too small for them.
const PORTAL: Shade = Shade { word: "portal", color: ORANGE };
const SWITCH: Shade = Shade { word: "switch", color: YELLOW };
const SWITCH_OFF: Shade = Shade { word: "switch, while off", color: [0x8c, 0x84, 0x1a] };
const ONE_WAY: Shade = Shade { word: "one way", color: VERMILION };
const THIN_WALL: Shade = Shade { word: "thin wall", color: [0x80, 0x88, 0x92] };

const SHADES: [Shade; 14] = [
    FLOOR, WALL, BLOCKED, HAZARD, PICKUP, GATE, OPEN_GATE, ICE, AVOIDED, PORTAL, SWITCH, SWITCH_OFF, ONE_WAY, THIN_WALL,
];

/// The floor's index in the palette.
pub(super) const FLOOR_INDEX: usize = 0;
const FIRST_HEIGHT_INDEX: usize = SHADES.len();
const FIRST_TERRAIN_INDEX: usize = FIRST_HEIGHT_INDEX + HEIGHT_TINTS;

/// The shades, then the tints of heights and of terrain. Every map's palette begins with them.
pub(super) fn palette() -> Vec<Color> {
    let heights = (0..HEIGHT_TINTS).map(|tint| blend(PALE, HIGHEST, tint as f32 / (HEIGHT_TINTS - 1) as f32));
    SHADES.iter().map(|shade| shade.color).chain(heights).chain(terrain::tints()).collect()
}

/// The shades of one world's tiles.
pub(super) struct Shades {
    /// For each kind, its index in the palette.
    by_kind: Vec<usize>,
    /// The least and the greatest height, if they differ and are shown.
    relief: Option<(f64, f64)>,
    terrain: Terrain,
}

impl Shades {
    pub(super) fn new(survey: &Survey<'_>, has_signs: bool) -> Self {
        let by_kind: Vec<_> = survey.kinds.iter().map(|kind| index_of(shade_of(kind, has_signs))).collect();
        let floor_cost = survey.world.rules().get_tile(".").map_or(1.0, |floor| floor.get_cost());
        let terrain = Terrain::new(floor_cost, ground(survey, &by_kind).map(|cell| survey.cost(cell)));
        Self { by_kind, relief: None, terrain }
    }

    /// Tints the ground by height, in place of cost.
    pub(super) fn show_heights(&mut self, survey: &Survey<'_>) {
        let has_tile_heights = survey.on_map().any(|kind| kind.has_own_height);
        if !has_tile_heights && survey.world.grid().heights().is_none() {
            return;
        }
        let mut low = f64::INFINITY;
        let mut high = f64::NEG_INFINITY;
        for cell in ground(survey, &self.by_kind) {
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
        if index != FLOOR_INDEX {
            return index;
        }
        if let Some((low, high)) = self.relief {
            let share = (survey.height(cell) - low) / (high - low);
            return FIRST_HEIGHT_INDEX + (share * (HEIGHT_TINTS - 1) as f64).round() as usize;
        }
        self.terrain.tint_of(survey.cost(cell)).map_or(FLOOR_INDEX, |tint| FIRST_TERRAIN_INDEX + tint)
    }

    /// Whether some tile's shade depends on the moment.
    pub(super) fn can_change(&self) -> bool {
        self.by_kind.iter().any(|&index| other_state(SHADES[index]).is_some())
    }

    /// The same as [`Self::index_at`], with gates and switches as they are at this moment.
    pub(super) fn index_at_moment(&self, survey: &Survey<'_>, cell: Cell, moment: &Moment) -> usize {
        let index = self.index_at(survey, cell);
        let tile = &survey.at(cell).tile;
        match SHADES.get(index) {
            Some(&GATE) if moment.has_opened(cell) || moment.admits_to(tile) => index_of(OPEN_GATE),
            Some(&SWITCH) if !tile.get_toggle().iter().any(|switch| moment.is_on(switch)) => index_of(SWITCH_OFF),
            _ => index,
        }
    }

    /// An entry for each shade in use but the floor, with the names of its tiles. `in_use` follows the palette.
    pub(super) fn legend(&self, survey: &Survey<'_>, in_use: &[bool], is_animated: bool) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (index, shade) in SHADES.iter().enumerate() {
            if index != FLOOR_INDEX && in_use[index] {
                let text = with_names(shade.word, self.kinds_with(survey, index));
                entries.push(Entry::new(Marker::Swatch(shade.color), text));
                if let Some(other) = other_state(*shade)
                    && is_animated
                {
                    entries.push(Entry::new(Marker::Swatch(other.color), other.word));
                }
            }
        }
        entries.extend(self.terrain_entries(survey, in_use));
        if let Some((low, high)) = self.relief {
            entries.push(Entry::new(Marker::Swatch(PALE), format!("height {}", to_hundredths(low))));
            entries.push(Entry::new(Marker::Swatch(HIGHEST), format!("height {}", to_hundredths(high))));
        }
        entries
    }

    fn terrain_entries(&self, survey: &Survey<'_>, in_use: &[bool]) -> Vec<Entry> {
        let tints: Vec<_> = terrain::tints().collect();
        // Where cells have costs of their own, a tint belongs to no tile.
        let goes_by_tile = survey.world.grid().costs().is_none();
        let mut entries = Vec::new();
        for band in self.terrain.bands.iter().filter(|band| in_use[FIRST_TERRAIN_INDEX + band.tint]) {
            let is_in_band =
                |kind: &&Kind<'_>| goes_by_tile && self.terrain.tint_of(kind.tile.get_cost()) == Some(band.tint);
            let names = with_names("terrain", self.kinds_with(survey, FLOOR_INDEX).filter(is_in_band));
            entries.push(Entry::new(Marker::Swatch(tints[band.tint]), format!("{names}, {}", band.costs_in_words())));
        }
        entries
    }

    /// The kinds on the map that have the shade of this index.
    fn kinds_with<'a>(&self, survey: &'a Survey<'a>, index: usize) -> impl Iterator<Item = &'a Kind<'a>> {
        let kinds = survey.kinds.iter().zip(&self.by_kind);
        kinds.filter(move |&(kind, &own)| kind.is_on_map && own == index).map(|(kind, _)| kind)
    }
}

/// The cells whose tiles have no shade of their own.
fn ground(survey: &Survey<'_>, by_kind: &[usize]) -> impl Iterator<Item = Cell> {
    cells(survey.world).filter(|&cell| by_kind[kind_at(survey.world, cell)] == FLOOR_INDEX)
}

fn with_names<'a>(word: &str, kinds: impl Iterator<Item = &'a Kind<'a>>) -> String {
    let labels: Vec<_> = kinds.take(MOST_NAMES_IN_ENTRY).map(|kind| label(kind.name)).collect();
    let names: String = labels.join(" ").chars().take(MOST_CHARS_OF_NAMES).collect();
    if names.is_empty() { word.to_owned() } else { format!("{word} {names}") }
}

fn index_of(shade: Shade) -> usize {
    SHADES.iter().position(|&other| other == shade).unwrap_or(FLOOR_INDEX)
}

/// What a shade turns into at some moments of an animation.
fn other_state(shade: Shade) -> Option<Shade> {
    match shade {
        GATE => Some(OPEN_GATE),
        SWITCH => Some(SWITCH_OFF),
        _ => None,
    }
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
        _ => FLOOR,
    }
}
