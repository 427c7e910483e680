use super::outcome::Outcome;
use super::session::{Interruption, Session};
use super::solver::Solver;
use crate::base::cell::Cell;
use crate::base::cost::Cost;
use crate::base::error::Error;
use crate::base::paged::Paged;
use crate::query::Query;
use crate::query::task::Task;
use crate::search::answer::{UNREACHED, Want};
use crate::world::World;

/// The least cost of reaching each cell, as a route that may end there. It takes memory by the cells reached, not by the map.
#[derive(Clone, Debug)]
pub struct Reach {
    rows: usize,
    cols: usize,
    least: Paged<u64>,
}

impl Reach {
    pub(super) fn new(world: &World, least: Paged<u64>) -> Self {
        Self { rows: world.grid.rows(), cols: world.grid.cols(), least }
    }

    /// The index of a cell that has a cost.
    #[inline]
    pub(super) fn index_of(&self, cell: Cell) -> Option<u32> {
        self.index_on_map(cell).filter(|&index| self.least.get(index) != UNREACHED)
    }

    #[inline]
    pub(super) fn index_on_map(&self, cell: Cell) -> Option<u32> {
        (cell.row < self.rows && cell.col < self.cols).then(|| (cell.row * self.cols + cell.col) as u32)
    }

    pub(super) fn cell_of(&self, index: u32) -> Cell {
        Cell::from_index(index, self.cols as u32)
    }

    /// The least cost of `cell`, unless it is unreachable or outside the map.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<Cost> {
        let cost = self.least.get(self.index_on_map(cell)?);
        (cost != UNREACHED).then_some(Cost(cost))
    }

    /// The reachable cells with their costs, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Cost)> {
        let reached = self.least.iter().filter(|&(_, cost)| cost != UNREACHED);
        reached.map(|(index, cost)| (self.cell_of(index), Cost(cost)))
    }
}

impl Solver {
    /// The least cost of every cell. Goals and what they need are ignored, so the outcome is never "no route".
    /// With [`Query::from_sources`], it spreads from several cells. [`Solver::movement_range`] keeps the routes too.
    ///
    /// # Errors
    /// As [`Solver::solve`], except that no goal is needed, and no via cell is allowed.
    pub fn reach(&mut self, world: &World, query: &Query) -> Result<Outcome<Reach>, Error> {
        let task = Task::for_reach(world, query)?;
        self.ask(query, |session| flood(session, &task).map(Some))
    }
}

/// The task must have no goal.
pub(super) fn flood(session: &mut Session<'_>, task: &Task<'_>) -> Result<Reach, Interruption> {
    let answer = session.search(task, Want::Reach).map_err(|stopped| stopped.with_lower_bound(0))?;
    Ok(Reach::new(task.world, answer.least))
}
