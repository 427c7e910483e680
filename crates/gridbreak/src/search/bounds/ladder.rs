//! For a small budget that is only spent: the least cost from each cell to a goal with each amount of it.
//!
//! It ignores every other resource, so it is a lower bound, and it is exact where this budget is the only one. Prices
//! cannot say as much, since they let a route spend half of a unit.

use super::field::BackwardSearch;
use crate::query::limits::Limit;
use crate::query::task::Source;
use crate::search::answer::UNREACHED;
use crate::space::edge::Edge;

pub(in crate::search) struct Ladder {
    pub resource: usize,
    /// By the amount, and then by the node.
    rungs: Vec<Vec<u64>>,
}

impl Ladder {
    /// Each rung is one search: over the edges that spend nothing, from those that spend and lead to a lower rung.
    pub(super) fn new(search: &mut BackwardSearch<'_, '_>, goals: &[Source], resource: usize) -> Result<Self, Limit> {
        let space = search.space;
        let mut rungs: Vec<Vec<u64>> = Vec::new();
        for amount in 0..=u64::from(space.spare_at_start(resource)) {
            let mut seeds = goals.to_vec();
            let reached = rungs.last().into_iter().flat_map(|below| (0..).zip(below));
            for (node, _) in reached.filter(|&(_, &cost)| cost != UNREACHED) {
                search.meter.charge(space.work_per_cell())?;
                space.edges_into(node, |edge| {
                    let rung = amount.checked_sub(edge.spend(resource)).and_then(|left| rungs.get(left as usize));
                    if let Some(rest) = rung.map(|rung| rung[node as usize]).filter(|&rest| rest != UNREACHED) {
                        seeds.push(Source {
                            cell: edge.from,
                            cost: rest.saturating_add(edge.cost()).min(UNREACHED - 1),
                        });
                    }
                });
            }
            let for_free = |edge: &Edge<'_>| (edge.spend(resource) == 0).then(|| edge.cost());
            rungs.push(search.spread(&seeds, &for_free)?.into_weights());
        }
        Ok(Self { resource, rungs })
    }

    pub(super) fn fields(&self) -> usize {
        self.rungs.len()
    }

    /// A lower bound on the cost from `node` for a traveler who can still spend `means`, or `UNREACHED`.
    #[inline(always)]
    pub(in crate::search) fn bound(&self, node: u32, means: u64) -> u64 {
        self.rungs.get(means as usize).map_or(0, |rung| rung[node as usize])
    }
}
