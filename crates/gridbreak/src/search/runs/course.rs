//! The rules of turns and runs, by the sides of a cell, and what every graph does with them.

use super::outset::Outset;
use super::tariff::Tariff;
use crate::base::direction::Direction;
use crate::query::limits::Limit;
use crate::rules::moves::{MoveId, TurnRule};
use crate::search::answer::UNREACHED;
use crate::search::buckets::Graph;
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};
use crate::search::raster::neighbors::{Flow, Neighbors, SIDES, is_corner, opposite};
use crate::space::Space;

pub(super) const UNBOUNDED: usize = usize::MAX;

pub(super) const fn is_vertical(side: usize) -> bool {
    SIDES[side].0 != 0
}

/// A graph whose states are those after a whole run.
pub(super) trait CourseGraph: Graph {
    fn exact_below(&self) -> u64;

    /// Makes the first runs, and returns the states where they end, each once.
    fn start(&mut self, meter: &mut Meter<'_>) -> Result<Vec<u32>, Limit>;

    fn cost_on(&self, cell: usize, side: usize) -> u64;
}

/// A run that may begin: what it costs to, and how many moves it can have.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub side: usize,
    pub turn_cost: u64,
    pub fewest: usize,
    pub most: usize,
}

/// Sides, turns and costs are all as the search meets them, which for a field is against the direction of travel.
pub(super) struct Course<'a> {
    pub space: &'a Space<'a>,
    pub outset: &'a Outset,
    pub neighbors: &'a Neighbors,
    pub tariff: Tariff<'a>,
    pub wants_every_cell: bool,
    pub min_run: usize,
    pub max_run: usize,
    /// By the side of the run that has ended and that of the next. `None` where the next cannot follow.
    pub turn_costs: [[Option<u64>; 8]; 8],
    /// The runs that can leave an origin.
    pub first_runs: Vec<Run>,
    /// What ending with a run toward each side adds. In a field, that is the turn from the traveler's heading.
    last_turns: [Option<u64>; 8],
    /// The traveler's move for each side that the grid has.
    pub moves: [Option<MoveId>; 8],
}

impl<'a> Course<'a> {
    pub(super) fn new(
        space: &'a Space<'a>,
        turns: &TurnRule,
        outset: &'a Outset,
        tariff: Tariff<'a>,
        wants_every_cell: bool,
    ) -> Self {
        let is_forward = outset.flow == Flow::Forward;
        let mut moves = [None; 8];
        let mut directions: [Option<Direction>; 8] = [None; 8];
        for &via in &space.usage.moves {
            let step = space.step(via);
            if let Some(side) = SIDES.iter().position(|&offset| offset == (step.rows, step.cols)) {
                let side = if is_forward { side } else { opposite(side) };
                moves[side] = Some(via);
                directions[side] = step.direction;
            }
        }
        let turn_cost = |from: Option<Direction>, to: Option<Direction>| {
            let cost = turns.costs[from? as usize][to? as usize].filter(|_| from != to)?;
            Some(cost / tariff.unit)
        };
        let min_run = usize::from(turns.min_run);
        let max_run = space.binding_max_run().map_or(UNBOUNDED, usize::from);

        let so_far = space.start_mode(space.task.start).course;
        let moves_so_far = usize::from(so_far.run);
        let mut first_runs = Vec::new();
        for side in (0..SIDES.len()).filter(|&side| moves[side].is_some()) {
            let fresh = Run { side, turn_cost: 0, fewest: min_run, most: max_run };
            if so_far.heading.is_none() || !is_forward {
                first_runs.push(fresh);
            } else if so_far.heading == directions[side] {
                let most = if max_run == UNBOUNDED { UNBOUNDED } else { max_run - moves_so_far };
                first_runs.push(Run { fewest: min_run.saturating_sub(moves_so_far).max(1), most, ..fresh });
            } else if !(1..min_run).contains(&moves_so_far) {
                first_runs
                    .extend(turn_cost(so_far.heading, directions[side]).map(|turn_cost| Run { turn_cost, ..fresh }));
            }
        }
        let last_turns = directions.map(|direction| {
            let is_free = is_forward || so_far.heading.is_none() || so_far.heading == direction;
            if is_free { Some(0) } else { turn_cost(so_far.heading, direction) }
        });
        let turn_as_met = |ended, next| if is_forward { turn_cost(ended, next) } else { turn_cost(next, ended) };
        let turn_costs = directions.map(|ended| directions.map(|next| turn_as_met(ended, next)));
        Self {
            space,
            outset,
            neighbors: &outset.neighbors,
            tariff,
            wants_every_cell,
            min_run,
            max_run,
            turn_costs,
            first_runs,
            last_turns,
            moves,
        }
    }

