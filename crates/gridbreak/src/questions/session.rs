//! The searches that answer one question, under one set of limits.

use super::outcome::LimitReached;
use crate::base::cost::{Cost, MAX_TICKS};
use crate::base::error::{Error, ErrorKind};
use crate::query::limits::Limit;
use crate::query::task::Task;
use crate::route::Route;
use crate::route::replay::replay;
use crate::search::answer::{Answer, Arrival, Stop, Unanswered, Want};
use crate::search::engine::Tuning;
use crate::search::meter::Meter;
use crate::search::run;
use crate::search::scratch::Scratch;

/// How the error begins when every engine declines. Outside tests, the general engine never does.
pub(crate) const NO_ENGINE: &str = "no engine takes the task";

pub(super) struct Session<'a> {
    pub scratch: &'a mut Scratch,
    pub tuning: Tuning,
    pub meter: Meter<'a>,
}

/// Why a question ended early.
pub(super) enum Interruption {
    Error(Error),
    Limit(LimitReached),
}

impl From<Error> for Interruption {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl Interruption {
    /// Replaces what a stopped search of another task knew with a bound on the question's own.
    pub(super) fn with_lower_bound(self, lower_bound: u64) -> Self {
        match self {
            Self::Limit(reached) => Self::Limit(LimitReached { lower_bound: Cost(lower_bound), best: None, ..reached }),
            Self::Error(error) => Self::Error(error),
        }
    }
}

impl Session<'_> {
    pub(super) fn search(&mut self, task: &Task<'_>, want: Want) -> Result<Answer, Interruption> {
        let declined = |reason| Error::bug(&format!("{NO_ENGINE}: {reason}")).into();
        self.try_search(task, want)?.map_err(declined)
    }

    /// The answer, or the reason why the last engine declined.
    pub(super) fn try_search(
        &mut self,
        task: &Task<'_>,
        want: Want,
    ) -> Result<Result<Answer, &'static str>, Interruption> {
        let answer = match run::search(task, want, self.tuning, self.scratch, &mut self.meter) {
            Ok(answer) => answer,
            Err(Unanswered::Stopped(stop)) => return Err(Interruption::Limit(limit_reached(task, stop)?)),
            Err(Unanswered::Declined(reason)) => return Ok(Err(reason)),
        };
        // An arrival proves its own cost; every other answer rests on having looked everywhere.
        let rests_on_everything = answer.arrivals.is_empty() || matches!(want, Want::Curve(_));
        if self.meter.has_overflowed && rests_on_everything {
            let cause = format!("costs pass the largest total, {}; scale them down", Cost(MAX_TICKS));
            return Err(Error::new(ErrorKind::Overflow, cause).into());
        }
        Ok(Ok(answer))
    }

    pub(super) fn cost(&mut self, task: &Task<'_>) -> Result<Option<u64>, Interruption> {
        let answer = self.search(task, Want::Cost)?;
        Ok(answer.arrivals.first().map(|arrival| arrival.cost))
    }

    pub(super) fn route(&mut self, task: &Task<'_>) -> Result<Option<Route>, Interruption> {
        match self.search(task, Want::Route)?.arrivals.first() {
            Some(arrival) => Ok(Some(route_of(task, arrival)?)),
            None => Ok(None),
        }
    }
}

pub(super) fn route_of(task: &Task<'_>, arrival: &Arrival) -> Result<Route, Error> {
    let route = replay(task, &arrival.itinerary)?;
    if route.cost() != Cost(arrival.cost) {
        return Err(Error::bug("a route that was found replays at another cost"));
    }
    Ok(route)
}

/// A limit that was reached with nothing known.
pub(super) fn stopped_at(limit: Limit) -> Interruption {
    Interruption::Limit(LimitReached { limit, lower_bound: Cost(0), best: None })
}

fn limit_reached(task: &Task<'_>, stop: Stop) -> Result<LimitReached, Error> {
    let best = match stop.best {
        Some(itinerary) => Some(Box::new(replay(task, &itinerary)?)),
        None => None,
    };
    Ok(LimitReached { limit: stop.limit, lower_bound: Cost(stop.lower_bound), best })
}
