use super::outcome::Outcome;
use super::reach::flood;
use super::solver::Solver;
use crate::base::cell::Cell;
use crate::base::error::Error;
use crate::query::Query;
use crate::query::task::Task;
use crate::world::World;

impl Solver {
    /// The route to the reachable cell that is nearest to a goal in a straight line, and of those the cheapest.
    /// What the goal needs is ignored, so the outcome is never "no route". Ask this after [`Solver::solve`]
    /// finds none.
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn closest(&mut self, world: &World, query: &Query) -> Result<Outcome, Error> {
        let task = Task::to_goal(world, query)?;
        let gap_to_goals = |cell: Cell| query.goals.iter().map(|&goal| squared_distance(cell, goal)).min();
        self.ask(query, |session| {
            let reach = flood(session, &task)?;
            let nearest = match reach.iter().min_by_key(|&(cell, cost)| (gap_to_goals(cell), cost)) {
                Some((cell, _)) => world.grid.index(cell),
                None => task.start,
            };
            session.route(&task.redirected(vec![nearest]))
        })
    }
}

fn squared_distance(one: Cell, other: Cell) -> u64 {
    let (rows, cols) = one.gaps(other);
    (rows as u64).pow(2) + (cols as u64).pow(2)
}
