//! Lays a window out cell for cell, and runs the queue's loop on it.

use fearless_simd::{Level, dispatch};

use super::front::Search;
use super::hooks::Hooks;
use super::slots::{Buffers, lay_out, slot_count};
use super::trail::Trail;
use crate::query::limits::Limit;
use crate::search::answer::Stop;
use crate::search::budget::job::{Findings, Job};
use crate::search::budget::problem::{Budget, MAX_BYTE_BUDGET};
use crate::search::budget::rows::ByteRows;
use crate::search::budget::window::Window;
use crate::search::meter::Meter;

pub(super) struct Runner<'a> {
    pub budget: &'a Budget<'a>,
    pub simd: Level,
    pub buffers: &'a mut Buffers,
}

/// What the slots and the trail of a job take.
pub(super) fn bytes_of(job: &Job) -> usize {
    let bytes_per_slot = if job.amount <= MAX_BYTE_BUDGET { size_of::<[u8; 2]>() } else { size_of::<[u32; 2]>() };
    Trail::bytes(job).saturating_add(slot_count(job.window).saturating_mul(bytes_per_slot))
}

impl Runner<'_> {
    pub(super) fn run(&mut self, job: &Job, hooks: &mut impl Hooks, meter: &mut Meter<'_>) -> Result<Findings, Stop> {
        let budget = self.budget;
        let window = job.window;
        let inner_sides = window.inner_sides(budget.grid);
        meter.hold(bytes_of(job).saturating_add(hooks.bytes()))?;
        let trail = Trail::new(job);
        if job.amount <= MAX_BYTE_BUDGET {
            self.lay_out_bytes(window, meter)?;
            let Buffers { narrow_slots, fronts, .. } = self.buffers;
            Search { budget, job, inner_sides, slots: narrow_slots, trail, hooks }.run(fronts, meter)
        } else {
            let Buffers { wide_slots, fronts, .. } = self.buffers;
            lay_out(window, wide_slots, meter, |row, slots| {
                for (slot, cell) in slots.iter_mut().zip(window.row(row).cells()) {
                    *slot = [budget.spend(cell); 2];
                }
            })?;
            Search { budget, job, inner_sides, slots: wide_slots, trail, hooks }.run(fronts, meter)
        }
    }

    /// Fills the narrow slots.
    pub(super) fn lay_out_bytes(&mut self, window: Window, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let rows = ByteRows::new(self.budget, window);
        let mut spends = vec![0; window.cols];
        lay_out(window, &mut self.buffers.narrow_slots, meter, |row, slots| {
            dispatch!(self.simd, simd => {
                rows.read(simd, row, &mut spends);
                for (slot, &spend) in slots.iter_mut().zip(&spends) {
                    *slot = [spend; 2];
                }
            });
        })
    }
}
