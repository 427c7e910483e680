//! Takes needless turns out of a route, without changing its cost, length or levels.
//!
//! Within a stretch of identical ground, any moves with the same sum have the same effect. So two or three
//! segments are replaced by the two direct ones, wherever those lie on the same ground and turn less.

use std::ops::Range;

use crate::base::cell::Cell;
use crate::rules::moves::{Gait, MoveId, WAIT};
use crate::space::Space;
use crate::space::features::Feature;
use crate::space::topology::{Segment, direct_segments, travel};

/// Under these, moves across the same ground can be reordered. Under any other, a route is left as it is.
const SUPPORTS: &[Feature] = &[
    Feature::Diagonals,
    Feature::CutCorners,
    Feature::Jumps,
    Feature::UnaffordableMoves,
    Feature::CostLayer,
    Feature::TileCosts,
    Feature::Pickups,
    Feature::OncePickups,
    Feature::Needs,
    Feature::Shields,
    Feature::SeveralResources,
    Feature::MoveSpend,
    Feature::TileSpend,
    Feature::SpendLayer,
    Feature::StaysOpen,
    Feature::Clock,
    Feature::Waiting,
    Feature::AvoidedCells,
    Feature::OpenedCells,
    Feature::SeveralGoals,
];

/// A pass about halves the segments of a staircase, so this is enough for any route.
const MOST_PASSES: usize = 32;
/// The most segments that are replaced at once.
const MOST_REPLACED: usize = 3;

pub(super) fn straighten(space: &Space<'_>, moves: &mut [MoveId]) {
    if !space.features.iter().all(|feature| SUPPORTS.contains(feature)) {
        return;
    }
    let mut first = 0;
    let mut origin = space.task.start_cell();
    while first < moves.len() {
        // A stretch crosses ground like the first cell that it enters, and may end on any cell.
        let mut end = first + 1;
        let mut cell = after(space, origin, moves[first]);
        let ground = Ground { space, sample: space.world.grid.index(cell) };
        if is_ordinary(space, moves[first]) && space.world.rule(ground.sample).is_ground() {
            while end < moves.len() && is_ordinary(space, moves[end]) && ground.covers(cell) {
                cell = after(space, cell, moves[end]);
                end += 1;
            }
            for _ in 0..MOST_PASSES {
                if !ground.straighten_once(moves, first..end, origin) {
                    break;
                }
            }
        }
        first = end;
        origin = cell;
    }
}

#[inline]
fn is_ordinary(space: &Space<'_>, via: MoveId) -> bool {
    via != WAIT && space.step(via).gait != Gait::Jump
}

#[inline]
fn after(space: &Space<'_>, cell: Cell, via: MoveId) -> Cell {
    if via == WAIT { cell } else { travel(cell, space.step(via), 1) }
}

fn length(segments: &[Segment]) -> usize {
    segments.iter().map(|segment| segment.count).sum()
}

fn spelled_out(segments: &[Segment]) -> impl Iterator<Item = MoveId> {
    segments.iter().flat_map(|segment| std::iter::repeat_n(segment.via, segment.count))
}

/// How often the move changes, from the one `before` some segments to the one `behind` them.
fn turns(before: Option<MoveId>, segments: &[Segment], behind: Option<MoveId>) -> usize {
    let made = segments.iter().filter(|segment| segment.count > 0).map(|segment| segment.via);
    let mut turns = 0;
    let mut previous = before;
    for via in made.chain(behind) {
        turns += usize::from(previous.is_some_and(|previous| previous != via));
        previous = Some(via);
    }
    turns
}

/// The cells on which a step does the same as on `sample`.
struct Ground<'a> {
    space: &'a Space<'a>,
    sample: u32,
}

impl Ground<'_> {
    #[inline(always)]
    fn covers(&self, cell: Cell) -> bool {
        let world = self.space.world;
        let index = world.grid.index(cell);
        let has_same_rule =
            world.kind(index) == world.kind(self.sample) || world.rule(index) == world.rule(self.sample);
        has_same_rule && !self.space.task.avoids(index) && self.has_same_layers(index)
    }

    #[inline(always)]
    fn has_same_layers(&self, index: u32) -> bool {
        let world = self.space.world;
        if let Some(costs) = world.grid.costs()
            && costs[index as usize].total_cmp(&costs[self.sample as usize]).is_ne()
        {
            return false;
        }
        world.spend_layers.is_empty() || world.layer_spend(index).eq(world.layer_spend(self.sample))
    }

    fn end_of(&self, mut cell: Cell, segments: &[Segment]) -> Cell {
        for segment in segments {
            cell = travel(cell, self.space.step(segment.via), segment.count as isize);
        }
        cell
    }

    /// One pass over a stretch of `moves` that begins at `origin`. Says whether anything changed.
    fn straighten_once(&self, moves: &mut [MoveId], stretch: Range<usize>, mut origin: Cell) -> bool {
        let mut has_changed = false;
        let mut first = stretch.start;
        // The next few segments, from the move number `first` on.
        let mut ahead: Vec<Segment> = Vec::new();
        while first < stretch.end {
            let unseen = &moves[first + length(&ahead)..stretch.end];
            for equal_moves in unseen.chunk_by(|a, b| a == b).take(MOST_REPLACED - ahead.len()) {
                ahead.push(Segment { via: equal_moves[0], count: equal_moves.len() });
            }
            let replaced = (2..=ahead.len()).rev().find(|&count| self.replace(moves, first, &ahead[..count], origin));
            has_changed |= replaced.is_some();
            let passed = replaced.unwrap_or(1);
            origin = self.end_of(origin, &ahead[..passed]);
            first += length(&ahead[..passed]);
            ahead.drain(..passed);
        }
        has_changed
    }

    /// Replaces the `old` segments, which begin at move number `first`, if the direct ones are better.
    fn replace(&self, moves: &mut [MoveId], first: usize, old: &[Segment], origin: Cell) -> bool {
        let target = self.end_of(origin, old);
        let span = first..first + length(old);
        let Some([one, other]) = direct_segments(&self.space.world.model.moves, origin, target) else { return false };
        if one.count + other.count != span.len() {
            return false;
        }
        let before = moves[..first].last().copied();
        let behind = moves.get(span.end).copied();
        for new in [[one, other], [other, one]] {
            if turns(before, &new, behind) < turns(before, old, behind) && self.can_stand_in(&new, old, origin, target)
            {
                for (slot, via) in moves[span].iter_mut().zip(spelled_out(&new)) {
                    *slot = via;
                }
                return true;
            }
        }
        false
    }

    fn can_stand_in(&self, new: &[Segment; 2], old: &[Segment], origin: Cell, target: Cell) -> bool {
        // In a corridor, the corner is in the wall. That is known without walking up to it.
        let has_corner = new[0].count > 0 && new[1].count > 0;
        if has_corner && !self.covers(self.end_of(origin, &new[..1])) {
            return false;
        }
        let new_cost = self.cost(new, origin, target);
        new_cost.is_some() && new_cost == self.cost(old, origin, target)
    }

    /// The cost of segments, if they cross only this ground on their way to `target`.
    fn cost(&self, segments: &[Segment], origin: Cell, target: Cell) -> Option<u64> {
        let mut cell = origin;
        let mut total: u64 = 0;
        for segment in segments {
            for _ in 0..segment.count {
                let edge = self.space.edge(self.space.neighbor(cell, segment.via)?)?;
                cell = edge.to_cell;
                if cell != target && !self.covers(cell) {
                    return None;
                }
                total = total.saturating_add(edge.cost());
            }
        }
        Some(total)
    }
}
