//! Breadth-first search with the best budget for each cell.
//!
//! Labels leave the queue in order of steps, so a later one matters only if it carries more than all before
//! it. Each cell therefore keeps one number, and takes at most one label for each level of the budget.
//! A label that reaches a gated tile at the wrong time stays in the queue until the gate opens; leaving later
//! never arrives earlier, so the order holds.
//!
//! With a goal and a budget that fits in a byte, `contracted` and `pruned` run the same loop over far fewer labels.

mod bands;
mod contracted;
mod flood;
mod front;
mod hooks;
mod label;
mod priced;
mod pricing;
mod pruned;
mod runner;
pub(in crate::search) mod slots;
mod steadiness;
mod trail;

use self::flood::flood;
use self::hooks::NoHooks;
use self::runner::Runner;
use self::slots::Buffers;
use self::trail::Trail;
use super::grow::search_in_windows;
use super::job::{Findings, Job};
use super::problem::{Budget, FEATURES, MAX_BYTE_BUDGET};
use crate::search::answer::{Answer, Stop, Unanswered, Want};
use crate::search::engine::{Engine, Request, Tuning};
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;
use crate::space::features::Feature;

pub(in crate::search) const ENGINE: Engine = Engine {
    name: "queue",
    reason: "unit steps and one budget",
    supports: FEATURES.with(Feature::Reach).with(Feature::Curve),
    lays_out_area: true,
    search,
};

/// Where the trail of a large budget would take more than one part in this many of the memory, labels take less.
const TRAIL_MEMORY_PARTS: usize = 4;

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let budget = Budget::of(request)?;
    let tuning = request.tuning;
    let result = if request.want == Want::Reach {
        flood(&mut Runner { budget: &budget, simd: tuning.simd(), buffers: &mut scratch.queue }, tuning, meter)
    } else {
        search_in_windows(&budget, tuning, meter, |job, meter| run(&budget, job, tuning, &mut scratch.queue, meter))
    };
    Ok(result?)
}

pub(super) fn run(
    budget: &Budget<'_>,
    job: &Job,
    tuning: Tuning,
    buffers: &mut Buffers,
    meter: &mut Meter<'_>,
) -> Result<Findings, Stop> {
    let mut runner = Runner { budget, simd: tuning.simd(), buffers };
    if job.goal.is_some() && job.amount <= MAX_BYTE_BUDGET {
        if let Some(findings) = contracted::run(&mut runner, job, tuning, meter)? {
            return Ok(findings);
        }
        if let Some(findings) = pruned::run(&mut runner, job, tuning, meter)? {
            return Ok(findings);
        }
    }
    if job.amount > MAX_BYTE_BUDGET {
        meter.hold(Trail::bytes(job).saturating_mul(TRAIL_MEMORY_PARTS))?;
    }
    runner.run(job, &mut NoHooks, meter)
}
