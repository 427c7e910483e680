//! The heat maps of `reach` and `field`.

use gridbreak::{Cell, Cost, Field, Reach};

use crate::picture::board::Board;
use crate::picture::legend::Entry;
use crate::picture::links;
use crate::picture::marker::{Marker, arrowhead};
use crate::picture::page::{MARGIN, Page, TEXT_SIZE};
use crate::picture::palette::FLOOR_INDEX;
use crate::picture::window::Window;
use crate::scene::color::{Color, GRAY, INK, PALE, WHITE, along};
use crate::scene::font::text_width;
use crate::scene::geometry::{Point, Size};
use crate::scene::shapes::{Raster, Scene};
use crate::words::{counted, rounded};

/// More would look smoother, and make larger files.
const TINTS: usize = 32;
/// Points along viridis, from near to far. Its lightness falls evenly, so it reads without color too.
const RAMP: [Color; 5] = [[253, 231, 37], [94, 201, 98], [33, 145, 140], [59, 82, 139], [68, 1, 84]];

/// On smaller cells, an arrow could not be made out.
const LEAST_CELL_FOR_ARROW: f32 = 12.0;
/// More lines for leaps could not be followed.
const MOST_LEAP_LINES: usize = 40;
/// The radius of the disc behind the arrow of a leap, as a share of the arrow's reach.
const LEAP_ARROW_BACKING: f32 = 1.3;
// Shares of a cell's side. Beside a cost, an arrow is small and near the edge.
const ARROW_REACH: f32 = 0.25;
const SMALL_ARROW_REACH: f32 = 0.115;
const SMALL_ARROW_OFFSET: f32 = 0.37;
/// The most of a cell's width that its cost takes.
const COST_SHARE: f32 = 0.85;
/// The same, where arrows need room too.
const COST_SHARE_BESIDE_ARROW: f32 = 0.56;

// The bar that shows the tints, in pixels.
const BAR_SIZE: Size = Size { width: 8.0 * TINTS as f32, height: 14.0 };
const GAP_ABOVE_BAR: f32 = 14.0;
const GAP_BESIDE_BAR: f32 = 7.0;
const BAR_TOP_TO_BASELINE: f32 = 11.0;
/// Less than the bar's height, since the legend leaves room of its own.
const BAR_TOP_TO_LEGEND: f32 = 10.0;

/// A cost for some cells.
struct Heat<'a> {
    cost_at: &'a dyn Fn(Cell) -> Option<Cost>,
    count: usize,
    nearest: Cost,
    farthest: Cost,
}

impl<'a> Heat<'a> {
    fn new(
        window: Window,
        costs: impl Iterator<Item = (Cell, Cost)>,
        cost_at: &'a dyn Fn(Cell) -> Option<Cost>,
    ) -> Self {
        let mut heat = Self { cost_at, count: 0, nearest: Cost::default(), farthest: Cost::default() };
        let mut is_first = true;
        for (cell, cost) in costs {
            heat.count += 1;
            // The tints are spent on what is in view.
            if window.contains(cell) {
                heat.nearest = if is_first { cost } else { heat.nearest.min(cost) };
                heat.farthest = heat.farthest.max(cost);
                is_first = false;
            }
        }
        heat
    }

    /// Draws the map, with lines for `leaps` and costs that take at most `cost_share` of a cell's width. Returns the
    /// colors in use.
    fn draw_map(&self, scene: &mut Scene, board: &Board<'_>, leaps: &[[Cell; 2]], cost_share: f32) -> Vec<bool> {
        let tint_at = |cell| (self.cost_at)(cell).map(|cost| self.tint_of(cost));
        let colors_in_use = board.draw_with_tints(scene, &tints(), tint_at);
        for &[from, to] in leaps {
            links::draw_leap(scene, board.center(from), board.center(to), true);
        }
        if board.shows_costs() {
            let has_lines = !leaps.is_empty() || !board.world.rules().get_links().is_empty();
            draw_costs(scene, board, self, cost_share, has_lines);
        }
        colors_in_use
    }

    fn finish(
        &self,
        mut page: Page,
        board: &Board<'_>,
        heading: &str,
        mut entries: Vec<Entry>,
        in_use: &[bool],
    ) -> Scene {
        board.mark_endpoints(&mut page.scene);
        if self.nearest < self.farthest {
            append_bar(&mut page, self.nearest, self.farthest);
        } else if self.count > 0 {
            entries.insert(0, Entry::new(Marker::Swatch(RAMP[0]), format!("cost {}", rounded(self.nearest))));
        }
        board.append_legend_for(&mut page, [board.endpoint_entries(), entries].concat(), in_use);
        page.finish(&format!("{heading}: {}", counted(self.count, "cell")))
    }

    /// An index into [`tints`]. If all costs are the same, the share is NaN, which casts to the first.
    fn tint_of(&self, cost: Cost) -> usize {
        let nearest = self.nearest.as_f64();
        let share = (cost.as_f64() - nearest) / (self.farthest.as_f64() - nearest);
        (share * (TINTS - 1) as f64).round() as usize
    }

    /// A color that shows on a cell with this cost.
    fn ink_on(&self, board: &Board<'_>, cell: Cell, cost: Cost) -> Color {
        if self.tint_of(cost) < TINTS / 2 || board.is_avoided(cell) { INK } else { WHITE }
    }
}

