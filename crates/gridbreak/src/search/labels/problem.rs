//! The problem that a round solves. It changes only between rounds.

use rustc_hash::FxHashSet;

use super::dive::Dive;
use crate::query::limits::Limit;
use crate::search::answer::Want;
use crate::search::bounds::field::{BackwardSearch, has_raster};
use crate::search::bounds::heuristic::Heuristic;
use crate::search::bounds::tiers::Bounds;
use crate::search::engine::{Request, Tuning};
use crate::search::meter::Meter;
use crate::search::radix::RadixQueue;
use crate::search::revisits::Revisits;
use crate::space::Space;

/// A search of the whole map takes about as long as expanding one label for every this many cells.
const CELLS_PER_LABEL_ON_RASTER: usize = 32;
const CELLS_PER_LABEL_BY_EDGES: usize = 8;
/// On a tiny map, a round gets this many labels more before it is given up.
const LEAST_PATIENCE: usize = 256;

/// How a round treats `stays_open` tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    PayEachTime,
    /// Keep an opened cell only under a promise to enter it again.
    Promise,
    /// Keep every opened cell, with no duty to return. For short searches with no goal to estimate by.
    Remember,
}

pub(super) struct Problem<'a> {
    pub space: &'a Space<'a>,
    pub want: Want,
    pub most_cells: usize,
    pub heuristic: Heuristic,
    pub revisits: Revisits,
    pub opening: Opening,
    pub max_cost: u64,
    /// No ordinary move or jump costs less.
    pub least_move_cost: u64,
    /// The `once` cells that labels must remember.
    pub tracked: FxHashSet<u32>,
    pub bounds: Bounds,
    /// The labels after which a round ends unfinished, so that the next can be given more to go by.
    pub patience: Option<usize>,
    /// Set for a round that only looks for a good route.
    pub dive: Option<Dive>,
    /// A reach ends unfinished once it has found cells and then none for this many labels, and as many as before.
    pub longest_stall: Option<usize>,
    tuning: Tuning,
}

impl<'a> Problem<'a> {
    pub(super) fn new(request: &Request<'a>, is_worth_bounds: bool) -> Self {
        let Request { space, want, tuning, most_cells } = *request;
        let mut problem = Self {
            space,
            want,
            most_cells,
            heuristic: Heuristic::new(space),
            revisits: Revisits::of(space),
            opening: Opening::PayEachTime,
            max_cost: space.task.max_cost,
            least_move_cost: space.least_move_cost(),
            tracked: FxHashSet::default(),
            bounds: Bounds::default(),
            patience: None,
            dive: None,
            longest_stall: None,
            tuning,
        };
        if is_worth_bounds && !space.task.goals.is_empty() {
            problem.wait_for_next_tier();
        }
        problem
    }

    pub(super) fn has_next_tier(&self) -> bool {
        self.bounds.searches_of_next_tier(self.space).is_some()
    }

    /// Adds the next tier of bounds.
    pub(super) fn tighten(&mut self, queue: &mut RadixQueue, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.bounds.tighten(&mut BackwardSearch::new(self.space, self.tuning, queue, meter)?)?;
        self.wait_for_next_tier();
        Ok(())
    }

    fn wait_for_next_tier(&mut self) {
        let searches = self.bounds.searches_of_next_tier(self.space);
        self.patience = searches.map(|searches| self.labels_as_long_as(searches));
    }

    /// The labels that take about as long as so many searches of the whole map.
    pub(super) fn labels_as_long_as(&self, searches: usize) -> usize {
        let cells_per_label = if has_raster(self.space) { CELLS_PER_LABEL_ON_RASTER } else { CELLS_PER_LABEL_BY_EDGES };
        if self.tuning.is_eager {
            0
        } else {
            LEAST_PATIENCE + searches * self.space.world.grid.area() / cells_per_label
        }
    }
}
