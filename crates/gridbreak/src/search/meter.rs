//! Counts work, enforces a query's limits, and notes which engine ran.

use crate::Limit;
use crate::base::cost::MAX_TICKS;
use crate::query::limits::{Deadline, Limits};

/// The work between looks at the clock and at the cancel hook.
const POLL_INTERVAL: u64 = 1 << 15;

pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    deadline: Option<Deadline>,
    next_poll: u64,
    pub work: u64,
    /// Whether something was left unexplored only because its cost could not be represented.
    pub overflowed: bool,
    pub engine: &'static str,
    pub reason: &'static str,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Result<Self, crate::Error> {
        let deadline = limits.start_timeout()?;
        Ok(Self { limits, deadline, next_poll: 0, work: 0, overflowed: false, engine: "none", reason: "no search ran" })
    }

    pub(crate) fn note(&mut self, engine: &'static str, reason: &'static str) {
        (self.engine, self.reason) = (engine, reason);
    }

    #[inline(always)]
    pub(crate) fn charge(&mut self, work: usize) -> Result<(), Limit> {
        self.work += work as u64;
        if self.work > self.next_poll { self.poll() } else { Ok(()) }
    }

    #[cold]
    pub(crate) fn poll(&mut self) -> Result<(), Limit> {
        self.next_poll = self.limits.work.min(self.work + POLL_INTERVAL);
        if self.work > self.limits.work {
            Err(Limit::Work)
        } else if self.deadline.as_ref().is_some_and(Deadline::has_passed) {
            Err(Limit::Time)
        } else if self.limits.cancel.as_ref().is_some_and(|cancelled| cancelled()) {
            Err(Limit::Cancelled)
        } else {
            Ok(())
        }
    }

    /// Checks the total that an engine holds or is about to take.
    #[inline]
    pub(crate) fn hold(&self, bytes: usize) -> Result<(), Limit> {
        if bytes as u64 <= self.limits.memory { Ok(()) } else { Err(Limit::Memory) }
    }

    /// Whether a route of this cost is within `max_cost`.
    #[inline(always)]
    pub(crate) fn admits(&mut self, cost: u64, max_cost: u64) -> bool {
        if cost > max_cost {
            self.overflowed |= max_cost == MAX_TICKS;
        }
        cost <= max_cost
    }
}
