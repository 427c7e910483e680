//! Routes: how they are built from moves, read and stored.

pub(crate) mod action;
pub(crate) mod itinerary;
pub(crate) mod marks;
mod purse;
pub(crate) mod replay;
#[cfg(feature = "serde")]
mod stored;
pub(crate) mod terrain;
pub(crate) mod walker;

use std::fmt;
use std::sync::Arc;

use self::action::Action;
use self::marks::Marks;
use crate::base::cell::Cell;
use crate::base::cost::Cost;
use crate::base::direction::Direction;
use crate::query::state::{Bearing, State};
use crate::rules::model::Names;

/// A legal route, with the traveler's state after each step.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    names: Arc<Names>,
    cols: u32,
    first_phase: usize,
    /// The steps that were taken before the route began.
    first_step: u32,
    /// One entry for each step, the start included.
    cells: Vec<u32>,
    costs: Vec<u64>,
    marks: Vec<Marks>,
    /// The steps that changed a level, from step 0 on, and a row of `levels` for each.
    changes: Vec<u32>,
    levels: Vec<u32>,
    /// One for each step, or none where the rules and the query have no use for them.
    bearings: Vec<Bearing>,
    /// The cells that were already taken and opened when the route began.
    taken: Vec<u32>,
    opened: Vec<u32>,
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
        Cell::from_index(index, self.cols)
    }

    /// Whether `levels` are those after the last step.
    #[inline]
    fn ends_with(&self, levels: &[u32]) -> bool {
        // Compared in place: for so few numbers, a call to compare slices takes longer.
        self.levels.iter().rev().zip(levels.iter().rev()).all(|(old, new)| old == new)
    }

    #[inline]
    fn push(&mut self, cell: u32, cost: u64, marks: Marks, levels: &[u32]) {
        if self.cells.is_empty() || !self.ends_with(levels) {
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
        if self.index == 0 {
            Action::Start
        } else if self.route.cells[self.index] == self.route.cells[self.index - 1] {
            Action::Wait
        } else if self.has(marks::LINKED) {
            Action::Link
        } else if self.has(marks::JUMPED) {
            Action::Jump
        } else {
            Action::Move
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

    /// The heading after the step, if the rules have turns or slippery tiles and the traveler has one.
    pub fn facing(self) -> Option<Direction> {
        self.bearing().heading
    }

    /// Each switch with whether it is on after the step, in alphabetical order.
    pub fn switches(self) -> impl Iterator<Item = (&'a str, bool)> {
        self.route.names.each_switch(self.bearing().switches)
    }

    /// Whether the step's cell has an `optional` pickup, taken or not.
    pub fn is_on_optional(self) -> bool {
        self.has(marks::OPTIONAL)
    }

    /// Whether a pickup raised a resource on this step, or the step took an `optional` one.
    pub fn picked_up(self) -> bool {
        self.has(marks::PICKED_UP)
    }

    /// Whether the step paid the `spend` of its cell.
    pub fn paid(self) -> bool {
        self.has(marks::PAID)
    }

    /// Whether the step was the first entry to a `stays_open` cell.
    pub fn opened(self) -> bool {
        self.has(marks::OPENED)
    }

    /// The whole state after the step, from which a new query can go on. Takes time by the steps so far.
    pub fn state(self) -> State {
        State {
            names: Arc::clone(&self.route.names),
            cell: self.cell(),
            phase: self.phase_number(),
            levels: self.levels().map(|(_, level)| level).collect(),
            taken: self.cells_with(marks::TOOK, &self.route.taken),
            opened: self.cells_with(marks::OPENED, &self.route.opened),
            steps: self.route.first_step.saturating_add(self.index as u32),
            bearing: self.bearing(),
        }
    }

    /// The cells of `before_the_route`, then those of the steps so far that have `mark`.
    fn cells_with(self, mark: Marks, before_the_route: &[u32]) -> Vec<Cell> {
        let earlier = before_the_route.iter().map(|&index| self.route.cell(index));
        let steps_so_far = self.route.steps().take(self.index + 1);
        earlier.chain(steps_so_far.filter(|step| step.has(mark)).map(Step::cell)).collect()
    }

    fn bearing(self) -> Bearing {
        self.route.bearings.get(self.index).copied().unwrap_or_default()
    }

    fn has(self, mark: Marks) -> bool {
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
