//! The way with the fewest turns, among all the orders in which two kinds of move can be made.

use super::ground::Ground;
use crate::base::cell::Cell;
use crate::rules::moves::MoveId;
use crate::space::Space;
use crate::space::topology::{index_offset, travel};

const UNREACHED: u32 = u32::MAX;

/// A move, and how many times it is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Segment {
    pub via: MoveId,
    pub count: usize,
}

/// A way to find, and the moves that come before it and behind it.
pub(super) struct Crossing {
    pub origin: Cell,
    pub legs: [Segment; 2],
    pub before: Option<MoveId>,
    pub behind: Option<MoveId>,
}

/// A point stands for having made so many moves of each leg.
#[derive(Default)]
pub(super) struct Lattice {
    /// For each point, row by row: the fewest turns with which it is reached by a move of each leg.
    turns: Vec<[u32; 2]>,
}

/// 1 if going from one move to another is a turn.
pub(super) fn turn(from: Option<MoveId>, to: Option<MoveId>) -> u32 {
    u32::from(from.zip(to).is_some_and(|(from, to)| from != to))
}

impl Lattice {
    /// The segments of the best way across the ground, if it has fewer turns than `to_beat`.
    pub(super) fn best_way(
        &mut self,
        space: &Space<'_>,
        ground: &Ground<'_>,
        crossing: &Crossing,
        to_beat: u32,
    ) -> Option<Vec<Segment>> {
        let Crossing { legs, behind, .. } = *crossing;
        if !self.fill(space, ground, crossing, to_beat) {
            return None;
        }
        let at_end = self.turns.last()?;
        let in_all = |leg: usize| at_end[leg].saturating_add(turn(Some(legs[leg].via), behind));
        let last_leg = usize::from(in_all(1) < in_all(0));
        (in_all(last_leg) < to_beat).then(|| self.trace(legs, last_leg))
    }

    /// Says whether the last row is reached with fewer turns than `to_beat`.
    fn fill(&mut self, space: &Space<'_>, ground: &Ground<'_>, crossing: &Crossing, to_beat: u32) -> bool {
        let Crossing { legs, before, .. } = *crossing;
        let width = legs[1].count + 1;
        self.turns.clear();
        self.turns.resize((legs[0].count + 1) * width, [UNREACHED; 2]);
        self.turns[0] = legs.map(|leg| turn(before, Some(leg.via)));

        // The points of a row that come before this one cannot beat it any more.
        let mut first_col = 0;
        for row in 0..=legs[0].count {
            let (earlier, rest) = self.turns.split_at_mut(row * width);
            let points = &mut rest[..width];
            bar_points(space, ground, crossing, row, first_col, points);
            if row == 0 {
                spread_along_first_row(points);
            } else {
                spread(&earlier[earlier.len() - width..][first_col..], &mut points[first_col..]);
            }
            let can_beat = |point: &[u32; 2]| point[0].min(point[1]) < to_beat;
            let Some(skipped) = points[first_col..].iter().position(can_beat) else { return false };
            first_col += skipped;
        }
        true
    }

    fn trace(&self, legs: [Segment; 2], mut leg: usize) -> Vec<Segment> {
        let strides = [legs[1].count + 1, 1];
        let mut segments: Vec<Segment> = Vec::new();
        let mut point = self.turns.len() - 1;
        while point > 0 {
            match segments.last_mut() {
                Some(segment) if segment.via == legs[leg].via => segment.count += 1,
                _ => segments.push(Segment { via: legs[leg].via, count: 1 }),
            }
            let turns = self.turns[point][leg];
            point -= strides[leg];
            if self.turns[point][leg] != turns {
                leg = 1 - leg;
            }
        }
        segments.reverse();
        segments
    }
}

/// From `first_col` on, gives each point of a row 0 for each leg that may enter it, and `UNREACHED` for the others.
#[inline]
fn bar_points(
    space: &Space<'_>,
    ground: &Ground<'_>,
    crossing: &Crossing,
    row: usize,
    first_col: usize,
    points: &mut [[u32; 2]],
) {
    let Crossing { origin, legs, .. } = *crossing;
    let grid = &space.world.grid;
    let steps = legs.map(|leg| space.step(leg.via));
    let row_start = travel(space.hex, origin, steps[0], row as isize);
    // The origin is no point to enter.
    let first_col = first_col.max(usize::from(row == 0));
    let cell_at = |col: usize| travel(space.hex, row_start, steps[1], col as isize);
    let entries = |cell: Cell| steps.map(|step| bar_unless(space.is_clear_onto(cell, step)));
    if space.hex.is_none() && steps.iter().all(|step| space.is_always_clear(step)) {
        let stride = index_offset(grid, steps[1]);
        let line = (first_col..points.len()).map(|col| (grid.index(row_start) as isize + stride * col as isize) as u32);
        ground.test_each(line.zip(&mut points[first_col..]), |point, is_ground| *point = [bar_unless(is_ground); 2]);
    } else {
        for (col, point) in points.iter_mut().enumerate().skip(first_col) {
            let cell = cell_at(col);
            if grid.contains(cell) && ground.covers(cell) {
                *point = entries(cell);
            }
        }
    }
    // The target need not be ground.
    if row == legs[0].count {
        points[legs[1].count] = entries(cell_at(legs[1].count));
    }
}

#[inline(always)]
fn bar_unless(is_open: bool) -> u32 {
    if is_open { 0 } else { UNREACHED }
}

fn spread_along_first_row(points: &mut [[u32; 2]]) {
    for col in 1..points.len() {
        points[col] = [UNREACHED, go_on(points[col - 1], 1) | points[col][1]];
    }
}

/// Has no branches, since walls lie at random.
#[inline]
fn spread(above: &[[u32; 2]], points: &mut [[u32; 2]]) {
    let mut previous = [UNREACHED; 2];
    for (point, &above) in points.iter_mut().zip(above) {
        *point = [go_on(above, 0) | point[0], go_on(previous, 1) | point[1]];
        previous = *point;
    }
}

/// The fewest turns with which a point is left along a leg.
#[inline(always)]
fn go_on(turns: [u32; 2], leg: usize) -> u32 {
    turns[leg].min(turns[1 - leg].saturating_add(1))
}
