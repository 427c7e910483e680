//! A question for a world, and its checked form.

pub(crate) mod limits;
pub(crate) mod state;
pub(crate) mod task;
pub(crate) mod timetable;

use std::sync::Arc;
use std::time::Duration;

use self::limits::Limits;
use self::state::State;
use crate::base::cell::Cell;
use crate::base::direction::Direction;
use crate::base::error::Error;
use crate::rules::declared::closure::Closure;
use crate::world::World;
use crate::world::endpoints::{default_goals, default_start};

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
    /// Cells with their starting costs, if the query was made from them.
    pub(crate) sources: Option<Vec<(Cell, f64)>>,
    pub(crate) vias: Vec<Cell>,
    pub(crate) facing: Option<Direction>,
    pub(crate) closures: Vec<Closure>,
    pub(crate) limits: Limits,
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
            sources: None,
            vias: Vec::new(),
            facing: None,
            closures: Vec::new(),
            limits: Limits::default(),
        }
    }

    /// A query that goes on from the middle of a route, with no goal and no via cell yet. Costs count from 0 again,
    /// but steps count on, so closures keep their times.
    pub fn resume(state: State) -> Self {
        let start = state.cell;
        Self { resumed: Some(state), ..Self::new(start) }
    }

    /// A query from several cells at once, each with a starting cost from 0.
    ///
    /// For [`Solver::reach`](crate::Solver::reach) and [`Solver::movement_range`](crate::Solver::movement_range),
    /// routes begin at these cells. For [`Solver::field`](crate::Solver::field), they end there. Other questions
    /// refuse such a query.
    pub fn from_sources(sources: impl IntoIterator<Item = (Cell, f64)>) -> Self {
        let sources: Vec<(Cell, f64)> = sources.into_iter().collect();
        let start = sources.first().map_or(Cell::new(0, 0), |&(cell, _)| cell);
        Self { sources: Some(sources), ..Self::new(start) }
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

    /// Adds cells to be on, in this order, before the goal. The start counts, and one arrival serves for a repeated
    /// cell and for the goal.
    pub fn via(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.vias.extend(cells);
        self
    }

    /// Starts with this heading and a run of 0. Without it, the first move is no turn.
    pub fn facing(mut self, direction: Direction) -> Self {
        self.facing = Some(direction);
        self
    }

    /// Closes cells for a time, besides the closures of the rules: for example along the plans of other units.
    pub fn closures(mut self, closures: impl IntoIterator<Item = Closure>) -> Self {
        self.closures.extend(closures);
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

    /// Measures the [timeout](Query::timeout) with `now`, which gives the time since any fixed moment.
    ///
    /// By default the system is asked. On a platform that has no time, such as `wasm32-unknown-unknown`, a timeout
    /// without this is an error.
    pub fn time_source(mut self, now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        self.limits.time_source = Some(Arc::new(now));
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

impl World {
    /// The query that the markers describe. Without a start marker it starts at the top left, and without a
    /// goal marker it ends at the bottom right.
    ///
    /// # Errors
    /// If there are several start markers.
    pub fn query(&self) -> Result<Query, Error> {
        let start = default_start(&self.starts())?;
        Ok(Query::new(start).to_any(default_goals(&self.grid, &self.goals())))
    }
}

/// `query` under the limits, the time source and the cancel hook of `other`.
pub fn with_limits_of(query: Query, other: &Query) -> Query {
    Query { limits: other.limits.clone(), ..query }
}
