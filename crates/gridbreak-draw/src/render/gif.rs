//! A looping animation. Each frame stores only the pixels that differ from the one before.

use std::io;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use crate::render::palette::{Palette, TRANSPARENT};
use crate::render::pixels;
use crate::scene::color::Color;
use crate::scene::shapes::Scene;

/// In hundredths of a second.
const FRAME_DELAY: u16 = 10;
/// The finished picture stays long enough to be read.
const LAST_FRAME_DELAY: u16 = 250;

/// `scene_of` gives each frame from 0 to `last_frame`, all of one size.
pub(crate) fn render(last_frame: usize, scene_of: impl Fn(usize) -> Scene) -> io::Result<Vec<u8>> {
    // The last frame shows the whole route, so it has the most colors.
    let last_scene = scene_of(last_frame);
    let mut palette = Palette::of(&colors_of(&last_scene)?);
    let width = last_scene.size.width as u16;
    let height = last_scene.size.height as u16;
    let mut encoder = Encoder::new(Vec::new(), width, height, &palette.table()).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;

    let mut shown = Vec::new();
    for number in 0..=last_frame {
        let next = colors_of(&scene_of(number))?;
        let changes = changed_pixels(&shown, &next, &mut palette);
        let mut frame = Frame::from_indexed_pixels(width, height, changes, Some(TRANSPARENT));
        frame.delay = if number == last_frame { LAST_FRAME_DELAY } else { FRAME_DELAY };
        frame.dispose = DisposalMethod::Keep;
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        shown = next;
    }
    encoder.into_inner().map_err(io::Error::other)
}

fn colors_of(scene: &Scene) -> io::Result<Vec<Color>> {
    let pixmap = pixels::render(scene)?;
    Ok(pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect())
}

/// `next` as indexes, transparent wherever `shown` already has the right color.
fn changed_pixels(shown: &[Color], next: &[Color], palette: &mut Palette) -> Vec<u8> {
    let mut indexes = Vec::with_capacity(next.len());
    for (position, color) in next.iter().enumerate() {
        let is_unchanged = shown.get(position) == Some(color);
        indexes.push(if is_unchanged { TRANSPARENT } else { palette.nearest_index(*color) });
    }
    indexes
}
