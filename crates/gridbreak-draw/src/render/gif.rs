//! A looping animation. Each frame stores only the pixels that differ from the one before.

use std::collections::HashMap;
use std::io;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::pixels;
use crate::scene::{Color, Scene};

const UNCHANGED: u8 = u8::MAX;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 10;
const LAST_DELAY: u16 = 250;

/// `scene` gives each of `frames` frames, all of one size.
pub(crate) fn render(frames: usize, scene: impl Fn(usize) -> Scene) -> io::Result<Vec<u8>> {
    let colors = |frame| -> io::Result<Vec<Color>> {
        Ok(pixels::render(&scene(frame))?
            .pixels()
            .iter()
            .map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
            .collect())
    };
    let palette = commonest(&colors(frames - 1)?);
    let mut nearest = HashMap::new();
    let mut index_of = |color: Color| {
        let gap =
            |at: &usize| palette[*at].iter().zip(color).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
        *nearest.entry(color).or_insert_with(|| (0..palette.len()).min_by_key(gap).unwrap_or(0) as u8)
    };
    let (width, height) = (scene(0).size.0 as u16, scene(0).size.1 as u16);
    let mut table = palette.clone();
    table.resize(256, [0; 3]);
    let mut encoder = Encoder::new(Vec::new(), width, height, table.as_flattened()).map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut shown = Vec::new();
    for number in 0..frames {
        let next = colors(number)?;
        let changes = next
            .iter()
            .enumerate()
            .map(|(at, color)| if shown.get(at) == Some(color) { UNCHANGED } else { index_of(*color) });
        let mut frame = Frame::from_indexed_pixels(width, height, changes.collect::<Vec<_>>(), Some(UNCHANGED));
        (frame.delay, frame.dispose) =
            (if number + 1 == frames { LAST_DELAY } else { FRAME_DELAY }, DisposalMethod::Keep);
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        shown = next;
    }
    encoder.into_inner().map_err(io::Error::other)
}

/// A picture has a dozen flat colors, and the rest are the soft edges between them.
fn commonest(pixels: &[Color]) -> Vec<Color> {
    let mut counts = HashMap::<Color, usize>::new();
    pixels.chunk_by(|a, b| a == b).for_each(|run| *counts.entry(run[0]).or_default() += run.len());
    let mut colors: Vec<_> = counts.into_iter().collect();
    colors.sort_unstable_by_key(|&(color, count)| (std::cmp::Reverse(count), color));
    colors.into_iter().map(|(color, _)| color).take(UNCHANGED.into()).collect()
}
