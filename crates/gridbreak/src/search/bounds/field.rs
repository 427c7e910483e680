//! Backward searches over the edges of the whole map. They ignore the traveler's mode and levels.

use std::cell::Cell;

use crate::query::limits::Limit;
use crate::search::answer::UNREACHED;
use crate::search::meter::Meter;
use crate::search::radix::RadixQueue;
use crate::space::Space;
use crate::space::edge::Edge;

/// What an edge adds to a path.
#[derive(Clone, Copy)]
pub(super) struct Weight {
    /// The sum that the search makes least.
    pub main: u64,
    /// A second sum, which is only added up along the way.
    pub tally: u64,
}

impl Weight {
    #[inline(always)]
    pub(super) fn cost_of(edge: &Edge<'_>) -> Self {
        Self { main: edge.cost(), tally: 0 }
    }
}

/// A cell where paths end, and the weight that they have there.
pub(super) struct Seed {
    pub cell: u32,
    pub weight: u64,
}

pub(super) struct Field {
    /// The least weight from each node to a seed.
    pub least: Vec<u64>,
    /// The tally of the start's lightest path.
    pub start_tally: u64,
}

pub(super) struct BackwardSearch<'a, 'm> {
    pub space: &'a Space<'a>,
    pub queue: &'a mut RadixQueue,
    pub meter: &'a mut Meter<'m>,
}

impl BackwardSearch<'_, '_> {
    /// Dijkstra's algorithm from the seeds. `weigh` gives `None` to leave an edge out.
    #[inline(never)]
    pub(super) fn spread(
        &mut self,
        seeds: impl Iterator<Item = Seed>,
        weigh: impl Fn(&Edge<'_>) -> Option<Weight>,
    ) -> Result<Field, Limit> {
        let space = self.space;
        let mut least = vec![UNREACHED; space.node_count()];
        let mut tallies = vec![0_u64; space.node_count()];
        self.queue.clear();
        for Seed { cell, weight } in seeds {
            if weight < least[cell as usize] {
                least[cell as usize] = weight;
                self.queue.push(weight, cell);
            }
        }
        // Shared by the test of a cell and the visit of its edge.
        let known = Cell::from_mut(least.as_mut_slice()).as_slice_of_cells();
        while let Some((weight, cell)) = self.queue.pop() {
            let is_stale = known[cell as usize].get() != weight;
            if is_stale || !space.can_be_entered(cell) {
                continue;
            }
            self.meter.charge(space.work_per_cell())?;
            let tally = tallies[cell as usize];
            space.wanted_edges_into(
                cell,
                |from| known[from as usize].get() > weight,
                #[inline(always)]
                |edge| {
                    let from = edge.from as usize;
                    let Some(extra) = weigh(&edge) else { return };
                    // A sum that saturates is still a lower bound, and must not read as unreached.
                    let total = weight.saturating_add(extra.main).min(UNREACHED - 1);
                    if total < known[from].get() {
                        known[from].set(total);
                        tallies[from] = tally.saturating_add(extra.tally);
                        self.queue.push(total, edge.from);
                    }
                },
            );
        }
        Ok(Field { least, start_tally: tallies[space.task.start as usize] })
    }
}

pub(super) fn goal_seeds<'a>(space: &Space<'a>) -> impl Iterator<Item = Seed> + use<'a> {
    space.task.goals.iter().map(|&cell| Seed { cell, weight: 0 })
}
