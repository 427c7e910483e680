//! A step run backward over the levels: from what the rest of a route requires after it, to what it requires before.
//!
//! With no shield in play, the levels that suffice are exactly those at or above one vector. Every pickup is taken
//! to be there, and every cell to be as it was at the start.

use super::Space;
use super::edge::Edge;
use super::ledger::pick_up;
use super::mode::Passage;
use crate::grid::Grid;
use crate::rules::moves::TRANSIT;

/// A requirement is a list of numbers, and lower is easier: the least level of each live resource, and then, if
/// cells close, how far below `Grid::NEVER` the count of steps must still be.
pub(crate) struct Requirements<'a> {
    space: &'a Space<'a>,
    resources: Vec<usize>,
}

impl<'a> Requirements<'a> {
    /// No cell may reopen.
    pub(crate) fn new(space: &'a Space<'a>) -> Self {
        Self { space, resources: space.usage.live.iter().collect() }
    }

    /// The length of a requirement.
    pub(crate) fn width(&self) -> usize {
        self.resources.len() + usize::from(self.space.timetable.is_some())
    }

    /// What ending on a goal requires.
    pub(crate) fn at_goal(&self) -> Vec<u32> {
        let mut required = vec![0; self.width()];
        for (level, &resource) in required.iter_mut().zip(&self.resources) {
            *level = self.space.task.goal_needs.of(resource).max(self.space.world.model.resources[resource].min);
        }
        required
    }

    /// Runs an edge backward, and says whether any traveler could meet what that requires.
    #[inline]
    pub(crate) fn before_edge(&self, edge: &Edge<'_>, passage: &Passage, required: &mut [u32]) -> bool {
        if edge.via == TRANSIT {
            return true;
        }
        for (level, &resource) in required.iter_mut().zip(&self.resources) {
            let Some(before) = self.level_before(edge, passage, resource, *level) else { return false };
            *level = before;
        }
        self.before_step_onto(edge.to, required)
    }

    fn level_before(&self, edge: &Edge<'_>, passage: &Passage, resource: usize, after: u32) -> Option<u32> {
        let Space { world, task, usage, .. } = self.space;
        let stock = &world.model.resources[resource];
        let most = if usage.raised.contains(resource) { stock.max } else { task.brought[resource] };
        let is_open = task.starts_open(edge.to);

        let mut level = after;
        if !is_open {
            for (_, amount) in world.toll(edge.rule, edge.to).filter(|&(billed, _)| billed == resource) {
                level = level.checked_add(amount)?;
            }
        }
        if level > most {
            return None;
        }
        level = level.saturating_sub(edge.rule.gain.of(resource)).max(stock.min);
        if edge.rule.refill.of(resource) >= level {
            level = stock.min;
        }
        level = level.checked_add(edge.step.spend.of(resource))?;
        if let Some(turns) = world.model.movement.turns.as_ref().filter(|_| passage.turn.is_some()) {
            level = level.checked_add(turns.spend.of(resource))?;
        }
        level = level.max(edge.need(resource));
        (level <= most).then_some(level)
    }

    /// Runs the passing of one step that ends on `cell` backward, and says whether a route could be that early.
    #[inline]
    pub(crate) fn before_step_onto(&self, cell: u32, required: &mut [u32]) -> bool {
        let Some(timetable) = &self.space.timetable else { return true };
        let earliness = &mut required[self.resources.len()];
        let closing = timetable.next_closing(cell, self.space.task.steps);
        if closing != Grid::NEVER {
            // The step itself must come before the closing.
            *earliness = (*earliness).max((Grid::NEVER - closing).saturating_add(1));
        }
        if *earliness == 0 {
            return true;
        }
        let Some(earlier) = earliness.checked_add(1) else { return false };
        *earliness = earlier;
        Grid::NEVER - earlier >= self.space.task.steps
    }

    /// Whether a route that starts on `cell` meets a requirement. It is always early enough.
    pub(crate) fn is_met_from(&self, cell: u32, required: &[u32]) -> bool {
        let Space { world, task, .. } = self.space;
        let rule = world.rule(cell);
        let meets =
            |levels: &[u32]| self.resources.iter().zip(required).all(|(&resource, &least)| levels[resource] >= least);
        if !task.picks_up_start || !rule.is_pickup() {
            return meets(&task.brought);
        }
        let mut levels = task.brought.clone();
        pick_up(rule, |resource| world.model.resources[resource].max, &mut levels);
        meets(&levels)
    }
}
