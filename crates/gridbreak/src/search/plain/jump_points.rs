//! Jump point search, with a bound on the length of a run.
//!
//! Applies to eight neighbors with strict corners on uniform ground, when no resource and no clock is in play.
//! Of the routes that tie there, one takes each diagonal as early as it can. Such a route turns off a straight
//! run only at the end of an obstacle beside it, so the cells in between need never be queued.

use super::astar::{self, AStar, Expander};
use super::nodes::Node;
use crate::base::cell::Cell;
use crate::rules::moves::{Gait, Move, MoveId, STRAIGHT, UP};
use crate::search::answer::{Answer, Unanswered};
use crate::search::engine::{Engine, Request, require};
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};

pub(in crate::search) const ENGINE: Engine = Engine {
    name: "jump points",
    reason: "eight neighbors on uniform ground, with no resource and no clock in play",
    supports: FeatureSet::of(&[Feature::Diagonals, Feature::StaysOpen, Feature::SeveralGoals, Feature::Curve]),
    search,
};

/// A run stops here at the latest, so that a short query never scans across a huge map.
const LONGEST_RUN: u16 = 24;
/// The diagonal moves follow the straight ones.
const FIRST_DIAGONAL: MoveId = STRAIGHT.len() as MoveId;
const DIRECTIONS: MoveId = 8;

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let expander = JumpPoints::new(request.space)?;
    Ok(astar::search(request, expander, scratch, meter)?)
}

/// A bit for each of the eight moves.
type Directions = u8;

struct JumpPoints<'a> {
    space: &'a Space<'a>,
    shut: &'a [bool],
    straight_cost: u64,
    diagonal_cost: u64,
    /// The bit of each move, by `[rows + 1][cols + 1]`.
    directions: [[Directions; 3]; 3],
}

impl<'a> JumpPoints<'a> {
    fn new(space: &'a Space<'a>) -> Result<Self, Unanswered> {
        require(space.uses(Feature::Diagonals), "it needs diagonal moves")?;
        let straight_cost = space.least_cost(space.step(UP));
        let diagonal_cost = space.least_cost(space.step(FIRST_DIAGONAL));
        require(
            straight_cost < diagonal_cost && diagonal_cost < 2 * straight_cost,
            "a diagonal must cost more than one straight move and less than two",
        )?;
        let shut = space.usage.shut.as_slice();
        require(
            (0..shut.len())
                .all(|kind| space.world.tiles[kind].solid == shut[kind] || space.world.grid.count_of(kind) == 0),
            "the solid tiles must be exactly those that cannot be entered",
        )?;
        require(!shut[space.world.kind(space.task.start)], "the start is inside an obstacle")?;

        let mut directions = [[0; 3]; 3];
        for via in 0..DIRECTIONS {
            let step = space.step(via);
            directions[(step.rows + 1) as usize][(step.cols + 1) as usize] = 1 << via;
        }
        Ok(Self { space, shut, straight_cost, diagonal_cost, directions })
    }

    #[inline(always)]
    fn direction(&self, rows: isize, cols: isize) -> Directions {
        self.directions[(rows + 1) as usize][(cols + 1) as usize]
    }

    /// Whether the cell so many rows and columns from `cell` can be entered.
    #[inline(always)]
    fn is_free(&self, cell: Cell, rows: isize, cols: isize) -> bool {
        let world = self.space.world;
        let cell = cell.shifted(rows, cols);
        world.grid.contains(cell) && !self.shut[world.kind(world.grid.index(cell))]
    }

    /// The directions worth taking from a cell that was entered by `step`.
    #[inline(always)]
    fn directions_after(&self, cell: Cell, step: &Move) -> Directions {
        let Move { rows, cols, gait, .. } = *step;
        let mut directions = self.direction(rows, cols);
        if gait == Gait::Diagonal {
            return directions | self.direction(rows, 0) | self.direction(0, cols);
        }
        for (side_rows, side_cols) in [(cols, rows), (-cols, -rows)] {
            // An obstacle beside the last cell kept the route from turning to that side any sooner.
            if !self.is_free(cell, side_rows - rows, side_cols - cols) {
                directions |= self.direction(side_rows, side_cols) | self.direction(side_rows + rows, side_cols + cols);
            }
        }
        directions
    }

    /// A bit for each free cell of the two beside a run.
    #[inline(always)]
    fn free_sides(&self, cell: Cell, rows: isize, cols: isize) -> u8 {
        u8::from(self.is_free(cell, cols, rows)) | u8::from(self.is_free(cell, -cols, -rows)) << 1
    }

    /// Where a straight run must stop and look around, and after how many moves. `None` for a dead end.
    #[inline(always)]
    fn jump_point(&self, mut cell: Cell, rows: isize, cols: isize) -> Option<(Cell, u16)> {
        let mut free_before = self.free_sides(cell, rows, cols);
        let mut count = 0;
        while self.is_free(cell, rows, cols) {
            cell = cell.shifted(rows, cols);
            count += 1;
            let free_now = self.free_sides(cell, rows, cols);
            let has_passed_obstacle = free_now & !free_before != 0;
            if has_passed_obstacle || count == LONGEST_RUN || self.is_goal(cell) {
                return Some((cell, count));
            }
            free_before = free_now;
        }
        None
    }

    #[inline(always)]
    fn is_goal(&self, cell: Cell) -> bool {
        self.space.task.is_goal(self.space.world.grid.index(cell))
    }
}

impl Expander for JumpPoints<'_> {
    #[inline(always)]
    fn expand(&mut self, search: &mut AStar<'_, '_>, index: u32, node: Node) {
        let from = self.space.world.grid.cell(index);
        let mut directions = if index == self.space.task.start {
            Directions::MAX
        } else {
            self.directions_after(from, self.space.step(node.via))
        };
        while directions != 0 {
            let via = directions.trailing_zeros() as MoveId;
            directions &= directions - 1;
            let Move { gait, rows, cols, .. } = *self.space.step(via);
            if gait == Gait::Straight {
                if let Some((to, count)) = self.jump_point(from, rows, cols) {
                    let cost = node.cost.saturating_add(self.straight_cost.saturating_mul(count.into()));
                    search.offer(to, Node { cost, via, count });
                }
            } else if self.is_free(from, rows, 0) && self.is_free(from, 0, cols) && self.is_free(from, rows, cols) {
                let cost = node.cost.saturating_add(self.diagonal_cost);
                search.offer(from.shifted(rows, cols), Node { cost, via, count: 1 });
            }
        }
    }
}
