//! The cheapest way from each stop to each other that enters no third.
//!
//! All other cells are the same to every traveler, so any route is as good with such *legs* between its stops.

use super::items::{Errand, Items, Stops, each_stop};
use crate::base::cost::MAX_TICKS;
use crate::query::limits::Limit;
use crate::query::task::{Source, Task};
use crate::route::itinerary::Itinerary;
use crate::search::answer::UNREACHED;
use crate::search::bounds::field::{BackwardSearch, Hop, Paths, by_cost, itinerary_of};
use crate::search::meter::OPERATIONS_PER_WORK;

/// What the search for one stop's legs takes for each node.
pub(super) const BYTES_PER_NODE: usize = 16;

pub(super) struct Leg {
    pub to: usize,
    pub cost: u64,
    hops: Vec<Hop>,
}

pub(super) struct Legs {
    /// By the stop that they leave.
    pub leaving: Vec<Vec<Leg>>,
    /// The stops that those lead to.
    neighbors: Vec<Stops>,
    pub bytes: usize,
}

impl Legs {
    pub(super) fn find(search: &mut BackwardSearch<'_, '_>, errand: &Errand) -> Result<Self, Limit> {
        let stops = &errand.stops;
        let mut legs =
            Self { leaving: stops.iter().map(|_| Vec::new()).collect(), neighbors: vec![0; stops.len()], bytes: 0 };
        // A total that is too large to count must be seen, since it is an error and no proof of "no route".
        let most_weight = Some(search.space.task.max_cost).filter(|&most| most < MAX_TICKS).unwrap_or(UNREACHED);
        let mut cells: Vec<u32> = stops[1..].iter().map(|stop| stop.cell).collect();
        cells.sort_unstable();
        for (to, end) in stops.iter().enumerate().skip(1) {
            let barriers: Vec<u32> = cells.iter().copied().filter(|&cell| cell != end.cell).collect();
            let seeds = [Source { cell: end.cell, cost: 0 }];
            let field = search.find(Paths { seeds: &seeds, weigh: &by_cost, barriers: &barriers, most_weight })?;
            for (from, stop) in stops.iter().enumerate().filter(|(_, stop)| stop.cell != end.cell) {
                let cost = field.weight(stop.cell);
                if cost != UNREACHED {
                    let hops: Vec<Hop> = field.hops_from(search.space, stop.cell).collect();
                    search.meter.charge(hops.len() / OPERATIONS_PER_WORK)?;
                    legs.bytes += size_of_val(hops.as_slice());
                    legs.leaving[from].push(Leg { to, cost, hops });
                    legs.neighbors[from] |= 1 << to;
                }
            }
            search.meter.hold(legs.bytes + search.space.node_count() * BYTES_PER_NODE)?;
        }
        Ok(legs)
    }

    /// The route through these stops, each a leg from the last.
    pub(super) fn itinerary(&self, task: &Task<'_>, stops: &[usize]) -> Itinerary {
        let legs =
            stops.array_windows().flat_map(|&[from, to]| self.leaving[from].iter().filter(move |leg| leg.to == to));
        itinerary_of(task, legs.flat_map(|leg| &leg.hops).copied())
    }

    /// The least cost between each two stops, with every door open.
    pub(super) fn distances(&self) -> Vec<Vec<u64>> {
        let count = self.leaving.len();
        let mut distances = vec![vec![UNREACHED; count]; count];
        for (from, legs) in self.leaving.iter().enumerate() {
            distances[from][from] = 0;
            for leg in legs {
                distances[from][leg.to] = leg.cost;
            }
        }
        for middle in 0..count {
            let onward = distances[middle].clone();
            for row in distances.iter_mut().filter(|row| row[middle] != UNREACHED) {
                let to_middle = row[middle];
                for (distance, &rest) in row.iter_mut().zip(&onward).filter(|&(_, &rest)| rest != UNREACHED) {
                    *distance = to_middle.saturating_add(rest).min(UNREACHED - 1).min(*distance);
                }
            }
        }
        distances
    }

    /// The stops and the items within reach of a traveler who never spends, and never gets the `withheld` items.
    pub(super) fn within_reach(&self, errand: &Errand, withheld: Items) -> (Stops, Items) {
        let mut reached: Stops = 1;
        let mut bordering = self.neighbors[0];
        let mut items = 0;
        loop {
            let before = reached;
            for number in each_stop(bordering & !reached) {
                let stop = &errand.stops[number];
                if stop.gives & withheld == 0 && stop.conditions.hold(items) {
                    reached |= 1 << number;
                    bordering |= self.neighbors[number];
                    items |= stop.gives & !errand.openings;
                }
            }
            if reached == before {
                return (reached, items);
            }
        }
    }
}
