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

mod dominance;
mod estimate;
mod front;
pub(super) mod graph;
mod history;
mod label;
mod modes;
mod open;
mod problem;
mod promises;
mod reuse;
mod round;

use self::graph::{Graph, WholeGrid};
use self::problem::{Opening, Problem};
use self::round::{Ending, Report};
use super::answer::{Answer, Stop, Unanswered, Want};
use super::engine::{Engine, Request};
use super::meter::Meter;
use super::scratch::Scratch;
use crate::rules::amounts::MAX_RESOURCES;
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
    search,
};

/// The resources that a label can have room for. A search uses the narrowest that holds all of them.
pub(crate) const LABEL_WIDTHS: [usize; 5] = [2, 4, 8, 16, MAX_RESOURCES];

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    Ok(search_graph(request, &WholeGrid(request.space), scratch, meter)?)
}

pub(super) fn search_graph<G: Graph>(
    request: &Request<'_>,
    graph: &G,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Stop> {
    let problem = Problem::new(request, G::IS_WORTH_BOUNDS);
    let mut rounds = Rounds { problem, graph, scratch, meter };
    if !rounds.problem.revisits.matter {
        return rounds.solve(Opening::PayEachTime);
    }
    match request.want {
        Want::Reach | Want::Routes | Want::Field => rounds.solve(Opening::Remember),
        Want::Curve(_) => rounds.solve(Opening::Promise),
        Want::Cost | Want::Route => rounds.solve_and_improve(),
    }
}

struct Rounds<'a, 'm, G> {
    problem: Problem<'a>,
    graph: &'a G,
    scratch: &'a mut Scratch,
    meter: &'a mut Meter<'m>,
}

impl<G: Graph> Rounds<'_, '_, G> {
    /// Finds a route that pays on every entry, then looks for a cheaper one that goes back through open cells.
    fn solve_and_improve(&mut self) -> Result<Answer, Stop> {
        // Paying each time can cost more than the true optimum, so that search bounds nothing from below.
        let mut paying = self.solve(Opening::PayEachTime).map_err(|stop| Stop::from(stop.limit))?;
        if let Some(arrival) = paying.arrivals.first() {
            if arrival.cost == 0 {
                return Ok(paying);
            }
            self.problem.max_cost = arrival.cost - 1;
        }
        match self.solve(Opening::Promise) {
            Ok(cheaper) if cheaper.arrivals.is_empty() => Ok(paying),
            Ok(cheaper) => Ok(cheaper),
            Err(stop) => Err(Stop { best: paying.arrivals.pop().map(|arrival| arrival.itinerary), ..stop }),
        }
    }

    /// Runs rounds until one's answer holds under the real rules.
    fn solve(&mut self, opening: Opening) -> Result<Answer, Stop> {
        self.problem.opening = opening;
        let mut proved = 0;
        loop {
            let Report { ending, lower_bound } = self.run_round();
            proved = proved.max(lower_bound);
            let stop = |limit| Stop::at(limit, proved);
            match ending.map_err(stop)? {
                Ending::Answer(answer) => return Ok(answer),
                Ending::Reused(cells) => self.problem.tracked.extend(cells),
                Ending::NeedsBounds => self.problem.tighten(&mut self.scratch.radix, self.meter).map_err(stop)?,
            }
        }
    }

    fn run_round(&mut self) -> Report {
        let resources = self.problem.space.start_levels.len();
        let run = match LABEL_WIDTHS.partition_point(|&width| width < resources) {
            0 => round::run::<{ LABEL_WIDTHS[0] }, G>,
            1 => round::run::<{ LABEL_WIDTHS[1] }, G>,
            2 => round::run::<{ LABEL_WIDTHS[2] }, G>,
            3 => round::run::<{ LABEL_WIDTHS[3] }, G>,
            _ => round::run::<{ LABEL_WIDTHS[4] }, G>,
        };
        run(&self.problem, self.graph, self.scratch, self.meter)
    }
}
