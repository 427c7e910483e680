use std::fmt;

use super::outcome::Outcome;
use super::session::{Interruption, Session};
use crate::base::cost::Cost;
use crate::base::error::Error;
use crate::query::Query;
use crate::query::task::Task;
use crate::search::engine::Tuning;
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;
use crate::search::stats::Stats;
use crate::world::World;

/// Scratch memory for searches, reusable across queries and worlds. Keep one for each thread.
///
/// With a reused solver, a short query costs what it touches, however large the map.
#[derive(Default)]
pub struct Solver {
    scratch: Scratch,
    pub(crate) tuning: Tuning,
    stats: Stats,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("stats", &self.stats).finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver that holds no memory yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The cheapest route. Which of several equal routes it is, is the same on every run and machine.
    ///
    /// # Errors
    /// If the query has no goal, names a cell outside the map or an unknown resource, starts on a blocked tile
    /// or with an amount out of range, or if the cost would pass the largest [`Cost`].
    pub fn solve(&mut self, world: &World, query: &Query) -> Result<Outcome, Error> {
        let task = Task::to_goal(world, query)?;
        self.ask(query, |session| session.route(&task))
    }

    /// The cost of the cheapest route. This is faster than [`Solver::solve`], and takes less memory.
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn cost(&mut self, world: &World, query: &Query) -> Result<Outcome<Cost>, Error> {
        let task = Task::to_goal(world, query)?;
        self.ask(query, |session| Ok(session.cost(&task)?.map(Cost)))
    }

    /// How the last question was answered.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Runs the searches of one question. `None` from them means that there is no route.
    pub(super) fn ask<T>(
        &mut self,
        query: &Query,
        question: impl FnOnce(&mut Session<'_>) -> Result<Option<T>, Interruption>,
    ) -> Result<Outcome<T>, Error> {
        let meter = Meter::new(&query.limits)?;
        let mut session = Session { scratch: &mut self.scratch, tuning: self.tuning, meter };
        let result = question(&mut session);
        self.stats = session.meter.stats;
        match result {
            Ok(Some(answer)) => Ok(Outcome::Found(answer)),
            Ok(None) => Ok(Outcome::NoRoute),
            Err(Interruption::Limit(reached)) => Ok(Outcome::LimitReached(reached)),
            Err(Interruption::Error(error)) => Err(error),
        }
    }
}

impl World {
    /// The cheapest route. For many queries, or any other question, use a [`Solver`].
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn solve(&self, query: &Query) -> Result<Outcome, Error> {
        Solver::new().solve(self, query)
    }
}
