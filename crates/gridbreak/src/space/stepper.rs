//! The successors of a state: what an edge or a wait does to the traveler.

use super::Space;
use super::edge::Edge;
use super::ledger::{holds, pay, pick_up};
use super::traveler::{Mode, Past, Traveler};
use crate::base::cell::Cell;
use crate::rules::model::TileRule;
use crate::rules::moves::{Move, MoveId, WAIT};

/// A legal step, and the state that it leads to.
#[derive(Clone, Copy)]
pub(crate) struct Successor<const N: usize> {
    pub traveler: Traveler<N>,
    pub cell: Cell,
    pub via: MoveId,
    pub cost: u64,
    /// The step took a pickup that matters.
    pub picks_up: bool,
    /// That pickup raised a level.
    pub profits: bool,
    /// The step entered a `stays_open` cell that was not open at the start.
    pub opens: bool,
}

pub(crate) struct Stepper<'a, const N: usize> {
    space: &'a Space<'a>,
    /// The most of each resource that is worth holding.
    ceilings: [u32; N],
}

impl<'a, const N: usize> Stepper<'a, N> {
    pub(crate) fn new(space: &'a Space<'a>) -> Self {
        let mut ceilings = [0; N];
        for (resource, ceiling) in ceilings.iter_mut().enumerate().take(space.start_levels.len()) {
            *ceiling = most_worth_holding(space, resource);
        }
        Self { space, ceilings }
    }

    pub(crate) fn start(&self) -> Traveler<N> {
        let Space { task, start_levels, usage, .. } = self.space;
        let mut levels = [0; N];
        levels[..start_levels.len()].copy_from_slice(start_levels);
        let phase = if usage.is_timed { task.phase as u16 } else { 0 };
        Traveler { levels, cell: task.start, mode: Mode { phase } }
    }

    /// Whether a route may end in this state.
    #[inline]
    pub(crate) fn may_finish(&self, traveler: &Traveler<N>) -> bool {
        self.space.task.is_goal(traveler.cell) && holds(&traveler.levels, &self.space.task.goal_needs)
    }

    /// Calls `visit` with each legal step out of a state.
    #[inline(always)]
    pub(crate) fn successors(&self, from: &Traveler<N>, past: &impl Past, mut visit: impl FnMut(Successor<N>)) {
        let cell = self.space.world.grid.cell(from.cell);
        let next_mode = self.next_mode(from.mode);
        self.space.edges_from(
            cell,
            #[inline(always)]
            |edge| {
                if let Some(successor) = self.cross_into(next_mode, &edge, from, past) {
                    visit(successor);
                }
            },
        );
        if let Some(cost) = self.space.world.model.wait
            && self.space.usage.is_timed
        {
            let traveler = Traveler { mode: next_mode, ..*from };
            visit(Successor { traveler, cell, via: WAIT, cost, picks_up: false, profits: false, opens: false });
        }
    }

    /// The step along one edge, if the traveler can take it.
    #[inline(always)]
    pub(crate) fn cross(&self, edge: &Edge<'_>, from: &Traveler<N>, past: &impl Past) -> Option<Successor<N>> {
        self.cross_into(self.next_mode(from.mode), edge, from, past)
    }

    /// Pays for `count` equal moves across ground at once, and says whether the traveler could.
    ///
    /// This equals paying step by step, unless the moves spend both a shield and what it shields.
    #[inline(always)]
    pub(crate) fn pay_for_ground(&self, step: &Move, ground: &TileRule, count: u32, levels: &mut [u32; N]) -> bool {
        pay(&self.space.world.model.resources, step.spend.iter().chain(ground.spend.iter()), count, levels)
    }

    #[inline(always)]
    fn next_mode(&self, mode: Mode) -> Mode {
        let Mode { phase } = mode;
        if !self.space.usage.is_timed {
            return mode;
        }
        let period = self.space.world.model.names.period() as u16;
        Mode { phase: (phase + 1) % period }
    }

    #[inline(always)]
    fn cross_into(&self, mode: Mode, edge: &Edge<'_>, from: &Traveler<N>, past: &impl Past) -> Option<Successor<N>> {
        let rule = edge.rule;
        let opens = rule.stays_open && !self.space.task.starts_open(edge.to);
        let is_open = rule.stays_open && (!opens || past.has_opened(edge.to));
        let is_let_in = is_open || (rule.allows(from.mode.phase.into()) && holds(&from.levels, &rule.needs));
        if !is_let_in {
            return None;
        }

        let mut levels = from.levels;
        if !pay(&self.space.world.model.resources, edge.step.spend.iter(), 1, &mut levels) {
            return None;
        }
        let picks_up = self.space.usage.is_useful_pickup(rule) && !self.is_taken(edge, past);
        let mut profits = false;
        if picks_up {
            let before = levels;
            pick_up(rule, |resource| self.ceilings[resource], &mut levels);
            profits = levels != before;
        }
        if !is_open && !self.pay_toll(edge, &mut levels) {
            return None;
        }

        let traveler = Traveler { levels, cell: edge.to, mode };
        Some(Successor { traveler, cell: edge.to_cell, via: edge.via, cost: edge.cost(), picks_up, profits, opens })
    }

    fn is_taken(&self, edge: &Edge<'_>, past: &impl Past) -> bool {
        let task = self.space.task;
        let is_taken_at_start = task.picks_up_start && edge.to == task.start;
        edge.rule.once && (is_taken_at_start || task.taken.contains(&edge.to) || past.has_taken(edge.to))
    }

    #[inline(always)]
    fn pay_toll(&self, edge: &Edge<'_>, levels: &mut [u32; N]) -> bool {
        let world = self.space.world;
        if world.spend_layers.is_empty() {
            pay(&world.model.resources, edge.rule.spend.iter(), 1, levels)
        } else {
            pay(&world.model.resources, world.toll(edge.rule, edge.to), 1, levels)
        }
    }
}

/// A resource that is never spent is of no use above its largest need.
fn most_worth_holding(space: &Space<'_>, resource: usize) -> u32 {
    let max = space.world.model.resources[resource].max;
    if (space.usage.spent | space.usage.shields).contains(resource) {
        return max;
    }
    let mut largest_need = space.task.goal_needs.of(resource);
    for rule in &space.world.tiles {
        largest_need = largest_need.max(rule.needs.of(resource));
    }
    largest_need.clamp(space.start_levels[resource], max)
}
