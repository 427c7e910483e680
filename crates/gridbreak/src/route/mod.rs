//! Routes: how they are built from moves, read and stored.

pub(crate) mod replay;
#[cfg(feature = "serde")]
mod stored;

use std::fmt;
use std::sync::Arc;

use crate::rules::model::Names;
use crate::{Cell, Cost, State};

/// A legal route, with the traveler's state after each step.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub(crate) names: Arc<Names>,
    pub(crate) cols: u32,
    pub(crate) first_phase: usize,
    /// One entry for each step, the start included.
    pub(crate) cells: Vec<u32>,
    pub(crate) costs: Vec<u64>,
    pub(crate) marks: Vec<u8>,
    /// The steps that changed a level, from step 0 on, and a row of `levels` for each.
    pub(crate) changes: Vec<u32>,
    pub(crate) levels: Vec<u32>,
    /// The cells that were already taken and opened when the route began.
    pub(crate) taken: Vec<u32>,
    pub(crate) opened: Vec<u32>,
}

/// The bits of `Route::marks`. They are part of the stored form of a route.
pub(crate) mod mark {
    pub(crate) const JUMPED: u8 = 1;
    pub(crate) const PICKED_UP: u8 = 2;
    pub(crate) const TOOK: u8 = 4;
    pub(crate) const OPENED: u8 = 8;
    pub(crate) const PAID: u8 = 16;
}

/// What a step does. Prints as `start`, `move`, `jump` or `wait`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// The first entry of a route.
    Start,
    /// A straight or diagonal move.
    Move,
    /// A jump.
    Jump,
    /// Standing still.
    Wait,
}

impl Action {
    /// The action's name in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Move => "move",
            Self::Jump => "jump",
            Self::Wait => "wait",
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl Route {
    /// The total cost.
    pub fn cost(&self) -> Cost {
        self.last().cost()
    }

    /// The start, then one entry for each step, waits included.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = Step<'_>> + DoubleEndedIterator + Clone {
        (0..self.cells.len()).map(|index| Step { route: self, index })
    }

    /// Step number `index`, where 0 is the start.
    pub fn step(&self, index: usize) -> Option<Step<'_>> {
        (index < self.cells.len()).then_some(Step { route: self, index })
    }

    /// The step that ends the route.
    pub fn last(&self) -> Step<'_> {
        Step { route: self, index: self.cells.len() - 1 }
    }

    /// The cell of each entry of [`Route::steps`].
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + DoubleEndedIterator + Clone {
        self.cells.iter().map(|&index| self.cell(index))
    }

    fn cell(&self, index: u32) -> Cell {
        Cell::new((index / self.cols) as usize, (index % self.cols) as usize)
    }

    #[inline]
    pub(crate) fn push(&mut self, cell: u32, cost: u64, marks: u8, levels: &[u32]) {
        if self.cells.is_empty() || !self.levels.iter().rev().zip(levels.iter().rev()).all(|(old, new)| old == new) {
            self.changes.push(self.cells.len() as u32);
            self.levels.extend_from_slice(levels);
        }
        self.cells.push(cell);
        self.costs.push(cost);
        self.marks.push(marks);
    }
}

/// One entry of a [`Route`], and the traveler's state after it.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    route: &'a Route,
    index: usize,
}

impl<'a> Step<'a> {
    /// Where the traveler stands after the step.
    pub fn cell(self) -> Cell {
        self.route.cell(self.route.cells[self.index])
    }

    /// What the step does.
    pub fn action(self) -> Action {
        match self.index {
            0 => Action::Start,
            index if self.route.cells[index] == self.route.cells[index - 1] => Action::Wait,
            _ if self.has(mark::JUMPED) => Action::Jump,
            _ => Action::Move,
        }
    }

    /// The cost of the route so far.
    pub fn cost(self) -> Cost {
        Cost(self.route.costs[self.index])
    }

    /// The phase that the clock shows after the step, in which the next step is taken.
    pub fn phase(self) -> Option<&'a str> {
        self.route.names.phases.get(self.phase_number()).map(String::as_str)
    }

    /// The level of `resource` after the step, if the rules declare it.
    pub fn level(self, resource: &str) -> Option<u32> {
        self.levels().find(|&(name, _)| name == resource).map(|(_, level)| level)
    }

    /// Each resource with its level after the step, in alphabetical order.
    pub fn levels(self) -> impl Iterator<Item = (&'a str, u32)> {
        let names = &self.route.names.resources;
        let change = self.route.changes.partition_point(|&step| step as usize <= self.index) - 1;
        names.iter().map(String::as_str).zip(self.route.levels[change * names.len()..].iter().copied())
    }

    /// Whether a pickup raised a resource on this step.
    pub fn picked_up(self) -> bool {
        self.has(mark::PICKED_UP)
    }

    /// Whether the step paid the `spend` of its cell.
    pub fn paid(self) -> bool {
        self.has(mark::PAID)
    }

    /// Whether the step was the first entry to a `stays_open` cell.
    pub fn opened(self) -> bool {
        self.has(mark::OPENED)
    }

    /// The whole state after the step, from which a new query can go on. Takes time by the steps so far.
    pub fn state(self) -> State {
        let route = self.route;
        let marked = |before: &[u32], mark: u8| {
            let since = route.steps().take(self.index + 1).filter(|step| step.has(mark)).map(Step::cell);
            before.iter().map(|&index| route.cell(index)).chain(since).collect()
        };
        State {
            names: Arc::clone(&route.names),
            cell: self.cell(),
            phase: self.phase_number(),
            levels: self.levels().map(|(_, level)| level).collect(),
            taken: marked(&route.taken, mark::TOOK),
            opened: marked(&route.opened, mark::OPENED),
        }
    }

    fn has(self, mark: u8) -> bool {
        self.route.marks[self.index] & mark != 0
    }

    fn phase_number(self) -> usize {
        (self.route.first_phase + self.index) % self.route.names.period()
    }
}

impl fmt::Debug for Step<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step({} {} at cost {})", self.action(), self.cell(), self.cost())
    }
}
