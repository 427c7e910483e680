use std::sync::Arc;

use crate::base::cell::Cell;
use crate::rules::model::Names;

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
}
