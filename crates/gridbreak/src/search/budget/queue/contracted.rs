//! The queue on a window whose straight corridors are contracted. `bands` says why that is exact.
//!
//! The middle of each band becomes one line of slots, a seam. Entering it stands for crossing the whole middle, and
//! spends as much. A label that is bound for a seam is held back for the steps which that takes, so labels still
//! leave the queue in order of steps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bands::{Bands, Line};
use super::front::Search;
use super::hooks::{Hooks, Upcoming};
use super::label::{Label, move_in, slot_in};
use super::runner::{Runner, bytes_of};
use super::slots::{Buffers, Width, lay_out, slot_count, slot_of, stride};
use super::trail::Trail;
use crate::base::cell::Cell;
use crate::rules::moves::{LEFT, MoveId, RIGHT, STRAIGHT};
use crate::search::answer::Stop;
use crate::search::budget::job::{Findings, Job};
use crate::search::budget::problem::Budget;
use crate::search::budget::window::Window;
use crate::search::engine::Tuning;
use crate::search::meter::Meter;

/// Crossing a seam takes about as long as crossing this many cells, so no shorter one is made.
const CELLS_PER_SEAM: usize = 24;
/// Looking for the labels to hold back makes each slot take about as long as this many cells.
const CELLS_PER_SLOT: usize = 2;

/// Runs a job whose budget fits in a byte, unless contracting its window would gain nothing.
pub(super) fn run(
    runner: &mut Runner<'_>,
    job: &Job,
    tuning: Tuning,
    meter: &mut Meter<'_>,
) -> Result<Option<Findings>, Stop> {
    let budget = runner.budget;
    let least_seam = if tuning.is_eager { 2 } else { CELLS_PER_SEAM };
    let bands = Bands::find(budget, job, least_seam, runner.simd, meter)?;
    let time_taken = bands.area() * CELLS_PER_SLOT + bands.seam_area() * CELLS_PER_SEAM;
    let gains = if tuning.is_eager { bands.area() < job.window.area() } else { time_taken < job.window.area() };
    if !gains {
        return Ok(None);
    }

    let window = Window { top: 0, left: 0, rows: bands.rows.len(), cols: bands.cols.len() };
    let place = |cell: Cell| {
        Cell::new(line_of(&bands.rows, cell.row - job.window.top), line_of(&bands.cols, cell.col - job.window.left))
    };
    let small_job = Job { window, start: place(job.start), goal: job.goal.map(place), ..*job };
    meter.hold(bytes_of(&small_job).saturating_add(slot_count(window)))?;
    let Buffers { narrow_slots, fronts, .. } = runner.buffers;
    lay_out(window, narrow_slots, meter, |row, slots| {
        for (slot, &col) in slots.iter_mut().zip(&bands.cols) {
            *slot = [spend_of(budget, job.window, bands.rows[row], col); 2];
        }
    })?;

    let search = Search {
        budget,
        job: &small_job,
        inner_sides: job.window.inner_sides(budget.grid),
        slots: narrow_slots,
        trail: Trail::new(&small_job),
        hooks: &mut Seams::new(&bands, window),
    };
    let mut findings = search.run(fronts, meter)?;
    for landing in &mut findings.landings {
        landing.moves = stretch(&bands, small_job.start, &landing.moves);
    }
    Ok(Some(findings))
}

/// The number of the contracted line that stands for one of the window.
fn line_of(lines: &[Line], line: usize) -> usize {
    lines.partition_point(|other| other.first <= line) - 1
}

fn spend_of(budget: &Budget<'_>, window: Window, row: Line, col: Line) -> u8 {
    let spend = budget.spend(Cell::new(window.top + row.first, window.left + col.first));
    let length = row.length.max(col.length);
    let is_gated_seam = length > 1 && spend > 0 && budget.gate.is_some();
    if is_gated_seam || (row.is_seam() && col.is_seam()) {
        return u8::SHUT;
    }
    u8::try_from(u64::from(spend) * length as u64).unwrap_or(u8::SHUT)
}

/// The steps that it takes to enter a contracted cell, or `None` for a move along a seam.
fn steps_into(bands: &Bands, cell: Cell, via: MoveId) -> Option<usize> {
    let row = bands.rows[cell.row];
    let col = bands.cols[cell.col];
    let (crossed, followed) = if via == LEFT || via == RIGHT { (col, row) } else { (row, col) };
    (!followed.is_seam()).then_some(crossed.length)
}

/// Turns moves in the contracted window into moves on the map.
fn stretch(bands: &Bands, start: Cell, moves: &[MoveId]) -> Vec<MoveId> {
    let mut stretched = Vec::new();
    let mut cell = start;
    for &via in moves {
        let (rows, cols) = STRAIGHT[usize::from(via)];
        cell = cell.shifted(rows, cols);
        let steps = steps_into(bands, cell, via).expect("no label moves along a seam");
        stretched.extend(std::iter::repeat_n(via, steps));
    }
    stretched
}

/// Holds back the labels that are crossing a seam.
struct Seams<'a> {
    bands: &'a Bands,
    stride: usize,
    /// For each slot.
    is_seam: Vec<bool>,
    /// With the step at which each is due.
    crossing: BinaryHeap<Reverse<(u64, Label)>>,
}

impl<'a> Seams<'a> {
    fn new(bands: &'a Bands, window: Window) -> Self {
        let mut is_seam = vec![false; slot_count(window)];
        for cell in window.cells() {
            is_seam[slot_of(window, cell)] = bands.rows[cell.row].is_seam() || bands.cols[cell.col].is_seam();
        }
        Self { bands, stride: stride(window), is_seam, crossing: BinaryHeap::new() }
    }

    fn hold_back(&mut self, label: Label, steps: u64) {
        let slot = slot_in(label);
        let cell = Cell::new(slot / self.stride - 1, slot % self.stride);
        if let Some(length) = steps_into(self.bands, cell, move_in(label)) {
            self.crossing.push(Reverse((steps + length as u64 - 1, label)));
        }
    }
}

impl Hooks for Seams<'_> {
    const READS_MOVES: bool = true;

    #[inline(always)]
    fn review(&mut self, labels: &mut Vec<Label>, upcoming: Upcoming) -> Upcoming {
        let mut count = 0;
        for at in 0..upcoming.count {
            let label = labels[at];
            if self.is_seam[slot_in(label)] {
                self.hold_back(label, upcoming.steps);
            } else {
                labels[count] = label;
                count += 1;
            }
        }

        let mut steps = upcoming.steps;
        while let Some(&Reverse((due, label))) = self.crossing.peek()
            && (due == steps || count == 0)
        {
            self.crossing.pop();
            match labels.get_mut(count) {
                Some(free) => *free = label,
                None => labels.push(label),
            }
            count += 1;
            steps = due;
        }
        Upcoming { count, steps }
    }

    fn bytes(&self) -> usize {
        self.is_seam.len() + self.crossing.capacity() * size_of::<(u64, Label)>()
    }
}
