//! How the raster keeps a cell's cost and the way that it came, in one word.
//!
//! A word holds how far the cost is below the search's ceiling, so that higher is better and fresh zeroed memory is
//! unreached. An offer past the ceiling is 0 or less, and loses by itself. The lowest bits hold the side by which the
//! cell was reached. An offer has none yet, so it wins only by a lower cost.

use super::arrows::{Arrows, NO_ARROW};
use super::neighbors::offsets;
use crate::base::hints::prefer_huge_pages;
use crate::base::paged::PAGE;
use crate::search::answer::UNREACHED;

pub(super) const SIDE_BITS: u32 = 4;
pub(super) const SIDE_MASK: i64 = (1 << SIDE_BITS) - 1;
/// Costs are exact below this, which is over a hundred million. A dearer edge or seed counts as this much.
pub(in crate::search) const EXACT_BELOW: u64 = 1 << 57;
/// Leaves room for the dearest edge after the dearest cell that is ever expanded.
const HIGHEST_CEILING: u64 = 3 * EXACT_BELOW;
const WORDS_PER_SYSTEM_PAGE: usize = 512;
/// The weight of an edge that is left out.
const BARRED: i64 = i64::MAX & !SIDE_MASK;

/// What an edge takes off a word.
#[inline(always)]
pub(in crate::search) fn weight(cost: Option<u64>) -> i64 {
    cost.map_or(BARRED, |cost| (cost.min(EXACT_BELOW) << SIDE_BITS) as i64)
}

pub(in crate::search) struct Words {
    pub(super) by_cell: Vec<i64>,
    /// The least cost that is too much.
    ceiling: u64,
    area: usize,
    offsets: [isize; 8],
}

impl Words {
    pub(super) fn bytes(area: usize) -> usize {
        area * size_of::<i64>()
    }

    pub(super) fn new(area: usize, cols: usize, max_cost: u64, is_wide: bool) -> Self {
        // The spare words let the costs become pages where they are.
        let mut words = vec![0; area.next_multiple_of(PAGE) + PAGE];
        if is_wide {
            prefer_huge_pages(&mut words);
            // Fresh memory that is read before it is written takes two page faults in place of one.
            words.iter_mut().step_by(WORDS_PER_SYSTEM_PAGE).for_each(|word| *word = std::hint::black_box(0));
        }
        Self { by_cell: words, ceiling: max_cost.min(HIGHEST_CEILING) + 1, area, offsets: offsets(cols) }
    }

    /// Lets routes end on a cell at a cost, and says whether that is its best so far.
    pub(super) fn seed(&mut self, cell: u32, cost: u64) -> bool {
        let offer = self.word_of(cost);
        let word = &mut self.by_cell[cell as usize];
        let is_better = offer > *word;
        if is_better {
            *word = offer | i64::from(NO_ARROW);
        }
        is_better
    }

    #[inline(always)]
    pub(in crate::search) fn cost(&self, cell: u32) -> u64 {
        cost_of(self.by_cell[cell as usize], self.ceiling)
    }

    pub(super) fn cost_of(&self, word: i64) -> u64 {
        cost_of(word, self.ceiling)
    }

    /// The lowest word that has this cost. It is 0 or less if the cost is too much.
    pub(super) fn word_of(&self, cost: u64) -> i64 {
        (self.ceiling << SIDE_BITS) as i64 - weight(Some(cost))
    }

    /// The cell from which one was reached, and the side of that cell which it lies on.
    #[inline]
    pub(in crate::search) fn parent(&self, cell: u32) -> Option<(u32, usize)> {
        let word = self.by_cell[cell as usize];
        let side = (word & SIDE_MASK) as usize;
        let offset = self.offsets.get(side).filter(|_| word != 0)?;
        Some(((cell as isize - offset) as u32, side))
    }

    pub(in crate::search) fn arrows(&self) -> Arrows {
        let side_of = |&word: &i64| if word == 0 { NO_ARROW } else { (word & SIDE_MASK) as u8 };
        Arrows::new(self.by_cell[..self.area].iter().map(side_of).collect(), self.offsets)
    }

    /// The cost of each cell, and then some that are unreached.
    pub(in crate::search) fn into_costs(self) -> Vec<u64> {
        let ceiling = self.ceiling;
        self.by_cell.into_iter().map(|word| cost_of(word, ceiling)).collect()
    }
}

#[inline(always)]
fn cost_of(word: i64, ceiling: u64) -> u64 {
    if word == 0 { UNREACHED } else { ceiling - (word as u64 >> SIDE_BITS) }
}
