//! A task as steps and one budget.
//!
//! With no pickups, a best route never enters a cell twice, so `stays_open` makes no difference. A clock is
//! allowed if it only gates the tiles that spend, and waiting is one more step. Engines here count steps,
//! and leave waits out of their moves: the earliest arrival along a path waits exactly where it must.

use super::job::Landing;
use crate::base::cell::Cell;
use crate::grid::Grid;
use crate::query::limits::Limit;
use crate::route::itinerary::Itinerary;
use crate::rules::moves::{MoveId, UP, WAIT};
use crate::search::answer::{Answer, Arrival, Stop, Unanswered, Want};
use crate::search::engine::{Request, require};
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};
use crate::space::topology::travel;

/// The rules that a `Budget` can stand for.
pub(super) const FEATURES: FeatureSet = FeatureSet::of(&[
    Feature::TileSpend,
    Feature::StaysOpen,
    Feature::GatesStayOpen,
    Feature::Clock,
    Feature::Waiting,
    Feature::AvoidedCells,
    Feature::OpenedCells,
]);
/// The spend of a cell that cannot be entered.
pub(super) const SHUT: u32 = u32::MAX;
/// A *level* is the budget left plus one, so that 0 means unreached. Up to this budget, a level fits in a byte.
pub(super) const MAX_BYTE_BUDGET: u32 = u8::MAX as u32 - 1;

pub(super) struct Budget<'a> {
    pub space: &'a Space<'a>,
    pub grid: &'a Grid,
    /// What the traveler can spend.
    pub amount: u32,
    /// For each kind of tile.
    pub spends: Vec<u32>,
    /// The cells whose spend is not their kind's, in order.
    pub patches: Vec<Patch>,
    /// Whether each phase lets the traveler enter a tile that spends.
    pub gate: Option<&'a [bool]>,
    /// Go on past the first arrival, for those that spend less.
    pub wants_every_arrival: bool,
    pub wants_moves: bool,
    step_cost: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub index: u32,
    pub spend: u32,
}

impl<'a> Budget<'a> {
    /// The request's features must be ones that the engines here support.
    pub(super) fn of(request: &Request<'a>) -> Result<Self, Unanswered> {
        let Request { space, want, .. } = *request;
        let step_cost = space.least_cost(space.step(UP));
        require(step_cost > 0, "steps must cost something")?;
        let gate = find_gate(space, step_cost)?;

        // A budget that could pay for every cell at once might as well not be counted.
        let live = space.usage.live.iter().next();
        let must_count = gate.is_some() || matches!(want, Want::Curve(_));
        let counted = live.filter(|&resource| must_count || !is_ample(space, resource));
        let amount = counted.map_or(0, |resource| space.spare_at_start(resource));
        require(amount < SHUT, "the budget is too large to count")?;
        Ok(Self {
            space,
            grid: &space.world.grid,
            amount,
            spends: spends_by_kind(space, counted),
            patches: patches(space),
            gate,
            wants_every_arrival: live.is_some_and(|resource| want == Want::Curve(resource)),
            wants_moves: want.needs_moves(),
            step_cost,
        })
    }

    pub(super) fn start(&self) -> Cell {
        self.space.task.start_cell()
    }

    /// Not for a reach, which has no goal.
    pub(super) fn goal(&self) -> Cell {
        self.grid.cell(self.space.task.goals[0])
    }

    /// No route takes fewer steps.
    pub(super) fn direct_steps(&self) -> u64 {
        let (rows, cols) = self.start().gaps(self.goal());
        (rows + cols) as u64
    }

    /// The most steps that the max cost allows.
    pub(super) fn most_steps(&self) -> u64 {
        self.space.task.max_cost / self.step_cost
    }

    /// No tile that spends takes less.
    pub(super) fn least_toll(&self) -> u32 {
        self.spends.iter().copied().filter(|&spend| spend > 0).min().unwrap_or(SHUT)
    }

    /// How many tiles that spend an amount could pay for.
    pub(super) fn most_tolls(&self, amount: u32) -> u32 {
        amount / self.least_toll()
    }

