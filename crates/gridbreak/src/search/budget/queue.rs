//! Breadth-first search with the best budget for each cell.
//!
//! Labels leave the queue in order of steps, so a later one matters only if it carries more than all before
//! it. Each cell therefore keeps one number, and takes at most one label for each level of the budget.
//! A label that reaches a gated tile at the wrong time stays in the queue until the gate opens; leaving later
//! never arrives earlier, so the order holds.
//!
//! The inner loop has no data-dependent branch: in corridors, mispredictions would cost more than the work.

use fearless_simd::{Level, dispatch};

use super::window::ByteRows;
use super::{Budget, End, Halt, Job, Landing, MAX_BYTE_BUDGET, Meter, Run, SHUT, Window};
use crate::Cell;
use crate::model::{DOWN, LEFT, MoveId, RIGHT, UP};

#[derive(Default)]
pub(super) struct Scratch {
    bytes: Vec<[u8; 2]>,
    words: Vec<[u32; 2]>,
    fronts: [Vec<Label>; 2],
}

/// From the top: the slot (30 bits), the move that led there (2), and the level offered to it (32).
type Label = u64;
const SLOT_SHIFT: u32 = 34;
const MOVE_SHIFT: u32 = 32;

/// A slot holds the level that an offer must beat, and the cell's spend. The first starts equal to the second.
trait Lane: Copy + Into<u32> {
    fn narrow(level: u32) -> Self;
}

impl Lane for u8 {
    fn narrow(level: u32) -> Self {
        level as u8
    }
}

impl Lane for u32 {
    fn narrow(level: u32) -> Self {
        level
    }
}

pub(super) fn bytes_per_cell(amount: u32) -> usize {
    if amount <= MAX_BYTE_BUDGET { size_of::<[u8; 2]>() } else { size_of::<[u32; 2]>() }
}

/// Rows are separated by one shut slot, and framed by a shut row above and below.
pub(super) fn slots(window: Window) -> usize {
    (window.rows + 2) * (window.cols + 1)
}

pub(super) fn slot(window: Window, cell: Cell) -> usize {
    (cell.row - window.top + 1) * (window.cols + 1) + cell.col - window.left
}

/// Runs a job, and calls `visit` with the slot and the steps of every label that enters a cell.
pub(super) fn run(
    budget: &Budget<'_>,
    job: &Job,
    simd: Level,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
    visit: impl FnMut(usize, u64),
) -> Result<Run, Halt> {
    let window = job.window;
    let trail_width = if job.trail { job.amount as usize / 4 + 1 } else { 0 };
    meter.hold(slots(window).saturating_mul(bytes_per_cell(job.amount) + trail_width))?;
    let trail = Trail { moves: vec![0; slots(window) * trail_width], width: trail_width };
    let Scratch { bytes, words, fronts } = scratch;
    if job.amount <= MAX_BYTE_BUDGET {
        let (rows, mut spends) = (ByteRows::new(budget, window), vec![0; window.cols]);
        lay_out(window, bytes, u8::MAX, meter, |row, cells| {
            dispatch!(simd, simd => {
                rows.read(simd, row, &mut spends);
                cells.extend(spends.iter().map(|&spend| [spend; 2]));
            });
        })?;
        Search { budget, job, cells: bytes, trail, visit }.start(fronts, meter)
    } else {
        lay_out(window, words, SHUT, meter, |row, cells| {
            let line = Window { top: window.top + row, rows: 1, ..window };
            cells.extend(line.cells().map(|cell| [budget.spend(cell); 2]));
        })?;
        Search { budget, job, cells: words, trail, visit }.start(fronts, meter)
    }
}

fn lay_out<L: Lane>(
    window: Window,
    cells: &mut Vec<[L; 2]>,
    shut: L,
    meter: &mut Meter<'_>,
    mut append_row: impl FnMut(usize, &mut Vec<[L; 2]>),
) -> Result<(), Halt> {
    cells.clear();
    cells.reserve_exact(slots(window));
    cells.resize(window.cols + 1, [shut; 2]);
    for row in 0..window.rows {
        meter.charge(window.cols / 32)?;
        append_row(row, cells);
        cells.push([shut; 2]);
    }
    cells.resize(slots(window), [shut; 2]);
    Ok(())
}

/// The move that brought each level to each slot. No level reaches a slot twice.
struct Trail {
    moves: Vec<u8>,
    width: usize,
}

impl Trail {
    #[inline(always)]
    fn place(&self, slot: usize, offered: u32) -> (usize, u32) {
        (slot * self.width + (offered as usize - 1) / 4, (offered - 1) % 4 * 2)
    }
}

struct Search<'a, L, V> {
    budget: &'a Budget<'a>,
    job: &'a Job,
    cells: &'a mut [[L; 2]],
    trail: Trail,
    visit: V,
}

