//! Markers whose letters must be read. Each keeps a legible size, and steps aside if its place is taken.

use std::f32::consts::TAU;

use gridbreak::Cell;

use crate::picture::layout::Layout;
use crate::picture::marker::Marker;
use crate::scene::color::INK;
use crate::scene::geometry::Point;
use crate::scene::shapes::Scene;

/// In pixels. A letter on a smaller marker could not be read.
pub(super) const LEGIBLE_RADIUS: f32 = 7.5;
/// Between two markers, in pixels.
const GAP: f32 = 2.0;
/// Places are tried in rings around the cell. From farther away, the line back could not be followed.
const RINGS: usize = 5;
const PLACES_PER_RING: usize = 8;
const LEADER_WIDTH: f32 = 1.2;
const LEADER_DOT: f32 = 2.0;

/// The markers on the cells of `kept_clear` stay in view too.
pub(super) fn draw(scene: &mut Scene, layout: &Layout, radius: f32, badges: &[(Marker, Cell)], kept_clear: &[Cell]) {
    let radius = radius.max(LEGIBLE_RADIUS);
    let spacing = 2.0 * radius + GAP;
    let mut taken: Vec<_> = kept_clear.iter().map(|&cell| layout.center(cell)).collect();
    let is_free = |taken: &[Point], place: Point| {
        taken.iter().all(|&other| (other.x - place.x).abs().max((other.y - place.y).abs()) >= spacing - GAP)
    };

    // Those that can stay on their cells go first, so that none is pushed off by one that moved.
    let mut placed = Vec::new();
    let mut crowded = Vec::new();
    for &(marker, cell) in badges {
        let home = layout.center(cell);
        if is_free(&taken, home) {
            taken.push(home);
            placed.push((marker, home));
        } else {
            crowded.push((marker, home));
        }
    }
    for (marker, home) in crowded {
        let free = places_around(home, spacing).find(|&place| layout.covers(place) && is_free(&taken, place));
        let place = free.unwrap_or(home);
        // The line must not strike through a start or a goal on the same cell.
        let is_shared = taken[..kept_clear.len()].contains(&home);
        let end = if is_shared { home + (place - home).unit() * radius } else { home };
        scene.line(vec![end, place], LEADER_WIDTH, INK);
        scene.disc(end, LEADER_DOT, INK);
        taken.push(place);
        placed.push((marker, place));
    }
    for (marker, place) in placed {
        marker.draw(scene, place, radius);
    }
}

/// The nearest first.
fn places_around(home: Point, spacing: f32) -> impl Iterator<Item = Point> {
    (1..=RINGS).flat_map(move |ring| {
        let count = PLACES_PER_RING * ring;
        let angles = (0..count).map(move |index| TAU * index as f32 / count as f32);
        angles.map(move |angle| home + Point::new(angle.cos(), angle.sin()) * (spacing * ring as f32))
    })
}
