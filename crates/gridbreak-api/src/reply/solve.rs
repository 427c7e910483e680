//! The cheapest route, and what can be said when there is none.

use std::time::Duration;

use gridbreak::{Error, Outcome, Query, Route, Solver};
use serde::{Serialize, Serializer};

use super::route::{RouteJson, STEP_INDENT};
use super::status::{Asked, Status};
use crate::json::Layout;
use crate::map::LoadedMap;
use crate::query::QuerySpec;
use crate::why::{Explanation, Spelling, explain};

/// How hard to look for the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Why {
    /// Not at all.
    Skip,
    /// For this long in each search, in place of the query's timeout.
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
    /// Why there is no route, if that was asked.
    pub explanation: Option<Explanation>,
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
        Ok(Self { map, query, outcome, explanation: None, closest: None })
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
        let query = match follow_up.why {
            Why::Skip => None,
            Why::Within(time) => Some(self.query.clone().timeout(time)),
            Why::Fully => Some(self.query.clone()),
        };
        self.explanation = query.map(|query| explain(solver, self.map, spec, &query, Spelling::Flags));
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
        let explanation = self.explanation.as_ref();
        let shortfall =
            explanation.map_or(Asked::No, |explanation| Asked::Yes(explanation.found_shortfall().map(Into::into)));
        let reason = explanation.and_then(|explanation| explanation.reason.as_deref());
        let closest = match &self.closest {
            Some(Outcome::Found(route)) => Asked::Yes(Some(RouteJson::new(route, self.map.frame()))),
            Some(_) => Asked::Yes(None),
            None => Asked::No,
        };
        Status::NoRoute { shortfall, reason, closest }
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
