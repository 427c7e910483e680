//! Takes needless turns and steps out of a route, without changing its cost or making it hold less.
//!
//! A route is cut into *stretches* of ordinary moves across identical ground. There, any moves with the same sum
//! have the same effect. A *window* is a part of a stretch that costs what the direct way between its ends would.
//! It is replaced by the way with the fewest turns among all that are as direct.

mod ground;
mod lattice;
mod window;

use self::ground::Ground;
use self::window::Windows;
use crate::base::cell::Cell;
use crate::route::itinerary::Itinerary;
use crate::rules::moves::{FIRST_LINK, MoveId, PORTAL, WAIT};
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};
use crate::space::topology::travel;

/// Under these, moves across the same ground can be reordered. Under any other, a route is left as it is.
const SUPPORTS: FeatureSet = FeatureSet::of(&[
    Feature::Hexagons,
    Feature::LargeBody,
    Feature::OneWay,
    Feature::ThinWalls,
    Feature::Climbing,
    Feature::AverageCost,
    Feature::Ice,
    Feature::Links,
    Feature::Portals,
    Feature::Switches,
    Feature::Vias,
    Feature::Closures,
    Feature::Reopening,
    Feature::GatedWaits,
    Feature::OptionalPickups,
    Feature::DiagonalSpend,
    Feature::Sources,
    Feature::GoalCosts,
    Feature::GatesStayOpen,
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
]);

pub(crate) fn straighten(space: &Space<'_>, itinerary: &mut Itinerary) {
    // Where two kinds of move pay differently, their order can decide what a shield has left.
    let order_matters = space.uses(Feature::DiagonalSpend) && space.uses(Feature::Shields);
    if order_matters || SUPPORTS.refusal(space.features).is_some() {
        return;
    }
    let moves = &itinerary.moves;
    let has_one_turn_at_most = moves.chunk_by(|one, other| one == other).nth(2).is_none();
    if has_one_turn_at_most && space.hex.is_none() && !space.uses(Feature::Diagonals) {
        return;
    }
    let mut exits = itinerary.exits.iter().copied();
    let mut windows = Windows::new(space, moves.len());
    let mut origin = space.world.grid.cell(itinerary.start);
    let mut first = 0;
    while first < moves.len() {
        if let Some(Stretch { ground, end, last_cell }) = Stretch::find(space, moves, first, origin) {
            windows.straighten(&ground, origin, &moves[first..end], moves.get(end).copied());
            first = end;
            origin = last_cell;
        } else {
            windows.keep(moves[first]);
            origin = after(space, origin, moves[first], &mut exits);
            first += 1;
        }
    }
    itinerary.moves = windows.into_moves();
}

/// Moves that cross ground like the first cell that they enter, and may end on any cell that is not slippery.
struct Stretch<'a> {
    ground: Ground<'a>,
    /// The number of the move after the last.
    end: usize,
    last_cell: Cell,
}

impl<'a> Stretch<'a> {
    /// The stretch that begins with the move number `first`, if it has at least one.
    #[inline]
    fn find(space: &'a Space<'a>, moves: &[MoveId], first: usize, origin: Cell) -> Option<Self> {
        let is_slippery = |cell: Cell| space.world.rule(space.world.grid.index(cell)).slippery;
        let mut cell = after_ordinary(space, origin, moves[first])?;
        let ground = Ground::like(space, cell).filter(|_| !is_slippery(origin))?;
        let mut end = first + 1;
        while let Some(next) = moves.get(end).and_then(|&via| after_ordinary(space, cell, via)) {
            let is_ground = ground.covers(next);
            if !is_ground && is_slippery(next) {
                break;
            }
            cell = next;
            end += 1;
            if !is_ground {
                break;
            }
        }
        Some(Self { ground, end, last_cell: cell })
    }
}

#[inline(always)]
fn after_ordinary(space: &Space<'_>, cell: Cell, via: MoveId) -> Option<Cell> {
    let step = space.world.model.movement.moves.get(usize::from(via))?;
    step.direction.map(|_| travel(space.hex, cell, step, 1))
}

fn after(space: &Space<'_>, cell: Cell, via: MoveId, exits: &mut impl Iterator<Item = u32>) -> Cell {
    let grid = &space.world.grid;
    let to = match via {
        WAIT => None,
        PORTAL => exits.next(),
        FIRST_LINK.. => space.world.links.hop(grid.index(cell), via).map(|hop| hop.to),
        _ => return travel(space.hex, cell, space.step(via), 1),
    };
    to.map_or(cell, |to| grid.cell(to))
}
