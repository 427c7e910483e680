//! The colors that cells can have, and their indexes in a raster.

use std::ops::Range;

use crate::picture::terrain::{self, TINTS_PER_SIDE};
use crate::scene::color::{Color, FROST, GREEN, ORANGE, PALE, PURPLE, VERMILION, YELLOW, blend};

/// Few enough that the steps between them read as contour lines.
pub(super) const HEIGHT_TINTS: usize = 10;
pub(super) const HIGHEST: Color = [0xa3, 0x80, 0x50];
pub(super) const DEAREST_HAZARD: Color = [0xc8, 0x6a, 0x1c];
/// Of tiles that have a color of their own. An index is one byte, and heat and routes need some too.
pub(super) const MOST_OWN_COLORS: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shade {
    pub word: &'static str,
    pub color: Color,
}

pub(super) const FLOOR: Shade = Shade { word: "floor", color: PALE };
pub(super) const WALL: Shade = Shade { word: "wall", color: [0xaf, 0xb6, 0xbf] };
pub(super) const BLOCKED: Shade = Shade { word: "blocked", color: [0x42, 0x48, 0x50] };
pub(super) const HAZARD: Shade = Shade { word: "hazard", color: [0xf5, 0xcd, 0x7a] };
pub(super) const PICKUP: Shade = Shade { word: "pickup", color: GREEN };
pub(super) const GATE: Shade = Shade { word: "gate", color: PURPLE };
pub(super) const OPEN_GATE: Shade = Shade { word: "open gate", color: [0xf7, 0xe0, 0xed] };
pub(super) const ICE: Shade = Shade { word: "ice", color: FROST };
pub(super) const AVOIDED: Shade = Shade { word: "avoided", color: [0xee, 0xa9, 0x9c] };
// A robot's map, as its users know it: black walls, and gray for what was not seen.
pub(super) const MAPPED_WALL: Shade = Shade { word: "wall", color: [0x16, 0x19, 0x1d] };
pub(super) const MARGIN: Shade = Shade { word: "margin", color: [0xc9, 0xdd, 0xf2] };
pub(super) const UNKNOWN: Shade = Shade { word: "unknown", color: [0x98, 0xa2, 0xa0] };
pub(super) const IMPASSABLE: Shade = Shade { word: "impassable or no data", color: [0x5f, 0x66, 0x78] };
// These stand in for signs, on cells that are too small for them.
pub(super) const PORTAL: Shade = Shade { word: "portal", color: ORANGE };
pub(super) const SWITCH: Shade = Shade { word: "switch", color: YELLOW };
pub(super) const SWITCH_OFF: Shade = Shade { word: "switch, while off", color: [0x8c, 0x84, 0x1a] };
pub(super) const ONE_WAY: Shade = Shade { word: "one way", color: VERMILION };
pub(super) const THIN_WALL: Shade = Shade { word: "thin wall", color: [0x80, 0x88, 0x92] };

pub(super) const SHADES: [Shade; 18] = [
    FLOOR,
    WALL,
    MAPPED_WALL,
    BLOCKED,
    MARGIN,
    UNKNOWN,
    IMPASSABLE,
    HAZARD,
    PICKUP,
    GATE,
    OPEN_GATE,
    ICE,
    AVOIDED,
    PORTAL,
    SWITCH,
    SWITCH_OFF,
    ONE_WAY,
    THIN_WALL,
];

pub(super) const FLOOR_INDEX: usize = 0;
pub(super) const HEIGHTS: Range<usize> = SHADES.len()..SHADES.len() + HEIGHT_TINTS;
pub(super) const TERRAIN: Range<usize> = HEIGHTS.end..HEIGHTS.end + 2 * TINTS_PER_SIDE;
pub(super) const FIRST_OWN_INDEX: usize = TERRAIN.end;

/// The shades, then the tints of heights and of terrain. Every map's palette begins with them.
pub(super) fn common() -> Vec<Color> {
    let heights = (0..HEIGHT_TINTS).map(|tint| blend(PALE, HIGHEST, tint as f32 / (HEIGHT_TINTS - 1) as f32));
    SHADES.iter().map(|shade| shade.color).chain(heights).chain(terrain::tints()).collect()
}

impl Shade {
    pub(super) fn index(self) -> usize {
        SHADES.iter().position(|&other| other == self).unwrap_or(FLOOR_INDEX)
    }

    /// What it turns into at some moments of an animation.
    pub(super) fn other_state(self) -> Option<Self> {
        match self {
            GATE => Some(OPEN_GATE),
            SWITCH => Some(SWITCH_OFF),
            _ => None,
        }
    }
}

/// For an index of plain ground, a number that rises with its cost or its height.
pub(super) fn rank_of_ground(index: usize) -> Option<usize> {
    // The floor lies between the cheap tints and the dear ones.
    let floor_rank = 2 * (TERRAIN.start + TINTS_PER_SIDE) - 1;
    if index == FLOOR_INDEX {
        Some(floor_rank)
    } else if HEIGHTS.contains(&index) {
        Some(floor_rank + index)
    } else {
        TERRAIN.contains(&index).then_some(2 * index)
    }
}
