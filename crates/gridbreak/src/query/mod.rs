//! A question for a world, and its checked form.

pub(crate) mod task;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::Cell;
use crate::rules::model::Names;

/// A question for a world: where from, where to, with what, and within which limits.
///
/// ```
/// # use gridbreak::{Cell, Query};
/// let query = Query::new(Cell::new(0, 0)).to(Cell::new(9, 9)).set("breaks", 2).max_work(1_000_000);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Query {
    pub(crate) start: Cell,
    pub(crate) resumed: Option<State>,
    pub(crate) goals: Vec<Cell>,
    pub(crate) amounts: Vec<(String, u32)>,
    pub(crate) avoid: Vec<Cell>,
    pub(crate) max_cost: Option<f64>,
    pub(crate) limits: Limits,
}

#[derive(Clone)]
pub(crate) struct Limits {
    pub work: u64,
    pub time: Option<Duration>,
    pub memory: u64,
    pub cancel: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut limits = f.debug_struct("Limits");
        limits.field("work", &self.work).field("time", &self.time).field("memory", &self.memory).finish_non_exhaustive()
    }
}

impl Query {
    /// A query from `start`, with no goal yet. The start cell's pickups apply, but nothing is paid there.
    pub fn new(start: Cell) -> Self {
        Self {
            start,
            resumed: None,
            goals: Vec::new(),
            amounts: Vec::new(),
            avoid: Vec::new(),
            max_cost: None,
            limits: Limits { work: u64::MAX, time: None, memory: 2 << 30, cancel: None },
        }
    }

    /// A query that goes on from the middle of a route, with no goal yet. Costs count from 0 again.
    pub fn resume(state: State) -> Self {
        let start = state.cell;
        Self { resumed: Some(state), ..Self::new(start) }
    }

    /// Adds a goal. With several, the route leads to the cheapest of them.
    pub fn to(self, goal: Cell) -> Self {
        self.to_any([goal])
    }

    /// Adds several goals.
    pub fn to_any(mut self, goals: impl IntoIterator<Item = Cell>) -> Self {
        self.goals.extend(goals);
        self
    }

    /// Starts with `amount` of `resource`, in place of what the rules or the resumed state say.
    pub fn set(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.amounts.push((resource.into(), amount));
        self
    }

    /// Never enters these cells. They do not count as solid corners.
    pub fn avoid(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.avoid.extend(cells);
        self
    }

    /// Ignores routes that cost more. This changes the question: the answer may become "no route".
    pub fn max_cost(mut self, cost: f64) -> Self {
        self.max_cost = Some(cost);
        self
    }

    /// Stops after about this much [work](crate::Stats::work), at the same point on every run.
    pub fn max_work(mut self, work: u64) -> Self {
        self.limits.work = work;
        self
    }

    /// Stops after this much time.
    pub fn timeout(mut self, time: Duration) -> Self {
        self.limits.time = Some(time);
        self
    }

    /// Stops before the search holds more than this many bytes, the world aside. The default is 2 GiB.
    pub fn max_memory(mut self, bytes: u64) -> Self {
        self.limits.memory = bytes;
        self
    }

    /// Stops once `cancelled` returns true. The search calls it at its start and every few milliseconds.
    pub fn cancel_when(mut self, cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.limits.cancel = Some(Arc::new(cancelled));
        self
    }

    /// Where the route starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where it may end.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }
}

/// Everything about the traveler after a step. Get one from [`Step::state`](crate::Step::state), and plan
/// on from it with [`Query::resume`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) names: Arc<Names>,
    pub(crate) cell: Cell,
    pub(crate) phase: usize,
    pub(crate) levels: Vec<u32>,
    pub(crate) taken: Vec<Cell>,
    pub(crate) opened: Vec<Cell>,
}

impl State {
    /// Where the traveler stands.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The phase in which the next step is taken, if there is a clock.
    pub fn phase(&self) -> Option<&str> {
        self.names.phases.get(self.phase).map(String::as_str)
    }

    /// Each resource with its level, in alphabetical order.
    pub fn levels(&self) -> impl Iterator<Item = (&str, u32)> {
        self.names.resources.iter().map(String::as_str).zip(self.levels.iter().copied())
    }

    /// The `once` cells that have been picked up.
    pub fn taken(&self) -> &[Cell] {
        &self.taken
    }

    /// The `stays_open` cells that have been opened.
    pub fn opened(&self) -> &[Cell] {
        &self.opened
    }
}