impl<L: Lane, V: FnMut(usize, u64)> Search<'_, L, V> {
    fn start(mut self, fronts: &mut [Vec<Label>; 2], meter: &mut Meter<'_>) -> Result<Run, Halt> {
        let (job, start) = (self.job, slot(self.job.window, self.job.start));
        // Slot 0 is part of the frame, and never reached.
        let goal = job.goal.map_or(0, |goal| slot(job.window, goal));
        let [front, next] = fronts;
        let (mut front, mut next) = (front, next);
        self.cells[start] = [L::narrow(SHUT), L::narrow(0)];
        front.clear();
        front.push((start as u64) << SLOT_SHIFT | u64::from(job.amount + 1));
        let (mut count, mut steps, mut landed, mut landings) = (1, 0, 0, Vec::new());
        let end = loop {
            let is_open = steps == 0 || self.budget.is_open_at(steps);
            // Every offer made so far is in this front, or has already entered its cell.
            let [goal_offer, goal_spend] = self.cells[goal].map(Into::into);
            if next.len() < 4 * count {
                meter.hold(size_of_val(self.cells) + self.trail.moves.len() + 16 * count * size_of::<Label>())?;
                next.resize(8 * count, 0);
            }
            meter.charge(count).map_err(|limit| Halt(limit, steps))?;
            count = match (is_open, job.trail) {
                (true, false) => self.advance::<true, false>(&front[..count], next, steps),
                (true, true) => self.advance::<true, true>(&front[..count], next, steps),
                (false, false) => self.advance::<false, false>(&front[..count], next, steps),
                (false, true) => self.advance::<false, true>(&front[..count], next, steps),
            };
            if goal_offer - goal_spend > landed && (is_open || goal_spend == 0) {
                landed = goal_offer - goal_spend;
                let moves = if job.trail { self.trace(start, goal, goal_offer) } else { Vec::new() };
                landings.push(Landing { steps, spent: job.amount + 1 - landed, moves });
                if !job.every_arrival || landed > job.amount {
                    break End::Done;
                }
            }
            if count == 0 {
                let is_reached = |cell| {
                    let [beaten, spend] = self.cells[slot(job.window, cell)];
                    beaten.into() > spend.into()
                };
                break End::Exhausted { escaped: job.window.inner_edges(&self.budget.task.world.grid).any(is_reached) };
            }
            if steps == job.horizon {
                break End::Horizon;
            }
            (front, next, steps) = (next, front, steps + 1);
        };
        Ok(Run { landings, end })
    }

    /// Expands one front into `next`, and returns how many labels that holds.
    #[inline(always)]
    fn advance<const OPEN: bool, const TRAIL: bool>(
        &mut self,
        front: &[Label],
        next: &mut [Label],
        steps: u64,
    ) -> usize {
        let stride = self.job.window.cols + 1;
        let mut count = 0;
        for &label in front {
            let (slot, offered) = ((label >> SLOT_SHIFT) as usize, label as u32);
            let around = &mut self.cells[slot - stride..=slot + stride];
            let spend: u32 = around[stride][1].into();
            let waits = !OPEN && spend > 0;
            let level = if waits { 0 } else { offered - spend };
            if TRAIL {
                let (byte, shift) = self.trail.place(slot, offered);
                self.trail.moves[byte] |= ((label >> MOVE_SHIFT) as u8 & 3) << shift;
            }
            if !waits {
                (self.visit)(slot, steps);
            }
            let Some(out) = next[count..].first_chunk_mut::<4>() else { unreachable!("four slots for each label") };
            out[0] = label;
            let mut added = usize::from(waits);
            let corner = ((slot - stride) as u64) << SLOT_SHIFT | u64::from(level);
            for (via, offset) in [(RIGHT, stride + 1), (DOWN, 2 * stride), (LEFT, stride - 1), (UP, 0)] {
                let beaten: u32 = around[offset][0].into();
                out[added & 3] = corner + ((offset as u64) << SLOT_SHIFT | u64::from(via) << MOVE_SHIFT);
                added += usize::from(level > beaten);
                around[offset][0] = L::narrow(level.max(beaten));
            }
            count += added;
        }
        count
    }

    /// The moves that brought the level `offered` to the goal.
    fn trace(&self, start: usize, goal: usize, mut offered: u32) -> Vec<MoveId> {
        let stride = self.job.window.cols + 1;
        let (mut slot, mut moves) = (goal, Vec::new());
        while slot != start {
            let (byte, shift) = self.trail.place(slot, offered);
            let via = MoveId::from(self.trail.moves[byte] >> shift & 3);
            slot = [slot + stride, slot - 1, slot - stride, slot + 1][usize::from(via)];
            offered += self.cells[slot][1].into();
            moves.push(via);
        }
        moves.reverse();
        moves
    }
}
