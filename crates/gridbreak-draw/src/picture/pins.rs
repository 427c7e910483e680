//! The markers of a question and its answer. Those on one cell stand side by side, so that none hides another.

use std::collections::BTreeMap;

use gridbreak::Cell;

use crate::picture::badges::LEGIBLE_RADIUS;
use crate::picture::layout::Layout;
use crate::picture::marker::Marker;
use crate::scene::geometry::Point;
use crate::scene::shapes::Scene;

/// More would cover the neighbors.
const MOST_ON_A_CELL: usize = 4;
/// The width of a row of markers, as a share of a lone marker's.
const ROW_SHARE: f32 = 1.4;
/// In pixels. A smaller one could not be made out.
const LEAST_RADIUS: f32 = 5.5;
/// Markers that make way for a sign move by these shares of a cell, and shrink to this share of their size.
const ASIDE: Point = Point::new(-0.25, 0.33);
const ASIDE_SCALE: f32 = 0.55;

#[derive(Default)]
pub(super) struct Pins {
    by_cell: BTreeMap<Cell, Vec<Marker>>,
}

impl Pins {
    pub(super) fn add(&mut self, marker: Marker, cell: Cell) {
        let markers = self.by_cell.entry(cell).or_default();
        if markers.len() < MOST_ON_A_CELL && !markers.contains(&marker) {
            markers.push(marker);
        }
    }

    /// `radius` is that of a lone marker. Where a sign has the middle of a cell, markers shrink and move down.
    pub(super) fn draw(&self, scene: &mut Scene, layout: &Layout, radius: f32, is_taken: impl Fn(Cell) -> bool) {
        // On small cells, markers overlap their neighbors', and the ends of a route must stay on top.
        let mut pins: Vec<_> = self.by_cell.iter().collect();
        pins.sort_by_key(|(_, markers)| has_endpoint(markers));
        for (&cell, markers) in pins {
            let radius = if has_endpoint(markers) { radius.max(LEGIBLE_RADIUS) } else { radius };
            let count = markers.len() as f32;
            let mut center = layout.center(cell);
            let mut each = radius * ROW_SHARE / count;
            if is_taken(cell) {
                center = center + ASIDE * layout.cell_size;
                each = each.min(radius * ASIDE_SCALE);
            }
            let each = each.max(LEAST_RADIUS).min(radius);
            for (index, marker) in markers.iter().enumerate() {
                let shift = ((2 * index + 1) as f32 - count) * each;
                marker.draw(scene, center + Point::new(shift, 0.0), each);
            }
        }
    }
}

fn has_endpoint(markers: &[Marker]) -> bool {
    markers.iter().any(|marker| matches!(marker, Marker::Start | Marker::Goal))
}
