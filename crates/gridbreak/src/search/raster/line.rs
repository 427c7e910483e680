//! One row of a block, as vectors read it.

use fearless_simd::{i64x4, prelude::*};

/// The rows and columns of a block. Twice as many would not fit in the first cache.
pub(super) const SIDE: usize = 32;
pub(super) const LANES: usize = 4;
/// Zeros before and after the cells of a line, which a vector may reach into.
pub(super) const MARGIN: usize = LANES;
/// The most weights that a cell keeps.
pub(super) const PLANES: usize = 4;

/// A value for each cell of a block's row.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Line(pub [i64; MARGIN + SIDE + MARGIN]);

impl Line {
    pub(super) const ZERO: Self = Self([0; _]);

    #[inline(always)]
    pub(super) fn cells(&self) -> &[i64] {
        &self.0[MARGIN..MARGIN + SIDE]
    }

    #[inline(always)]
    pub(super) fn cells_mut(&mut self) -> &mut [i64] {
        &mut self.0[MARGIN..MARGIN + SIDE]
    }

    /// The values from `shift` columns to the right of `col` on.
    #[inline(always)]
    pub(super) fn vector<S: Simd>(&self, simd: S, col: usize, shift: isize) -> i64x4<S> {
        let first = (MARGIN + col).wrapping_add_signed(shift);
        i64x4::from_slice(simd, &self.0[first..first + LANES])
    }
}

/// Fills `to` from as much of `from` as there is, and then with zeros.
#[inline(always)]
pub(super) fn copy_padded<T: Copy + Default>(from: &[T], to: &mut [T]) {
    // A copy of a known length is a few vector moves, where any other is a call.
    if let Some(whole) = from.get(..to.len()) {
        to.copy_from_slice(whole);
    } else {
        let (filled, rest) = to.split_at_mut(from.len());
        filled.copy_from_slice(from);
        rest.fill(T::default());
    }
}
