//! Keys, doors and things to collect: a search over the few cells that matter, with what is held as bits.
//!
//! Applies when every resource is a key or a count (see `items`), so that ground costs nothing but its cost. Doors are
//! stops like any other, and a leg enters no third stop, so the graph is exact on any map, with loops or without.
//! Takes a search of the map for each stop, and then time by the sets of items that the bound cannot rule out.
//!
//! Those can be far more than the general engine's labels, which know only how many coins they hold and not which.
//! Neither is sure to be the faster, so a long search takes turns with that engine.

mod detours;
mod distances;
mod guide;
mod items;
mod legs;
mod quota;
mod roam;
mod search;
mod tour;
mod trips;

use self::items::Errand;
use self::legs::{BYTES_PER_NODE, Legs};
use self::search::Search;
use super::answer::{Answer, UNREACHED, Unanswered, Want};
use super::bounds::field::BackwardSearch;
use super::engine::{Engine, NO_ROOM, Request, require};
use super::first_try;
use super::meter::Meter;
use super::raster::neighbors::Neighbors;
use super::scratch::Scratch;
use super::{dense, labels, raster, waypoints};
use crate::query::task::{Origin, Source, Task};
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};

pub(super) const ENGINE: Engine = Engine {
    name: "keys",
    reason: "resources are only keys and counts, on a few cells",
    supports: FeatureSet::of(&[
        Feature::Hexagons,
        Feature::LargeBody,
        Feature::OneWay,
        Feature::ThinWalls,
        Feature::Climbing,
        Feature::AverageCost,
        Feature::Links,
        Feature::Portals,
        Feature::Diagonals,
        Feature::CutCorners,
        Feature::Jumps,
        Feature::CostLayer,
        Feature::TileCosts,
        Feature::Pickups,
        Feature::OncePickups,
        Feature::Needs,
        Feature::SeveralResources,
        Feature::TileSpend,
        Feature::StaysOpen,
        Feature::AvoidedCells,
        Feature::OpenedCells,
        Feature::SeveralGoals,
        Feature::Reach,
    ]),
    lays_out_area: true,
    search,
};

/// The search for one stop's legs takes about as long as this many layouts of a raster.
const LAYOUTS_PER_LEG_SEARCH: usize = 8;
/// A label takes about as long again for every this many resources.
const RESOURCES_PER_LABEL_TIME: usize = 8;
const MOST_NEEDS_FOR_LABELS: usize = 4;
/// In work. The general engine gets half as much, and begins anew each time.
const FIRST_TURN: u64 = 1 << 15;
const TURN_GROWTH: u64 = 4;

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let Request { space, want, tuning, .. } = *request;
    require(matches!(space.task.origin, Origin::Start) && space.is_start_settled, "the start has a choice to make")?;
    let errand = Errand::of(space)?;
    require(meter.has_room_for(2 * space.node_count() * BYTES_PER_NODE), NO_ROOM)?;
    let layouts = layouts_of_first_try(space, &errand);
    for slower in [&waypoints::ENGINE, &labels::ENGINE] {
        if let Some(answer) = first_try::run_briefly(&ENGINE, slower, layouts, request, scratch, meter)? {
            return Ok(answer);
        }
    }

    let legs = Legs::find(&mut BackwardSearch::new(space, tuning, &mut scratch.radix, meter)?, &errand)?;
    let search = if want == Want::Reach {
        Some(Search::for_each_stop(space.task, &errand, &legs))
    } else {
        Search::for_route(space.task, &errand, &legs)
    };
    let Some(mut search) = search else { return Ok(Answer::no_route()) };
    if let Some(answer) = take_turns(request, &mut search, scratch, meter)? {
        return Ok(answer);
    }
    if want != Want::Reach {
        return Ok(search.route());
    }
    let least = std::mem::take(&mut search.least);
    drop(search);
    spread_from_stops(request, &errand, &least, scratch, meter)
}

/// About as long as the legs would take, unless the goal needs so many things that labels have little hope.
fn layouts_of_first_try(space: &Space<'_>, errand: &Errand) -> usize {
    let resources = space.usage.live.len();
    if space.task.goal_needs.resources().len() > MOST_NEEDS_FOR_LABELS {
        errand.stops.len() / resources
    } else {
        LAYOUTS_PER_LEG_SEARCH * errand.stops.len() / resources.div_ceil(RESOURCES_PER_LABEL_TIME)
    }
}

/// Ends the search, unless the general engine answers first.
fn take_turns(
    request: &Request<'_>,
    search: &mut Search<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Option<Answer>, Unanswered> {
    let mut turn = if request.tuning.is_eager { 1 } else { FIRST_TURN };
    while !search.advance(turn, meter).map_err(|limit| search.stopped_at(limit))? {
        let other_turn = meter.beside(search.bytes(), |meter| {
            first_try::run_within(&ENGINE, &labels::ENGINE, turn / 2, request, scratch, meter)
        });
        match other_turn {
            Ok(None) => turn = turn.saturating_mul(TURN_GROWTH),
            Err(Unanswered::Stopped(theirs)) => {
                let ours = search.stopped_at(theirs.limit);
                scratch.salvage.keep(theirs);
                meter.stats.note_running(ENGINE.name, ENGINE.reason);
                return Err(ours.into());
            }
            answered => return answered,
        }
    }
    Ok(None)
}

/// The route to any other cell goes on from its last stop, over ground alone.
fn spread_from_stops(
    request: &Request<'_>,
    errand: &Errand,
    least: &[u64],
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Unanswered> {
    let max_cost = request.space.task.max_cost;
    let mut sources = Vec::new();
    for (stop, &cost) in errand.stops.iter().zip(least) {
        if cost != UNREACHED && meter.admits(cost, max_cost) {
            sources.push(Source { cell: stop.cell, cost });
        }
    }
    let mut task = Task { origin: Origin::Sources(sources), ..request.space.task.clone() };
    task.avoid.to_mut().extend(errand.stops[1..].iter().map(|stop| stop.cell));
    // The resources that these engines lack can now do nothing.
    let request = Request { space: &Space::new(&task), ..*request };
    if Neighbors::can_describe(request.space) {
        match raster::engine::ENGINE.run(&request, scratch, meter) {
            Err(Unanswered::Declined(_)) => {}
            result => return result,
        }
    }
    dense::ENGINE.run(&request, scratch, meter)
}
