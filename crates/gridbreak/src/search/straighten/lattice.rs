//! The way with the fewest turns, among all the orders in which two kinds of move can be made.

use super::ground::Ground;
use crate::base::cell::Cell;
use crate::rules::moves::MoveId;
use crate::space::Space;
use crate::space::topology::travel;

const UNREACHED: u16 = u16::MAX;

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
    turns: Vec<[u16; 2]>,
}

/// 1 if going from one move to another is a turn.
pub(super) fn turn(from: Option<MoveId>, to: Option<MoveId>) -> u16 {
    u16::from(from.zip(to).is_some_and(|(from, to)| from != to))
}

impl Lattice {
    /// The segments of the best way across the ground, if it has fewer turns than `to_beat`.
    pub(super) fn best_way(
        &mut self,
        space: &Space<'_>,
        ground: &Ground<'_>,
        crossing: &Crossing,
        to_beat: u16,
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
    fn fill(&mut self, space: &Space<'_>, ground: &Ground<'_>, crossing: &Crossing, to_beat: u16) -> bool {
        let Crossing { origin, legs, before, .. } = *crossing;
        let steps = legs.map(|leg| space.step(leg.via));
        let width = legs[1].count + 1;
        let last_point = (legs[0].count + 1) * width - 1;
        // From a point to the one before it along each leg.
        let strides = [width, 1];
        self.turns.clear();
        self.turns.resize(last_point + 1, [UNREACHED; 2]);
        self.turns[0] = legs.map(|leg| turn(before, Some(leg.via)));

        for row in 0..=legs[0].count {
            let row_start = travel(space.hex, origin, steps[0], row as isize);
            let mut is_row_reached = row == 0;
            for col in usize::from(row == 0)..width {
                let point = row * width + col;
                let mut turns = [UNREACHED; 2];
                for (leg, has_previous) in [row > 0, col > 0].into_iter().enumerate() {
                    if has_previous {
                        let previous = self.turns[point - strides[leg]];
                        turns[leg] = previous[leg].min(previous[1 - leg].saturating_add(1));
                    }
                }
                if turns[0].min(turns[1]) >= to_beat {
                    continue;
                }
                let cell = travel(space.hex, row_start, steps[1], col as isize);
                if !space.world.grid.contains(cell) || (point != last_point && !ground.covers(cell)) {
                    continue;
                }
                for leg in 0..2 {
                    if turns[leg] < to_beat && space.is_clear_onto(cell, steps[leg]) {
                        self.turns[point][leg] = turns[leg];
                        is_row_reached = true;
                    }
                }
            }
            if !is_row_reached {
                return false;
            }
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
