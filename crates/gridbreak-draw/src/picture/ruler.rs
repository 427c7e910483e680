//! The scale bar of a map that has a position in the world.

use crate::picture::layout::Layout;
use crate::picture::page::{MARGIN, Page, TEXT_DROP, TEXT_SIZE};
use crate::scene::color::INK;
use crate::scene::geometry::Point;
use crate::words::{round_number_below, significant};

const METERS_PER_KILOMETER: f64 = 1000.0;
// In pixels.
const LONGEST_BAR: f64 = 200.0;
const GAP_ABOVE: f32 = 16.0;
const GAP_BEFORE_LABEL: f32 = 8.0;
const TICK: f32 = 4.0;
const LINE_WIDTH: f32 = 1.5;

pub(super) fn append(page: &mut Page, layout: &Layout, cell_meters: f64) {
    let meters_per_pixel = cell_meters / f64::from(layout.cell_size);
    if !meters_per_pixel.is_normal() || meters_per_pixel < 0.0 {
        return;
    }
    let meters = round_number_below(LONGEST_BAR * meters_per_pixel);
    let left = Point::new(MARGIN, page.bottom + GAP_ABOVE);
    let right = left + Point::new((meters / meters_per_pixel) as f32, 0.0);
    let tick = Point::new(0.0, TICK);
    page.scene.line(vec![left, right], LINE_WIDTH, INK);
    page.scene.strokes(vec![vec![left - tick, left + tick], vec![right - tick, right + tick]], LINE_WIDTH, INK);

    let text = if meters < METERS_PER_KILOMETER {
        format!("{} m", significant(meters, 1))
    } else {
        format!("{} km", significant(meters / METERS_PER_KILOMETER, 1))
    };
    page.scene.text(right + Point::new(GAP_BEFORE_LABEL, TEXT_DROP), TEXT_SIZE, INK, &text);
    page.bottom = left.y;
}
