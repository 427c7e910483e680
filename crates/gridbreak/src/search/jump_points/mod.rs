//! Jump point search.
//!
//! Applies to eight neighbors with strict corners on uniform ground, when no resource and no clock is in play.
//!
//! After a diagonal move it tries that move and its two straight parts. After a straight move it goes straight on,
//! and turns only past the end of a wall beside it. Any other move either has a shortcut, or is a diagonal that
//! could have been taken one move sooner, and then its cell is reached as cheaply by a straight move. A straight
//! move is left out only where it has a shortcut. So by induction on cost, every cell is passed at its least cost,
//! whichever of several equal ways to a cell is kept.
//!
//! Only the cells where a route may turn are queued. A straight run finds the next in the world's bitmap, 64 cells
//! at a time, and a diagonal is walked in place. A world that is asked many long queries also earns landmarks, whose
//! bounds see through walls, and a table of the scans that walk diagonals; `strategy` says when.

mod bill;
pub(super) mod frontier;
mod goals;
mod guide;
mod lookup;
mod scan;
mod searcher;
mod sight;
mod strategy;
mod survey;
mod tabulate;

use std::sync::atomic::AtomicUsize;

use self::searcher::{Costs, Searcher};
use super::answer::{Answer, Unanswered};
use super::engine::{Engine, Request, require};
use super::meter::Meter;
use super::scratch::Scratch;
use crate::route::itinerary::Itinerary;
use crate::rules::moves::{MoveId, STRAIGHT, UP};
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};
use crate::world::bitmap::count_blocks;

pub(super) const ENGINE: Engine = Engine {
    name: "jump points",
    reason: "eight neighbors on uniform ground, with no resource and no clock in play",
    supports: FeatureSet::of(&[Feature::Diagonals, Feature::StaysOpen, Feature::SeveralGoals, Feature::Curve]),
    lays_out_area: false,
    search,
};

/// The diagonal moves follow the straight ones.
const FIRST_DIAGONAL: MoveId = STRAIGHT.len() as MoveId;
/// A block takes 3 KB however few of its cells are on the map. So a map may have this many blocks, and one more for
/// each `FEWEST_CELLS_PER_BLOCK` cells.
const FREE_BLOCKS: usize = 4096;
const FEWEST_CELLS_PER_BLOCK: usize = 128;

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let space = request.space;
    let costs = costs_of_moves(space)?;
    check_map(space)?;
    let bytes_added = AtomicUsize::new(0);
    let mut searcher = Searcher::new(request, space.world.bitmap(&bytes_added), costs, scratch, meter);
    let mut answer = Answer::no_route();
    if let Some(goal) = strategy::find_goal(request, &mut searcher)? {
        let moves = if request.want.needs_moves() { searcher.moves_to(goal) } else { Vec::new() };
        answer = Answer::of_route(goal.cost, Itinerary::of_moves(space.task, moves));
    }
    strategy::prepare_for_more(&mut searcher);
    Ok(answer)
}

fn costs_of_moves(space: &Space<'_>) -> Result<Costs, Unanswered> {
    require(space.uses(Feature::Diagonals), "it needs diagonal moves")?;
    let straight = space.least_cost(space.step(UP));
    let diagonal = space.least_cost(space.step(FIRST_DIAGONAL));
    require(
        straight < diagonal && diagonal < 2 * straight,
        "a diagonal must cost more than one straight move and less than two",
    )?;
    Ok(Costs { straight, diagonal })
}

/// Whether the world's bitmap can stand for the map.
fn check_map(space: &Space<'_>) -> Result<(), Unanswered> {
    let Space { world, usage, task, .. } = space;
    let mut kinds = (0..world.tiles.len()).filter(|&kind| world.grid.count_of(kind) > 0);
    require(
        kinds.all(|kind| world.tiles[kind].solid == usage.shut[kind]),
        "the solid tiles must be exactly those that cannot be entered",
    )?;
    require(!world.rule(task.start).solid, "the start is inside an obstacle")?;
    let most_blocks = FREE_BLOCKS + world.grid.area() / FEWEST_CELLS_PER_BLOCK;
    require(count_blocks(&world.grid) <= most_blocks, "the map is only a few cells wide")
}
