//! The color scale of ground that has too many costs to list.

use crate::picture::page::{MARGIN, Page, TEXT_DROP, TEXT_SIZE};
use crate::picture::terrain::{self, Terrain};
use crate::scene::color::{GRAY, INK, PALE};
use crate::scene::font::text_width;
use crate::scene::geometry::{Point, Size};
use crate::scene::shapes::Raster;
use crate::words::significant;

const TITLE: &str = "ground cost";
/// The bands are of equal area and not of equal range, so the two ends would not tell the costs between them.
const MOST_LABELS: usize = 6;
const LABEL_DIGITS: usize = 3;
// In pixels.
const WIDEST_BAR: usize = 420;
const WIDEST_BAND: usize = 40;
const BAR_HEIGHT: f32 = 12.0;
const GAP_ABOVE: f32 = 14.0;
const GAP_AFTER_TITLE: f32 = 12.0;
const TICK: f32 = 3.0;
const LABEL_DROP: f32 = 11.0;

pub(super) fn append(page: &mut Page, terrain: &Terrain) {
    let bands = &terrain.bands;
    let band_width = (WIDEST_BAR / bands.len()).min(WIDEST_BAND) as f32;
    let top = page.bottom + GAP_ABOVE;
    let left = (MARGIN + text_width(TITLE, TEXT_SIZE) + GAP_AFTER_TITLE).round();
    page.scene.text(Point::new(MARGIN, top + BAR_HEIGHT / 2.0 + TEXT_DROP), TEXT_SIZE, INK, TITLE);

    let tints: Vec<_> = terrain::tints().collect();
    let palette = bands.iter().map(|band| band.tint.map_or(PALE, |tint| tints[tint])).collect();
    let raster = Raster { cols: bands.len(), pixels: (0..bands.len() as u8).collect(), palette };
    let size = Size { width: band_width * bands.len() as f32, height: BAR_HEIGHT };
    page.scene.cells(Point::new(left, top), size, raster);

    let bottom = top + BAR_HEIGHT;
    let labels = bands.len().min(MOST_LABELS);
    for rank in 0..labels {
        let index = rank * (bands.len() - 1) / (labels - 1).max(1);
        let cost = if index == 0 { terrain.least } else { bands[index].most };
        let x = left + (index as f32 + 0.5) * band_width;
        page.scene.line(vec![Point::new(x, bottom), Point::new(x, bottom + TICK)], 1.0, GRAY);
        page.scene.centered_text(Point::new(x, bottom + LABEL_DROP), TEXT_SIZE, GRAY, &significant(cost, LABEL_DIGITS));
    }
    page.bottom = bottom + LABEL_DROP;
}
