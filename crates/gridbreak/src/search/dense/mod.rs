//! A* with one cost for each pair of a cell and a mode, in arrays.
//!
//! Applies when no resource is in play and no cell has to be remembered, so that such a pair is the whole state.
//! The heuristic is consistent, so a state's cost is final when it is popped. Where cells close, the count of
//! steps is part of the state too; see `timing`. Takes time and memory by the states touched.

mod record;
mod timing;

use self::record::Record;
use self::timing::Timing;
use super::answer::{Answer, Arrival, Stop, Unanswered, Want};
use super::bounds::heuristic::Heuristic;
use super::engine::{Engine, Request};
use super::meter::Meter;
use super::radix::RadixQueue;
use super::scratch::Scratch;
use super::tree::{Branch, MOST_RECORDS, NO_RECORD, route_down};
use crate::base::cell::Cell;
use crate::base::paged::Paged;
use crate::query::limits::Limit;
use crate::query::task::Source;
use crate::rules::moves::{MoveId, START, WAIT};
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};
use crate::space::numbering::Numbering;
use crate::space::traveler::Mode;

pub(super) const ENGINE: Engine = Engine {
    name: "dense",
    reason: "no resource is in play",
    supports: FeatureSet::of(&[
        Feature::Hexagons,
        Feature::LargeBody,
        Feature::OneWay,
        Feature::ThinWalls,
        Feature::Climbing,
        Feature::AverageCost,
        Feature::Turns,
        Feature::Ice,
        Feature::Links,
        Feature::Portals,
        Feature::Switches,
        Feature::Vias,
        Feature::Closures,
        Feature::Reopening,
        Feature::GatedWaits,
        Feature::DiagonalSpend,
        Feature::Sources,
        Feature::Diagonals,
        Feature::CutCorners,
        Feature::Jumps,
        Feature::UnaffordableMoves,
        Feature::CostLayer,
        Feature::TileCosts,
        Feature::StaysOpen,
        Feature::Clock,
        Feature::Waiting,
        Feature::AvoidedCells,
        Feature::OpenedCells,
        Feature::SeveralGoals,
        Feature::Reach,
        Feature::Routes,
        Feature::Curve,
    ]),
    lays_out_area: false,
    search,
};

/// Adding up the memory takes a look at every bucket of the queue, so it is done this seldom.
const STATES_PER_MEMORY_CHECK: usize = 1024;

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let space = request.space;
    let numbering = Numbering::new(space).ok_or(Unanswered::Declined("the modes are too many for arrays"))?;
    let Scratch { heads: best, radix: queue, .. } = scratch;
    best.reset(numbering.count(), NO_RECORD);
    queue.clear();
    let mut search = Search {
        space,
        numbering,
        heuristic: Heuristic::new(space),
        timing: Timing::new(space),
        records: Vec::new(),
        best,
        queue,
        meter,
        lower_bound: 0,
    };
    Ok(search.run(request).map_err(|limit| Stop::at(limit, search.lower_bound))?)
}

struct Search<'a, 'm> {
    space: &'a Space<'a>,
    numbering: Numbering,
    heuristic: Heuristic,
    /// `None` if no cell ever closes.
    timing: Option<Timing<'a>>,
    records: Vec<Record>,
    /// For each state, the record that later ones must improve on: its cheapest, or the one that `timing` chose.
    best: &'a mut Paged<u32>,
    queue: &'a mut RadixQueue,
    meter: &'a mut Meter<'m>,
    /// The cost plus estimate of the last state settled. No route costs less.
    lower_bound: u64,
}

/// A way to a state, before it is known whether it is worth a record.
struct Offer {
    node: u32,
    cell: Cell,
    mode: Mode,
    cost: u64,
    parent: u32,
    via: MoveId,
}

