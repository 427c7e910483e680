//! The plain engine: A* over the edges of the step model.
//!
//! Applies when no resource and no clock is in play. Every edge is then open to every traveler, so the
//! cheapest way to a cell is the only one that matters.

use super::astar;
use super::expander::Expander;
use crate::search::answer::{Answer, Unanswered};
use crate::search::engine::{Engine, Request};
use crate::search::first_try;
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;
use crate::space::features::{Feature, FeatureSet};

pub(in crate::search) const ENGINE: Engine = Engine {
    name: "plain",
    reason: "no resource and no clock is in play",
    supports: FeatureSet::of(&[
        Feature::Hexagons,
        Feature::LargeBody,
        Feature::OneWay,
        Feature::ThinWalls,
        Feature::Climbing,
        Feature::AverageCost,
        Feature::DiagonalSpend,
        Feature::Sources,
        Feature::Diagonals,
        Feature::CutCorners,
        Feature::Jumps,
        Feature::UnaffordableMoves,
        Feature::CostLayer,
        Feature::TileCosts,
        // With nothing to pay or wait for, opening a cell changes nothing.
        Feature::StaysOpen,
        Feature::AvoidedCells,
        Feature::OpenedCells,
        Feature::SeveralGoals,
        Feature::Reach,
        // Nothing is spent, so the curve is one point.
        Feature::Curve,
    ]),
    lays_out_area: false,
    search,
};

/// The same engine, for as long as its heuristic keeps the front narrow. It then declines.
pub(in crate::search) const WHILE_NARROW: Engine = Engine { search: search_while_narrow, ..ENGINE };

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    astar::search(request, Expander::new(request.space, usize::MAX), scratch, meter)
}

fn search_while_narrow(
    request: &Request<'_>,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Unanswered> {
    astar::search(request, Expander::new(request.space, first_try::patience(request, 1)), scratch, meter)
}
