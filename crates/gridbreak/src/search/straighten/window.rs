//! Cuts stretches into windows, and writes the new route.

use super::ground::Ground;
use super::lattice::{Crossing, Lattice, Segment, turn};
use crate::base::cell::Cell;
use crate::rules::moves::{Gait, MoveId};
use crate::space::Space;
use crate::space::features::Feature;
use crate::space::topology::{direct_legs, travel};

/// The lattices of a route have about this many points in all, and `POINTS_PER_STEP` more for each step. So a short
/// route is one window, and a long one takes about as long to straighten as to replay.
const POINTS_PER_ROUTE: usize = 4096;
const POINTS_PER_STEP: usize = 6;

pub(super) struct Windows<'a> {
    space: &'a Space<'a>,
    /// The move of each direction.
    moves_by_direction: [MoveId; 8],
    most_points: usize,
    /// The number of steps can matter, and the number of diagonal ones.
    keeps_steps: bool,
    keeps_diagonals: bool,
    lattice: Lattice,
    /// The window being gathered.
    segments: Vec<Segment>,
    written: Vec<MoveId>,
}

/// What some moves add up to.
#[derive(Clone, Copy, Default)]
struct Totals {
    cost: u64,
    steps: usize,
    diagonals: usize,
}

impl<'a> Windows<'a> {
    pub(super) fn new(space: &'a Space<'a>, route_steps: usize) -> Self {
        let mut moves_by_direction = [0; 8];
        for (via, step) in (0..).zip(&space.world.model.movement.moves) {
            let Some(direction) = step.direction else { break };
            moves_by_direction[direction as usize] = via;
        }
        // A square lattice stands for twice its side in steps.
        let side = 2 * (POINTS_PER_ROUTE / route_steps.max(1) + POINTS_PER_STEP);
        let keeps_diagonals = space.uses(Feature::DiagonalSpend);
        Self {
            space,
            moves_by_direction,
            most_points: side * side,
            keeps_steps: keeps_diagonals || space.usage.is_timed || space.uses(Feature::Reopening),
            keeps_diagonals,
            lattice: Lattice::default(),
            segments: Vec::new(),
            written: Vec::with_capacity(route_steps),
        }
    }

    pub(super) fn into_moves(self) -> Vec<MoveId> {
        self.written
    }

    /// Writes a step as it is.
    pub(super) fn keep(&mut self, via: MoveId) {
        self.written.push(via);
    }

    /// Writes a stretch of `moves` from `origin`, which the move `behind` follows.
    pub(super) fn straighten(
        &mut self,
        ground: &Ground<'_>,
        mut origin: Cell,
        moves: &[MoveId],
        behind: Option<MoveId>,
    ) {
        let factor = ground.factor();
        let mut target = origin;
        let mut totals = Totals::default();
        for equal_moves in moves.chunk_by(|one, other| one == other) {
            let segment = Segment { via: equal_moves[0], count: equal_moves.len() };
            let next_target = self.end_of(target, segment);
            totals = self.with(totals, segment, factor);
            if !self.segments.is_empty() && !self.is_window(origin, next_target, totals, factor) {
                self.improve(ground, origin, target, Some(segment.via));
                // The last segment of one window also begins the next, if it can.
                origin = self.write_all_but_last(origin);
                totals = self.with(self.with(Totals::default(), self.segments[0], factor), segment, factor);
                if !self.is_window(origin, next_target, totals, factor) {
                    self.write_all();
                    origin = target;
                    totals = self.with(Totals::default(), segment, factor);
                }
            }
            self.segments.push(segment);
            target = next_target;
        }
        self.improve(ground, origin, target, behind);
        self.write_all();
    }

    fn end_of(&self, from: Cell, segment: Segment) -> Cell {
        travel(self.space.hex, from, self.space.step(segment.via), segment.count as isize)
    }

    fn with(&self, totals: Totals, Segment { via, count }: Segment, factor: f64) -> Totals {
        let step = self.space.step(via);
        Totals {
            cost: totals.cost.saturating_add(step.cost(factor).saturating_mul(count as u64)),
            steps: totals.steps + count,
            diagonals: totals.diagonals + if step.gait == Gait::Diagonal { count } else { 0 },
        }
    }

    fn legs(&self, origin: Cell, target: Cell) -> [Segment; 2] {
        let legs = direct_legs(self.space.world, origin, target);
        legs.map(|leg| Segment { via: self.moves_by_direction[leg.direction as usize], count: leg.count })
    }

    /// Whether the direct way can stand in for moves with these totals, and its lattice is small enough.
    fn is_window(&self, origin: Cell, target: Cell, totals: Totals, factor: f64) -> bool {
        let [one, other] = self.legs(origin, target);
        let direct = self.with(self.with(Totals::default(), one, factor), other, factor);
        let can_stand_in = direct.cost == totals.cost
            && direct.steps > 0
            && (!self.keeps_steps || direct.steps == totals.steps)
            && (!self.keeps_diagonals || direct.diagonals == totals.diagonals);
        can_stand_in && (one.count + 1) * (other.count + 1) <= self.most_points
    }

    /// Replaces the window's segments, if a direct way has fewer steps or fewer turns.
    fn improve(&mut self, ground: &Ground<'_>, origin: Cell, target: Cell, behind: Option<MoveId>) {
        let [first, .., last] = self.segments[..] else { return };
        let before = self.written.last().copied();
        let legs = self.legs(origin, target);
        let steps: usize = self.segments.iter().map(|segment| segment.count).sum();
        let inner_turns = self.segments.array_windows().filter(|[one, other]| one.via != other.via).count() as u32;
        let turns = turn(before, Some(first.via)) + inner_turns + turn(Some(last.via), behind);
        let is_shorter = legs[0].count + legs[1].count < steps;
        let least_turns = u32::from(legs[0].count > 0 && legs[1].count > 0);
        if !is_shorter && turns <= least_turns {
            return;
        }
        let to_beat = if is_shorter { u32::MAX } else { turns };
        let crossing = Crossing { origin, legs, before, behind };
        if let Some(better) = self.lattice.best_way(self.space, ground, &crossing, to_beat)
            && let Some(surcharge) = self.surcharge(ground, origin, target, &better)
            && Some(surcharge) == self.surcharge(ground, origin, target, &self.segments)
        {
            self.segments = better;
        }
    }

    /// What the first and the last move of a way cost beyond the same moves across the ground.
    fn surcharge(&self, ground: &Ground<'_>, origin: Cell, target: Cell, segments: &[Segment]) -> Option<i128> {
        let space = self.space;
        let of_move = |from: Cell, via: MoveId| {
            let edge = space.edge(space.neighbor(from, via)?)?;
            Some(i128::from(edge.cost()) - i128::from(space.step(via).cost(ground.factor())))
        };
        let of_first = of_move(origin, segments.first()?.via)?;
        if matches!(segments, [Segment { count: 1, .. }]) {
            return Some(of_first);
        }
        let last = segments.last()?.via;
        Some(of_first + of_move(travel(space.hex, target, space.step(last), -1), last)?)
    }

    /// Returns the cell where the last segment begins.
    fn write_all_but_last(&mut self, mut cell: Cell) -> Cell {
        let last = self.segments.pop();
        for &segment in &self.segments {
            cell = self.end_of(cell, segment);
        }
        self.write_all();
        self.segments.extend(last);
        cell
    }

    fn write_all(&mut self) {
        for Segment { via, count } in self.segments.drain(..) {
            self.written.extend(std::iter::repeat_n(via, count));
        }
    }
}
