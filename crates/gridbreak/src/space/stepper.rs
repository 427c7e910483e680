//! The successors of a state: what an edge or a wait does to the traveler.

use super::Space;
use super::edge::Edge;
use super::ledger::{holds, pay, pick_up};
use super::traveler::{Past, Traveler};
use crate::base::cell::Cell;
use crate::query::task::Source;
use crate::rules::model::TileRule;
use crate::rules::moves::{Move, MoveId, START, TRANSIT, WAIT};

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

impl<const N: usize> Successor<N> {
    /// A step that takes and opens nothing.
    #[inline(always)]
    fn plain(traveler: Traveler<N>, cell: Cell, via: MoveId, cost: u64) -> Self {
        Self { traveler, cell, via, cost, picks_up: false, profits: false, opens: false }
    }
}

/// Takes the successors of one state.
pub(crate) trait Receiver<const N: usize> {
    /// Whether a step onto a cell could be of use. If not, it need not be worked out.
    fn may_want(&self, cell: u32) -> bool;
    fn receive(&mut self, step: Successor<N>);
    /// Takes a step that picks up, opens, flips and passes nothing.
    fn receive_plain(&mut self, step: Successor<N>);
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

    /// Calls `visit` with each state that a route can begin in.
    pub(crate) fn starts(&self, past: &impl Past, mut visit: impl FnMut(Successor<N>)) {
        let Space { task, world, start_levels, is_start_settled, usage, .. } = self.space;
        let mut levels = [0; N];
        levels[..start_levels.len()].copy_from_slice(start_levels);
        for Source { cell, cost } in task.sources() {
            let traveler = Traveler { levels, node: cell, mode: self.space.start_mode(cell) };
            let start = Successor::plain(traveler, world.grid.cell(cell), START, cost);
            let rule = world.rule(cell);
            if task.picks_up_start && !is_start_settled && usage.is_useful_pickup(rule) {
                self.with_pickup(start, rule, past).into_iter().flatten().for_each(&mut visit);
            } else {
                visit(start);
            }
        }
    }

    /// Whether a route may end in this state.
    #[inline]
    pub(crate) fn may_finish(&self, traveler: &Traveler<N>) -> bool {
        let task = self.space.task;
        task.is_goal(traveler.node)
            && holds(&traveler.levels, &task.goal_needs)
            && self.space.may_stop(traveler.node, &traveler.mode)
    }

    /// Hands over each legal step out of a state that may be wanted.
    #[inline(always)]
    pub(crate) fn successors(&self, from: &Traveler<N>, past: &impl Past, receiver: &mut impl Receiver<N>) {
        let space = self.space;
        if space.extras.has_leaps {
            space.leaps_from(from.node, &mut |edge| self.cross_apart(&edge, from, past, receiver));
        }
        for neighbor in space.neighbors(from.node) {
            if !receiver.may_want(neighbor.to) {
                continue;
            }
            let Some(edge) = space.edge(neighbor) else { continue };
            if space.extras.has_modes || !edge.rule.is_ground() {
                self.cross_apart(&edge, from, past, receiver);
            } else if let Some(step) = self.cross_ground(&edge, from) {
                receiver.receive_plain(step);
            }
        }
        if let Some((mode, cost)) = space.wait(from.node, &from.mode) {
            receiver.receive_plain(Successor::plain(
                Traveler { mode, ..*from },
                space.world.grid.cell(from.node),
                WAIT,
                cost,
            ));
        }
    }

    /// The commonest step: an ordinary move or a jump onto ground, where the mode is no more than a phase.
    #[inline(always)]
    fn cross_ground(&self, edge: &Edge<'_>, from: &Traveler<N>) -> Option<Successor<N>> {
        let mut levels = from.levels;
        let is_paid = self.pay_fare(edge, false, &mut levels) && self.pay_toll(edge, &mut levels);
        let traveler = Traveler { levels, node: edge.to, mode: self.space.mode_after_ground(&from.mode) };
        is_paid.then(|| Successor::plain(traveler, edge.to_cell, edge.via, edge.cost()))
    }

    /// Keeps the other steps from crowding the loop over the commonest.
    #[inline(never)]
    fn cross_apart(&self, edge: &Edge<'_>, from: &Traveler<N>, past: &impl Past, receiver: &mut impl Receiver<N>) {
        self.cross(
            edge,
            from,
            past,
            #[inline(always)]
            |step| receiver.receive(step),
        );
    }

