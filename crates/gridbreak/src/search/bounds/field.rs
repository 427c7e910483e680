//! Backward searches over the edges of the whole map. They ignore the traveler's mode and levels.

use std::cell::Cell;

use crate::query::limits::Limit;
use crate::query::task::{Source, Task};
use crate::route::itinerary::Itinerary;
use crate::rules::moves::{MoveId, START, TRANSIT};
use crate::search::answer::UNREACHED;
use crate::search::engine::Tuning;
use crate::search::meter::Meter;
use crate::search::radix::RadixQueue;
use crate::search::raster::Spread;
use crate::search::raster::arrows::move_between;
use crate::search::raster::neighbors::{Flow, Neighbors, SIDES};
use crate::search::raster::weights::{ByCenter, gaits};
use crate::search::raster::words::{EXACT_BELOW, Words, weight};
use crate::space::Space;
use crate::space::edge::Edge;
use crate::space::features::Feature;

/// What an edge adds to a path, or `None` to leave it out. It may depend on the edge's move, on the cell that it
/// enters and on `Edge::cost`, but on nothing else of the cell that it leaves.
pub(in crate::search) type Weigh<'a> = &'a dyn Fn(&Edge<'_>) -> Option<u64>;

#[expect(clippy::unnecessary_wraps, reason = "it is a `Weigh`")]
pub(in crate::search) fn by_cost(edge: &Edge<'_>) -> Option<u64> {
    Some(edge.cost())
}

/// The lightest path from every node to a seed.
pub(in crate::search) enum Field {
    Raster {
        words: Words,
        /// The move that undoes the step to each side. On hexagons that depends on the cell, and is not listed.
        moves_back: [Option<MoveId>; 8],
    },
    Edges {
        least: Vec<u64>,
        hops: Vec<Hop>,
    },
}

/// The first edge of a node's path.
#[derive(Clone, Copy)]
pub(in crate::search) struct Hop {
    pub to: u32,
    /// `START` where there is no edge.
    pub via: MoveId,
}

/// The route from the task's start along some hops. It takes no optional pickup.
pub(in crate::search) fn itinerary_of(task: &Task<'_>, hops: impl Iterator<Item = Hop>) -> Itinerary {
    let mut itinerary = Itinerary::starting(task, task.start, false);
    for hop in hops.filter(|hop| hop.via != TRANSIT) {
        itinerary.push(task, hop.via, hop.to, false);
    }
    itinerary
}

impl Field {
    /// The weight of a node's path, or `UNREACHED`.
    #[inline]
    pub(in crate::search) fn weight(&self, node: u32) -> u64 {
        match self {
            Self::Raster { words, .. } => words.cost(node),
            Self::Edges { least, .. } => least[node as usize],
        }
    }

    /// The weight of each node. A few more may follow.
    pub(in crate::search) fn into_weights(self) -> Vec<u64> {
        match self {
            Self::Raster { words, .. } => words.into_costs(),
            Self::Edges { least, .. } => least,
        }
    }

    /// The edges of a node's path. There are none if it has no path.
    pub(in crate::search) fn path_from<'s>(&self, space: &'s Space<'s>, mut node: u32) -> Vec<Edge<'s>> {
        let mut path = Vec::new();
        for Hop { to, via } in self.hops_from(space, node) {
            space.edges_from(node, |edge| path.extend((edge.to == to && edge.via == via).then_some(edge)));
            node = to;
        }
        path
    }

    /// The same path, as where each edge leads.
    pub(in crate::search) fn hops_from<'s>(&'s self, space: &'s Space<'s>, node: u32) -> impl Iterator<Item = Hop> {
        std::iter::successors(self.hop_from(space, node), |hop| self.hop_from(space, hop.to))
    }

    #[inline(always)]
    fn hop_from(&self, space: &Space<'_>, node: u32) -> Option<Hop> {
        match self {
            Self::Raster { words, moves_back } => {
                let (to, side) = words.parent(node)?;
                Some(Hop { to, via: moves_back[side].or_else(|| move_between(space.task, node, to))? })
            }
            Self::Edges { hops, .. } => Some(hops[node as usize]).filter(|hop| hop.via != START),
        }
    }
}

/// What one search is for.
#[derive(Clone, Copy)]
pub(in crate::search) struct Paths<'a> {
    /// The cells where paths end, and the weight that they have there.
    pub seeds: &'a [Source],
    pub weigh: Weigh<'a>,
    /// Cells that a path may begin on, but not enter. In order.
    pub barriers: &'a [u32],
    /// Heavier paths are left out.
    pub most_weight: u64,
}

pub(in crate::search) struct BackwardSearch<'a, 'm> {
    pub space: &'a Space<'a>,
    pub meter: &'a mut Meter<'m>,
    queue: &'a mut RadixQueue,
    tuning: Tuning,
    /// `None` if the rules need the step model.
    neighbors: Option<Neighbors>,
}

