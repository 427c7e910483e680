//! When each cell is closed, by the rules, the query and the grid together.

use super::task::Task;
use crate::grid::Grid;
use crate::world::closures::{Closures, Span};

#[derive(Clone, Copy)]
pub(crate) struct Timetable<'a> {
    lists: [&'a Closures; 2],
    closing_steps: Option<&'a [u32]>,
    latest_closing_step: u32,
}

impl<'a> Timetable<'a> {
    /// `None` if no cell ever closes.
    pub(crate) fn of(task: &'a Task<'a>) -> Option<Self> {
        let world = task.world;
        let lists = [&world.closures, &*task.closures];
        let latest_closing_step = world.contents.latest_closing_step();
        let closing_steps = latest_closing_step.and(world.grid.closing_steps());
        let has_closures = closing_steps.is_some() || lists.iter().any(|list| !list.is_empty());
        let timetable = Self { lists, closing_steps, latest_closing_step: latest_closing_step.unwrap_or(0) };
        (has_closures && !task.is_relaxed).then_some(timetable)
    }

    /// The last step at which a cell opens again, or 0. From then on, to be early is never worse.
    pub(crate) fn last_reopening(&self) -> u32 {
        self.lists[0].last_reopening.max(self.lists[1].last_reopening)
    }

    /// The last step at which anything changes. Counting beyond it changes nothing.
    pub(crate) fn last_change(&self) -> u32 {
        self.lists[0].last_change.max(self.lists[1].last_change).max(self.latest_closing_step)
    }

    /// For each source of closures, the first span of a cell that is not over by `step`.
    #[inline]
    fn next_spans(&self, cell: u32, step: u32) -> impl Iterator<Item = Span> {
        let for_good = self.closing_steps.map(|steps| Span { cell, from: steps[cell as usize], until: Grid::NEVER });
        [self.lists[0].next_span(cell, step), self.lists[1].next_span(cell, step), for_good].into_iter().flatten()
    }

    /// When the closure of a cell that comes next or lasts at `step` begins, or `Grid::NEVER`.
    #[inline]
    pub(crate) fn next_closing(&self, cell: u32, step: u32) -> u32 {
        self.next_spans(cell, step).map(|span| span.from).min().unwrap_or(Grid::NEVER)
    }

    /// Whether the step with this number may not end on a cell.
    #[inline]
    pub(crate) fn is_closed(&self, cell: u32, step: u32) -> bool {
        self.next_closing(cell, step) <= step.min(Grid::NEVER - 1)
    }

    /// Whether no step from this one on may end on a cell.
    pub(crate) fn is_closed_for_good(&self, cell: u32, step: u32) -> bool {
        self.next_spans(cell, step).any(|span| span.from <= step.min(Grid::NEVER - 1) && span.until == Grid::NEVER)
    }

    /// Whether a cell has a closure that ends after `step`.
    pub(crate) fn reopens_after(&self, cell: u32, step: u32) -> bool {
        self.next_spans(cell, step).any(|span| span.until != Grid::NEVER)
    }
}
