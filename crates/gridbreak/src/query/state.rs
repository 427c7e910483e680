use std::sync::Arc;

use crate::base::cell::Cell;
use crate::base::direction::Direction;
use crate::rules::model::{Names, Switches};

/// The part of a state that only some rules have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Bearing {
    pub heading: Option<Direction>,
    /// The moves in a row along the heading.
    pub run: u32,
    pub switches: Switches,
    pub vias_passed: u32,
}

/// Everything about the traveler after a step. Get one from [`Step::state`](crate::Step::state), and plan
/// on from it with [`Query::resume`](crate::Query::resume).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) names: Arc<Names>,
    pub(crate) cell: Cell,
    pub(crate) phase: usize,
    pub(crate) levels: Vec<u32>,
    pub(crate) taken: Vec<Cell>,
    pub(crate) opened: Vec<Cell>,
    pub(crate) steps: u32,
    pub(crate) bearing: Bearing,
}

impl State {
    /// Where the traveler stands.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The phase in which the next step is taken, if there is a clock.
    pub fn phase(&self) -> Option<&str> {
        self.names.phases.get(self.phase).map(String::as_str)
    }

    /// Each resource with its level, in alphabetical order.
    pub fn levels(&self) -> impl Iterator<Item = (&str, u32)> {
        self.names.resources.iter().map(String::as_str).zip(self.levels.iter().copied())
    }

    /// The `once` cells that have been picked up.
    pub fn taken(&self) -> &[Cell] {
        &self.taken
    }

    /// The `stays_open` cells that have been opened.
    pub fn opened(&self) -> &[Cell] {
        &self.opened
    }

    /// The steps taken so far, those before the route was resumed included. Closures go by this count.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The heading, if the rules have turns or slippery tiles and the traveler has one.
    pub fn facing(&self) -> Option<Direction> {
        self.bearing.heading
    }

    /// The moves in a row along that heading.
    pub fn run(&self) -> u32 {
        self.bearing.run
    }

    /// Each switch with whether it is on, in alphabetical order.
    pub fn switches(&self) -> impl Iterator<Item = (&str, bool)> {
        self.names.each_switch(self.bearing.switches)
    }

    /// How many of its query's via cells the route has passed. To go on, give the new query the rest.
    pub fn vias_passed(&self) -> usize {
        self.bearing.vias_passed as usize
    }
}
