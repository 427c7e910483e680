use super::outcome::Outcome;
use super::reach::flood;
use super::solver::Solver;
use crate::base::cell::Cell;
use crate::base::error::Error;
use crate::query::Query;
use crate::query::task::Task;
use crate::space::topology::squared_distance;
use crate::world::World;

impl Solver {
    /// The route to the reachable cell that is nearest to a goal in a straight line, and of those the cheapest.
    /// Ask this after [`Solver::solve`] finds none.
    ///
    /// Via cells and what the goal needs are ignored. So the outcome is "no route" only for a traveler that is
    /// resumed in mid-slide or mid-run, and can stop nowhere.
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn closest(&mut self, world: &World, query: &Query) -> Result<Outcome, Error> {
        let task = Task::to_goal(world, query)?.redirected(Vec::new());
        let hex = world.model.movement.hex;
        let gap_to_goals = |cell: Cell| query.goals.iter().map(|&goal| squared_distance(hex, cell, goal)).min();
        self.ask(query, |session| {
            let reach = flood(session, &task)?;
            let Some((nearest, _)) = reach.iter().min_by_key(|&(cell, cost)| (gap_to_goals(cell), cost)) else {
                return Ok(None);
            };
            session.route(&task.clone().redirected(vec![world.grid.index(nearest)]))
        })
    }
}
