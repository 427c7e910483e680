//! The least cost from every cell to a goal.

use gridbreak::{Field, Limit, Outcome, Query, Solver};
use gridbreak_formats::Error;
use serde::{Serialize, Serializer};

use super::cost::CostJson;
use super::rows::{ROW_INDENT, Rows};
use super::status::Status;
use crate::json::Layout;
use crate::map::LoadedMap;

/// The answer to `field`.
#[derive(Clone, Debug)]
pub struct FieldReply<'a> {
    map: &'a LoadedMap,
    /// The field, or the limit that was reached.
    pub field: Result<Field, Limit>,
}

impl<'a> FieldReply<'a> {
    /// Answers a query that [`QuerySpec::into_field_query`](crate::QuerySpec::into_field_query) made.
    ///
    /// # Errors
    /// As [`Solver::field`].
    pub fn ask(solver: &mut Solver, map: &'a LoadedMap, query: &Query) -> Result<Self, Error> {
        let field = match solver.field(map.world(), query)? {
            Outcome::Found(field) => Ok(field),
            Outcome::LimitReached(reached) => Err(reached.limit),
            Outcome::NoRoute => return Err(Error::new("the search gave no field; this is a bug in gridbreak")),
        };
        Ok(Self { map, field })
    }
}

#[derive(Serialize)]
struct FieldJson<C, N> {
    cost: C,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<N>,
}

impl Serialize for FieldReply<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Ok(field) = &self.field else {
            return Status::Stopped.serialize(serializer);
        };
        let grid = self.map.world().grid();
        let cost = Rows { grid, value_at: |cell| field.cost(cell).map(CostJson) };
        let next = Rows { grid, value_at: |cell| field.next(cell).map(|next| [next.row, next.col]) };
        FieldJson { cost, next: field.has_next().then_some(next) }.serialize(serializer)
    }
}

impl Layout for FieldReply<'_> {
    const INDENTS: &'static [&'static str] = &[ROW_INDENT];
}
