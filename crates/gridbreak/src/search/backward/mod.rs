//! A field in one search: Dijkstra's algorithm from the goals, against the direction of travel.
//!
//! A record says that from some node and mode, a goal can be reached at some cost by any traveler who meets a
//! requirement (see `space::requirement`). One that costs no more and requires no more beats another. With no
//! resource in play and no cell closing, nothing is required, and each state keeps one record.
//!
//! It cannot know what a route did before it came to a state. So it does not apply where that matters: with shields,
//! `once` pickups, cells that reopen, or opened cells that are worth entering again. `relaxation` gets around the
//! pickups and the cells that reopen.

mod records;

use self::records::{Record, Records};
use super::answer::{Answer, Unanswered, Want};
use super::engine::{Engine, Request, require};
use super::meter::{Meter, OPERATIONS_PER_WORK};
use super::radix::RadixQueue;
use super::revisits::Revisits;
use super::scratch::Scratch;
use super::tree::{Branch, NO_RECORD};
use crate::query::limits::Limit;
use crate::rules::moves::{MoveId, START, TRANSIT, WAIT};
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};
use crate::space::numbering::Numbering;
use crate::space::requirement::Requirements;
use crate::space::traveler::Mode;

pub(super) const ENGINE: Engine = Engine {
    name: "backward",
    reason: "what is left of a route does not depend on the cells behind it",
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
        Feature::GatedWaits,
        Feature::DiagonalSpend,
        Feature::GoalCosts,
        Feature::Diagonals,
        Feature::CutCorners,
        Feature::Jumps,
        Feature::UnaffordableMoves,
        Feature::CostLayer,
        Feature::TileCosts,
        Feature::Pickups,
        Feature::Needs,
        Feature::SeveralResources,
        Feature::MoveSpend,
        Feature::TileSpend,
        Feature::SpendLayer,
        Feature::StaysOpen,
        Feature::GatesStayOpen,
        Feature::Clock,
        Feature::Waiting,
        Feature::AvoidedCells,
        Feature::OpenedCells,
        Feature::SeveralGoals,
    ]),
    lays_out_area: false,
    search,
};

/// Adding up the memory takes a look at every bucket of the queue, so it is done this seldom.
const RECORDS_PER_MEMORY_CHECK: usize = 1024;

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let space = request.space;
    let waits_depend_on_opening = space.uses(Feature::GatedWaits) && space.uses(Feature::GatesStayOpen);
    require(!Revisits::of(space).matter && !waits_depend_on_opening, "a route may gain by a cell that it has opened")?;
    // Going backward tries every setting of the switches, where a search from each cell meets only those that occur.
    let has_few_settings = space.usage.live_switches.count_ones() <= space.world.grid.area().ilog2();
    require(has_few_settings, "the switches have more settings than the map has cells")?;
    let numbering = Numbering::new(space).ok_or(Unanswered::Declined("the modes are too many for arrays"))?;
    let requirements = Requirements::new(space);
    let records = Records::new(&mut scratch.heads, numbering.count(), requirements.width());
    scratch.radix.clear();
    let mut search =
        Search { space, numbering, requirements, records, queue: &mut scratch.radix, meter, required: Vec::new() };
    Ok(search.run()?)
}

struct Search<'a, 'm> {
    space: &'a Space<'a>,
    numbering: Numbering,
    requirements: Requirements<'a>,
    records: Records<'a>,
    queue: &'a mut RadixQueue,
    meter: &'a mut Meter<'m>,
    /// The requirement of the record being offered.
    required: Vec<u32>,
}

impl Search<'_, '_> {
    fn run(&mut self) -> Result<Answer, Limit> {
        let space = self.space;
        let mut answer = Answer::blank(Want::Field, space.world.grid.area());
        self.offer_goals()?;
        let mut expanded: usize = 0;
        while let Some((cost, id)) = self.queue.pop() {
            let record = self.records.get(id);
            if record.is_beaten {
                continue;
            }
            let (node, mode) = self.numbering.state(record.state);
            if !space.is_transit(node) && answer.lacks(node) && self.serves_as_start(id, node, &mode) {
                answer.settle(Want::Field, node, cost, id);
            }
            self.expand(id, node, &mode);
            self.meter.charge(space.work_per_cell() + self.records.take_comparisons() / OPERATIONS_PER_WORK)?;
            expanded += 1;
            if expanded.is_multiple_of(RECORDS_PER_MEMORY_CHECK) {
                self.records.check_room(self.meter, self.queue.bytes() + answer.bytes())?;
            }
        }
        let branch = |record: &Record| {
            let (cell, _) = self.numbering.state(record.state);
            let takes = !space.is_transit(cell) && space.usage.is_useful_pickup(space.world.rule(cell));
            Branch { cell, parent: record.next, via: record.via, takes }
        };
        answer.tree.branches = self.records.iter().map(branch).collect();
        Ok(answer)
    }

    fn offer_goals(&mut self) -> Result<(), Limit> {
        let space = self.space;
        self.required = self.requirements.at_goal();
        for &goal in &space.task.goals {
            let cost = space.task.goal_cost(goal);
            space.final_modes(goal, |mode| {
                // With many modes, even the goals can be too much.
                self.meter.charge(1)?;
                self.records.check_room(self.meter, 0)?;
                self.offer(goal, &mode, cost, NO_RECORD, START);
                Ok(())
            })?;
        }
        Ok(())
    }

    fn serves_as_start(&self, id: u32, cell: u32, mode: &Mode) -> bool {
        let space = self.space;
        space.world.fits(cell)
            && *mode == Mode { steps: 0, ..space.start_mode(cell) }
            && self.requirements.is_met_from(cell, self.records.requirement(id))
    }

    #[inline(always)]
    fn expand(&mut self, id: u32, node: u32, mode: &Mode) {
        let space = self.space;
        let record = self.records.get(id);
        space.edges_into(node, |edge| {
            space.modes_before(&edge, mode, |before, passage| {
                self.take_requirement_of(id);
                if self.requirements.before_edge(&edge, &passage, &mut self.required) {
                    let cost = record.cost.saturating_add(passage.cost(&edge));
                    // The way through a portal is one step, from where it is entered to where it comes out.
                    let (next, via) = if edge.via == TRANSIT { (record.next, record.via) } else { (id, edge.via) };
                    self.offer(edge.from, &before, cost, next, via);
                }
            });
        });
        if space.usage.is_timed
            && let Some((before, cost)) = space.mode_before_wait(node, mode)
        {
            self.take_requirement_of(id);
            if self.requirements.before_step_onto(node, &mut self.required) {
                self.offer(node, &before, record.cost.saturating_add(cost), id, WAIT);
            }
        }
    }

    #[inline(always)]
    fn take_requirement_of(&mut self, id: u32) {
        if !self.required.is_empty() {
            self.required.copy_from_slice(self.records.requirement(id));
        }
    }

    #[inline]
    fn offer(&mut self, node: u32, mode: &Mode, cost: u64, next: u32, via: MoveId) {
        let state = self.numbering.number(node, mode);
        if self.records.challenge(state, cost, &self.required) && self.meter.admits(cost, self.space.task.max_cost) {
            let id = self.records.insert(state, cost, next, via, &self.required);
            self.queue.push(cost, id);
        }
    }
}
