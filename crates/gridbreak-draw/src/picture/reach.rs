//! The heat map of `reach`.

use gridbreak::Reach;

use super::board::Board;
use super::marker::Marker;
use super::{MARGIN, Picture, TEXT_SIZE, legend};
use crate::scene::{Color, GRAY, INK, PALE, Raster, Scene, Shape, WHITE, text_width};
use crate::{counted, rounded};

const SHADES: usize = 32;
/// Points along viridis, from near to far. Its lightness falls evenly, so it reads without color too.
const RAMP: [Color; 5] = [[253, 231, 37], [94, 201, 98], [33, 145, 140], [59, 82, 139], [68, 1, 84]];

fn shade(number: usize) -> Color {
    let position = number as f32 / (SHADES - 1) as f32 * (RAMP.len() - 1) as f32;
    let (from, to) = (RAMP[position.floor() as usize], RAMP[position.ceil() as usize]);
    std::array::from_fn(|at| (f32::from(from[at]) + (f32::from(to[at]) - f32::from(from[at])) * position.fract()) as u8)
}

/// Returns the title, and where the drawing ends.
pub(super) fn draw(scene: &mut Scene, picture: &Picture<'_>, board: &Board<'_>, reach: &Reach) -> (String, f32) {
    let farthest = reach.iter().map(|(_, cost)| cost).max().unwrap_or_default();
    let number = |cost: gridbreak::Cost| (cost.as_f64() / farthest.as_f64() * (SHADES - 1) as f64).round() as usize;
    let palette: Vec<_> = (0..SHADES).map(shade).collect();
    board.draw(scene, board.raster(&palette, |cell| reach.cost(cell).map(number)), &[], 0);
    for (cell, cost) in reach.iter().take_while(|_| board.scale >= 24.0) {
        let text = cost.as_whole().map_or_else(|| format!("{cost:.1}"), |whole| whole.to_string());
        let size = (board.scale * 0.85 / text_width(&text, 1.0)).min(TEXT_SIZE);
        scene.centered_text(board.center(cell), size, if number(cost) < SHADES / 2 { INK } else { WHITE }, &text);
    }
    board.mark_ends(scene, picture.start, &[]);

    let (left, top, width) = (MARGIN + text_width("cost 0 ", TEXT_SIZE), board.bottom() + 14.0, (SHADES * 8) as f32);
    let raster = Raster { cols: SHADES, pixels: (0..SHADES as u8).collect(), palette };
    scene.shapes.push(Shape::Cells { at: (left.round(), top), size: (width, 14.0), raster });
    scene.text((MARGIN, top + 11.0), TEXT_SIZE, GRAY, "cost 0");
    scene.text((left + width + 7.0, top + 11.0), TEXT_SIZE, GRAY, &rounded(farthest));
    let key = [(Marker::Start, "start".to_owned()), (Marker::Swatch(PALE), "not reached".to_owned())];
    let bottom = legend::draw(scene, top + 10.0, board.page_width, key.into_iter().chain(board.key()));
    (format!("Reach: {}", counted(reach.iter().count(), "cell")), bottom)
}
