use crate::base::paged::Paged;
use crate::query::task::Task;
use crate::questions::solver::{Halt, Session};
use crate::search::{UNREACHED, Want};
use crate::{Cell, Cost, Error, Outcome, Query, Solver, World};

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
        let index = (cell.row < self.rows && cell.col < self.cols).then(|| cell.row * self.cols + cell.col)?;
        Some(Cost(self.least.get(index as u32))).filter(|cost| cost.0 != UNREACHED)
    }

    /// The reachable cells with their costs, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Cost)> {
        let cell = |index: u32| Cell::new((index / self.cols as u32) as usize, (index % self.cols as u32) as usize);
        self.least.iter().filter(|&(_, cost)| cost != UNREACHED).map(move |(index, cost)| (cell(index), Cost(cost)))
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

    /// The route to the reachable cell that is nearest to a goal in a straight line, and of those the cheapest.
    /// What the goal needs is ignored, so the outcome is never "no route". Ask this after [`Solver::solve`]
    /// finds none.
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn closest(&mut self, world: &World, query: &Query) -> Result<Outcome, Error> {
        let task = Task::to_goal(world, query)?;
        let squared_gap = |cell: Cell| {
            let gaps = query.goals.iter().map(|&goal| cell.gaps(goal));
            gaps.map(|(rows, cols)| (rows as u64).pow(2) + (cols as u64).pow(2)).min()
        };
        self.ask(query, |session| {
            let nearest = flood(session, &task)?.iter().min_by_key(|&(cell, cost)| (squared_gap(cell), cost));
            let goal = nearest.map_or(task.start, |(cell, _)| world.grid.index(cell));
            session.route(&Task { goals: vec![goal], goal_needs: Vec::new(), ..task.clone() })
        })
    }
}

fn flood(session: &mut Session<'_>, task: &Task<'_>) -> Result<Reach, Halt> {
    let aimless = Task { goals: Vec::new(), goal_needs: Vec::new(), ..task.clone() };
    let least = session.search(&aimless, Want::Reach).map_err(|halt| halt.knowing(0))?.least;
    Ok(Reach { rows: task.world.grid.rows(), cols: task.world.grid.cols(), least })
}
