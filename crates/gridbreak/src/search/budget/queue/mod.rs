//! Breadth-first search with the best budget for each cell.
//!
//! Labels leave the queue in order of steps, so a later one matters only if it carries more than all before
//! it. Each cell therefore keeps one number, and takes at most one label for each level of the budget.
//! A label that reaches a gated tile at the wrong time stays in the queue until the gate opens; leaving later
//! never arrives earlier, so the order holds.

mod front;
pub(in crate::search) mod slots;
mod trail;

use fearless_simd::{Level, dispatch};

use self::front::Search;
use self::slots::{Buffers, lay_out, slot_count, slot_of};
use self::trail::Trail;
use super::grow::search_in_windows;
use super::job::{End, Findings, Job};
use super::problem::{Budget, MAX_BYTE_BUDGET};
use super::rows::ByteRows;
use super::window::Window;
use crate::search::answer::{Answer, Stop, UNREACHED, Unanswered, Want};
use crate::search::engine::{Engine, Request, require};
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;
use crate::space::features::{Feature, FeatureSet};

pub(in crate::search) const ENGINE: Engine = Engine {
    name: "queue",
    reason: "unit steps and one budget",
    supports: FeatureSet::of(&[
        Feature::TileSpend,
        Feature::StaysOpen,
        Feature::GatesStayOpen,
        Feature::Clock,
        Feature::Waiting,
        Feature::AvoidedCells,
        Feature::OpenedCells,
        Feature::Reach,
        Feature::Curve,
    ]),
    search,
};

/// Where the trail of a large budget would take more than one part in this many of the memory, labels take less.
const TRAIL_MEMORY_PARTS: usize = 4;

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let budget = Budget::of(request)?;
    let simd = request.tuning.simd();
    if request.want == Want::Reach {
        return Ok(flood(&budget, simd, &mut scratch.queue, meter)?);
    }
    if budget.wants_moves && budget.amount > MAX_BYTE_BUDGET {
        let trail_bytes = Trail::bytes(Window::whole(budget.grid), budget.amount);
        let fits = meter.has_room_for(trail_bytes.saturating_mul(TRAIL_MEMORY_PARTS));
        require(fits, "with so large a budget, keeping the route would take too much memory")?;
    }
    let run_job = |job: &Job, meter: &mut Meter<'_>| run(&budget, job, simd, &mut scratch.queue, meter);
    Ok(search_in_windows(&budget, request.tuning, meter, run_job)?)
}

/// The least cost of every cell.
fn flood(budget: &Budget<'_>, simd: Level, buffers: &mut Buffers, meter: &mut Meter<'_>) -> Result<Answer, Stop> {
    let grid = budget.grid;
    let start = budget.start();
    let margin = budget.most_steps().min(grid.area() as u64) as usize;
    let window = Window::around(grid, start, start, margin);
    // The steps of each cell are held twice: by slot, and in the answer.
    meter.hold(window.area() * (2 * size_of::<u64>() + bytes_per_slot(budget.amount)))?;

    let job = Job::flood(window, start, budget.amount, budget.most_steps());
    let mut least_steps = vec![UNREACHED; slot_count(window)];
    let visit = |slot: usize, steps: u64| least_steps[slot] = least_steps[slot].min(steps);
    if run_visiting(budget, &job, simd, buffers, meter, visit)?.end != End::Exhausted {
        meter.note_cut_off(budget.space.task.max_cost);
    }

    let mut answer = Answer::blank(Want::Reach, grid.area());
    for cell in window.cells() {
        let steps = least_steps[slot_of(window, cell)];
        if steps != UNREACHED {
            *answer.least.get_mut(grid.index(cell)) = budget.cost_of(steps);
        }
    }
    Ok(answer)
}

fn bytes_per_slot(amount: u32) -> usize {
    if amount <= MAX_BYTE_BUDGET { size_of::<[u8; 2]>() } else { size_of::<[u32; 2]>() }
}

pub(super) fn run(
    budget: &Budget<'_>,
    job: &Job,
    simd: Level,
    buffers: &mut Buffers,
    meter: &mut Meter<'_>,
) -> Result<Findings, Stop> {
    run_visiting(budget, job, simd, buffers, meter, |_, _| {})
}

/// Calls `visit` with the slot and the steps of every label, or `UNREACHED` for one that does not enter its slot.
fn run_visiting(
    budget: &Budget<'_>,
    job: &Job,
    simd: Level,
    buffers: &mut Buffers,
    meter: &mut Meter<'_>,
    visit: impl FnMut(usize, u64),
) -> Result<Findings, Stop> {
    let window = job.window;
    let trail_bytes = if job.wants_moves { Trail::bytes(window, job.amount) } else { 0 };
    meter.hold(trail_bytes.saturating_add(slot_count(window) * bytes_per_slot(job.amount)))?;
    let trail = if job.wants_moves { Trail::new(window, job.amount) } else { Trail::default() };

    let Buffers { narrow_slots, wide_slots, fronts } = buffers;
    if job.amount <= MAX_BYTE_BUDGET {
        let rows = ByteRows::new(budget, window);
        let mut spends = vec![0; window.cols];
        lay_out(window, narrow_slots, meter, |row, slots| {
            dispatch!(simd, simd => {
                rows.read(simd, row, &mut spends);
                slots.extend(spends.iter().map(|&spend| [spend; 2]));
            });
        })?;
        Search { budget, job, slots: narrow_slots, trail, visit }.run(fronts, meter)
    } else {
        lay_out(window, wide_slots, meter, |row, slots| {
            slots.extend(window.row(row).cells().map(|cell| [budget.spend(cell); 2]));
        })?;
        Search { budget, job, slots: wide_slots, trail, visit }.run(fronts, meter)
    }
}
