//! The cheapest ways within one square of the map, by sweeping its rows down and up until none improves.
//!
//! A row offers its costs to the next as a few vectors, with no queue. One sweep settles every way that does not turn
//! against it, so open ground takes two or three. Rows are read from the map only once a sweep needs them.

use fearless_simd::{i64x4, prelude::*, u8x32};

use super::line::{LANES, Line, MARGIN, PLANES, SIDE, copy_padded};
use super::neighbors::{Neighbors, SIDES};
use super::weights::{Place, Weights};
use super::words::SIDE_MASK;

const LEFT: usize = 3;
const RIGHT: usize = 4;
const UPWARD: [usize; 3] = [1, 0, 2];
const DOWNWARD: [usize; 3] = [6, 5, 7];

/// For each set of lanes, all ones in those.
static LANES_BY_BITS: [[i64; LANES]; 1 << LANES] = lanes_by_bits();

const fn lanes_by_bits() -> [[i64; LANES]; 1 << LANES] {
    let mut table = [[0; LANES]; 1 << LANES];
    let mut entry = 0;
    while entry < table.len() * LANES {
        let (bits, lane) = (entry / LANES, entry % LANES);
        table[bits][lane] = -((bits >> lane & 1) as i64);
        entry += 1;
    }
    table
}

/// A bit for each row of a block, or for each column.
pub(super) type Bits = u32;

/// The cells of the map that a block covers. At the map's edge they are fewer than it could hold.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub first_cell: usize,
    pub rows: usize,
    pub cols: usize,
}

/// What a block reads its rows from.
pub(super) struct Ground<'a, W> {
    pub neighbors: &'a Neighbors,
    pub weights: &'a W,
    pub words: &'a [i64],
    pub frame: Frame,
}

pub(super) struct Block {
    pub words: [Line; SIDE],
    weights: [[Line; PLANES]; SIDE],
    sides: [[u8; SIDE]; SIDE],
    loaded_rows: Bits,
    /// How often a row has been read or swept.
    pub steps: usize,
}

