//! Finds the ways out of a cell.

use super::frontier::Frontier;
use super::nodes::Node;
use crate::query::limits::Limit;
use crate::rules::moves::MoveId;
use crate::space::Space;
use crate::space::topology::index_offset;

/// A front that spreads in all directions raises the bound by about its radius. One that raises it by less than one
/// part in this many of that is narrow.
const NARROW_PARTS: u64 = 8;
/// However narrow, a search of more than one cell in this many takes longer than a raster of them all.
const RASTER_SPEEDUP: usize = 16;
const CELLS_PER_REVIEW: usize = 64;

/// Where some moves are free, the others wait until those have gone as far as they can. By then, most lead to
/// closed cells.
pub(super) struct Expander<'a> {
    space: &'a Space<'a>,
    free: Vec<MoveId>,
    priced: Vec<MoveId>,
    priced_targets: TargetMasks,
    /// The settled cells whose priced moves have yet to be tried.
    postponed: Vec<u32>,
    /// The cells after which a wide front is given up.
    patience: usize,
}

impl<'a> Expander<'a> {
    pub(super) fn new(space: &'a Space<'a>, patience: usize) -> Self {
        let (free, priced): (Vec<MoveId>, Vec<MoveId>) =
            space.usage.moves.iter().partition(|&&via| space.step(via).ticks == 0.0);
        // On hexagons all moves cost the same, so none is ever postponed, and these masks are never read.
        let priced_targets = TargetMasks::new(space, &priced);
        Self { space, free, priced, priced_targets, postponed: Vec::new(), patience }
    }

    /// Offers the cells that a settled cell leads to.
    #[inline(always)]
    pub(super) fn expand(&mut self, frontier: &mut Frontier<'_, '_>, index: u32) {
        if self.free.is_empty() {
            self.try_moves(frontier, index, &self.priced);
        } else {
            self.try_moves(frontier, index, &self.free);
            self.postponed.push(index);
        }
    }

    /// Called before each pop, for the work that `expand` has put off.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, frontier: &mut Frontier<'_, '_>) -> Result<(), Limit> {
        while !frontier.queue.has_ties()
            && let Some(index) = self.postponed.pop()
        {
            if !self.priced_targets.are_all_closed(&frontier.nodes.closed, index) {
                frontier.meter.charge(self.space.work_per_cell())?;
                self.try_moves(frontier, index, &self.priced);
            }
        }
        Ok(())
    }

    /// Whether to leave the task to another engine, after `settled` cells have raised the bound by `rise`.
    #[inline(always)]
    pub(super) fn gives_up(&self, settled: usize, rise: u64) -> bool {
        if settled < self.patience || !settled.is_multiple_of(CELLS_PER_REVIEW) {
            return false;
        }
        let radius = self.space.least_move_cost().saturating_mul(settled.isqrt() as u64);
        rise >= radius / NARROW_PARTS || settled > self.space.world.grid.area() / RASTER_SPEEDUP
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.postponed.as_slice())
    }

    #[inline]
    fn try_moves(&self, frontier: &mut Frontier<'_, '_>, index: u32, moves: &[MoveId]) {
        let space = self.space;
        let from = space.world.grid.cell(index);
        let cost = frontier.nodes.best.get(index).cost;
        for &via in moves {
            let Some(neighbor) = space.neighbor(from, via) else { continue };
            if frontier.nodes.is_closed(neighbor.to) {
                continue;
            }
            if let Some(edge) = space.edge(neighbor) {
                frontier.offer(edge.to_cell, Node { cost: cost + edge.cost(), via });
            } else if space.enterable(neighbor.to).is_none() {
                frontier.nodes.close(neighbor.to);
            }
        }
    }
}

/// The closed flags that one word holds.
const FLAGS_PER_WORD: usize = size_of::<u64>();

/// The cells that some moves lead to, in groups whose closed flags can be read as one word.
struct TargetMasks(Vec<TargetMask>);

struct TargetMask {
    /// The index of the group's first cell, less that of the cell where the moves begin.
    offset: isize,
    /// A byte of 1 for each cell from there on that a move leads to.
    flags: u64,
}

impl TargetMasks {
    fn new(space: &Space<'_>, moves: &[MoveId]) -> Self {
        let mut offsets: Vec<isize> =
            moves.iter().map(|&via| index_offset(&space.world.grid, space.step(via))).collect();
        offsets.sort_unstable();
        let mut masks: Vec<TargetMask> = Vec::new();
        for offset in offsets {
            match masks.last_mut() {
                Some(mask) if offset.abs_diff(mask.offset) < FLAGS_PER_WORD => {
                    mask.flags |= 1 << (u8::BITS as usize * offset.abs_diff(mask.offset));
                }
                _ => masks.push(TargetMask { offset, flags: 1 }),
            }
        }
        Self(masks)
    }

    /// Whether every move from `index` is sure to lead to a closed cell. Near the map's edge it may be unsure.
    #[inline(always)]
    fn are_all_closed(&self, closed: &[u8], index: u32) -> bool {
        self.0.iter().all(|mask| {
            let first = (index as usize).wrapping_add_signed(mask.offset);
            match closed.get(first..).and_then(<[u8]>::first_chunk) {
                Some(&flags) => u64::from_le_bytes(flags) & mask.flags == mask.flags,
                None => false,
            }
        })
    }
}