/// Whether the searches of a task run on a raster, which is several times as fast.
pub(in crate::search) fn has_raster(space: &Space<'_>) -> bool {
    Neighbors::can_describe(space) && !space.uses(Feature::AverageCost)
}

impl<'a, 'm> BackwardSearch<'a, 'm> {
    pub(in crate::search) fn new(
        space: &'a Space<'a>,
        tuning: Tuning,
        queue: &'a mut RadixQueue,
        meter: &'a mut Meter<'m>,
    ) -> Result<Self, Limit> {
        let neighbors =
            if has_raster(space) { Some(Neighbors::new(space, Flow::Backward, tuning.simd(), meter)?) } else { None };
        Ok(Self { space, meter, queue, tuning, neighbors })
    }

    /// The lightest path from every node to a seed.
    pub(in crate::search) fn spread(&mut self, seeds: &[Source], weigh: Weigh<'_>) -> Result<Field, Limit> {
        self.find(Paths { seeds, weigh, barriers: &[], most_weight: UNREACHED })
    }

    pub(in crate::search) fn find(&mut self, paths: Paths<'_>) -> Result<Field, Limit> {
        let Some(words) = self.on_raster(paths)? else { return self.over_edges(paths) };
        let space = self.space;
        let moves_back = SIDES.map(|(rows, cols)| {
            let undoes = |&via: &MoveId| (space.step(via).rows, space.step(via).cols) == (-rows, -cols);
            space.usage.moves.iter().copied().find(undoes).filter(|_| space.hex.is_none())
        });
        Ok(Field::Raster { words, moves_back })
    }

    /// `None` if the rules or the weights are beyond a raster.
    fn on_raster(&mut self, paths: Paths<'_>) -> Result<Option<Words>, Limit> {
        let Paths { seeds, weigh, barriers, most_weight } = paths;
        let Self { space, meter, tuning, neighbors: Some(neighbors), .. } = self else { return Ok(None) };
        if seeds.iter().any(|seed| seed.cost >= EXACT_BELOW) {
            return Ok(None);
        }
        let world = space.world;
        let gaits = gaits(space);
        let pair = |rule, cell| gaits.map(|step| weight(weigh(&space.any_edge_onto(rule, cell, step))));
        let pair_of_cell = |cell: u32| pair(world.rule(cell), cell);
        let has_only_tiles =
            ![Feature::CostLayer, Feature::SpendLayer, Feature::OpenedCells].iter().any(|&feature| space.uses(feature));
        let weights = if has_only_tiles {
            ByCenter::OfKind(world, world.tiles.iter().map(|rule| pair(rule, 0)).collect())
        } else {
            ByCenter::OfCell(&pair_of_cell)
        };

        let ways_in: Vec<u8> =
            barriers.iter().map(|&cell| std::mem::take(&mut neighbors.sides[cell as usize])).collect();
        let least_edge = weights.least_edge().unwrap_or(0);
        let spread = Spread { neighbors, seeds, target: None, max_cost: most_weight, least_edge, tuning: *tuning };
        let words = spread.by_center(&weights, meter);
        for (&cell, sides) in barriers.iter().zip(ways_in) {
            neighbors.sides[cell as usize] = sides;
        }
        words.map_err(|stop| stop.limit)
    }

    fn over_edges(&mut self, Paths { seeds, weigh, barriers, most_weight }: Paths<'_>) -> Result<Field, Limit> {
        let space = self.space;
        let mut least = vec![UNREACHED; space.node_count()];
        let mut hops = vec![Hop { to: 0, via: START }; space.node_count()];
        self.queue.clear();
        for &Source { cell, cost } in seeds {
            if cost < least[cell as usize] {
                least[cell as usize] = cost;
                self.queue.push(cost, cell);
            }
        }
        // Shared by the test of a cell and the visit of its edge.
        let known = Cell::from_mut(least.as_mut_slice()).as_slice_of_cells();
        while let Some((weight, node)) = self.queue.pop() {
            let is_stale = known[node as usize].get() != weight;
            if is_stale || !space.can_be_entered(node) || barriers.binary_search(&node).is_ok() {
                continue;
            }
            self.meter.charge(space.work_per_cell())?;
            space.wanted_edges_into(
                node,
                |from| known[from as usize].get() > weight,
                #[inline(always)]
                |edge| {
                    let from = edge.from as usize;
                    let Some(extra) = weigh(&edge) else { return };
                    // A sum that saturates is still a lower bound, and must not read as unreached.
                    let total = weight.saturating_add(extra).min(UNREACHED - 1);
                    if total < known[from].get() && total <= most_weight {
                        known[from].set(total);
                        hops[from] = Hop { to: node, via: edge.via };
                        self.queue.push(total, edge.from);
                    }
                },
            );
        }
        Ok(Field::Edges { least, hops })
    }
}