impl Block {
    #[expect(clippy::large_stack_arrays, reason = "a search has one block, and boxes it")]
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            words: [Line::ZERO; SIDE],
            weights: [[Line::ZERO; PLANES]; SIDE],
            sides: [[0; SIDE]; SIDE],
            loaded_rows: 0,
            steps: 0,
        })
    }

    /// Offers the costs of the `stale_rows` to their neighbors, and so on. Returns the rows that improved.
    #[inline(always)]
    pub(super) fn settle<S: Simd, W: Weights>(&mut self, simd: S, ground: &Ground<'_, W>, stale_rows: Bits) -> Bits {
        self.loaded_rows = 0;
        let all_rows = Bits::MAX >> (SIDE - ground.frame.rows);
        // The rows that have yet to hear from the one above, from the one below, and from themselves.
        let mut from_above = stale_rows << 1 & all_rows;
        let mut from_below = stale_rows >> 1;
        let mut from_beside = stale_rows;
        let mut improved_rows = 0;
        let mut goes_down = true;
        while from_above | from_below | from_beside != 0 {
            let waiting = if goes_down { from_above | from_beside } else { from_below };
            if waiting == 0 {
                goes_down = !goes_down;
                continue;
            }
            let row = if goes_down { waiting.trailing_zeros() } else { waiting.ilog2() } as usize;
            let bit: Bits = 1 << row;
            self.load(ground, row);
            let mut has_improved = false;
            if !goes_down {
                from_below &= !bit;
                self.load(ground, row + 1);
                has_improved = self.cross(simd, ground, row + 1, row, UPWARD);
            } else if from_above & bit != 0 {
                from_above &= !bit;
                self.load(ground, row - 1);
                has_improved = self.cross(simd, ground, row - 1, row, DOWNWARD);
            }
            if has_improved || from_beside & bit != 0 {
                from_beside &= !bit;
                has_improved |= self.slide::<S, W, RIGHT>(simd, row) | self.slide::<S, W, LEFT>(simd, row);
            }
            if has_improved {
                improved_rows |= bit;
                from_above |= bit << 1 & all_rows;
                from_below |= bit >> 1;
            }
        }
        improved_rows
    }

    #[inline(always)]
    fn load(&mut self, ground: &Ground<'_, impl Weights>, row: usize) {
        if self.loaded_rows >> row & 1 == 1 {
            return;
        }
        self.loaded_rows |= 1 << row;
        self.steps += 1;
        let Ground { neighbors, weights, words, frame } = *ground;
        let first = frame.first_cell + row * neighbors.cols;
        let cells = first..first + frame.cols;
        copy_padded(&words[cells.clone()], self.words[row].cells_mut());
        copy_padded(&neighbors.sides[cells.clone()], &mut self.sides[row]);
        weights.weigh_line(cells, &mut self.weights[row]);
    }

    /// The columns of a row that a move toward `side` leads to, from a cell of the block's row `from`.
    #[inline(always)]
    fn legal_targets<S: Simd>(&self, simd: S, from: usize, side: usize) -> Bits {
        let bit = u8x32::splat(simd, 1 << side);
        let sources = (u8x32::load_array_ref(simd, &self.sides[from]) & bit).simd_eq(bit).to_bitmask() as Bits;
        match SIDES[side].1 {
            1 => sources << 1,
            -1 => sources >> 1,
            _ => sources,
        }
    }

    /// Offers the costs of a row to one above or below it, and says whether that improved.
    #[inline(always)]
    fn cross<S: Simd, W: Weights>(
        &mut self,
        simd: S,
        ground: &Ground<'_, W>,
        from: usize,
        to: usize,
        [straight, one_corner, other_corner]: [usize; 3],
    ) -> bool {
        self.steps += 1;
        if ground.neighbors.has_only_straight_sides {
            self.cross_by::<S, W, 1>(simd, from, to, [straight])
        } else {
            self.cross_by::<S, W, 3>(simd, from, to, [straight, one_corner, other_corner])
        }
    }

    #[inline(always)]
    fn cross_by<S: Simd, W: Weights, const N: usize>(
        &mut self,
        simd: S,
        from: usize,
        to: usize,
        sides: [usize; N],
    ) -> bool {
        let mut legal_targets = [0; N];
        for (legal, side) in legal_targets.iter_mut().zip(sides) {
            *legal = self.legal_targets(simd, from, side);
        }
        let mut gains = i64x4::splat(simd, 0);
        for col in (0..SIDE).step_by(LANES) {
            let known = self.words[to].vector(simd, col, 0);
            let mut best = known;
            for (side, legal) in sides.into_iter().zip(legal_targets) {
                let legal_lanes = &LANES_BY_BITS[(legal >> col) as usize % LANES_BY_BITS.len()];
                let offers = self.offers::<S, W>(simd, from, to, side, col) & i64x4::load_array_ref(simd, legal_lanes);
                best = offers.simd_gt(best).select(offers | side as i64, best);
            }
            gains |= best ^ known;
            best.store_slice(&mut self.words[to].cells_mut()[col..col + LANES]);
        }
        !gains.simd_eq(0).all_true()
    }

    /// What the moves toward `side` offer to the cells from `col` on, whether or not they are legal.
    #[inline(always)]
    fn offers<S: Simd, W: Weights>(&self, simd: S, from: usize, to: usize, side: usize, col: usize) -> i64x4<S> {
        let back = -SIDES[side].1;
        let weights = match W::place(side) {
            Place::AtSource(plane) => self.weights[from][plane].vector(simd, col, back),
            Place::AtTarget(plane) => self.weights[to][plane].vector(simd, col, 0),
        };
        (self.words[from].vector(simd, col, back) & !SIDE_MASK) - weights
    }

    /// Carries costs along a row, and says whether any improved. Vectors find where that begins, which is seldom.
    #[inline(always)]
    fn slide<S: Simd, W: Weights, const TOWARD: usize>(&mut self, simd: S, row: usize) -> bool {
        let legal = self.legal_targets(simd, row, TOWARD);
        let mut improvable = 0;
        for col in (0..SIDE).step_by(LANES) {
            let is_better =
                self.offers::<S, W>(simd, row, row, TOWARD, col).simd_gt(self.words[row].vector(simd, col, 0));
            improvable |= (is_better.to_bitmask() as Bits) << col;
        }
        improvable &= legal;
        if improvable == 0 {
            return false;
        }
        self.steps += 1;

        let across = SIDES[TOWARD].1;
        let (weights, shift) = match W::place(TOWARD) {
            Place::AtSource(plane) => (&self.weights[row][plane].0, -across),
            Place::AtTarget(plane) => (&self.weights[row][plane].0, 0),
        };
        let words = &mut self.words[row].0;
        while improvable != 0 {
            let mut col = if TOWARD == RIGHT { improvable.trailing_zeros() } else { improvable.ilog2() } as usize;
            let mut offer = words[(MARGIN + col).wrapping_add_signed(-across)] & !SIDE_MASK;
            while col < SIDE && legal >> col & 1 == 1 {
                improvable &= !(1 << col);
                offer -= weights[(MARGIN + col).wrapping_add_signed(shift)];
                if offer <= words[MARGIN + col] {
                    break;
                }
                words[MARGIN + col] = offer | TOWARD as i64;
                col = col.wrapping_add_signed(across);
            }
        }
        true
    }
}
