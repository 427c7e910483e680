//! The one step model: the states of a task, and the edges out of them and into them.
//!
//! A step is checked in two parts. [`edge`] has what depends only on the cells: the shape of the grid, what is
//! shut or avoided, corners, and cost. [`stepper`] adds what depends on the traveler: its mode, its levels and
//! its past. A search that has no use for the second part, or that wants a lower bound, takes the first alone.

pub(crate) mod distance;
pub(crate) mod edge;
pub(crate) mod features;
mod ledger;
pub(crate) mod stepper;
pub(crate) mod topology;
pub(crate) mod traveler;
pub(crate) mod usage;

use self::features::{Feature, features_of};
use self::usage::Usage;
use crate::query::task::Task;
use crate::rules::model::TileRule;
use crate::rules::moves::{Move, MoveId};
use crate::world::World;

/// Trying this many moves from a cell counts as one more unit of work.
const MOVES_PER_WORK: usize = 16;

pub(crate) struct Space<'a> {
    pub task: &'a Task<'a>,
    pub world: &'a World,
    /// What the traveler holds for the first step, after the start cell's pickups.
    pub start_levels: Vec<u32>,
    pub usage: Usage,
    pub features: Vec<Feature>,
}

impl<'a> Space<'a> {
    pub(crate) fn new(task: &'a Task<'a>) -> Self {
        let world = task.world;
        let mut start_levels = task.brought.clone();
        if task.picks_up_start {
            let ceiling = |resource: usize| world.model.resources[resource].max;
            ledger::pick_up(world.rule(task.start), ceiling, &mut start_levels);
        }
        let usage = Usage::of(task, &start_levels);
        let features = features_of(task, &usage);
        Self { task, world, start_levels, usage, features }
    }

    #[inline(always)]
    pub(crate) fn step(&self, id: MoveId) -> &'a Move {
        &self.world.model.moves[usize::from(id)]
    }

    /// No use of this move costs less.
    pub(crate) fn least_cost(&self, step: &Move) -> u64 {
        step.cost(self.usage.least_tile_cost * self.world.least_layer_cost)
    }

    /// How much of a resource the traveler can spend at the start.
    pub(crate) fn spare_at_start(&self, resource: usize) -> u32 {
        self.start_levels[resource] - self.world.model.resources[resource].min
    }

    /// The rule of a cell, unless the traveler can never enter it.
    #[inline(always)]
    pub(crate) fn enterable(&self, index: u32) -> Option<&'a TileRule> {
        let kind = self.world.kind(index);
        let is_shut = self.usage.shut[kind] && !self.task.starts_open(index);
        if is_shut || self.task.avoids(index) { None } else { Some(&self.world.tiles[kind]) }
    }

    /// The work of trying every move from one cell.
    #[inline]
    pub(crate) fn work_per_cell(&self) -> usize {
        1 + self.usage.moves.len() / MOVES_PER_WORK
    }
}
