use std::fmt;

use crate::{Cost, Route};

/// How a search ended. There will never be a fourth way.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub enum Outcome<T = Route> {
    /// The answer, proved optimal.
    Found(T),
    /// Proof that there is no route.
    NoRoute,
    /// The search stopped before it could prove either.
    LimitReached(LimitReached),
}

impl<T> Outcome<T> {
    /// The answer, if there is one. This drops the difference between "no route" and "limit reached".
    pub fn found(self) -> Option<T> {
        if let Self::Found(answer) = self { Some(answer) } else { None }
    }
}

/// What was known when a search stopped.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LimitReached {
    /// The limit that stopped it.
    pub limit: Limit,
    /// No route costs less.
    pub lower_bound: Cost,
    /// The cheapest legal route known. It may not be optimal.
    pub best: Option<Box<Route>>,
}

/// A reason to stop a search. See [`Query`](crate::Query) for how to set each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// The most work.
    Work,
    /// The timeout.
    Time,
    /// The most memory.
    Memory,
    /// The caller cancelled.
    Cancelled,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Work => "work",
            Self::Time => "time",
            Self::Memory => "memory",
            Self::Cancelled => "cancelled",
        })
    }
}
