//! The least cost of every cell.

use gridbreak::{Limit, Outcome, Query, Reach, Solver};
use gridbreak_formats::Error;
use serde::{Serialize, Serializer};

use super::cost::CostJson;
use super::rows::{ROW_INDENT, Rows};
use super::status::Status;
use crate::json::Layout;
use crate::map::LoadedMap;

/// The answer to `reach`.
#[derive(Clone, Debug)]
pub struct ReachReply<'a> {
    map: &'a LoadedMap,
    /// The costs, or the limit that was reached.
    pub reach: Result<Reach, Limit>,
}

impl<'a> ReachReply<'a> {
    /// Searches outward from the query's start or sources.
    ///
    /// # Errors
    /// As [`Solver::reach`].
    pub fn ask(solver: &mut Solver, map: &'a LoadedMap, query: &Query) -> Result<Self, Error> {
        let reach = match solver.reach(map.world(), query)? {
            Outcome::Found(reach) => Ok(reach),
            Outcome::LimitReached(reached) => Err(reached.limit),
            Outcome::NoRoute => return Err(Error::new("the start does not reach itself; this is a bug in gridbreak")),
        };
        Ok(Self { map, reach })
    }
}

#[derive(Serialize)]
struct ReachJson<C> {
    cost: C,
}

impl Serialize for ReachReply<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Ok(reach) = &self.reach else {
            return Status::Stopped.serialize(serializer);
        };
        let cost = Rows { grid: self.map.world().grid(), value_at: |cell| reach.cost(cell).map(CostJson) };
        ReachJson { cost }.serialize(serializer)
    }
}

impl Layout for ReachReply<'_> {
    const INDENTS: &'static [&'static str] = &[ROW_INDENT];
}