pub(super) fn draw_reach(board: &Board<'_>, reach: &Reach) -> Scene {
    let cost_at = |cell| reach.cost(cell);
    let heat = Heat::new(board.layout.window, reach.iter(), &cost_at);
    let mut page = board.page();
    let in_use = heat.draw_map(&mut page.scene, board, &[], COST_SHARE);
    let entries = Vec::from_iter(bare_floor(&in_use, "not reached"));
    heat.finish(page, board, "Reach", entries, &in_use)
}

/// The entry for floor that has no cost, if any shows.
fn bare_floor(colors_in_use: &[bool], words: &str) -> Option<Entry> {
    colors_in_use[FLOOR_INDEX].then(|| Entry::new(Marker::Swatch(PALE), words))
}

pub(super) fn draw_field(board: &Board<'_>, field: &Field) -> Scene {
    let cost_at = |cell| field.cost(cell);
    let heat = Heat::new(board.layout.window, field.iter(), &cost_at);
    let has_arrows =
        board.layout.cell_size >= LEAST_CELL_FOR_ARROW && field.iter().any(|(cell, _)| field.next(cell).is_some());
    let cost_share = if has_arrows { COST_SHARE_BESIDE_ARROW } else { COST_SHARE };
    let mut page = board.page();
    let leaps = if has_arrows { leaps_to_draw(board, field) } else { Vec::new() };
    let in_use = heat.draw_map(&mut page.scene, board, &leaps, cost_share);
    let mut entries = Vec::new();
    if has_arrows {
        entries.push(Entry::new(Marker::Arrow(INK), "next cell"));
        draw_arrows(&mut page.scene, board, field, &heat);
        if !leaps.is_empty() {
            entries.push(Entry::new(Marker::Link(INK), "leap"));
        }
    }
    entries.extend(bare_floor(&in_use, "no route"));
    heat.finish(page, board, "Field", entries, &in_use)
}

/// Cells whose next cell is no neighbor, each with that cell.
fn leaps_to_draw(board: &Board<'_>, field: &Field) -> Vec<[Cell; 2]> {
    let steps = field.iter().filter_map(|(cell, _)| Some([cell, field.next(cell)?]));
    let in_view = steps.filter(|ends| ends.iter().all(|&cell| board.layout.window.contains(cell)));
    in_view.filter(|&[from, to]| board.layout.lattice.direction(from, to).is_none()).take(MOST_LEAP_LINES).collect()
}

fn draw_arrows(scene: &mut Scene, board: &Board<'_>, field: &Field, heat: &Heat<'_>) {
    let size = board.layout.cell_size;
    let (offset, reach) =
        if board.shows_costs() { (SMALL_ARROW_OFFSET, SMALL_ARROW_REACH) } else { (0.0, ARROW_REACH) };
    for (cell, cost) in field.iter().filter(|&(cell, _)| board.layout.window.contains(cell)) {
        let Some(next) = field.next(cell) else { continue };
        let heading = (board.center(next) - board.center(cell)).unit();
        let center = board.center(cell) + heading * (offset * size);
        if board.layout.lattice.direction(cell, next).is_none() {
            // A leap's arrow lies on its line, which is both dark and white.
            scene.disc(center, reach * size * LEAP_ARROW_BACKING, WHITE);
            scene.polygon(arrowhead(center, heading, reach * size), INK);
        } else {
            scene.polygon(arrowhead(center, heading, reach * size), heat.ink_on(board, cell, cost));
        }
    }
}

/// From near to far.
fn tints() -> Vec<Color> {
    (0..TINTS).map(|tint| along(&RAMP, tint as f32 / (TINTS - 1) as f32)).collect()
}

/// If the map `has_lines`, each cost gets a patch of its cell's tint, so that none is struck through.
fn draw_costs(scene: &mut Scene, board: &Board<'_>, heat: &Heat<'_>, share: f32, has_lines: bool) {
    let tints = tints();
    for cell in board.layout.window.cells() {
        let Some(cost) = (heat.cost_at)(cell) else { continue };
        let text = match cost.as_whole() {
            Some(whole) => whole.to_string(),
            None => format!("{cost:.1}"),
        };
        let size_that_fits = board.layout.cell_size * share / text_width(&text, 1.0);
        let size = size_that_fits.min(TEXT_SIZE);
        if has_lines && !board.is_avoided(cell) {
            let patch = Size { width: text_width(&text, size), height: size };
            let corner = board.center(cell) - Point::new(patch.width, patch.height) * 0.5;
            scene.rect(corner, patch, tints[heat.tint_of(cost)]);
        }
        scene.centered_text(board.center(cell), size, heat.ink_on(board, cell, cost), &text);
    }
}

fn append_bar(page: &mut Page, nearest: Cost, farthest: Cost) {
    let top = page.bottom + GAP_ABOVE_BAR;
    let near_label = format!("cost {}", rounded(nearest));
    let left = MARGIN + text_width(&near_label, TEXT_SIZE) + GAP_BESIDE_BAR;
    let raster = Raster { cols: TINTS, pixels: (0..TINTS as u8).collect(), palette: tints() };
    page.scene.cells(Point::new(left.round(), top), BAR_SIZE, raster);

    let baseline = top + BAR_TOP_TO_BASELINE;
    let after_bar = left + BAR_SIZE.width + GAP_BESIDE_BAR;
    page.scene.text(Point::new(MARGIN, baseline), TEXT_SIZE, GRAY, &near_label);
    page.scene.text(Point::new(after_bar, baseline), TEXT_SIZE, GRAY, &rounded(farthest));
    page.bottom = top + BAR_TOP_TO_LEGEND;
}
