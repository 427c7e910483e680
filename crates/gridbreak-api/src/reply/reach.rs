//! The least cost of every cell.

use gridbreak::{Cell, Grid, Limit, Outcome, Query, Reach, Solver};
use gridbreak_formats::Error;
use serde::{Serialize, Serializer};

use super::cost::CostJson;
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
    /// Searches outward from the query's start.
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
struct ReachJson<'a> {
    cost: Rows<'a>,
}

struct Rows<'a> {
    reach: &'a Reach,
    grid: &'a Grid,
}

struct Row<'a> {
    reach: &'a Reach,
    index: usize,
    cols: usize,
}

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cols = self.grid.cols();
        serializer.collect_seq((0..self.grid.rows()).map(|index| Row { reach: self.reach, index, cols }))
    }
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cost_at = |col| self.reach.cost(Cell::new(self.index, col)).map(CostJson);
        serializer.collect_seq((0..self.cols).map(cost_at))
    }
}

impl Serialize for ReachReply<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.reach {
            Ok(reach) => ReachJson { cost: Rows { reach, grid: self.map.world().grid() } }.serialize(serializer),
            Err(_) => Status::Stopped.serialize(serializer),
        }
    }
}

impl Layout for ReachReply<'_> {
    /// A line for each row.
    const INDENTS: &'static [&'static str] = &["\n "];
}
