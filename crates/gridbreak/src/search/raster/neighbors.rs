//! The moves of every cell, a bit for each of the eight cells around it.
//!
//! Hexagons use six of the eight, and which six depends on the line. Nothing else here knows the shape of the grid.

use fearless_simd::{Level, dispatch};

use crate::base::cell::Cell;
use crate::query::limits::Limit;
use crate::rules::moves::Gait;
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};
use crate::space::Space;
use crate::space::features::Feature;
use crate::space::topology::travel;

/// The rows and columns to the cells around one, in the order of their bits.
pub(in crate::search) const SIDES: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
/// The sides that a straight move on a square grid leads to.
pub(in crate::search) const STRAIGHT_SIDES: [usize; 4] = [1, 3, 4, 6];

/// A bit for each of the others.
const CORNER_SIDES: u8 = 0b1010_0101;

// What a cell allows. Off the map, it allows nothing.
const CAN_ENTER: u8 = 1;
const CAN_START: u8 = 2;
const IS_CLEAR: u8 = 4;

/// Which way a search runs along the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum Flow {
    /// A cell's bits are the moves out of it.
    Forward,
    /// They are the moves into it.
    Backward,
}

#[derive(Clone, Debug)]
pub(in crate::search) struct Neighbors {
    pub sides: Vec<u8>,
    pub cols: usize,
    /// What each side adds to the index of a cell.
    pub offsets: [isize; 8],
    pub has_only_straight_sides: bool,
}

#[inline(always)]
pub(in crate::search) const fn is_corner(side: usize) -> bool {
    CORNER_SIDES >> side & 1 == 1
}

pub(in crate::search) const fn opposite(side: usize) -> usize {
    SIDES.len() - 1 - side
}

impl Neighbors {
    /// Whether every edge of the task is an ordinary move that only the cells and their corners can bar.
    pub(in crate::search) fn can_describe(space: &Space<'_>) -> bool {
        use Feature::{Climbing, Jumps, Links, OneWay, Portals, ThinWalls};
        ![Climbing, Jumps, Links, OneWay, Portals, ThinWalls].iter().any(|&feature| space.uses(feature))
    }

    pub(in crate::search) fn new(
        space: &Space<'_>,
        flow: Flow,
        simd: Level,
        meter: &mut Meter<'_>,
    ) -> Result<Self, Limit> {
        let grid = &space.world.grid;
        let cols = grid.cols();
        let reader = Reader::new(space);
        let shapes = [0, 1].map(|row| [0, 1].map(|col| sides_by_shape(space, row, col)).repeat(cols.div_ceil(2)));
        let clear_sides = if space.hex.is_some() { 0 } else { space.world.model.movement.clear_sides as u8 };

        let mut sides = vec![0; grid.area()];
        // The rows above, at and below the one being worked out, with a cell off the map at each end.
        let mut rows = [vec![0; cols + 2], vec![0; cols + 2], vec![0; cols + 2]];
        reader.read(simd, 0, &mut rows[2]);
        for (row, sides) in sides.chunks_mut(cols).enumerate() {
            meter.charge(cols / OPERATIONS_PER_WORK / OPERATIONS_PER_WORK)?;
            rows.rotate_left(1);
            reader.read(simd, row + 1, &mut rows[2]);
            sides.copy_from_slice(&shapes[row % 2][..cols]);
            dispatch!(simd, _ => keep_legal_sides(&rows, flow, clear_sides, sides));
        }
        Ok(Self {
            sides,
            cols,
            offsets: offsets(cols),
            has_only_straight_sides: space.hex.is_none() && !space.uses(Feature::Diagonals),
        })
    }
}

pub(in crate::search) fn offsets(cols: usize) -> [isize; 8] {
    SIDES.map(|(down, across)| down * cols as isize + across)
}

/// The sides that the task's moves lead to, from a cell whose row and column are even or odd as these are.
fn sides_by_shape(space: &Space<'_>, row: usize, col: usize) -> u8 {
    let from = Cell::new(2 + row, 2 + col);
    let mut sides = 0;
    for step in space.usage.moves.iter().map(|&via| space.step(via)).filter(|step| step.gait != Gait::Jump) {
        let to = travel(space.hex, from, step, 1);
        for (side, &(rows, cols)) in SIDES.iter().enumerate() {
            sides |= u8::from(from.shifted(rows, cols) == to) << side;
        }
    }
    sides
}

/// Each loop is over plain slices with no branch, so that it becomes vector instructions.
#[inline(always)]
#[expect(clippy::needless_bitwise_bool, reason = "see above")]
fn keep_legal_sides(rows: &[Vec<u8>; 3], flow: Flow, clear_sides: u8, sides: &mut [u8]) {
    let count = sides.len();
    let line = |down: isize, across: isize| &rows[(1 + down) as usize][(1 + across) as usize..][..count];
    let (wanted_here, wanted_there) =
        if flow == Flow::Forward { (CAN_START, CAN_ENTER) } else { (CAN_ENTER, CAN_START) };
    let here = line(0, 0);
    for (side, &(down, across)) in SIDES.iter().enumerate() {
        let there = line(down, across);
        let (one_way_around, other_way_around) = (line(down, 0), line(0, across));
        let wanted_clear = if is_corner(side) { clear_sides * IS_CLEAR } else { 0 };
        for col in 0..count {
            let clear = (one_way_around[col] & IS_CLEAR) + (other_way_around[col] & IS_CLEAR);
            let is_legal = (here[col] & wanted_here != 0) & (there[col] & wanted_there != 0) & (clear >= wanted_clear);
            sides[col] &= if is_legal { u8::MAX } else { !(1 << side) };
        }
    }
}

/// Reads what the cells of a row allow.
struct Reader<'a> {
    space: &'a Space<'a>,
    by_kind: Vec<u8>,
    /// The cells that the query opens or avoids, in order.
    exceptions: Vec<u32>,
}

impl<'a> Reader<'a> {
    fn new(space: &'a Space<'a>) -> Self {
        let kinds = space.world.tiles.iter().zip(&space.usage.shut);
        let by_kind = kinds.map(|(rule, &is_shut)| flags(!is_shut, !rule.blocked, !rule.solid)).collect();
        let mut exceptions: Vec<u32> = space.task.avoid.iter().chain(&space.task.opened).copied().collect();
        exceptions.sort_unstable();
        Self { space, by_kind, exceptions }
    }

    fn read(&self, simd: Level, row: usize, framed: &mut [u8]) {
        let world = self.space.world;
        let cells = &mut framed[1..=world.grid.cols()];
        if row == world.grid.rows() {
            return cells.fill(0);
        }
        let first = world.grid.index(Cell::new(row, 0));
        dispatch!(simd, simd => world.grid.cells.translate(simd, first as usize, &self.by_kind, cells));
        if self.space.uses(Feature::LargeBody) {
            for (index, cell) in (first..).zip(&mut *cells) {
                *cell = if world.fits(index) { *cell } else { 0 };
            }
        }
        for &index in &self.exceptions[self.exceptions.partition_point(|&index| index < first)..] {
            let Some(cell) = cells.get_mut((index - first) as usize) else { break };
            *cell = *cell & !CAN_ENTER | if self.space.enterable(index).is_some() { CAN_ENTER } else { 0 };
        }
    }
}

fn flags(can_enter: bool, can_start: bool, is_clear: bool) -> u8 {
    (u8::from(can_enter) * CAN_ENTER) | (u8::from(can_start) * CAN_START) | (u8::from(is_clear) * IS_CLEAR)
}