impl Search<'_, '_> {
    fn run(&mut self, request: &Request<'_>) -> Result<Answer, Limit> {
        let Request { space, want, most_cells, .. } = *request;
        let mut answer = Answer::blank(want, space.world.grid.area());
        for Source { cell: node, cost } in space.task.sources() {
            let cell = space.world.grid.cell(node);
            self.offer(&Offer { node, cell, mode: space.start_mode(node), cost, parent: NO_RECORD, via: START });
        }
        let mut settled: usize = 0;
        let mut cells_reached = 0;
        while let Some((total, id)) = self.queue.pop() {
            let Some((node, mode)) = self.settle(id) else { continue };
            let cost = self.records[id as usize].cost;
            if want.is_of_every_cell() {
                if space.may_stop(node, &mode) && answer.lacks(node) {
                    answer.settle(want, node, cost, id);
                    cells_reached += 1;
                    if cells_reached == most_cells {
                        break;
                    }
                }
            } else if space.task.is_goal(node) && space.may_stop(node, &mode) {
                answer.arrivals.push(Arrival { cost, spent: 0, itinerary: route_down(space.task, self.upward(id)) });
                return Ok(answer);
            }
            self.lower_bound = total;
            settled += 1;
            self.meter.charge(space.work_per_cell())?;
            if settled.is_multiple_of(STATES_PER_MEMORY_CHECK) {
                self.check_memory(&answer)?;
            }
            self.expand(id, node, &mode);
        }
        if want == Want::Routes {
            answer.tree.branches = self.records.iter().map(|record| self.branch(record)).collect();
        }
        Ok(answer)
    }

    /// The state of a record that has been popped, unless a better record has made it useless.
    #[inline(always)]
    fn settle(&mut self, id: u32) -> Option<(u32, Mode)> {
        let record = self.records[id as usize];
        let best = self.best.get(record.state);
        let Some(timing) = &mut self.timing else { return (best == id).then(|| self.numbering.state(record.state)) };
        let (node, mode) = self.numbering.state(record.state);
        let mode = Mode { steps: record.steps, ..mode };
        let earlier = self.records.get(best as usize);
        if timing.is_useless(&record, earlier, node, &mode) {
            return None;
        }
        if timing.note_settled(&record) || earlier.is_none() {
            *self.best.get_mut(record.state) = id;
        }
        Some((node, mode))
    }

    #[inline(always)]
    fn expand(&mut self, id: u32, node: u32, mode: &Mode) {
        let space = self.space;
        let record = self.records[id as usize];
        let parent = if space.is_transit(node) { record.parent } else { id };
        space.edges_from(node, |edge| {
            if let Some(passage) = space.pass(&edge, mode, space.task.starts_open(edge.to)) {
                let cost = record.cost.saturating_add(passage.cost(&edge));
                self.offer(&Offer {
                    node: edge.to,
                    cell: edge.to_cell,
                    mode: passage.mode,
                    cost,
                    parent,
                    via: edge.via,
                });
            }
        });
        if let Some((after, cost)) = space.wait(node, mode) {
            let cell = space.world.grid.cell(node);
            self.offer(&Offer { node, cell, mode: after, cost: record.cost.saturating_add(cost), parent, via: WAIT });
        }
    }

    #[inline]
    fn offer(&mut self, offer: &Offer) {
        let Offer { node, cell, ref mode, cost, parent, via } = *offer;
        let state = self.numbering.number(node, mode);
        let record = Record { cost, state, parent, steps: mode.steps, via };
        let known = self.records.get(self.best.get(state) as usize);
        let is_useless = match &self.timing {
            Some(timing) => timing.is_useless(&record, known, node, mode),
            None => known.is_some_and(|known| known.cost <= cost),
        };
        if is_useless {
            return;
        }
        let total = cost.saturating_add(self.heuristic.estimate(self.space, node, cell, mode.vias_passed));
        if self.meter.admits(total, self.space.task.max_cost) {
            let id = self.records.len() as u32;
            self.records.push(record);
            self.queue.push(total, id);
            if self.timing.is_none() {
                *self.best.get_mut(state) = id;
            }
        }
    }

    fn check_memory(&self, answer: &Answer) -> Result<(), Limit> {
        if self.records.len() >= MOST_RECORDS {
            return Err(Limit::Memory);
        }
        let timing = self.timing.as_ref().map_or(0, Timing::bytes);
        let searching = size_of_val(self.records.as_slice()) + self.best.bytes() + self.queue.bytes() + timing;
        self.meter.hold(searching + answer.bytes())
    }

    fn branch(&self, record: &Record) -> Branch {
        let (cell, _) = self.numbering.state(record.state);
        Branch { cell, parent: record.parent, via: record.via, takes: false }
    }

    fn upward(&self, id: u32) -> impl Iterator<Item = Branch> {
        let branch = |id: u32| self.records.get(id as usize).map(|record| self.branch(record));
        std::iter::successors(branch(id), move |child| branch(child.parent))
    }
}
