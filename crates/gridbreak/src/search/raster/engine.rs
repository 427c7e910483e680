//! The raster as an engine. A route or a field is searched from the goals, and a reach from the start.

use super::arrows::itinerary_along;
use super::neighbors::{Flow, Neighbors};
use super::weights::{ByCenter, ByFactors, bytes_of_factors, gaits, pair_for};
use super::words::Words;
use super::{Spread, bytes};
use crate::base::paged::Paged;
use crate::query::task::Source;
use crate::search::answer::{Answer, Stop, UNREACHED, Unanswered, Want};
use crate::search::engine::{Engine, NO_ROOM, Request, require};
use crate::search::first_try;
use crate::search::meter::Meter;
use crate::search::plain::generic;
use crate::search::scratch::Scratch;
use crate::search::{backward, dense};
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};

pub(in crate::search) const ENGINE: Engine = Engine {
    name: "raster",
    reason: "a cell is the whole state, and the search is a wide one",
    supports: FeatureSet::of(&[
        Feature::Hexagons,
        Feature::LargeBody,
        Feature::AverageCost,
        Feature::DiagonalSpend,
        Feature::Sources,
        Feature::GoalCosts,
        Feature::Diagonals,
        Feature::CutCorners,
        Feature::UnaffordableMoves,
        Feature::CostLayer,
        Feature::TileCosts,
        // With nothing to pay or wait for, opening a cell changes nothing.
        Feature::StaysOpen,
        Feature::AvoidedCells,
        Feature::OpenedCells,
        Feature::SeveralGoals,
        Feature::Reach,
        Feature::Routes,
        // Nothing is spent, so the curve is one point.
        Feature::Curve,
    ]),
    lays_out_area: true,
    search,
};

const TOO_DEAR: &str = "the costs are too large for its words";

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let Request { space, want, tuning, .. } = *request;
    let Space { task, world, .. } = space;
    let keeps_routes = want.keeps_routes();
    require(!(keeps_routes && task.is_relaxed), "its routes cannot be checked against closures")?;
    let flow = if matches!(want, Want::Reach | Want::Routes) { Flow::Forward } else { Flow::Backward };
    let area = world.grid.area();
    let of_factors = if needs_factors(space, flow) { bytes_of_factors(space) } else { 0 };
    require(meter.has_room_for(bytes(area) + of_factors + if keeps_routes { area } else { 0 }), NO_ROOM)?;

    let short_answer = match want {
        Want::Field => first_try::run_briefly(&ENGINE, &backward::ENGINE, 1, request, scratch, meter)?,
        Want::Reach => first_try::run_briefly(&ENGINE, &generic::ENGINE, 1, request, scratch, meter)?,
        Want::Routes => first_try::run_briefly(&ENGINE, &dense::ENGINE, 1, request, scratch, meter)?,
        Want::Cost | Want::Route | Want::Curve(_) => {
            first_try::run(&ENGINE, &generic::WHILE_NARROW, request, scratch, meter)?
        }
    };
    if let Some(answer) = short_answer {
        return Ok(answer);
    }

    let seeds: Vec<Source> = match flow {
        Flow::Forward => task.sources().collect(),
        Flow::Backward => task.goal_sources().filter(|goal| world.fits(goal.cell)).collect(),
    };
    let spread = Spread {
        neighbors: &Neighbors::new(space, flow, tuning.simd(), meter)?,
        seeds: &seeds,
        target: (!want.is_of_every_cell()).then_some(task.start),
        max_cost: task.max_cost,
        least_edge: space.least_move_cost(),
        tuning,
    };
    let words = spread_by_cost(space, flow, &spread, meter)?.ok_or(Unanswered::Declined(TOO_DEAR))?;
    Ok(answer(request, words))
}

/// Whether the cost of an edge depends on the cell that it leads the search to.
fn needs_factors(space: &Space<'_>, flow: Flow) -> bool {
    let is_uneven = space.uses(Feature::CostLayer) || space.uses(Feature::TileCosts);
    space.uses(Feature::AverageCost) || (flow == Flow::Forward && is_uneven)
}

fn spread_by_cost(
    space: &Space<'_>,
    flow: Flow,
    spread: &Spread<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Words>, Stop> {
    let world = space.world;
    let gaits = gaits(space);
    if space.uses(Feature::AverageCost) {
        let Some(weights) = ByFactors::<true>::new(space) else { return Ok(None) };
        return spread.run(&weights, meter);
    }
    if needs_factors(space, flow) {
        let Some(weights) = ByFactors::<false>::new(space) else { return Ok(None) };
        return spread.run(&weights, meter);
    }
    if space.uses(Feature::CostLayer) {
        let pair_of = |cell: u32| pair_for(gaits, world.factor(world.rule(cell), cell));
        return spread.run(&ByCenter::OfCell(&pair_of), meter);
    }
    // Going forward, all that can be entered costs the same, but the start may be on something else.
    let tile_cost = |own: f64| if flow == Flow::Forward { space.usage.least_tile_cost } else { own };
    let pairs = world.tiles.iter().map(|rule| pair_for(gaits, tile_cost(rule.cost) * world.least_layer_cost));
    spread.run(&ByCenter::OfKind(world, pairs.collect()), meter)
}

fn answer(request: &Request<'_>, words: Words) -> Answer {
    let task = request.space.task;
    let mut answer = Answer::default();
    if request.want.is_of_every_cell() {
        answer.arrows = (request.want != Want::Reach).then(|| words.arrows());
        answer.least = Paged::from_flat(words.into_costs());
    } else if words.cost(task.start) != UNREACHED {
        let way = std::iter::successors(Some(task.start), |&cell| Some(words.parent(cell)?.0));
        answer = Answer::of_route(words.cost(task.start), itinerary_along(task, &way.collect::<Vec<u32>>()));
    }
    answer
}
