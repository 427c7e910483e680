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
mod trail;

use fearless_simd::{Level, Simd, dispatch};

use self::kernel::Change;
use self::layout::{BLOCKS, LANES, Layout, Shape};
use self::trail::Trail;
use super::{Budget, End, Halt, Job, Landing, MAX_BYTE_BUDGET, Meter, Run};

/// Visiting one layer of a chunk takes about as long as this many labels take in the queue.
const LABELS_PER_VISIT: usize = 5;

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
    let mut trail = Trail::new(&shape, trail_levels);
    let mut layout = Layout::<PLANES>::new(budget, shape, memory);
    let mut dirty = Dirty::new(&shape);
    let (start, end_place) = (shape.place(job.start), shape.place(goal));
    let (rows, cols) = job.start.gaps(goal);
    // The start is the last block of its chunk, so in the first layer each even block is entered by an odd step.
    let even_is_open = budget.is_open_at(1);

    layout.seed(simd, start, job.amount as u8 + 1);
    let seeded = Change { lanes: 1 << start.lane, first: false, last: true, gains: 0 };
    dirty.spread(start.strip, start.block / BLOCKS, seeded);
    let mut resume = (start.strip, start.block / BLOCKS + 1);
    let mut credit = (job.window.area() / 16) as i64;
    let (mut steps, mut landed, mut landings) = ((rows + cols) as u64, 0, Vec::new());
    let end = 'passes: loop {
        let (mut visits, mut gains) = (0, 0);
        for strip in resume.0..shape.strips {
            let (mut from, before) = (std::mem::take(&mut resume.1), visits);
            while let Some(chunk) = dirty.take_next(strip, from) {
                layout.build(simd, strip);
                let change =
                    kernel::update::<S, PLANES, TRAIL>(simd, &mut layout, &mut trail, strip, chunk, even_is_open);
                dirty.spread(strip, chunk, change);
                (from, visits, gains) = (chunk + 1, visits + 1, gains + change.gains);
            }
            meter.charge((visits - before) * BLOCKS).map_err(|limit| Halt(limit, steps))?;
        }
        resume.0 = 0;
        for layer in 1..PLANES {
            let level = u32::from(layout.level(end_place, layer));
            let arrival = steps + layer as u64 - 1;
            if arrival > job.horizon {
                break 'passes End::Horizon;
            }
            if level > landed {
                landed = level;
                let moves = if TRAIL { trail.trace(&layout, job.start, goal, level) } else { Vec::new() };
                landings.push(Landing { steps: arrival, spent: job.amount + 1 - level, moves });
                if !job.every_arrival || level > job.amount {
                    break 'passes End::Done;
                }
            }
        }
        if dirty.is_empty() {
            let mut edges = job.window.inner_edges(&budget.task.world.grid);
            break End::Exhausted { escaped: edges.any(|cell| layout.level(shape.place(cell), PLANES - 1) > 0) };
        }
        credit += gains as i64 - (visits * (PLANES - 1) * LABELS_PER_VISIT + dirty.words.len()) as i64;
        if credit < 0 && !insist {
            return Ok(None);
        }
        steps += 2;
    };
    Ok(Some(Run { landings, end }))
}

/// The chunks that need a visit. A mark ahead of the pass is seen by it, and a mark behind by the next.
struct Dirty {
    words: Vec<u64>,
    words_per_strip: usize,
    strips: usize,
    chunks: usize,
}

impl Dirty {
    fn new(shape: &Shape) -> Self {
        let words_per_strip = shape.chunks / 64 + 1;
        let words = vec![0; shape.strips * words_per_strip];
        Self { words, words_per_strip, strips: shape.strips, chunks: shape.chunks }
    }

    fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    #[inline(always)]
    fn mark(&mut self, strip: usize, chunk: usize, changed: bool) {
        if strip < self.strips && chunk < self.chunks {
            self.words[strip * self.words_per_strip + chunk / 64] |= u64::from(changed) << (chunk % 64);
        }
    }

    /// Marks every chunk that holds a neighbor of a changed cell.
    #[inline(always)]
    fn spread(&mut self, strip: usize, chunk: usize, change: Change) {
        const SKEW: usize = LANES / BLOCKS;
        self.mark(strip, chunk + 1, change.last);
        self.mark(strip, chunk, change.lanes != 0);
        self.mark(strip, chunk.wrapping_sub(1), change.first);
        if change.lanes & 1 != 0 {
            self.mark(strip.wrapping_sub(1), chunk + SKEW - 1, true);
            self.mark(strip.wrapping_sub(1), chunk + SKEW, true);
        }
        if change.lanes >> (LANES - 1) != 0 {
            self.mark(strip + 1, chunk.wrapping_sub(SKEW), true);
            self.mark(strip + 1, chunk.wrapping_sub(SKEW - 1), true);
        }
    }

    #[inline(always)]
    fn take_next(&mut self, strip: usize, from: usize) -> Option<usize> {
        let words = &mut self.words[strip * self.words_per_strip..][..self.words_per_strip];
        let mut ahead = u64::MAX << (from % 64);
        for (at, word) in words.iter_mut().enumerate().skip(from / 64) {
            if *word & ahead != 0 {
                let bit = (*word & ahead).trailing_zeros();
                *word ^= 1 << bit;
                return Some(at * 64 + bit as usize);
            }
            ahead = u64::MAX;
        }
        None
    }
}
