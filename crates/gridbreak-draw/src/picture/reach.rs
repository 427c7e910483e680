//! The heat map of `reach`.

use gridbreak::{Cost, Reach};

use crate::picture::board::Board;
use crate::picture::legend::{self, Entry};
use crate::picture::marker::Marker;
use crate::picture::page::{MARGIN, Page, TEXT_SIZE};
use crate::scene::color::{Color, GRAY, INK, PALE, WHITE};
use crate::scene::font::text_width;
use crate::scene::geometry::{Point, Size};
use crate::scene::shapes::{Raster, Scene};
use crate::words::{counted, rounded};

/// More would look smoother, and make larger files.
const TINTS: usize = 32;
/// Points along viridis, from near to far. Its lightness falls evenly, so it reads without color too.
const RAMP: [Color; 5] = [[253, 231, 37], [94, 201, 98], [33, 145, 140], [59, 82, 139], [68, 1, 84]];

/// On smaller cells, a cost could not be read.
const LEAST_CELL_FOR_COST: f32 = 24.0;
/// The most of a cell's width that its cost takes.
const COST_SHARE: f32 = 0.85;

// The bar that shows the tints, in pixels.
const BAR_SIZE: Size = Size { width: 8.0 * TINTS as f32, height: 14.0 };
const GAP_ABOVE_BAR: f32 = 14.0;
const GAP_RIGHT_OF_BAR: f32 = 7.0;
const BAR_TOP_TO_BASELINE: f32 = 11.0;
/// Less than the bar's height, since the legend leaves room of its own.
const BAR_TOP_TO_LEGEND: f32 = 10.0;

pub(super) fn draw(board: &Board<'_>, reach: &Reach) -> Scene {
    let farthest = reach.iter().map(|(_, cost)| cost).max().unwrap_or_default();
    let mut page = Page::new(board.size);
    board.draw_with_tints(&mut page.scene, &tints(), |cell| reach.cost(cell).map(|cost| tint_of(cost, farthest)));
    if board.cell_size >= LEAST_CELL_FOR_COST {
        draw_costs(&mut page.scene, board, reach, farthest);
    }
    board.mark_endpoints(&mut page.scene);

    append_bar(&mut page, farthest);
    let mut entries = vec![Entry::new(Marker::Start, "start"), Entry::new(Marker::Swatch(PALE), "not reached")];
    entries.extend(board.legend());
    legend::append(&mut page, &entries);
    page.finish(&format!("Reach: {}", counted(reach.iter().count(), "cell")))
}

/// From near to far.
fn tints() -> Vec<Color> {
    let mut tints = Vec::new();
    for tint in 0..TINTS {
        let position_on_ramp = tint as f32 / (TINTS - 1) as f32 * (RAMP.len() - 1) as f32;
        let before = RAMP[position_on_ramp.floor() as usize];
        let after = RAMP[position_on_ramp.ceil() as usize];
        tints.push(blend(before, after, position_on_ramp.fract()));
    }
    tints
}

fn blend(from: Color, to: Color, share: f32) -> Color {
    std::array::from_fn(|channel| {
        let from = f32::from(from[channel]);
        let to = f32::from(to[channel]);
        (from + (to - from) * share) as u8
    })
}

/// An index into [`tints`]. If every cost is 0, the share is NaN, which casts to the first.
fn tint_of(cost: Cost, farthest: Cost) -> usize {
    let share = cost.as_f64() / farthest.as_f64();
    (share * (TINTS - 1) as f64).round() as usize
}

fn draw_costs(scene: &mut Scene, board: &Board<'_>, reach: &Reach, farthest: Cost) {
    for (cell, cost) in reach.iter() {
        let text = match cost.as_whole() {
            Some(whole) => whole.to_string(),
            None => format!("{cost:.1}"),
        };
        let size_that_fits = board.cell_size * COST_SHARE / text_width(&text, 1.0);
        let is_on_light_tint = tint_of(cost, farthest) < TINTS / 2;
        let color = if is_on_light_tint { INK } else { WHITE };
        scene.centered_text(board.center(cell), size_that_fits.min(TEXT_SIZE), color, &text);
    }
}

fn append_bar(page: &mut Page, farthest: Cost) {
    let top = page.bottom + GAP_ABOVE_BAR;
    let left = MARGIN + text_width("cost 0 ", TEXT_SIZE);
    let raster = Raster { cols: TINTS, pixels: (0..TINTS as u8).collect(), palette: tints() };
    page.scene.cells(Point::new(left.round(), top), BAR_SIZE, raster);

    let baseline = top + BAR_TOP_TO_BASELINE;
    let after_bar = left + BAR_SIZE.width + GAP_RIGHT_OF_BAR;
    page.scene.text(Point::new(MARGIN, baseline), TEXT_SIZE, GRAY, "cost 0");
    page.scene.text(Point::new(after_bar, baseline), TEXT_SIZE, GRAY, &rounded(farthest));
    page.bottom = top + BAR_TOP_TO_LEGEND;
}
