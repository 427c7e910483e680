//! The few colors that a GIF may use.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::scene::color::{Color, squared_distance};

const TABLE_SIZE: usize = 256;
/// The last index is kept for transparency.
pub(super) const TRANSPARENT: u8 = u8::MAX;

pub(super) struct Palette {
    colors: Vec<Color>,
    /// The index of every color looked up so far.
    nearest: HashMap<Color, u8>,
}

impl Palette {
    /// The commonest colors. A picture has a dozen flat ones, and the rest are the soft edges between them.
    pub(super) fn of(pixels: &[Color]) -> Self {
        let mut counts = HashMap::<Color, usize>::new();
        // Counting by runs saves most of the hashing.
        for run in pixels.chunk_by(|left, right| left == right) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        let mut colors: Vec<Color> = counts.keys().copied().collect();
        // Ties go by color, so that the file does not depend on the order of the hash map.
        colors.sort_by_cached_key(|color| (Reverse(counts[color]), *color));
        colors.truncate(usize::from(TRANSPARENT));
        Self { colors, nearest: HashMap::new() }
    }

    /// As a GIF stores it, padded so that [`TRANSPARENT`] is in it.
    pub(super) fn table(&self) -> Vec<u8> {
        let mut colors = self.colors.clone();
        colors.resize(TABLE_SIZE, [0; 3]);
        colors.into_flattened()
    }

    pub(super) fn nearest_index(&mut self, color: Color) -> u8 {
        *self.nearest.entry(color).or_insert_with(|| {
            let index = (0..self.colors.len()).min_by_key(|&index| squared_distance(self.colors[index], color));
            index.unwrap_or(0) as u8
        })
    }
}
