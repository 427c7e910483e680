//! Keys, doors and things to collect: a search over the few cells that matter, with what is held as bits.
//!
//! Applies when every resource is a key or a count (see `items`), so that ground costs nothing but its cost. Doors are
//! stops like any other, and a leg enters no third stop, so the graph is exact on any map, with loops or without.
//! Takes a search of the map for each stop, and then time by the sets of items that the bound cannot rule out.

mod detours;
mod items;
mod legs;
mod roam;
mod search;
mod tour;
mod trips;

use self::items::Errand;
use self::legs::{BYTES_PER_NODE, Legs};
use self::search::Search;
use super::answer::{Answer, UNREACHED, Unanswered, Want};
use super::bounds::field::BackwardSearch;
use super::engine::{Engine, Request, require};
use super::first_try::{self, NO_ROOM};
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
    search,
};

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let Request { space, want, tuning, .. } = *request;
    require(matches!(space.task.origin, Origin::Start) && space.is_start_settled, "the start has a choice to make")?;
    let errand = Errand::of(space)?;
    require(meter.has_room_for(2 * space.node_count() * BYTES_PER_NODE), NO_ROOM)?;
    // A label takes time by its resources.
    let layouts = errand.stops.len() / space.usage.live.len();
    for slower in [&waypoints::ENGINE, &labels::ENGINE] {
        if let Some(answer) = first_try::run_briefly(&ENGINE, slower, layouts, request, scratch, meter)? {
            return Ok(answer);
        }
    }

    let legs = Legs::find(&mut BackwardSearch::new(space, tuning.simd(), &mut scratch.radix, meter)?, &errand)?;
    let search = Search::new(space.task, &errand, &legs, &mut scratch.radix, meter);
    if want != Want::Reach {
        return Ok(search.find_route()?);
    }
    let least = search.find_each_stop()?;
    spread_from_stops(request, &errand, &least, scratch, meter)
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
        match (raster::engine::ENGINE.search)(&request, scratch, meter) {
            Err(Unanswered::Declined(_)) => {}
            result => return result,
        }
    }
    (dense::ENGINE.search)(&request, scratch, meter)
}
