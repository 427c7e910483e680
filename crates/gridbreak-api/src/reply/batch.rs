//! Many queries on one map, with one line of JSON for each.

use gridbreak::{Cost, Outcome, Query, Route, World};
use gridbreak_formats::internal::Ends;
use gridbreak_formats::{Error, QueryLine};
use serde::{Serialize, Serializer};

use super::route::RouteJson;
use super::status::{Asked, Status};
use crate::json::Layout;
use crate::map::LoadedMap;
use crate::query::QuerySpec;

/// A map, and the defaults for what a line of a batch leaves out.
#[derive(Clone, Copy, Debug)]
pub struct Batch<'a> {
    /// The map.
    pub map: &'a LoadedMap,
    /// What the lines are laid over.
    pub defaults: &'a QuerySpec,
}

/// What came of one line.
#[derive(Debug)]
pub enum BatchAnswer {
    /// The outcome of a search for a route. Its steps are printed.
    Route(Outcome<Route>),
    /// The outcome of a search for a cost alone.
    Cost(Outcome<Cost>),
    /// The line is faulty. The error has its number.
    Error(Error),
}

/// The answer to one line of a batch.
#[derive(Debug)]
pub struct BatchReply<'a> {
    map: &'a LoadedMap,
    /// What came of the line.
    pub answer: BatchAnswer,
}

impl<'a> Batch<'a> {
    /// A reply for each line, in order. A faulty line does not stop the others.
    ///
    /// `search` answers a list of queries in order, on whatever threads the caller has.
    pub fn answer<T>(
        self,
        lines: Vec<Result<QueryLine, Error>>,
        search: impl Fn(&World, &[Query]) -> Vec<Result<T, gridbreak::Error>>,
    ) -> Vec<BatchReply<'a>>
    where
        BatchAnswer: From<T>,
    {
        let mut queries = Vec::new();
        // For each line: its number if it gave a query, or else its fault.
        let mut numbers = Vec::new();
        for line in lines {
            numbers.push(self.add_query(line, &mut queries));
        }

        let mut outcomes = self.search_all(&queries, search).into_iter();
        let mut replies = Vec::new();
        for number in numbers {
            let answer = match number {
                Ok(number) => match outcomes.next() {
                    Some(Ok(outcome)) => BatchAnswer::from(outcome),
                    Some(Err(error)) => BatchAnswer::Error(on_line(number, error)),
                    None => BatchAnswer::Error(on_line(number, "no answer came; this is a bug in gridbreak")),
                },
                Err(error) => BatchAnswer::Error(error),
            };
            replies.push(BatchReply { map: self.map, answer });
        }
        replies
    }

    /// On a picture with colored patches, each query may have a map of its own.
    fn search_all<T>(self, queries: &[Query], search: impl Fn(&World, &[Query]) -> Vec<T>) -> Vec<T> {
        if self.map.patches().is_none() {
            return search(self.map.world(), queries);
        }
        let search_one = |query| {
            let own_map = self.map.for_ends(|| Ends::of(query));
            search(own_map.as_ref().unwrap_or(self.map).world(), std::slice::from_ref(query))
        };
        queries.iter().flat_map(search_one).collect()
    }

    /// Adds a line's query to `queries`, and returns the line's number.
    fn add_query(self, line: Result<QueryLine, Error>, queries: &mut Vec<Query>) -> Result<usize, Error> {
        let line = line?;
        let number = line.line;
        let query = self.defaults.with_line(line).into_query(self.map);
        queries.push(query.map_err(|error| on_line(number, error))?);
        Ok(number)
    }
}

fn on_line(number: usize, cause: impl std::fmt::Display) -> Error {
    Error::at(number, 1, cause)
}

impl From<Outcome<Route>> for BatchAnswer {
    fn from(outcome: Outcome<Route>) -> Self {
        Self::Route(outcome)
    }
}

impl From<Outcome<Cost>> for BatchAnswer {
    fn from(outcome: Outcome<Cost>) -> Self {
        Self::Cost(outcome)
    }
}

impl BatchAnswer {
    /// Whether the search stopped before it could prove an answer.
    pub fn reached_limit(&self) -> bool {
        matches!(self, Self::Route(Outcome::LimitReached(_)) | Self::Cost(Outcome::LimitReached(_)))
    }
}

impl Serialize for BatchReply<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let with_steps = |route| RouteJson::new(route, self.map.frame());
        let cost_only = |route: &Route| RouteJson::cost_only(route.cost());
        let status = match &self.answer {
            BatchAnswer::Route(Outcome::Found(route)) => Status::Found(with_steps(route)),
            BatchAnswer::Cost(Outcome::Found(cost)) => Status::Found(RouteJson::cost_only(*cost)),
            BatchAnswer::Route(Outcome::NoRoute) | BatchAnswer::Cost(Outcome::NoRoute) => {
                Status::NoRoute { shortfall: Asked::No, reason: None, closest: Asked::No }
            }
            BatchAnswer::Route(Outcome::LimitReached(reached)) => {
                Status::limit_reached(reached, reached.best.as_deref().map(with_steps))
            }
            BatchAnswer::Cost(Outcome::LimitReached(reached)) => {
                Status::limit_reached(reached, reached.best.as_deref().map(cost_only))
            }
            BatchAnswer::Error(error) => {
                Status::Error { line: error.position().map(|(line, _column)| line), error: error.cause() }
            }
        };
        status.serialize(serializer)
    }
}

impl Layout for BatchReply<'_> {
    /// The steps stay on the reply's one line.
    const INDENTS: &'static [&'static str] = &[""];
}
