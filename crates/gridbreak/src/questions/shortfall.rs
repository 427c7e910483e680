use std::fmt;

use super::outcome::Outcome;
use super::session::{Interruption, Session, stopped_at};
use super::solver::Solver;
use crate::base::error::Error;
use crate::query::Query;
use crate::query::task::Task;
use crate::search::least_spend::{self, least_spend};
use crate::space::Space;
use crate::world::World;

/// How much more of one resource would give a route. Prints as, for example, `needs 2 more breaks`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortfall {
    /// The resource.
    pub resource: String,
    /// The amount that the query starts with.
    pub have: u32,
    /// The least starting amount that gives a route.
    pub need: u32,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "needs {} more {}", self.need - self.have, self.resource.escape_debug())
    }
}

impl Solver {
    /// Why a query has no route: the resource of which the least extra would give one.
    ///
    /// `Found(None)` means that the query has a route as it is, and `NoRoute` that no single resource helps,
    /// up to its `max`. This may take several searches, which share the query's limits.
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn shortfall(&mut self, world: &World, query: &Query) -> Result<Outcome<Option<Shortfall>>, Error> {
        let task = Task::to_goal(world, query)?;
        self.ask(query, |session| {
            if session.cost(&task)?.is_some() {
                return Ok(Some(None));
            }
            let smallest = smallest_shortfall(session, &task).map_err(|stopped| stopped.with_lower_bound(0))?;
            Ok(smallest.map(Some))
        })
    }
}

/// The task must have no route.
fn smallest_shortfall(session: &mut Session<'_>, task: &Task<'_>) -> Result<Option<Shortfall>, Interruption> {
    let mut smallest: Option<Shortfall> = None;
    for (resource, name) in task.world.resources().iter().enumerate() {
        let have = task.brought[resource];
        let mut most = task.world.model.resources[resource].max;
        if let Some(known) = &smallest {
            most = most.min(have.saturating_add(known.need - known.have - 1));
        }
        if let Some(need) = least_enough(session, task, resource, most)? {
            smallest = Some(Shortfall { resource: name.clone(), have, need });
        }
    }
    Ok(smallest)
}

/// The least amount up to `most` that gives a route, when the task's own does not.
fn least_enough(
    session: &mut Session<'_>,
    task: &Task<'_>,
    resource: usize,
    most: u32,
) -> Result<Option<u32>, Interruption> {
    let mut too_little = task.brought[resource];
    if too_little == most {
        return Ok(None);
    }
    let richest = task.bringing(resource, most);
    let space = Space::new(&richest);
    if least_spend::is_bound(&space, resource) {
        let spend = least_spend(&space, resource, session.scratch, &mut session.meter).map_err(stopped_at)?;
        let Some(spend) = spend else { return Ok(None) };
        let at_least = (task.world.model.resources[resource].min + spend).max(too_little + 1);
        if least_spend::is_exact(&space, resource) || session.cost(&task.bringing(resource, at_least))?.is_some() {
            return Ok(Some(at_least));
        }
        too_little = at_least;
    }
    if too_little == most || session.cost(&richest)?.is_none() {
        return Ok(None);
    }
    let mut enough = most;
    // Small shortfalls are the common and cheap case, so stride up from below until that passes the middle.
    let mut stride: u32 = 1;
    while enough - too_little > 1 {
        let trial = too_little.saturating_add(stride).min(too_little.midpoint(enough));
        if session.cost(&task.bringing(resource, trial))?.is_some() {
            enough = trial;
        } else {
            too_little = trial;
        }
        stride = stride.saturating_mul(2);
    }
    Ok(Some(enough))
}
