//! The SIMD sweep: many cells in each instruction, whatever the budget.
//!
//! The axes are flipped so that the goal lies down and to the right. A route's length is then the Manhattan
//! distance plus twice its moves up or left. Each cell holds its level: the best budget left, plus one. A pass
//! visits every cell after its upper and left neighbors and before the other two, and sets
//!
//! ```text
//! level = max(level, best neighbor's level - spend)
//! ```
//!
//! so after pass `p` a level is the best over routes with at most `p` backward moves. The first pass that
//! reaches the goal gives the answer. Passes skip chunks whose neighbors have not changed.
//!
//! With a two-phase clock, each cell has a second level, for routes that take one step more. A wait leads
//! from the first level to the second, and from the second to the first of the next pass. Within a layer,
//! a whole diagonal is entered in the same phase.

mod kernel;
mod layout;
mod pass;
mod trail;

use std::cmp::Ordering;

use fearless_simd::{Level, Simd, dispatch};

use self::layout::{LANES, Layout, Shape};
use self::pass::Sweeper;
use self::trail::Trail;
use super::{Budget, End, Halt, Job, Landing, MAX_BYTE_BUDGET, Meter, Run};

/// Visiting one layer of a chunk takes about as long as this many labels take in the queue.
const LABELS_PER_VISIT: usize = 5;
/// The most passes that run together, each one strip behind the last, so that they share the cache.
const MOST_PASSES_ABREAST: usize = 8;

pub(super) fn applies(budget: &Budget<'_>, job: &Job, at_any_size: bool) -> bool {
    let is_roomy = job.window.rows.min(job.window.cols) >= 2 * LANES;
    job.amount <= MAX_BYTE_BUDGET && budget.gate.is_none_or(|gate| gate.len() == 2) && (is_roomy || at_any_size)
}

/// Runs a job. Unless told to `insist`, gives up with `None` once the queue would have been faster.
pub(super) fn run(
    budget: &Budget<'_>,
    job: &Job,
    insist: bool,
    simd: Level,
    memory: &mut Vec<u8>,
    meter: &mut Meter<'_>,
) -> Result<Option<Run>, Halt> {
    dispatch!(simd, simd => match (budget.gate.is_some(), job.trail) {
        (false, false) => run_on::<_, 2, false>(simd, budget, job, insist, memory, meter),
        (false, true) => run_on::<_, 2, true>(simd, budget, job, insist, memory, meter),
        (true, false) => run_on::<_, 3, false>(simd, budget, job, insist, memory, meter),
        (true, true) => run_on::<_, 3, true>(simd, budget, job, insist, memory, meter),
    })
}

/// `PLANES` counts the spends and each layer of levels.
#[inline(always)]
fn run_on<S: Simd, const PLANES: usize, const TRAIL: bool>(
    simd: S,
    budget: &Budget<'_>,
    job: &Job,
    insist: bool,
    memory: &mut Vec<u8>,
    meter: &mut Meter<'_>,
) -> Result<Option<Run>, Halt> {
    let goal = job.goal.unwrap_or(job.start);
    let shape = Shape::new(job.window, job.start, goal);
    let trail_levels = if TRAIL { job.amount as usize + 1 } else { 0 };
    meter.hold(Layout::<PLANES>::bytes(&shape) + Trail::bytes(&shape, trail_levels))?;
    let (layout, trail) = (Layout::<PLANES>::new(budget, shape, memory), Trail::new(&shape, trail_levels));
    // The start is the last block of its chunk, so in the first layer each even block is entered by an odd step.
    let mut sweeper = Sweeper::new(layout, trail, budget.is_open_at(1));
    let (start, end_place, (rows, cols)) = (shape.place(job.start), shape.place(goal), job.start.gaps(goal));
    let first_chunk = sweeper.seed(simd, start, job.amount as u8 + 1);
    let mut credit = (job.window.area() / 32) as i64;
    let (mut passes, mut landed, mut landings) = (0, 0, Vec::new());
    let steps_of = |pass: usize| (rows + cols + 2 * pass) as u64;
    let end = 'passes: loop {
        let abreast = (passes / 4).clamp(1, MOST_PASSES_ABREAST);
        for lead in 0..shape.strips + abreast - 1 {
            for behind in (lead + 1).saturating_sub(shape.strips)..abreast.min(lead + 1) {
                let (strip, pass) = (lead - behind, passes + behind);
                // What comes before the start must not see it until the second pass.
                let from = match strip.cmp(&start.strip) {
                    Ordering::Less if pass == 0 => continue,
                    Ordering::Equal if pass == 0 => first_chunk,
                    _ => 0,
                };
                let tally = sweeper.sweep::<S, TRAIL>(simd, strip, from);
                credit += tally.gains as i64 - (tally.visits * (PLANES - 1) * LABELS_PER_VISIT + 1) as i64;
                meter.charge(tally.work()).map_err(|limit| Halt(limit, steps_of(passes)))?;
                for layer in (1..PLANES).filter(|_| strip == end_place.strip) {
                    let (level, steps) =
                        (u32::from(sweeper.layout.level(end_place, layer)), steps_of(pass) + layer as u64 - 1);
                    if steps > job.horizon {
                        break 'passes End::Horizon;
                    }
                    if level > landed {
                        landed = level;
                        let moves = if TRAIL {
                            sweeper.trail.trace(&sweeper.layout, job.start, goal, level)
                        } else {
                            Vec::new()
                        };
                        landings.push(Landing { steps, spent: job.amount + 1 - level, moves });
                        if !job.every_arrival || level > job.amount {
                            break 'passes End::Done;
                        }
                    }
                }
            }
        }
        if sweeper.is_settled() {
            let mut edges = job.window.inner_edges(&budget.task.world.grid);
            break End::Exhausted {
                escaped: edges.any(|cell| sweeper.layout.level(shape.place(cell), PLANES - 1) > 0),
            };
        }
        if credit < 0 && !insist {
            return Ok(None);
        }
        passes += abreast;
    };
    Ok(Some(Run { landings, end }))
}
