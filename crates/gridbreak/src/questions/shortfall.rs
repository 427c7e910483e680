use std::fmt;

use crate::query::task::Task;
use crate::questions::solver::{Halt, Session};
use crate::{Error, Outcome, Query, Solver, World};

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
    /// up to its `max`. This takes several searches, which share the query's limits.
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn shortfall(&mut self, world: &World, query: &Query) -> Result<Outcome<Option<Shortfall>>, Error> {
        let task = Task::to_goal(world, query)?;
        self.ask(query, |session| {
            if session.cost(&task)?.is_some() {
                return Ok(Some(None));
            }
            let mut best = None::<Shortfall>;
            for (resource, name) in world.resources().iter().enumerate() {
                let have = task.brought[resource];
                let beats_best = best.as_ref().map_or(u32::MAX, |best| have.saturating_add(best.need - best.have - 1));
                let most = world.model.resources[resource].max.min(beats_best);
                if let Some(need) = least_enough(session, &task, resource, most).map_err(|halt| halt.knowing(0))? {
                    best = Some(Shortfall { resource: name.clone(), have, need });
                }
            }
            Ok(best.map(Some))
        })
    }
}

/// The least amount up to `most` that gives a route, when the task's own does not.
fn least_enough(session: &mut Session<'_>, task: &Task<'_>, resource: usize, most: u32) -> Result<Option<u32>, Halt> {
    let mut suffices = |amount| Ok::<_, Halt>(session.cost(&task.bringing(resource, amount))?.is_some());
    let (mut short, mut enough, mut stride) = (task.brought[resource], most, 1_u32);
    if short == most || !suffices(most)? {
        return Ok(None);
    }
    // Small shortfalls are the common and cheap case, so stride up from below until that passes the middle.
    while enough - short > 1 {
        let trial = short.saturating_add(stride).min(short.midpoint(enough));
        *(if suffices(trial)? { &mut enough } else { &mut short }) = trial;
        stride = stride.saturating_mul(2);
    }
    Ok(Some(enough))
}