    #[inline(always)]
    pub(super) fn is_forward(&self) -> bool {
        self.outset.flow == Flow::Forward
    }

    /// Whether runs toward opposite sides differ in what it costs to end with them. They then cannot share a cost.
    pub(super) fn ends_unevenly(&self) -> bool {
        self.sides().any(|side| self.last_turns[side] != self.last_turns[opposite(side)])
    }

    /// Whether a route may have no move at all.
    pub(super) fn may_stay(&self) -> bool {
        let start = self.space.task.start;
        self.space.may_stop(start, &self.space.start_mode(start))
    }

    pub(super) fn allows_any_run(&self) -> bool {
        self.min_run == 1 && self.max_run == UNBOUNDED
    }

    pub(super) fn sides(&self) -> impl Iterator<Item = usize> + Clone {
        (0..SIDES.len()).filter(|&side| self.moves[side].is_some())
    }

    /// The next cell toward a side and the cost of that move, unless it is barred.
    #[inline(always)]
    pub(super) fn advance(&self, from: usize, side: usize) -> Option<(usize, u64)> {
        if self.neighbors.sides[from] >> side & 1 == 0 {
            return None;
        }
        let to = from.wrapping_add_signed(self.neighbors.offsets[side]);
        let (left, entered) = if self.is_forward() { (from, to) } else { (to, from) };
        Some((to, self.tariff.of_move(left, entered, is_corner(side))))
    }

    /// Writes what a straight move onto each cell costs, with a row every `stride` places. A cell that cannot be entered
    /// is left as it is. The costs must fit, and must not depend on the cell that is left.
    pub(super) fn write_entry_costs(&self, costs: &mut [u32], stride: usize) {
        let grid = &self.space.world.grid;
        for (row, line) in costs.chunks_mut(stride).take(grid.rows()).enumerate() {
            for (cell, place) in (row * grid.cols()..).zip(&mut line[..grid.cols()]) {
                if self.space.enterable(cell as u32).is_some() {
                    *place = self.tariff.of_move(cell, cell, false) as u32;
                }
            }
        }
    }

    /// Calls `visit` with each cell where a run can end, and the cost by then. With no most, that is only the first.
    #[inline(always)]
    pub(super) fn ends_of(&self, run: Run, mut cell: usize, mut cost: u64, mut visit: impl FnMut(usize, u64)) {
        cost = cost.saturating_add(run.turn_cost);
        let last = if run.most == UNBOUNDED { run.fewest } else { run.most };
        for length in 1..=last {
            let Some((next, move_cost)) = self.advance(cell, run.side) else { return };
            cell = next;
            cost = cost.saturating_add(move_cost);
            if length >= run.fewest {
                visit(cell, cost);
            }
        }
    }

    /// Calls `visit` with the cell, the side and the cost of each first run.
    pub(super) fn ends_of_first_runs(
        &self,
        meter: &mut Meter<'_>,
        mut visit: impl FnMut(usize, usize, u64),
    ) -> Result<(), Limit> {
        let moves_of_run = if self.max_run == UNBOUNDED { self.min_run } else { self.max_run };
        let work_per_origin = (self.first_runs.len() * moves_of_run).div_ceil(OPERATIONS_PER_WORK);
        for origin in &self.outset.origins {
            meter.charge(work_per_origin)?;
            let head_start = origin.cost / self.tariff.unit;
            for &run in &self.first_runs {
                self.ends_of(run, origin.cell as usize, head_start, |cell, cost| visit(cell, run.side, cost));
            }
        }
        Ok(())
    }

    /// The cost of a route that ends with a run toward `side`, given that of the state where the run ends.
    #[inline]
    pub(super) fn with_last_turn(&self, side: usize, cost: u64) -> u64 {
        self.last_turns[side].map_or(UNREACHED, |turn_cost| cost.saturating_add(turn_cost))
    }

    /// The cheapest goal and its cost, which may be `UNREACHED`.
    #[inline]
    pub(super) fn best_goal(&self, cost_of: impl Fn(usize, usize) -> u64) -> (u64, usize) {
        let mut best = (UNREACHED, 0);
        let goals = if self.wants_every_cell { &[] } else { self.space.task.goals.as_slice() };
        for &goal in goals {
            for side in self.sides() {
                best = best.min((cost_of(goal as usize, side), goal as usize));
            }
        }
        best
    }
}
