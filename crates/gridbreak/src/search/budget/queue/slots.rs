//! How the queue stores a window.
//!
//! Each cell has a slot. Rows are separated by one shut slot, and framed by a shut row above and below, so that
//! every cell has four neighbors and no step needs a check for the edge.

use crate::base::arena::Arena;
use crate::base::cell::Cell;
use crate::query::limits::Limit;
use crate::search::budget::window::Window;
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};

/// The level that an offer must beat, and the cell's spend. The first starts out equal to the second.
pub(super) type Slot<W> = [W; 2];

#[derive(Default)]
pub(in crate::search) struct Buffers {
    pub(super) narrow_slots: Arena<Slot<u8>>,
    pub(super) wide_slots: Arena<Slot<u32>>,
    /// The labels of this step and of the next.
    pub(super) fronts: [Vec<u64>; 2],
}

/// A number type that holds the levels of a job.
pub(super) trait Width: Copy + Default + Into<u32> {
    /// No level beats this.
    const SHUT: Self;

    fn narrow(level: u32) -> Self;
}

impl Width for u8 {
    const SHUT: Self = Self::MAX;

    fn narrow(level: u32) -> Self {
        level as u8
    }
}

impl Width for u32 {
    const SHUT: Self = Self::MAX;

    fn narrow(level: u32) -> Self {
        level
    }
}

/// From a slot to the one below it.
#[inline(always)]
pub(super) fn stride(window: Window) -> usize {
    window.cols + 1
}

pub(super) fn slot_count(window: Window) -> usize {
    (window.rows + 2).saturating_mul(stride(window))
}

pub(super) fn slot_of(window: Window, cell: Cell) -> usize {
    (cell.row - window.top + 1) * stride(window) + cell.col - window.left
}

/// Whether a slot stands for a cell, and is no part of the frame.
pub(super) fn is_cell(window: Window, slot: usize) -> bool {
    (1..=window.rows).contains(&(slot / stride(window))) && slot % stride(window) < window.cols
}

/// Builds the frame around the rows that `fill_row` fills.
pub(super) fn lay_out<W: Width>(
    window: Window,
    slots: &mut Arena<Slot<W>>,
    meter: &mut Meter<'_>,
    mut fill_row: impl FnMut(usize, &mut [Slot<W>]),
) -> Result<(), Limit> {
    let shut = [W::SHUT; 2];
    let stride = stride(window);
    slots.set_len(slot_count(window));
    let (above, rest) = slots.split_at_mut(stride);
    let (rows, below) = rest.split_at_mut(window.rows * stride);
    above.fill(shut);
    below.fill(shut);
    for (row, slots) in rows.chunks_exact_mut(stride).enumerate() {
        meter.charge(window.cols / OPERATIONS_PER_WORK)?;
        fill_row(row, &mut slots[..window.cols]);
        slots[window.cols] = shut;
    }
    Ok(())
}
