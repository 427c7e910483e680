//! Reads the rows of a window as one byte of spend for each cell.

use fearless_simd::Simd;

use super::problem::Budget;
use super::window::Window;
use crate::base::cell::Cell;

pub(super) struct ByteRows<'a> {
    budget: &'a Budget<'a>,
    window: Window,
    spend_by_kind: Vec<u8>,
}

/// What no byte budget can pay is 255.
fn to_byte(spend: u32) -> u8 {
    u8::try_from(spend).unwrap_or(u8::MAX)
}

impl<'a> ByteRows<'a> {
    pub(super) fn new(budget: &'a Budget<'a>, window: Window) -> Self {
        Self { budget, window, spend_by_kind: budget.spends.iter().copied().map(to_byte).collect() }
    }

    /// Fills `out`, which is as wide as the window, from the window's row number `row`.
    #[inline(always)]
    pub(super) fn read<S: Simd>(&self, simd: S, row: usize, out: &mut [u8]) {
        let Budget { grid, patches, .. } = self.budget;
        let first = grid.index(Cell::new(self.window.top + row, self.window.left));
        grid.cells.translate(simd, first as usize, &self.spend_by_kind, out);
        let first_patch = patches.partition_point(|patch| patch.index < first);
        for patch in &patches[first_patch..] {
            let Some(cell) = out.get_mut((patch.index - first) as usize) else { break };
            *cell = to_byte(patch.spend);
        }
    }
}
