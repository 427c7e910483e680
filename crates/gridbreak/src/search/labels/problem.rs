//! The problem that a round solves. It changes only between rounds.

use rustc_hash::FxHashSet;

use crate::query::limits::Limit;
use crate::search::answer::Want;
use crate::search::bounds::heuristic::Heuristic;
use crate::search::bounds::tiers::Bounds;
use crate::search::engine::Request;
use crate::search::meter::Meter;
use crate::search::radix::RadixQueue;
use crate::search::revisits::Revisits;
use crate::space::Space;

/// The first tier of bounds takes about as long as expanding one label for every this many cells.
const CELLS_PER_FIRST_TIER_LABEL: usize = 4;
/// On a tiny map, a round gets this many labels more before it is given up.
const LEAST_PATIENCE: usize = 256;

/// How a round treats `stays_open` tiles.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opening {
    PayEachTime,
    /// Keep an opened cell only under a promise to enter it again.
    Promise,
    /// Keep every opened cell, with no duty to return. For searches with no goal to estimate by.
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
    /// The labels after which a round should ask for the next tier of bounds, if one is left.
    pub patience: Option<usize>,
    is_eager: bool,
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
            least_move_cost: space.usage.moves.iter().map(|&via| space.least_cost(space.step(via))).min().unwrap_or(0),
            tracked: FxHashSet::default(),
            bounds: Bounds::default(),
            patience: None,
            is_eager: tuning.is_eager,
        };
        if is_worth_bounds && !want.is_of_every_cell() {
            problem.wait_for(space.world.grid.area() / CELLS_PER_FIRST_TIER_LABEL);
        }
        problem
    }

    /// Adds the next tier of bounds.
    pub(super) fn tighten(&mut self, queue: &mut RadixQueue, meter: &mut Meter<'_>) -> Result<(), Limit> {
        self.patience = None;
        let has_next_tier = self.bounds.tighten(self.space, queue, meter)?;
        if has_next_tier {
            self.wait_for(self.space.world.grid.area());
        }
        Ok(())
    }

    fn wait_for(&mut self, labels: usize) {
        self.patience = Some(if self.is_eager { 0 } else { labels + LEAST_PATIENCE });
    }
}
