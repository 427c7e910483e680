//! The rules of turns and runs, by the sides of a cell, and what every graph does with them.

use super::tariff::Tariff;
use crate::base::direction::Direction;
use crate::route::itinerary::Itinerary;
use crate::rules::moves::{MoveId, TurnRule};
use crate::search::answer::UNREACHED;
use crate::search::buckets::Graph;
use crate::search::raster::neighbors::{Neighbors, SIDES, is_corner};
use crate::space::Space;

pub(super) const UNBOUNDED: usize = usize::MAX;

pub(super) const fn is_vertical(side: usize) -> bool {
    SIDES[side].0 != 0
}

/// A graph whose states are those after a whole run.
pub(super) trait CourseGraph: Graph {
    fn exact_below(&self) -> u64;

    /// Makes the first runs, and returns the states where they end.
    fn start(&mut self) -> Vec<u32>;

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

pub(super) struct Course<'a> {
    pub space: &'a Space<'a>,
    pub neighbors: Neighbors,
    pub tariff: Tariff<'a>,
    pub wants_every_cell: bool,
    pub min_run: usize,
    pub max_run: usize,
    /// By the side of the run that has ended and that of the next. `None` where the next cannot follow.
    pub turn_costs: [[Option<u64>; 8]; 8],
    /// The runs that can leave the start.
    pub first_runs: Vec<Run>,
    /// The move to each side that the grid has.
    moves: [Option<MoveId>; 8],
}

impl<'a> Course<'a> {
    pub(super) fn new(space: &'a Space<'a>, turns: &TurnRule, wants_every_cell: bool, neighbors: Neighbors) -> Self {
        let tariff = Tariff::new(space, turns);
        let mut moves = [None; 8];
        let mut directions: [Option<Direction>; 8] = [None; 8];
        for &via in &space.usage.moves {
            let step = space.step(via);
            if let Some(side) = SIDES.iter().position(|&offset| offset == (step.rows, step.cols)) {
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
            if so_far.heading.is_none() {
                first_runs.push(fresh);
            } else if so_far.heading == directions[side] {
                let most = if max_run == UNBOUNDED { UNBOUNDED } else { max_run - moves_so_far };
                first_runs.push(Run { fewest: min_run.saturating_sub(moves_so_far).max(1), most, ..fresh });
            } else if !(1..min_run).contains(&moves_so_far) {
                first_runs
                    .extend(turn_cost(so_far.heading, directions[side]).map(|turn_cost| Run { turn_cost, ..fresh }));
            }
        }
        let turn_costs = directions.map(|from| directions.map(|to| turn_cost(from, to)));
        Self { space, neighbors, tariff, wants_every_cell, min_run, max_run, turn_costs, first_runs, moves }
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
        Some((to, self.tariff.of_move(from, to, is_corner(side))))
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

    /// The route that ends on a cell at its least cost, given the costs of cells by the side of their last run.
    pub(super) fn trace(&self, goal: usize, total: u64, cost_of: impl Fn(usize, usize) -> u64) -> Option<Itinerary> {
        let mut moves = Vec::new();
        let mut cell = goal;
        let mut cost = total;
        let mut sides: Vec<usize> = self.sides().filter(|&side| cost_of(goal, side) == total).collect();
        loop {
            // A graph may keep one cost for opposite sides, and then only one of them need have a run.
            let (side, beginning) =
                sides.iter().find_map(|&side| Some((side, self.beginning(cell, side, cost, &cost_of)?)))?;
            moves.extend(std::iter::repeat_n(self.moves[side]?, beginning.length));
            let Some(cost_before) = beginning.cost_before else { break };
            cell = cell.wrapping_add_signed(-self.neighbors.offsets[side] * beginning.length as isize);
            cost = cost_before;
            sides = beginning.sides_before;
        }
        moves.reverse();
        Some(Itinerary::of_moves(self.space.task, moves))
    }

    /// The longest run toward `side` that ends on a cell at exactly this cost.
    fn beginning(
        &self,
        end: usize,
        side: usize,
        cost: u64,
        cost_of: &impl Fn(usize, usize) -> u64,
    ) -> Option<Beginning> {
        let mut longest = None;
        let mut cell = end;
        let mut left = cost;
        for length in 1..=self.max_run {
            let before = cell.wrapping_add_signed(-self.neighbors.offsets[side]);
            let step = (before < self.neighbors.sides.len()).then(|| self.advance(before, side)).flatten();
            let Some(rest) = step.and_then(|(_, move_cost)| left.checked_sub(move_cost)) else { break };
            cell = before;
            left = rest;
            let is_first =
                |run: &Run| run.side == side && run.turn_cost == left && (run.fewest..=run.most).contains(&length);
            if cell == self.space.task.start as usize && self.first_runs.iter().any(is_first) {
                return Some(Beginning { length, cost_before: None, sides_before: Vec::new() });
            }
            let fits = |&earlier: &usize| {
                let turn_cost = self.turn_costs[earlier][side];
                turn_cost.is_some_and(|turn_cost| left.checked_sub(turn_cost) == Some(cost_of(cell, earlier)))
            };
            if length >= self.min_run
                && let Some(earlier) = self.sides().find(fits)
            {
                let cost_before = cost_of(cell, earlier);
                let sides_before = self.sides().filter(|other| fits(other) && cost_of(cell, *other) == cost_before);
                longest =
                    Some(Beginning { length, cost_before: Some(cost_before), sides_before: sides_before.collect() });
            }
        }
        longest
    }

    /// The cheapest goal and its cost, which may be `UNREACHED`.
    #[inline]
    pub(super) fn best_goal(&self, cost_of: impl Fn(usize, usize) -> u64) -> (u64, usize) {
        let mut best = (UNREACHED, 0);
        for &goal in &self.space.task.goals {
            for side in self.sides() {
                best = best.min((cost_of(goal as usize, side), goal as usize));
            }
        }
        best
    }
}

/// Where a run of a route begins.
struct Beginning {
    length: usize,
    /// The cost of the route before its turn. `None` for the first run.
    cost_before: Option<u64>,
    /// The sides of the runs that may have ended there.
    sides_before: Vec<usize>,
}
