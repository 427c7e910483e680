//! Breadth-first search with the best budget for each cell.
//!
//! Labels leave the queue in order of steps, so a later one matters only if it carries more than all before
//! it. Each cell therefore keeps one number, and takes at most one label for each level of the budget.
//! A label that reaches a gated tile at the wrong time stays in the queue until the gate opens; leaving later
//! never arrives earlier, so the order holds.
//!
//! A label is checked against its cell twice: before it is queued, and for good when it leaves the queue.

use std::hint::select_unpredictable;

use fearless_simd::{Level, dispatch};

use super::window::ByteRows;
use super::{Budget, End, Halt, Job, Landing, MAX_BYTE_BUDGET, Meter, Run, SHUT, UNREACHED, Window};
use crate::Cell;
use crate::rules::model::{DOWN, LEFT, MoveId, RIGHT, UP};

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

/// Runs a job, and calls `visit` with the slot and the steps of every label, or `UNREACHED` if it does not enter.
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
    fn start(self, fronts: &mut [Vec<Label>; 2], meter: &mut Meter<'_>) -> Result<Run, Halt> {
        if self.job.trail { self.search::<true>(fronts, meter) } else { self.search::<false>(fronts, meter) }
    }

    #[inline(never)]
    fn search<const TRAIL: bool>(mut self, fronts: &mut [Vec<Label>; 2], meter: &mut Meter<'_>) -> Result<Run, Halt> {
        let (job, start) = (self.job, slot(self.job.window, self.job.start));
        // Slot 0 is part of the frame, and never reached.
        let goal = job.goal.map_or(0, |goal| slot(job.window, goal));
        let [front, next] = fronts;
        let (mut front, mut next) = (front, next);
        self.cells[start] = [L::narrow(0); 2];
        front.clear();
        front.push((start as u64) << SLOT_SHIFT | u64::from(job.amount + 1));
        let (mut count, mut earlier_counts, mut steps, mut landed, mut landings) = (1, [0; 2], 0, 0, Vec::new());
        let gate = self.budget.gate.unwrap_or(&[true]);
        let (mut is_open, mut phase) = (true, self.budget.task.phase % gate.len());
        let end = loop {
            if next.len() <= 4 * count {
                meter.hold(size_of_val(self.cells) + self.trail.moves.len() + 16 * count * size_of::<Label>())?;
                next.resize(8 * count, 0);
            }
            meter.charge(count).map_err(|limit| Halt(limit, steps))?;
            // A front that keeps its size is running down straight corridors, doing what it did a day ago.
            let is_steady =
                count.abs_diff(std::mem::replace(&mut earlier_counts[steps as usize % 2], count)) <= count / 32;
            let (labels, next_labels) = (&front[..count], &mut next[..]);
            count = match (is_open, is_steady) {
                (true, true) => self.advance::<true, true, TRAIL>(labels, next_labels, steps),
                (true, false) => self.advance::<true, false, TRAIL>(labels, next_labels, steps),
                (false, true) => self.advance::<false, true, TRAIL>(labels, next_labels, steps),
                (false, false) => self.advance::<false, false, TRAIL>(labels, next_labels, steps),
            };
            let [goal_offer, goal_spend] = self.cells[goal].map(Into::into);
            if goal_offer - goal_spend > landed {
                landed = goal_offer - goal_spend;
                let moves = if TRAIL { self.trace(start, goal, goal_offer) } else { Vec::new() };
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
            (is_open, phase) = (gate[phase], if phase + 1 == gate.len() { 0 } else { phase + 1 });
        };
        Ok(Run { landings, end })
    }

    /// Expands one front into `next`, and returns how many labels that holds.
    ///
    /// Both forms do the same. The one for a `STEADY` front branches, which is twice as fast when the processor
    /// can predict it; the other does not, which is a third faster in a maze. Bounds checks would add a third.
    #[inline(always)]
    #[expect(unsafe_code, reason = "measured; see above")]
    fn advance<const OPEN: bool, const STEADY: bool, const TRAIL: bool>(
        &mut self,
        front: &[Label],
        next: &mut [Label],
        steps: u64,
    ) -> usize {
        let (cells, stride) = (&mut *self.cells, self.job.window.cols + 1);
        assert!(next.len() > 4 * front.len() && cells.len() == slots(self.job.window));
        let mut count = 0;
        let mut push = |label: Label, wanted: bool| {
            if wanted || !STEADY {
                debug_assert!(count < next.len());
                // SAFETY: a label keeps at most four of its pushes (its neighbors, or else only itself), and
                // `next` is longer than that for the whole front.
                unsafe { *next.get_unchecked_mut(count) = label };
                count += usize::from(wanted);
            }
        };
        for &label in front {
            let (slot, offered) = ((label >> SLOT_SHIFT) as usize, label as u32);
            debug_assert!(slot >= stride && slot + stride < cells.len());
            // SAFETY: a label is the start, which is in the window, or has beaten its slot. Nothing beats the
            // frame, so the slot is in the window too, and the frame gives it four neighbors.
            let cell = unsafe { cells.get_unchecked_mut(slot) };
            let [beaten, spend]: [u32; 2] = cell.map(Into::into);
            let waits = !OPEN && spend > 0;
            if !OPEN {
                push(label, waits && offered > beaten);
            }
            let enters = !waits && offered > beaten;
            if (STEADY || TRAIL) && !enters {
                continue;
            }
            cell[0] = L::narrow(select_unpredictable(enters, offered, beaten));
            if TRAIL {
                let (byte, shift) = self.trail.place(slot, offered);
                self.trail.moves[byte] |= ((label >> MOVE_SHIFT) as u8 & 3) << shift;
            }
            (self.visit)(slot, select_unpredictable(enters, steps, UNREACHED));
            let level = select_unpredictable(enters, offered.wrapping_sub(spend), 0);
            for (via, neighbor) in [(RIGHT, slot + 1), (DOWN, slot + stride), (LEFT, slot - 1), (UP, slot - stride)] {
                // SAFETY: as above.
                let beaten: u32 = unsafe { cells.get_unchecked(neighbor) }[0].into();
                let from = if TRAIL { u64::from(via) << MOVE_SHIFT } else { 0 };
                push((neighbor as u64) << SLOT_SHIFT | from | u64::from(level), level > beaten);
            }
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
