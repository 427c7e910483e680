//! The JSON objects that begin with a `status`.

use gridbreak::{LimitReached, Shortfall};
use serde::Serialize;

use super::cost::CostJson;
use super::route::RouteJson;

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub(super) enum Status<'a> {
    Found(RouteJson<'a>),
    NoRoute {
        #[serde(skip_serializing_if = "Asked::is_no")]
        shortfall: Asked<ShortfallJson<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<&'a str>,
        #[serde(skip_serializing_if = "Asked::is_no")]
        closest: Asked<RouteJson<'a>>,
    },
    LimitReached {
        limit: String,
        lower_bound: CostJson,
        best: Option<RouteJson<'a>>,
    },
    /// A limit, for a question that has no bound or partial answer to show.
    #[serde(rename = "limit_reached")]
    Stopped,
    Legal(RouteJson<'a>),
    Illegal {
        step: usize,
        row: usize,
        col: usize,
        reason: &'a str,
    },
    Error {
        line: Option<usize>,
        error: &'a str,
    },
}

impl<'a> Status<'a> {
    pub(super) fn limit_reached(reached: &LimitReached, best: Option<RouteJson<'a>>) -> Self {
        Self::LimitReached { limit: reached.limit.to_string(), lower_bound: CostJson(reached.lower_bound), best }
    }
}

/// A key that is left out unless it was asked for, and is `null` if there was no answer.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Asked<T> {
    No,
    Yes(Option<T>),
}

impl<T> Asked<T> {
    fn is_no(&self) -> bool {
        matches!(self, Self::No)
    }
}

#[derive(Serialize)]
pub(super) struct ShortfallJson<'a> {
    resource: &'a str,
    have: u32,
    need: u32,
}

impl<'a> From<&'a Shortfall> for ShortfallJson<'a> {
    fn from(shortfall: &'a Shortfall) -> Self {
        Self { resource: &shortfall.resource, have: shortfall.have, need: shortfall.need }
    }
}
