use crate::base::cost::Cost;
use crate::query::limits::Limit;
use crate::route::Route;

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
