//! Dijkstra over whole states, with no pruning and none of the library's step logic.

mod steps;
pub mod terrain;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::FxHashSet;

use self::steps::State;
use super::scene::{Scene, UNIT};
use crate::Cell;

/// The oracle gave up: the scene has too many states.
#[derive(Debug)]
pub struct TooLarge;

/// The least cost of a route, in ticks.
pub fn cost(scene: &Scene, most_states: usize) -> Result<Option<u64>, TooLarge> {
    let mut oracle = Oracle::new(scene, most_states);
    while let Some((cost, state)) = oracle.settle_next()? {
        if state.may_finish(scene) {
            return Ok(Some(cost));
        }
    }
    Ok(None)
}

/// The least cost of each cell on which the traveler can stop.
pub fn reach(scene: &Scene, most_states: usize) -> Result<BTreeMap<Cell, u64>, TooLarge> {
    let mut oracle = Oracle::new(scene, most_states);
    let mut least = BTreeMap::new();
    while let Some((cost, state)) = oracle.settle_next()? {
        if state.may_stop(scene) {
            least.entry(state.cell).or_insert(cost);
        }
    }
    Ok(least)
}

/// The least cost from each cell that has a route.
pub fn field(scene: &Scene, most_states: usize) -> Result<BTreeMap<Cell, u64>, TooLarge> {
    let mut least = BTreeMap::new();
    for cell in scene.cells().filter(|&cell| terrain::fits(scene, cell)) {
        let from_there = Scene { start: (cell.row, cell.col), ..scene.clone() };
        least.extend(cost(&from_there, most_states)?.map(|cost| (cell, cost)));
    }
    Ok(least)
}

/// As `cost`, for a scene that is known to be small enough.
pub fn exact_cost(scene: &Scene) -> Option<u64> {
    cost(scene, usize::MAX).unwrap()
}

struct Oracle<'a> {
    scene: &'a Scene,
    most_states: usize,
    queue: BinaryHeap<Reverse<(u64, State)>>,
    settled: FxHashSet<State>,
}

impl<'a> Oracle<'a> {
    fn new(scene: &'a Scene, most_states: usize) -> Self {
        let queue = State::firsts(scene).into_iter().map(|first| Reverse((0, first))).collect();
        Self { scene, most_states, queue, settled: FxHashSet::default() }
    }

    /// The cheapest state that is not settled yet, with its cost.
    fn settle_next(&mut self) -> Result<Option<(u64, State)>, TooLarge> {
        while let Some(Reverse((cost, state))) = self.queue.pop() {
            let is_too_dear = self.scene.max_cost.is_some_and(|max| cost > u64::from(max) * UNIT);
            if is_too_dear || !self.settled.insert(state.clone()) {
                continue;
            }
            if self.settled.len() > self.most_states {
                return Err(TooLarge);
            }
            for (extra, next) in state.steps(self.scene) {
                if !self.settled.contains(&next) {
                    self.queue.push(Reverse((cost + extra, next)));
                }
            }
            return Ok(Some((cost, state)));
        }
        Ok(None)
    }
}
