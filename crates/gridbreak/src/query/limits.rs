use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::base::error::Error;
use crate::base::time::{TimeSource, system_time};

const DEFAULT_MEMORY: u64 = 2 << 30;

/// How far the searches of one question may go.
#[derive(Clone)]
pub(crate) struct Limits {
    pub work: u64,
    pub time: Option<Duration>,
    /// `None` leaves it to the system.
    pub time_source: Option<TimeSource>,
    pub memory: u64,
    pub cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

/// The moment at which a timeout runs out.
pub(crate) struct Deadline {
    now: TimeSource,
    end: Duration,
}

impl Deadline {
    pub(crate) fn has_passed(&self) -> bool {
        (self.now)() >= self.end
    }
}

impl Limits {
    /// Starts the timeout, if there is one.
    pub(crate) fn start_timeout(&self) -> Result<Option<Deadline>, Error> {
        let Some(time) = self.time else { return Ok(None) };
        let Some(now) = self.time_source.clone().or_else(system_time) else {
            return Err(Error::in_query("this platform cannot tell the time, so a timeout needs `Query::time_source`"));
        };
        let end = now().saturating_add(time);
        Ok(Some(Deadline { now, end }))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { work: u64::MAX, time: None, time_source: None, memory: DEFAULT_MEMORY, cancel: None }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limits = f.debug_struct("Limits");
        limits.field("work", &self.work).field("time", &self.time).field("memory", &self.memory).finish_non_exhaustive()
    }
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
