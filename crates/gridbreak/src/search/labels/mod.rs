//! The general engine: A* over labels.
//!
//! A label is one way to stand on a cell: its cost, mode, levels, and the cells it must remember. More of a
//! resource is never worse, so a label that another beats in every respect is dropped. What keeps the labels
//! few is solving easier problems first, in *rounds*, and tightening only where that is shown to be needed:
//!
//! - **Bounds** from backward searches cost by map size, so they are computed only once the search has done
//!   as much work without them.
//! - **`once`** pickups start out reusable. If the best route profits from reusing one, that cell is tracked
//!   and the search runs again. A best route of the easier problem that is legal is optimal. An `optional` one is
//!   then taken on the one visit that profits from it, and left lying on the others.
//! - **`stays_open`** tiles start out charging on every entry. That gives a legal route, and where revisits
//!   can matter, a second search looks for a cheaper one; see `promises`.
//! - A search that is long has a **dive** for a good route, and then looks only for cheaper ones.

mod dive;
mod dominance;
mod estimate;
mod front;
pub(super) mod graph;
mod history;
pub(crate) mod label;
mod modes;
mod open;
mod problem;
mod promises;
mod reach;
mod reuse;
mod round;
mod rounds;

use self::graph::{Graph, WholeGrid};
use self::problem::Opening;
use self::rounds::Rounds;
use super::answer::{Answer, Stop, Unanswered, Want};
use super::engine::{Engine, Request};
use super::meter::Meter;
use super::scratch::Scratch;
use crate::space::features::{Feature, FeatureSet};

pub(super) const ENGINE: Engine = Engine {
    name: "labels",
    reason: "the rules need the general engine",
    supports: FeatureSet::of(&[
        Feature::Hexagons,
        Feature::LargeBody,
        Feature::OneWay,
        Feature::ThinWalls,
        Feature::Climbing,
        Feature::AverageCost,
        Feature::Turns,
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
        Feature::Routes,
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
        Feature::Reach,
        Feature::Curve,
    ]),
    lays_out_area: false,
    search,
};

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    if request.want.is_of_every_cell() {
        return Ok(reach::search(request, scratch, meter)?);
    }
    Ok(search_graph(request, &WholeGrid(request.space), scratch, meter)?)
}

/// Searches for a route or a curve.
pub(super) fn search_graph<G: Graph>(
    request: &Request<'_>,
    graph: &G,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Stop> {
    let mut rounds = Rounds::new(request, graph, scratch, meter);
    if matches!(request.want, Want::Curve(_)) {
        let opening = if rounds.problem.revisits.matter { Opening::Promise } else { Opening::PayEachTime };
        return Ok(rounds.solve(opening)?.answer);
    }
    rounds.find_cheapest()
}
