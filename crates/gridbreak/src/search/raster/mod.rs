//! The least cost of cells, over the whole map at once, for tasks where a cell is the whole state.
//!
//! The legal moves of each cell are worked out beforehand, and the costs lie in one flat array. `blocks` fills it while
//! the ground is open, and `buckets` where it is not or where all moves cost the same. It is exact as those are. Setting
//! it up takes time by the map's area, and a cell then takes a tenth or less of the time that it does in A*. It serves
//! as an engine, and for the bounds and the legs of other engines.

pub(crate) mod arrows;
mod block;
mod blocks;
pub(super) mod engine;
mod kernel;
mod line;
pub(super) mod neighbors;
pub(super) mod weights;
pub(super) mod words;

use self::blocks::Blocks;
use self::kernel::Kernel;
use self::neighbors::Neighbors;
use self::weights::{ByCenter, Weights};
use self::words::{EXACT_BELOW, Words};
use super::answer::Stop;
use super::buckets::{self, Ending};
use super::engine::Tuning;
use super::meter::Meter;
use crate::base::cell::Cell;
use crate::query::task::Source;

/// One search of the raster.
pub(super) struct Spread<'a> {
    pub neighbors: &'a Neighbors,
    pub seeds: &'a [Source],
    /// With a target, only the costs up to its own are final.
    pub target: Option<u32>,
    pub max_cost: u64,
    /// No edge weighs less. Only the speed depends on it.
    pub least_edge: u64,
    pub tuning: Tuning,
}

/// The memory of a search, with its neighbors.
pub(super) fn bytes(area: usize) -> usize {
    Words::bytes(area) + area + area / u8::BITS as usize
}

impl Spread<'_> {
    /// `None` if the costs grow too large for a word.
    pub(super) fn by_center(&self, weights: &ByCenter<'_>, meter: &mut Meter<'_>) -> Result<Option<Words>, Stop> {
        self.run(weights, meter)
    }

    /// Whether the search is likely to touch most of the map's memory.
    fn is_wide(&self) -> bool {
        let Neighbors { sides, cols, .. } = self.neighbors;
        let cell = |index: u32| Cell::from_index(index, *cols as u32);
        let to_seed = |target: u32, seed: &Source| {
            let (rows, cols) = cell(target).gaps(cell(seed.cell));
            (rows + cols) as u64
        };
        let to_target = self.target.and_then(|target| self.seeds.iter().map(|seed| to_seed(target, seed)).min());
        let radius = to_target.unwrap_or(u64::MAX).min(self.max_cost / self.least_edge.max(1));
        radius.saturating_mul(radius) >= sides.len() as u64 / 2
    }

    fn run(&self, weights: &impl Weights, meter: &mut Meter<'_>) -> Result<Option<Words>, Stop> {
        let mut words = Words::new(self.neighbors.sides.len(), self.neighbors.cols, self.max_cost, self.is_wide());
        let mut seeds = Vec::with_capacity(self.seeds.len());
        for &Source { cell, cost } in self.seeds {
            if words.seed(cell, cost) {
                seeds.push(cell);
            }
        }
        let simd = self.tuning.simd();
        let are_seeds_even = self.seeds.array_windows().all(|[one, other]| one.cost == other.cost);
        let is_breadth_first = are_seeds_even && weights.are_even(!self.neighbors.has_only_straight_sides);
        if !is_breadth_first {
            let blocks = Blocks::new(self.neighbors, weights, &mut words, &seeds);
            let Some(open_cells) = blocks.settle(self.target, self.tuning, meter)? else { return Ok(Some(words)) };
            seeds = open_cells;
        }
        let mut kernel = Kernel::new(self.neighbors, weights, words, self.target, simd);
        let ending = if is_breadth_first {
            buckets::settle_breadth_first(&mut kernel, &seeds, EXACT_BELOW, meter)?
        } else {
            buckets::settle(&mut kernel, &seeds, self.least_edge, EXACT_BELOW, meter)?
        };
        Ok((ending == Ending::Settled).then_some(kernel.words))
    }
}
