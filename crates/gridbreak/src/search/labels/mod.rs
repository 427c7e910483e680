//! A* over labels: any rules.
//!
//! A label is one way to stand on a cell: its cost, phase, levels, and the cells it must remember. More of a
//! resource is never worse, so a label that another beats in every respect is dropped. What keeps the labels
//! few is solving easier problems first, and tightening only where that is shown to be needed:
//!
//! - **Bounds** from backward searches cost by map size, so they are computed only once the search has done
//!   as much work without them.
//! - **`once`** pickups start out reusable. If the best route profits from reusing one, that cell is tracked
//!   and the search runs again. A best route of the easier problem that is legal is optimal.
//! - **`stays_open`** tiles start out charging on every entry. That gives a legal route, and where revisits
//!   can matter, a second search looks for a cheaper one; see `history`.

mod bounds;
mod chain;
mod estimate;
mod field;
mod front;
mod history;
mod run;
mod step;

use rustc_hash::FxHashSet;

use self::bounds::Bounds;
use self::history::{Opening, Revisits};
use self::run::{Ending, Run};
use super::waypoints::Waypoints;
use super::{Answer, Meter, Ruler, Scratch, Stop, Tuning, Usage, Want};
use crate::query::task::Task;
use crate::rules::model::MAX_RESOURCES;

/// What stays the same across the runs of one search.
struct Problem<'a> {
    task: &'a Task<'a>,
    usage: &'a Usage,
    waypoints: Option<&'a Waypoints>,
    want: Want,
    ruler: Ruler,
    revisits: Revisits,
}

/// What each run leaves to the next.
struct Knowledge {
    bounds: Bounds,
    /// The `once` cells that labels must remember.
    tracked: FxHashSet<u32>,
}

pub(super) fn search(
    task: &Task<'_>,
    usage: &Usage,
    waypoints: Option<&Waypoints>,
    want: Want,
    tuning: Tuning,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Stop> {
    let (ruler, revisits) = (Ruler::new(task, usage), Revisits::of(task, usage));
    let problem = Problem { task, usage, waypoints, want, ruler, revisits };
    let mut knowledge = Knowledge { bounds: Bounds::new(&problem, tuning.eager), tracked: FxHashSet::default() };
    let mut solve = |opening, max_cost| converge(&problem, opening, max_cost, &mut knowledge, scratch, meter);
    match want {
        _ if !problem.revisits.matter => solve(Opening::PayEachTime, task.max_cost),
        Want::Reach => solve(Opening::Remember, task.max_cost),
        Want::Curve(_) => solve(Opening::Promise, task.max_cost),
        Want::Cost | Want::Route => {
            // Paying each time can cost more than the true optimum, so that search bounds nothing from below.
            let mut paying = solve(Opening::PayEachTime, task.max_cost).map_err(|stop| Stop::from(stop.limit))?;
            let max_cost = match paying.arrivals.first() {
                Some(arrival) if arrival.cost == 0 => return Ok(paying),
                Some(arrival) => arrival.cost - 1,
                None => task.max_cost,
            };
            match solve(Opening::Promise, max_cost) {
                Ok(cheaper) => Ok(if cheaper.arrivals.is_empty() { paying } else { cheaper }),
                Err(stop) => Err(Stop { best: paying.arrivals.pop().map(|arrival| arrival.moves), ..stop }),
            }
        }
    }
}

/// Runs until a run's answer holds under the real rules.
fn converge(
    problem: &Problem<'_>,
    opening: Opening,
    max_cost: u64,
    knowledge: &mut Knowledge,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Stop> {
    let mut proved = 0;
    loop {
        let run = match problem.task.levels.len() {
            0..=2 => Run::<2>::go,
            3..=4 => Run::<4>::go,
            5..=8 => Run::<8>::go,
            9..=16 => Run::<16>::go,
            _ => Run::<MAX_RESOURCES>::go,
        };
        let (ending, bound) = run(problem, knowledge, opening, max_cost, scratch, meter);
        proved = proved.max(bound);
        let tightened = match ending {
            Ok(Ending::Answer(answer)) => return Ok(answer),
            Ok(Ending::Reused(cells)) => {
                knowledge.tracked.extend(cells);
                Ok(())
            }
            Ok(Ending::NeedsBounds) => knowledge.bounds.tighten(problem, &mut scratch.radix, meter),
            Err(limit) => Err(limit),
        };
        tightened.map_err(|limit| Stop::at(limit, proved))?;
    }
}
