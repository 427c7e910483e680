//! What is open, shut and switched on after one step of a route, for a frame of an animation.

use std::collections::HashSet;

use gridbreak::{Cell, Closure, State, Step, Tile};

pub(super) struct Moment {
    state: State,
    opened: HashSet<Cell>,
}

impl Moment {
    pub(super) fn after(step: Step<'_>) -> Self {
        let state = step.state();
        let opened = state.opened().iter().copied().collect();
        Self { state, opened }
    }

    pub(super) fn is_on(&self, switch: &str) -> bool {
        self.state.switches().any(|(name, is_on)| is_on && name == switch)
    }

    /// Whether the switches, the clock and what the traveler holds let it onto this tile with its next step.
    pub(super) fn admits_to(&self, tile: &Tile) -> bool {
        let holds = |resource: &str, least| self.state.levels().any(|(name, level)| name == resource && level >= least);
        let is_now = |phase: &String| Some(phase.as_str()) == self.state.phase();
        tile.get_when().iter().all(|(switch, &is_on)| self.is_on(switch) == is_on)
            && tile.get_needs().iter().all(|(resource, &least)| holds(resource, least))
            && tile.get_during().is_none_or(|phases| phases.iter().any(is_now))
    }

    /// Whether a cell that stays open has been entered.
    pub(super) fn has_opened(&self, cell: Cell) -> bool {
        self.opened.contains(&cell)
    }

    pub(super) fn is_within(&self, closure: &Closure) -> bool {
        let step = self.state.steps();
        closure.get_from() <= step && closure.get_until().is_none_or(|until| step < until)
    }
}
