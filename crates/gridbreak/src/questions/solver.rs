use std::fmt;

use crate::base::cost::MAX_TICKS;
use crate::query::task::Task;
use crate::route::replay::replay;
use crate::rules::model::MoveId;
use crate::search::straighten::straighten;
use crate::search::{self, Answer, Arrival, Meter, Scratch, Stop, Tuning, Want};
use crate::{Cost, Error, LimitReached, Outcome, Query, Route, World};

/// Scratch memory for searches, reusable across queries and worlds. Keep one for each thread.
///
/// With a reused solver, a short query costs what it touches, however large the map.
#[derive(Default)]
pub struct Solver {
    scratch: Scratch,
    pub(crate) tuning: Tuning,
    stats: Stats,
}

/// How the last question was answered. For people: the values may change between releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The engine that ran last.
    pub engine: &'static str,
    /// Why it was chosen.
    pub reason: &'static str,
    /// The labels expanded and the blocks of cells swept, in all. [`Query::max_work`] limits this.
    pub work: u64,
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("stats", &self.stats).finish_non_exhaustive()
    }
}

/// Why a question ended early.
pub(crate) enum Halt {
    Error(Error),
    Limit(LimitReached),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

/// The searches that answer one question, under one set of limits.
pub(crate) struct Session<'a> {
    scratch: &'a mut Scratch,
    tuning: Tuning,
    meter: Meter<'a>,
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
    pub(crate) fn ask<T>(
        &mut self,
        query: &Query,
        question: impl FnOnce(&mut Session<'_>) -> Result<Option<T>, Halt>,
    ) -> Result<Outcome<T>, Error> {
        let mut session =
            Session { scratch: &mut self.scratch, tuning: self.tuning, meter: Meter::new(&query.limits)? };
        let answer = question(&mut session);
        let Meter { engine, reason, work, .. } = session.meter;
        self.stats = Stats { engine, reason, work };
        match answer {
            Ok(answer) => Ok(answer.map_or(Outcome::NoRoute, Outcome::Found)),
            Err(Halt::Limit(reached)) => Ok(Outcome::LimitReached(reached)),
            Err(Halt::Error(error)) => Err(error),
        }
    }
}

impl Session<'_> {
    pub(crate) fn search(&mut self, task: &Task<'_>, want: Want) -> Result<Answer, Halt> {
        self.meter.overflowed = false;
        match search::run(task, want, self.tuning, self.scratch, &mut self.meter) {
            // An arrival proves its own cost; every other answer rests on having looked everywhere.
            Ok(answer) if self.meter.overflowed && (answer.arrivals.is_empty() || matches!(want, Want::Curve(_))) => {
                Err(Error::new(
                    crate::ErrorKind::Overflow,
                    format!("costs pass the largest total, {}; scale them down", Cost(MAX_TICKS)),
                )
                .into())
            }
            Ok(answer) => Ok(answer),
            Err(Stop { limit, lower_bound, best }) => {
                let best = best.map(|moves| build(task, moves).map(Box::new)).transpose()?;
                Err(Halt::Limit(LimitReached { limit, lower_bound: Cost(lower_bound), best }))
            }
        }
    }

    pub(crate) fn cost(&mut self, task: &Task<'_>) -> Result<Option<u64>, Halt> {
        Ok(self.search(task, Want::Cost)?.arrivals.first().map(|arrival| arrival.cost))
    }

    pub(crate) fn route(&mut self, task: &Task<'_>) -> Result<Option<Route>, Halt> {
        let arrival = self.search(task, Want::Route)?.arrivals.pop();
        Ok(arrival.map(|arrival| route_of(task, arrival)).transpose()?)
    }
}

pub(crate) fn route_of(task: &Task<'_>, arrival: Arrival) -> Result<Route, Error> {
    Some(build(task, arrival.moves)?).filter(|route| route.cost() == Cost(arrival.cost)).ok_or_else(bug)
}

fn build(task: &Task<'_>, mut moves: Vec<MoveId>) -> Result<Route, Error> {
    straighten(task, &mut moves);
    replay(task, &moves).map_err(|_| bug())
}

fn bug() -> Error {
    Error::bug("a route that was found does not replay")
}

impl Halt {
    /// Replaces what a stopped side search knew with a bound on the question's own task.
    pub(crate) fn knowing(self, lower_bound: u64) -> Self {
        match self {
            Self::Limit(reached) => Self::Limit(LimitReached { lower_bound: Cost(lower_bound), best: None, ..reached }),
            Self::Error(error) => Self::Error(error),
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
