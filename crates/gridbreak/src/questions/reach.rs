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

/// The least cost of reaching each cell. It takes memory by the cells reached, not by the map.
#[derive(Clone, Debug)]
pub struct Reach {
    rows: usize,
    cols: usize,
    least: Paged<u64>,
}

impl Reach {
    /// The least cost of `cell`, unless it is unreachable or outside the map.
    pub fn cost(&self, cell: Cell) -> Option<Cost> {
        if cell.row >= self.rows || cell.col >= self.cols {
            return None;
        }
        let cost = self.least.get((cell.row * self.cols + cell.col) as u32);
        (cost != UNREACHED).then_some(Cost(cost))
    }

    /// The reachable cells with their costs, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Cost)> {
        let reached = self.least.iter().filter(|&(_, cost)| cost != UNREACHED);
        reached.map(|(index, cost)| (Cell::from_index(index, self.cols as u32), Cost(cost)))
    }
}

impl Solver {
    /// The least cost of every cell. Goals and what they need are ignored, so the outcome is never "no route".
    /// With [`Query::max_cost`], this is a movement range.
    ///
    /// # Errors
    /// As [`Solver::solve`], except that no goal is needed.
    pub fn reach(&mut self, world: &World, query: &Query) -> Result<Outcome<Reach>, Error> {
        let task = Task::new(world, query)?;
        self.ask(query, |session| flood(session, &task).map(Some))
    }
}

pub(super) fn flood(session: &mut Session<'_>, task: &Task<'_>) -> Result<Reach, Interruption> {
    let without_goals = task.redirected(Vec::new());
    let answer = session.search(&without_goals, Want::Reach).map_err(|stopped| stopped.with_lower_bound(0))?;
    let grid = &task.world.grid;
    Ok(Reach { rows: grid.rows(), cols: grid.cols(), least: answer.least })
}