    /// Capped at the max cost.
    pub(super) fn cost_of(&self, steps: u64) -> u64 {
        steps.saturating_mul(self.step_cost).min(self.space.task.max_cost)
    }

    /// A search that stopped knowing that any route takes at least `steps`.
    pub(super) fn stop(&self, limit: Limit, steps: u64) -> Stop {
        Stop::at(limit, self.cost_of(steps))
    }

    #[inline(always)]
    pub(super) fn spend(&self, cell: Cell) -> u32 {
        let index = self.grid.index(cell);
        match self.patches.binary_search_by_key(&index, |patch| patch.index) {
            Ok(at) => self.patches[at].spend,
            Err(_) => self.spends[self.space.world.kind(index)],
        }
    }

    /// Whether step number `step`, counted from 1, may enter a tile that spends.
    #[inline(always)]
    pub(super) fn is_open_at(&self, step: u64) -> bool {
        let Some(gate) = self.gate else { return true };
        let phase = (self.space.task.phase as u64 + step - 1) % gate.len() as u64;
        gate[phase as usize]
    }

    pub(super) fn answer(&self, landings: Vec<Landing>) -> Answer {
        let mut answer = Answer::default();
        for Landing { steps, spent, moves } in landings {
            let spent = if self.wants_every_arrival { spent } else { 0 };
            answer.arrivals.push(Arrival {
                cost: self.cost_of(steps),
                spent,
                itinerary: Itinerary::of_moves(self.space.task, self.with_waits(moves)),
            });
        }
        answer
    }

    fn with_waits(&self, moves: Vec<MoveId>) -> Vec<MoveId> {
        if self.gate.is_none() {
            return moves;
        }
        let mut cell = self.start();
        let mut steps = Vec::with_capacity(moves.len());
        for via in moves {
            cell = travel(None, cell, self.space.step(via), 1);
            while self.spend(cell) > 0 && !self.is_open_at(steps.len() as u64 + 1) {
                steps.push(WAIT);
            }
            steps.push(via);
        }
        steps
    }
}

/// The phases in which the tiles that spend are open, if the clock matters.
fn find_gate<'a>(space: &'a Space<'a>, step_cost: u64) -> Result<Option<&'a [bool]>, Unanswered> {
    let Some(gate) = space.usage.open_tiles(space.world).find_map(|rule| rule.during.as_deref()) else {
        return Ok(None);
    };
    for rule in space.usage.open_tiles(space.world) {
        let expected = if rule.spend.is_empty() { None } else { Some(gate) };
        require(rule.during.as_deref() == expected, "the clock must gate exactly the tiles that spend, all alike")?;
    }
    require(space.world.model.movement.wait == Some(step_cost), "with a clock, a wait must cost the same as a step")?;
    Ok(Some(gate))
}

fn is_ample(space: &Space<'_>, resource: usize) -> bool {
    let dearest = space.usage.open_tiles(space.world).map(|rule| rule.spend.of(resource)).max().unwrap_or(0);
    u64::from(space.spare_at_start(resource)) >= u64::from(dearest) * space.world.grid.area() as u64
}

fn spends_by_kind(space: &Space<'_>, counted: Option<usize>) -> Vec<u32> {
    let mut spends = Vec::with_capacity(space.world.tiles.len());
    for (rule, &is_shut) in space.world.tiles.iter().zip(&space.usage.shut) {
        spends.push(match counted {
            _ if is_shut => SHUT,
            Some(resource) => rule.spend.of(resource),
            None => 0,
        });
    }
    spends
}

fn patches(space: &Space<'_>) -> Vec<Patch> {
    let task = space.task;
    let opened = task.opened.difference(&task.avoid).map(|&index| Patch { index, spend: 0 });
    let avoided = task.avoid.iter().map(|&index| Patch { index, spend: SHUT });
    let mut patches: Vec<Patch> = opened.chain(avoided).collect();
    patches.sort_unstable_by_key(|patch| patch.index);
    patches
}
