//! What each extra unit of a resource buys.

use gridbreak::{Error, Limit, Outcome, Query, Solver, TradeoffPoint};
use serde::{Serialize, Serializer};

use super::route::{RouteJson, STEP_INDENT};
use super::status::Status;
use crate::json::Layout;
use crate::map::LoadedMap;

/// The answer to `tradeoff`.
#[derive(Clone, Debug)]
pub struct TradeoffReply<'a> {
    map: &'a LoadedMap,
    /// The points by rising budget, of which there are none if there is no route; or the limit that was reached.
    pub points: Result<Vec<TradeoffPoint>, Limit>,
}

impl<'a> TradeoffReply<'a> {
    /// Varies the starting amount of `resource`.
    ///
    /// # Errors
    /// As [`Solver::tradeoff`].
    pub fn ask(solver: &mut Solver, map: &'a LoadedMap, query: &Query, resource: &str) -> Result<Self, Error> {
        let points = match solver.tradeoff(map.world(), query, resource)? {
            Outcome::Found(points) => Ok(points),
            Outcome::NoRoute => Ok(Vec::new()),
            Outcome::LimitReached(reached) => Err(reached.limit),
        };
        Ok(Self { map, points })
    }
}

#[derive(Serialize)]
struct CurveJson<'a> {
    points: Vec<PointJson<'a>>,
}

#[derive(Serialize)]
struct PointJson<'a> {
    budget: u32,
    #[serde(flatten)]
    route: RouteJson<'a>,
}

impl Serialize for TradeoffReply<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Ok(points) = &self.points else {
            return Status::Stopped.serialize(serializer);
        };
        let points = points
            .iter()
            .map(|point| PointJson { budget: point.budget, route: RouteJson::new(&point.route, self.map.frame()) })
            .collect();
        CurveJson { points }.serialize(serializer)
    }
}

impl Layout for TradeoffReply<'_> {
    /// A line for each point, and under it a line for each step.
    const INDENTS: &'static [&'static str] = &["\n ", STEP_INDENT];
}
