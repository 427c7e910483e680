//! Picks the fastest engine that is exact for a task. The labels engine always is.

use fearless_simd::Level;

use super::budget::Budget;
use super::waypoints::Waypoints;
use super::{Meter, Usage, Want};
use crate::query::task::Task;

pub(super) enum Plan<'a> {
    Hopeless,
    Budget(Budget<'a>),
    Plain,
    Waypoints(Waypoints),
    Labels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    Sweep,
    Queue,
    Plain,
    Waypoints,
    #[cfg(test)]
    Labels,
}

/// Lets tests drive small maps through paths that the planner keeps for large ones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tuning {
    /// Use this engine where it applies, and labels elsewhere.
    pub engine: Option<Engine>,
    pub simd: Option<Level>,
    /// Compute every bound at once, and use the smallest windows.
    pub eager: bool,
}

impl Tuning {
    pub(super) fn allows(self, engine: Engine) -> bool {
        self.engine.is_none_or(|only| only == engine)
    }
}

pub(super) fn choose<'a>(
    task: &'a Task<'a>,
    usage: &Usage,
    want: Want,
    tuning: Tuning,
    meter: &mut Meter<'_>,
) -> Plan<'a> {
    if usage.hopeless {
        meter.note("none", "the goal needs more than the traveler can ever hold");
        return Plan::Hopeless;
    }
    if (tuning.allows(Engine::Sweep) || tuning.allows(Engine::Queue))
        && let Some(budget) = Budget::of(task, usage, want, meter)
    {
        return Plan::Budget(budget);
    }
    if tuning.allows(Engine::Plain) && usage.live == 0 && !usage.timed {
        meter.note("plain", "no resource and no clock is in play");
        return Plan::Plain;
    }
    if tuning.allows(Engine::Waypoints)
        && want != Want::Reach
        && let Some(waypoints) = Waypoints::of(task, usage, tuning.engine.is_some())
    {
        meter.note("waypoints", "a few special cells stand on uniform ground");
        return Plan::Waypoints(waypoints);
    }
    meter.note("labels", "the rules need the general engine");
    Plan::Labels
}
