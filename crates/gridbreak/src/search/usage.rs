//! Which parts of the rules can matter to one task. Sets of resources are bit masks.

use crate::query::task::Task;
use crate::rules::model::{Amounts, MoveId, TileRule};

pub(crate) struct Usage {
    /// For each kind of tile: it can never be entered, unless the task starts with that cell open.
    pub(super) shut: Vec<bool>,
    /// The moves that can ever be paid for.
    pub(super) moves: Vec<MoveId>,
    /// Raised by some pickup.
    pub(super) raised: u64,
    /// Spent by a tile, a move or a layer.
    pub(super) spent: u64,
    /// Needed by a tile or the goal, in a larger amount than the traveler holds.
    pub(super) wanting: u64,
    /// Needed in any amount.
    pub(super) needed: u64,
    /// Able to change what is legal: spent, wanting, or a usable shield of something spent.
    pub(super) live: u64,
    /// Some tile is open only in certain phases.
    pub(super) timed: bool,
    /// The goal needs what can never be had.
    pub(super) hopeless: bool,
    /// No enterable cell has a lower cost factor.
    pub(super) least_factor: f64,
}

pub(super) fn has(set: u64, resource: usize) -> bool {
    set >> resource & 1 == 1
}

pub(super) fn members(set: u64) -> impl Iterator<Item = usize> {
    (0..(u64::BITS - set.leading_zeros()) as usize).filter(move |&resource| has(set, resource))
}

pub(super) fn set_of(amounts: &Amounts) -> u64 {
    amounts.iter().fold(0, |set, &(resource, _)| set | 1 << resource)
}

impl Usage {
    pub(crate) fn of(task: &Task<'_>) -> Self {
        let (world, stocks) = (task.world, &task.world.model.resources);
        let unblocked = world.tiles.iter().filter(|rule| !rule.blocked);
        let raised = unblocked.fold(0, |set, rule| set | set_of(&rule.refill) | set_of(&rule.gain));
        let most = |resource: usize| if has(raised, resource) { stocks[resource].max } else { task.levels[resource] };
        let spare = |resource: usize| u64::from(most(resource) - stocks[resource].min);
        let can_hold = |needs: &Amounts| needs.iter().all(|&(resource, amount)| amount <= most(resource));
        let can_pay = |spend: &Amounts| {
            let funds = |resource: usize| spare(resource) + stocks[resource].shield.map_or(0, spare);
            spend.iter().all(|&(resource, amount)| u64::from(amount) <= funds(resource))
        };
        let ever_opens = |rule: &TileRule| rule.during.as_ref().is_none_or(|open| open.contains(&true));
        let is_open =
            |rule: &TileRule| !rule.blocked && can_hold(&rule.needs) && can_pay(&rule.spend) && ever_opens(rule);
        let shut: Vec<_> = world.tiles.iter().map(|rule| !is_open(rule)).collect();
        let open_tiles = || world.tiles.iter().zip(&shut).filter(|(_, shut)| !**shut).map(|(rule, _)| rule);
        let moves = (0..).zip(&world.model.moves).filter(|(_, step)| can_pay(&step.spend));

        let spends = open_tiles().map(|rule| &rule.spend).chain(moves.clone().map(|(_, step)| &step.spend));
        let layers = world.spend_layers.iter().fold(0, |set, resource| set | 1 << resource);
        let spent = spends.fold(layers, |set, spend| set | set_of(spend));
        let shields = members(spent).filter_map(|resource| stocks[resource].shield).filter(|&shield| spare(shield) > 0);
        let (mut needed, mut wanting) = (0, 0);
        for &(resource, amount) in open_tiles().flat_map(|rule| &rule.needs).chain(&task.goal_needs) {
            needed |= 1 << resource;
            wanting |= u64::from(amount > task.levels[resource]) << resource;
        }
        let enterable = open_tiles().chain(task.opened.iter().map(|&index| world.rule(index)));
        Self {
            raised,
            spent,
            wanting,
            needed,
            live: shields.fold(spent | wanting, |set, shield| set | 1 << shield),
            timed: open_tiles().any(|rule| rule.during.is_some()),
            hopeless: !can_hold(&task.goal_needs),
            least_factor: enterable.map(|rule| rule.cost).reduce(f64::min).unwrap_or(0.0) * world.least_layer_cost,
            moves: moves.map(|(id, _)| id).collect(),
            shut,
        }
    }

    /// Whether a route's use of `resource` is the same whatever amount it starts with.
    pub(crate) fn only_drains(&self, task: &Task<'_>, resource: usize) -> bool {
        let is_shield = task.world.model.resources.iter().any(|stock| stock.shield == Some(resource));
        !is_shield && !has(self.raised | self.needed, resource)
    }

    /// The work of trying every move from one cell.
    #[inline]
    pub(super) fn work_per_cell(&self) -> usize {
        1 + self.moves.len() / 16
    }

    /// Whether a tile raises a resource that matters.
    #[inline]
    pub(super) fn is_useful_pickup(&self, rule: &TileRule) -> bool {
        (set_of(&rule.refill) | set_of(&rule.gain)) & self.live != 0
    }

    /// Whether something can absorb a spend of `resource`.
    pub(super) fn is_shielded(&self, task: &Task<'_>, resource: usize) -> bool {
        task.world.model.resources[resource].shield.is_some_and(|shield| has(self.live, shield))
    }

    /// The rule of a cell, unless the traveler can never enter it.
    #[inline(always)]
    pub(super) fn enterable<'a>(&self, task: &Task<'a>, index: u32) -> Option<&'a TileRule> {
        let kind = task.world.kind(index);
        let is_closed = self.shut[kind] && !task.starts_open(index);
        (!is_closed && !task.avoids(index)).then(|| &task.world.tiles[kind])
    }
}
