use std::fmt;
use std::sync::Arc;
use std::time::Duration;

const DEFAULT_MEMORY: u64 = 2 << 30;

/// How far the searches of one question may go.
#[derive(Clone)]
pub(crate) struct Limits {
    pub work: u64,
    pub time: Option<Duration>,
    pub memory: u64,
    pub cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { work: u64::MAX, time: None, memory: DEFAULT_MEMORY, cancel: None }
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
