//! The choices that make up a route, with nothing worked out from them.

use crate::query::task::Task;
use crate::rules::moves::{MoveId, PORTAL, WAIT};

#[derive(Clone, Debug, Default)]
pub(crate) struct Itinerary {
    pub start: u32,
    pub moves: Vec<MoveId>,
    /// Where each leap through a portal comes out.
    pub exits: Vec<u32>,
    /// For each arrival on an optional pickup, the start included: whether it is taken. Past the end, none is.
    pub takes: Vec<bool>,
}

impl Itinerary {
    /// Moves from the task's start that use no portal and take no optional pickup.
    pub(crate) fn of_moves(task: &Task<'_>, moves: Vec<MoveId>) -> Self {
        Self { start: task.start, moves, ..Self::default() }
    }

    /// A route with no step yet. `takes` counts only if the start has an optional pickup.
    pub(crate) fn starting(task: &Task<'_>, start: u32, takes: bool) -> Self {
        let mut itinerary = Self { start, ..Self::default() };
        if task.picks_up_start && task.world.rule(start).optional {
            itinerary.takes.push(takes);
        }
        itinerary
    }

    /// Adds a step that ends on the cell `to`. `takes` counts only if that has an optional pickup.
    #[inline]
    pub(crate) fn push(&mut self, task: &Task<'_>, via: MoveId, to: u32, takes: bool) {
        self.moves.push(via);
        if via == PORTAL {
            self.exits.push(to);
        }
        if via != WAIT && task.world.rule(to).optional {
            self.takes.push(takes);
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of::<Self>() + size_of_val(self.moves.as_slice()) + size_of_val(self.exits.as_slice()) + self.takes.len()
    }
}