    /// Calls `visit` with the step along one edge, if the traveler can take it: twice if it can leave a pickup lying.
    #[inline(always)]
    pub(crate) fn cross(
        &self,
        edge: &Edge<'_>,
        from: &Traveler<N>,
        past: &impl Past,
        mut visit: impl FnMut(Successor<N>),
    ) {
        let rule = edge.rule;
        let is_step = edge.via != TRANSIT;
        let opens = rule.stays_open && is_step && !self.space.task.starts_open(edge.to);
        // Nothing is asked of a traveler in transit, as on an open cell.
        let is_open = !is_step || (rule.stays_open && (!opens || past.has_opened(edge.to)));
        let has_needs = (is_open || holds(&from.levels, &rule.needs)) && holds(&from.levels, &edge.step.needs);
        if !has_needs {
            return;
        }
        let Some(passage) = self.space.pass(edge, &from.mode, is_open) else { return };
        let mut levels = from.levels;
        if !self.pay_fare(edge, passage.turn.is_some(), &mut levels) {
            return;
        }

        let traveler = Traveler { levels, node: edge.to, mode: passage.mode };
        let mut step = Successor { opens, ..Successor::plain(traveler, edge.to_cell, edge.via, passage.cost(edge)) };
        if self.space.usage.is_useful_pickup(rule) && is_step && !self.is_taken(edge, past) {
            self.cross_onto_pickup(step, edge, is_open, past, &mut visit);
        } else if is_open || self.pay_toll(edge, &mut step.traveler.levels) {
            visit(step);
        }
    }

    #[inline(never)]
    fn cross_onto_pickup(
        &self,
        step: Successor<N>,
        edge: &Edge<'_>,
        is_open: bool,
        past: &impl Past,
        visit: &mut dyn FnMut(Successor<N>),
    ) {
        for mut step in self.with_pickup(step, edge.rule, past).into_iter().flatten() {
            if is_open || self.pay_toll(edge, &mut step.traveler.levels) {
                visit(step);
            }
        }
    }

    /// A step with the pickup of its cell taken, and with it left lying, as far as each is legal and can be of use.
    fn with_pickup(&self, leaving: Successor<N>, rule: &TileRule, past: &impl Past) -> [Option<Successor<N>>; 2] {
        let mut taking = Successor { picks_up: true, ..leaving };
        pick_up(rule, |resource| self.ceilings[resource], &mut taking.traveler.levels);
        taking.profits = taking.traveler.levels != leaving.traveler.levels;
        if rule.optional && past.would_remember(leaving.traveler.node) {
            [taking.profits.then_some(taking), Some(leaving)]
        } else {
            [Some(taking), None]
        }
    }

    /// Pays for `count` equal moves across ground at once, and says whether the traveler could.
    ///
    /// This equals paying step by step, unless the moves spend both a shield and what it shields.
    #[inline(always)]
    pub(crate) fn pay_for_ground(&self, step: &Move, ground: &TileRule, count: u32, levels: &mut [u32; N]) -> bool {
        pay(&self.space.world.model.resources, step.spend.iter().chain(ground.spend.iter()), count, levels)
    }

    #[inline(always)]
    fn pay_fare(&self, edge: &Edge<'_>, has_turned: bool, levels: &mut [u32; N]) -> bool {
        let model = &self.space.world.model;
        match &model.movement.turns {
            Some(turns) if has_turned => {
                pay(&model.resources, edge.step.spend.iter().chain(turns.spend.iter()), 1, levels)
            }
            _ => edge.step.spend.is_empty() || pay(&model.resources, edge.step.spend.iter(), 1, levels),
        }
    }

    fn is_taken(&self, edge: &Edge<'_>, past: &impl Past) -> bool {
        let task = self.space.task;
        let is_taken_at_start = task.picks_up_start && self.space.is_start_settled && edge.to == task.start;
        edge.rule.once && (is_taken_at_start || task.taken.contains(&edge.to) || past.has_taken(edge.to))
    }

    #[inline(always)]
    fn pay_toll(&self, edge: &Edge<'_>, levels: &mut [u32; N]) -> bool {
        let world = self.space.world;
        if world.spend_layers.is_empty() {
            edge.rule.spend.is_empty() || pay(&world.model.resources, edge.rule.spend.iter(), 1, levels)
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
    let mut largest_need = space.task.goal_needs.of(resource).max(space.world.links.largest_needs.of(resource));
    for rule in &space.world.tiles {
        let of_portal = rule.portal.as_ref().map_or(0, |portal| portal.needs.of(resource));
        largest_need = largest_need.max(rule.needs.of(resource)).max(of_portal);
    }
    largest_need.clamp(space.start_levels[resource], max)
}
