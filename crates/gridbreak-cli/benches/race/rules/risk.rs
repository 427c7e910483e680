//! Random cost and risk from 1 to 9, with a budget a fifth of the way from the safest route to the cheapest.

use gridbreak::{Cell, Grid, Query, Resource, Rules, World};
use pathfinding::prelude::astar;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::rules::common::{moves_to, neighbors, report, time_solve};
use crate::timing::best_of;

/// More risk than any route takes.
const AMPLE_BUDGET: u32 = 1 << 30;

pub fn run(rng: &mut Pcg64) {
    let small = Field::random(128, rng);
    let ours = time_solve(&small.world, &small.query());
    report("cost and risk, 128x128", ours, best_of(|| small.solve_with_peer()));

    let large = Field::random(512, rng);
    let ours = time_solve(&large.world, &large.query());
    println!("{:34} {:>9.1} {:9.2}", "  512x512 (too large for the peer)", ours.answer.unwrap(), ours.millis);
}

struct Field {
    side: usize,
    /// Row by row.
    costs: Vec<u32>,
    risks: Vec<u32>,
    budget: u32,
    world: World,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    cell: Cell,
    risk_left: u32,
}

impl Field {
    fn random(side: usize, rng: &mut Pcg64) -> Self {
        let costs = random_layer(side, rng);
        let risks = random_layer(side, rng);
        let world = world_of_layers(side, &costs, &risks);
        // Where a cell's cost is its risk, the cheapest route is the safest.
        let safest = risk_of_cheapest_route(&world_of_layers(side, &risks, &risks));
        let cheapest = risk_of_cheapest_route(&world);
        Self { side, costs, risks, budget: safest + (cheapest - safest) / 5, world }
    }

    fn query(&self) -> Query {
        self.world.query().unwrap().set("risk", self.budget)
    }

    fn solve_with_peer(&self) -> Option<f64> {
        let goal = Cell::new(self.side - 1, self.side - 1);
        let first = State { cell: Cell::new(0, 0), risk_left: self.budget };
        let successors = |&state: &State| neighbors(state.cell, goal).filter_map(move |cell| self.enter(state, cell));
        let heuristic = |state: &State| moves_to(goal, state.cell) as u32;
        let (_path, cost) = astar(&first, successors, heuristic, |state| state.cell == goal)?;
        Some(f64::from(cost))
    }

    /// The state after a move and the move's cost, if its risk can be afforded.
    fn enter(&self, from: State, cell: Cell) -> Option<(State, u32)> {
        let index = cell.row * self.side + cell.col;
        let risk_left = from.risk_left.checked_sub(self.risks[index])?;
        Some((State { cell, risk_left }, self.costs[index]))
    }
}

fn random_layer(side: usize, rng: &mut Pcg64) -> Vec<u32> {
    (0..side * side).map(|_| rng.random_range(1..=9)).collect()
}

fn world_of_layers(side: usize, costs: &[u32], risks: &[u32]) -> World {
    let grid = Grid::from_fn(side, side, |_| ".").unwrap();
    let grid = grid.with_costs(costs.iter().map(|&cost| cost.into()).collect()).unwrap();
    let grid = grid.with_spend("risk", risks.to_vec()).unwrap();
    World::new(grid, &Rules::new().resource("risk", Resource::new(AMPLE_BUDGET))).unwrap()
}

fn risk_of_cheapest_route(world: &World) -> u32 {
    let route = world.solve(&world.query().unwrap()).unwrap().found().unwrap();
    AMPLE_BUDGET - route.last().level("risk").unwrap()
}
