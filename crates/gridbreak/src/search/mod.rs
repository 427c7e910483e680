//! The planner and the engines behind it. Engines take a task and return bare moves.

mod budget;
mod labels;
mod meter;
mod plain;
mod plan;
mod radix;
mod ruler;
pub(crate) mod straighten;
mod usage;
mod waypoints;

pub(crate) use self::meter::Meter;
#[cfg(test)]
pub(crate) use self::plan::Engine;
use self::plan::Plan;
pub(crate) use self::plan::Tuning;
use self::radix::RadixQueue;
pub(crate) use self::ruler::Ruler;
pub(crate) use self::usage::Usage;
use crate::Limit;
use crate::base::paged::Paged;
use crate::query::task::Task;
use crate::rules::model::MoveId;

/// What a search is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Want {
    Cost,
    Route,
    /// Every route that spends less of this resource than all cheaper ones. Only for a resource that
    /// `Usage::only_drains`.
    Curve(usize),
    /// The least cost of every cell.
    Reach,
}

impl Want {
    fn needs_moves(self) -> bool {
        matches!(self, Self::Route | Self::Curve(_))
    }
}

pub(crate) const UNREACHED: u64 = u64::MAX;

#[derive(Default)]
pub(crate) struct Answer {
    /// Cheapest first; empty if there is no route.
    pub arrivals: Vec<Arrival>,
    /// Filled only for `Want::Reach`.
    pub least: Paged<u64>,
}

impl Answer {
    fn from_arrivals(arrivals: Vec<Arrival>) -> Self {
        Self { arrivals, least: Paged::default() }
    }
}

pub(crate) struct Arrival {
    pub cost: u64,
    /// How much of the curve's resource the route uses.
    pub spent: u32,
    /// May be left empty for `Want::Cost`.
    pub moves: Vec<MoveId>,
}

/// A search that hit a limit.
pub(crate) struct Stop {
    pub limit: Limit,
    pub lower_bound: u64,
    pub best: Option<Vec<MoveId>>,
}

impl Stop {
    fn at(limit: Limit, lower_bound: u64) -> Self {
        Self { limit, lower_bound, best: None }
    }
}

impl From<Limit> for Stop {
    fn from(limit: Limit) -> Self {
        Self::at(limit, 0)
    }
}

/// Memory that engines keep between queries.
#[derive(Default)]
pub(crate) struct Scratch {
    radix: RadixQueue,
    plain: plain::Scratch,
    fronts: Paged<u32>,
    budget: budget::Scratch,
}

pub(crate) fn run(
    task: &Task<'_>,
    want: Want,
    tuning: Tuning,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Stop> {
    let usage = Usage::of(task);
    let answer =
        meter.poll().map_err(Stop::from).and_then(|()| match plan::choose(task, &usage, want, tuning, meter) {
            Plan::Hopeless => Ok(Answer::default()),
            Plan::Budget(budget) => budget::search(&budget, want, tuning, &mut scratch.budget, meter),
            Plan::Plain => plain::search(task, &usage, want, scratch, meter),
            Plan::Waypoints(waypoints) => labels::search(task, &usage, Some(&waypoints), want, tuning, scratch, meter),
            Plan::Labels => labels::search(task, &usage, None, want, tuning, scratch, meter),
        });
    answer.map_err(|stop| {
        let as_the_crow_flies = Ruler::new(task, &usage).to_goal(task.world.grid.cell(task.start));
        Stop { lower_bound: stop.lower_bound.max(as_the_crow_flies.min(task.max_cost)), ..stop }
    })
}
