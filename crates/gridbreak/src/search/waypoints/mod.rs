//! The label search on a small graph, in place of the grid.
//!
//! Applies with four neighbors and no clock, when all but a few cells are the same ground. Those few are the
//! *stops*. Crossing ground only costs and spends, so between two stops the shortest *leg* is the best. Pickups
//! cannot be declined, so a leg goes around every other stop. The map's size does not matter.

mod mesh;

use self::mesh::Mesh;
use super::answer::{Answer, Unanswered};
use super::engine::{Engine, Request, require};
use super::labels;
use super::labels::graph::Graph;
use super::meter::{Meter, OPERATIONS_PER_WORK};
use super::scratch::Scratch;
use super::tree::Branch;
use crate::base::cell::Cell;
use crate::query::limits::Limit;
use crate::route::itinerary::Itinerary;
use crate::rules::model::TileRule;
use crate::rules::moves::UP;
use crate::space::Space;
use crate::space::edge::Edge;
use crate::space::features::{Feature, FeatureSet};
use crate::space::stepper::{Receiver, Stepper, Successor};
use crate::space::traveler::{Past, Traveler};

pub(super) const ENGINE: Engine = Engine {
    name: "waypoints",
    reason: "a few special cells stand on uniform ground",
    supports: FeatureSet::of(&[
        Feature::TileCosts,
        Feature::Pickups,
        Feature::OncePickups,
        Feature::Needs,
        Feature::Shields,
        Feature::SeveralResources,
        Feature::MoveSpend,
        Feature::TileSpend,
        Feature::StaysOpen,
        Feature::AvoidedCells,
        Feature::OpenedCells,
        Feature::SeveralGoals,
        Feature::Curve,
    ]),
    lays_out_area: false,
    search,
};

/// Finding the legs takes time by the cube of the stops.
const MOST_STOPS: usize = 32;
/// Each kind of tile takes a scan of the map to find.
const MOST_KINDS: usize = 4 * MOST_STOPS;
/// What a step takes in the finished route, levels aside.
const BYTES_PER_STEP: usize = 20;
const TOO_MANY_STOPS: &str = "the map has too many cells with rules of their own";

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let space = request.space;
    let ground = find_ground(space)?;
    let stops = find_stops(space, ground)?;
    let pays_off = stops.len().pow(3) <= space.world.grid.area();
    require(pays_off || request.tuning.forced.is_some(), "the map is small for its special cells")?;
    let waypoints = Waypoints::new(space, ground, stops);
    // Without bounds, a search toward a goal that is walled off could go round its pickups for ever.
    require(waypoints.lead_to_goal(), "the goal is walled off")?;
    Ok(labels::search_graph(request, &waypoints, scratch, meter)?)
}

/// The rule of the commonest tile.
fn find_ground<'a>(space: &Space<'a>) -> Result<&'a TileRule, Unanswered> {
    let world = space.world;
    let kinds = (0..world.tiles.len()).filter(|&kind| world.grid.count_of(kind) > 0);
    require(kinds.count() <= MOST_KINDS, "there are too many kinds of tile")?;
    let commonest = (0..world.tiles.len()).max_by_key(|&kind| world.grid.count_of(kind)).unwrap_or(0);
    let ground = &world.tiles[commonest];
    require(ground.is_ground(), "the commonest tile is not plain ground")?;

    // Steps are paid in bulk, which would change the order of a shield's own spend and its absorbing.
    let spent = ground.spend.resources() | space.step(UP).spend.resources();
    let mut shields = spent.iter().filter_map(|resource| world.model.resources[resource].shield);
    require(!shields.any(|shield| spent.contains(shield)), "a step spends both a shield and what it shields")?;
    Ok(ground)
}

