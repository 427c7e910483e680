//! The closures of some cells, sorted for look-up.

use crate::grid::Grid;
use crate::rules::declared::closure::Closure;

/// The steps from `from` up to but not including `until`, which may be `Grid::NEVER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub cell: u32,
    pub from: u32,
    pub until: u32,
}

impl Span {
    /// Fails with the cause if the cell is off the map.
    pub(crate) fn of(closure: &Closure, grid: &Grid) -> Result<Self, String> {
        let cell = grid.locate("the closed cell", closure.get_cell())?;
        Ok(Self { cell, from: closure.get_from(), until: closure.get_until().unwrap_or(Grid::NEVER) })
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Closures {
    /// Sorted. Those of one cell neither overlap nor touch.
    spans: Vec<Span>,
    /// The last step at which a cell opens again, or 0.
    pub last_reopening: u32,
    /// The last step at which a cell closes or opens, or 0.
    pub last_change: u32,
}

impl Closures {
    pub(crate) fn new(mut spans: Vec<Span>) -> Self {
        spans.sort_unstable();
        spans.dedup_by(|later, earlier| {
            let touches = later.cell == earlier.cell && later.from <= earlier.until;
            if touches {
                earlier.until = earlier.until.max(later.until);
            }
            touches
        });
        let last_reopening = latest(spans.iter().map(|span| span.until));
        let last_change = last_reopening.max(latest(spans.iter().map(|span| span.from)));
        Self { spans, last_reopening, last_change }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// The first span of a cell that is not over by `step`.
    #[inline]
    pub(crate) fn next_span(&self, cell: u32, step: u32) -> Option<Span> {
        let at = self.spans.partition_point(|span| (span.cell, span.until) <= (cell, step.min(Grid::NEVER - 1)));
        self.spans.get(at).copied().filter(|span| span.cell == cell)
    }
}

/// The latest of some steps that ever comes, or 0.
fn latest(steps: impl Iterator<Item = u32>) -> u32 {
    steps.filter(|&step| step != Grid::NEVER).max().unwrap_or(0)
}
