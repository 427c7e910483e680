//! The cheapest route, and what can be said when there is none.

use std::time::Duration;

use gridbreak::{Error, Outcome, Query, Route, Shortfall, Solver};
use serde::{Serialize, Serializer};

use super::route::{RouteJson, STEP_INDENT};
use super::status::{Asked, Status};
use crate::json::Layout;
use crate::map::LoadedMap;
use crate::obstruction::obstruction;
use crate::query::QuerySpec;

/// How hard to look for the resource that falls short.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// Not at all.
    Skip,
    /// For this long, in place of the query's timeout.
    Within(Duration),
    /// Under the query's own limits.
    Fully,
}

/// What to find out about a query that has no route. Each search has the query's limits to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FollowUp {
    /// The reason.
    pub why: Why,
    /// Whether to find the route to the nearest cell that can be reached.
    pub closest: bool,
}

/// The answer to `solve`.
#[derive(Clone, Debug)]
pub struct SolveReply<'a> {
    map: &'a LoadedMap,
    query: &'a Query,
    /// How the search ended.
    pub outcome: Outcome,
    /// As [`obstruction`], if the reason was asked.
    pub obstruction: Option<String>,
    /// As [`Solver::shortfall`], if that was asked.
    pub shortfall: Option<Outcome<Option<Shortfall>>>,
    /// As [`Solver::closest`], if that was asked.
    pub closest: Option<Outcome>,
}

impl<'a> SolveReply<'a> {
    /// Searches for the cheapest route.
    ///
    /// # Errors
    /// As [`Solver::solve`].
    pub fn ask(solver: &mut Solver, map: &'a LoadedMap, query: &'a Query) -> Result<Self, Error> {
        let outcome = solver.solve(map.world(), query)?;
        Ok(Self { map, query, outcome, obstruction: None, shortfall: None, closest: None })
    }

    /// Runs the further searches, if there is no route. They replace the solver's stats. `spec` is that of the query.
    ///
    /// # Errors
    /// As [`Solver::closest`].
    pub fn follow_up(&mut self, solver: &mut Solver, spec: &QuerySpec, follow_up: FollowUp) -> Result<(), Error> {
        if self.outcome != Outcome::NoRoute {
            return Ok(());
        }
        let world = self.map.world();
        if follow_up.why != Why::Skip {
            self.obstruction = obstruction(self.map, spec);
        }
        // "No route" is proved, and stays the answer even if the search for its reason fails.
        self.shortfall = match follow_up.why {
            Why::Skip => None,
            _ if self.obstruction.is_some() => Some(Outcome::NoRoute),
            Why::Within(time) => solver.shortfall(world, &self.query.clone().timeout(time)).ok(),
            Why::Fully => solver.shortfall(world, self.query).ok(),
        };
        if follow_up.closest {
            self.closest = Some(solver.closest(world, self.query)?);
        }
        Ok(())
    }

    /// The route to show: the answer, or else the best one known at a limit, or else the closest.
    pub fn route(&self) -> Option<&Route> {
        match (&self.outcome, &self.closest) {
            (Outcome::Found(route), _) | (Outcome::NoRoute, Some(Outcome::Found(route))) => Some(route),
            (Outcome::LimitReached(reached), _) => reached.best.as_deref(),
            (Outcome::NoRoute, _) => None,
        }
    }

    fn no_route_status(&self) -> Status<'_> {
        let shortfall = match &self.shortfall {
            Some(Outcome::Found(Some(shortfall))) => Asked::Yes(Some(shortfall.into())),
            Some(_) => Asked::Yes(None),
            None => Asked::No,
        };
        let closest = match &self.closest {
            Some(Outcome::Found(route)) => Asked::Yes(Some(RouteJson::new(route, self.map.frame()))),
            Some(_) => Asked::Yes(None),
            None => Asked::No,
        };
        Status::NoRoute { shortfall, reason: self.obstruction.as_deref(), closest }
    }
}

impl Serialize for SolveReply<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let route_json = |route| RouteJson::new(route, self.map.frame());
        let status = match &self.outcome {
            Outcome::Found(route) => Status::Found(route_json(route)),
            Outcome::NoRoute => self.no_route_status(),
            Outcome::LimitReached(reached) => Status::limit_reached(reached, reached.best.as_deref().map(route_json)),
        };
        status.serialize(serializer)
    }
}

impl Layout for SolveReply<'_> {
    const INDENTS: &'static [&'static str] = &[STEP_INDENT];
}