/// The endpoints and every cell that is not ground, in order.
fn find_stops(space: &Space<'_>, ground: &TileRule) -> Result<Vec<u32>, Unanswered> {
    let Space { task, world, .. } = space;
    let mut stops = vec![task.start];
    stops.extend(&task.goals);
    stops.extend(task.avoid.iter());
    for (kind, rule) in world.tiles.iter().enumerate() {
        if rule != ground {
            stops.extend(world.rare_cells(kind).ok_or(Unanswered::Declined(TOO_MANY_STOPS))?);
        }
    }
    stops.sort_unstable();
    stops.dedup();
    require(stops.len() <= MOST_STOPS, TOO_MANY_STOPS)?;
    Ok(stops)
}

struct Waypoints<'a> {
    space: &'a Space<'a>,
    ground: &'a TileRule,
    mesh: Mesh,
    /// Sorted cell indexes, and for each the legs that leave it.
    stops: Vec<u32>,
    legs: Vec<Vec<Leg<'a>>>,
}

struct Leg<'a> {
    /// The cells crossed before the last edge, and what they cost.
    ground_steps: u32,
    ground_cost: u64,
    last_edge: Edge<'a>,
}

impl<'a> Waypoints<'a> {
    fn new(space: &'a Space<'a>, ground: &'a TileRule, stops: Vec<u32>) -> Self {
        let grid = &space.world.grid;
        let cells: Vec<Cell> = stops.iter().map(|&stop| grid.cell(stop)).collect();
        let mesh = Mesh::new(&cells, grid.bottom_right());
        let step_cost = space.step(UP).cost(ground.cost * space.world.least_layer_cost);
        let mut legs = Vec::new();
        for &from in &cells {
            let ways = mesh.ways_from(from);
            let mut leaving = Vec::new();
            for &to in &cells {
                let Some(way) = ways[mesh.node(to)] else { continue };
                let ground_steps = way.steps - 1;
                let ground_cost = step_cost.saturating_mul(ground_steps.into());
                space.edges_into(grid.index(to), |edge| {
                    if edge.via == way.last_move {
                        leaving.push(Leg { ground_steps, ground_cost, last_edge: edge });
                    }
                });
            }
            legs.push(leaving);
        }
        Self { space, ground, mesh, stops, legs }
    }

    fn legs_from(&self, stop: u32) -> &[Leg<'a>] {
        match self.stops.binary_search(&stop) {
            Ok(number) => &self.legs[number],
            Err(_) => &[],
        }
    }

    fn lead_to_goal(&self) -> bool {
        let mut seen = vec![self.space.task.start];
        let mut unexpanded = seen.clone();
        while let Some(stop) = unexpanded.pop() {
            if self.space.task.is_goal(stop) {
                return true;
            }
            for leg in self.legs_from(stop) {
                if !seen.contains(&leg.last_edge.to) {
                    seen.push(leg.last_edge.to);
                    unexpanded.push(leg.last_edge.to);
                }
            }
        }
        false
    }
}

impl Graph for Waypoints<'_> {
    const IS_WORTH_BOUNDS: bool = false;

    #[inline]
    fn successors<const N: usize>(
        &self,
        stepper: &Stepper<'_, N>,
        from: &Traveler<N>,
        past: &impl Past,
        receiver: &mut impl Receiver<N>,
    ) {
        for leg in self.legs_from(from.node) {
            let mut traveler = *from;
            if stepper.pay_for_ground(self.space.step(UP), self.ground, leg.ground_steps, &mut traveler.levels) {
                stepper.cross(&leg.last_edge, &traveler, past, |successor| {
                    receiver.receive(Successor { cost: successor.cost.saturating_add(leg.ground_cost), ..successor });
                });
            }
        }
    }

    fn trace(&self, itinerary: &mut Itinerary, from: u32, to: Branch, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let grid = &self.space.world.grid;
        let leg = self.mesh.moves_backward(grid.cell(from), grid.cell(to.cell));
        // A few labels can stand for millions of steps.
        let bytes_per_step = BYTES_PER_STEP + size_of_val(self.space.start_levels.as_slice());
        meter.charge(1 + leg.len() / OPERATIONS_PER_WORK)?;
        meter.hold((itinerary.moves.len() + leg.len()) * bytes_per_step)?;
        itinerary.moves.extend(leg.into_iter().rev());
        Ok(())
    }
}
