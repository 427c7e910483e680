//! Counts work, and enforces a query's limits.

use super::stats::Stats;
use crate::base::cost::MAX_TICKS;
use crate::base::error::Error;
use crate::base::headroom::Headroom;
use crate::query::limits::{Deadline, Limit, Limits};

/// The work between looks at the time and at the cancel hook: a few milliseconds at most.
const POLL_INTERVAL: u64 = 1 << 15;
/// This many small operations, such as comparing two labels or copying a cell, count as one unit of work.
pub(super) const OPERATIONS_PER_WORK: usize = 32;

pub(crate) struct Meter<'a> {
    limits: &'a Limits,
    deadline: Option<Deadline>,
    next_poll: u64,
    /// The query's limit, or less during `within`.
    most_work: u64,
    /// The query's limit, or less during `beside`.
    most_memory: u64,
    /// The system may run out before that limit.
    headroom: Headroom,
    /// Whether the search left something unexplored only because its cost could not be represented.
    pub has_overflowed: bool,
    pub stats: Stats,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(limits: &'a Limits) -> Result<Self, Error> {
        let deadline = limits.start_timeout()?;
        Ok(Self {
            limits,
            deadline,
            next_poll: 0,
            most_work: limits.work,
            most_memory: limits.memory,
            headroom: Headroom::default(),
            has_overflowed: false,
            stats: Stats::default(),
        })
    }

    /// A question may take several searches, which share its limits.
    pub(super) fn begin_search(&mut self) -> Result<(), Limit> {
        self.has_overflowed = false;
        self.stats.begin_search();
        self.poll()
    }

    /// What the last engine was told of the system's memory does not hold for the next.
    pub(super) fn change_engine(&mut self) {
        self.headroom.forget();
    }

    /// Lets `search` do only so much `work`. Past that, it is stopped as by the query's own limit.
    pub(super) fn within<T>(&mut self, work: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let outer_limit = self.most_work;
        self.most_work = outer_limit.min(self.stats.work.saturating_add(work));
        self.next_poll = self.next_poll.min(self.most_work);
        let result = search(self);
        self.most_work = outer_limit;
        result
    }

    /// Runs `search` while another holds so many `bytes`.
    pub(super) fn beside<T>(&mut self, bytes: usize, search: impl FnOnce(&mut Self) -> T) -> T {
        let outer_limit = self.most_memory;
        self.most_memory = outer_limit.saturating_sub(bytes as u64);
        self.headroom.forget();
        let result = search(self);
        self.most_memory = outer_limit;
        self.headroom.forget();
        result
    }

    pub(super) fn limits_work(&self) -> bool {
        self.most_work < u64::MAX
    }

    pub(super) fn limits_time(&self) -> bool {
        self.deadline.is_some()
    }

    pub(super) fn has_work_left(&self) -> bool {
        self.stats.work <= self.most_work
    }

    /// Whether a search was stopped only by the work that `within` gave it, or by the memory that it took itself.
    pub(super) fn may_try_another_way(&self, limit: Limit) -> bool {
        matches!(limit, Limit::Work | Limit::Memory) && self.has_work_left()
    }

    #[inline(always)]
    pub(crate) fn charge(&mut self, work: usize) -> Result<(), Limit> {
        self.stats.work += work as u64;
        if self.stats.work > self.next_poll { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Limit> {
        self.next_poll = self.most_work.min(self.stats.work + POLL_INTERVAL);
        if self.stats.work > self.most_work {
            Err(Limit::Work)
        } else if self.deadline.as_ref().is_some_and(Deadline::has_passed) {
            Err(Limit::Time)
        } else if self.limits.cancel.as_ref().is_some_and(|is_cancelled| is_cancelled()) {
            Err(Limit::Cancelled)
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn has_room_for(&self, bytes: usize) -> bool {
        bytes as u64 <= self.most_memory && self.headroom.allows(bytes)
    }

    /// Checks the total that an engine holds or is about to take.
    #[inline]
    pub(crate) fn hold(&self, bytes: usize) -> Result<(), Limit> {
        if self.has_room_for(bytes) { Ok(()) } else { Err(Limit::Memory) }
    }

    /// Whether a route of this cost is within `max_cost`.
    #[inline(always)]
    pub(super) fn admits(&mut self, cost: u64, max_cost: u64) -> bool {
        if cost > max_cost {
            self.note_cut_off(max_cost);
        }
        cost <= max_cost
    }

    /// Notes that something was left unexplored because it would cost more than `max_cost`.
    #[inline(always)]
    pub(super) fn note_cut_off(&mut self, max_cost: u64) {
        self.has_overflowed |= max_cost == MAX_TICKS;
    }
}
