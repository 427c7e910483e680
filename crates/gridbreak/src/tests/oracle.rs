//! Dijkstra over whole states, with no pruning and none of the library's step logic.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use rustc_hash::FxHashSet;

use super::scene::{Amounts, Diagonal, HEALTH, Kind, RESOURCES, SHIELD, Scene, UNIT};
use crate::Cell;

/// The oracle gave up: the scene has too many states.
#[derive(Debug)]
pub struct TooLarge;

/// The least cost of a route, in ticks.
pub fn cost(scene: &Scene, most_states: usize) -> Result<Option<u64>, TooLarge> {
    let mut oracle = Oracle::new(scene, most_states);
    while let Some((cost, state)) = oracle.settle_next()? {
        if scene.goals.contains(&state.cell) && holds(state.levels, scene.goal_needs) {
            return Ok(Some(cost));
        }
    }
    Ok(None)
}

/// The least cost of each cell that can be reached.
pub fn reach(scene: &Scene, most_states: usize) -> Result<BTreeMap<Cell, u64>, TooLarge> {
    let mut oracle = Oracle::new(scene, most_states);
    let mut least = BTreeMap::new();
    while let Some((cost, state)) = oracle.settle_next()? {
        least.entry(state.cell).or_insert(cost);
    }
    Ok(least)
}

/// As `cost`, for a scene that is known to be small enough.
pub fn exact_cost(scene: &Scene) -> Option<u64> {
    cost(scene, usize::MAX).unwrap()
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    cell: Cell,
    phase: usize,
    levels: Amounts,
    taken: BTreeSet<Cell>,
    opened: BTreeSet<Cell>,
}

struct Move {
    offset: [i32; 2],
    cost: f64,
    fare: Amounts,
}

struct Oracle<'a> {
    scene: &'a Scene,
    most_states: usize,
    queue: BinaryHeap<Reverse<(u64, State)>>,
    settled: FxHashSet<State>,
}

fn holds(levels: Amounts, needs: Amounts) -> bool {
    levels.iter().zip(needs).all(|(&level, need)| level >= need)
}

fn ticks(cost: f64, factor: f64) -> u64 {
    (cost * UNIT as f64 * factor).round() as u64
}

fn shifted(cell: Cell, [rows, cols]: [i32; 2]) -> Cell {
    Cell::new(cell.row.wrapping_add(rows as usize), cell.col.wrapping_add(cols as usize))
}

impl<'a> Oracle<'a> {
    fn new(scene: &'a Scene, most_states: usize) -> Self {
        let mut oracle = Self { scene, most_states, queue: BinaryHeap::new(), settled: FxHashSet::default() };
        let mut first = State {
            cell: scene.start(),
            phase: 0,
            levels: scene.held,
            taken: BTreeSet::new(),
            opened: BTreeSet::new(),
        };
        oracle.pick_up(&mut first);
        oracle.queue.push(Reverse((0, first)));
        oracle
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
            for (extra, next) in self.steps(&state) {
                if !self.settled.contains(&next) {
                    self.queue.push(Reverse((cost + extra, next)));
                }
            }
            return Ok(Some((cost, state)));
        }
        Ok(None)
    }

    fn kind(&self, cell: Cell) -> Option<&'a Kind> {
        let symbol = *self.scene.rows.get(cell.row)?.as_bytes().get(cell.col)?;
        Some(&self.scene.kinds[&char::from(symbol)])
    }

    fn moves(&self, from: Cell) -> Vec<Move> {
        let scene = self.scene;
        let mut moves = Vec::new();
        for offset in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
            moves.push(Move { offset, cost: scene.straight, fare: scene.fare });
        }
        if let Some(Diagonal { cost, clear_sides }) = scene.diagonal {
            for [rows, cols] in [[1, 1], [1, -1], [-1, 1], [-1, -1]] {
                let sides = [[rows, 0], [0, cols]].map(|side| self.kind(shifted(from, side)));
                if sides.into_iter().flatten().filter(|kind| !kind.solid).count() >= clear_sides {
                    moves.push(Move { offset: [rows, cols], cost, fare: scene.fare });
                }
            }
        }
        if let Some(jump) = &scene.jump {
            moves.extend(jump.offsets.iter().map(|&offset| Move { offset, cost: jump.cost, fare: jump.spend }));
        }
        moves
    }

    fn steps(&self, state: &State) -> Vec<(u64, State)> {
        let phase = (state.phase + 1) % self.scene.phases.max(1);
        let mut steps = Vec::new();
        if let Some(cost) = self.scene.wait {
            steps.push((ticks(cost, 1.0), State { phase, ..state.clone() }));
        }
        for Move { offset, cost, fare } in self.moves(state.cell) {
            let mut next = State { cell: shifted(state.cell, offset), phase, ..state.clone() };
            if let Some(factor) = self.enter(&mut next, state.phase, fare) {
                steps.push((ticks(cost, factor), next));
            }
        }
        steps
    }

    /// Applies entering the state's cell in `phase`. Gives the cell's cost factor, if that is legal.
    fn enter(&self, state: &mut State, phase: usize, fare: Amounts) -> Option<f64> {
        let scene = self.scene;
        let kind = self.kind(state.cell)?;
        if kind.blocked || scene.avoid.contains(&state.cell) {
            return None;
        }
        let is_open = state.opened.contains(&state.cell);
        let is_in_time = kind.during.as_ref().is_none_or(|during| during.contains(&phase));
        let is_let_in = is_open || (is_in_time && holds(state.levels, kind.needs));
        if !is_let_in || !self.pay(&mut state.levels, fare) {
            return None;
        }
        self.pick_up(state);
        let index = state.cell.row * scene.cols() + state.cell.col;
        let mut bill = kind.spend;
        if let Some((resource, amounts)) = &scene.layer {
            bill[*resource] += i64::from(amounts[index]);
        }
        if !is_open && !self.pay(&mut state.levels, bill) {
            return None;
        }
        if kind.stays_open {
            state.opened.insert(state.cell);
        }
        let layer_factor = scene.costs.as_ref().map_or(1.0, |costs| costs[index]);
        Some(kind.cost.unwrap_or(1.0) * layer_factor)
    }

    fn pick_up(&self, state: &mut State) {
        let kind = self.kind(state.cell).unwrap();
        if kind.once && !state.taken.insert(state.cell) {
            return;
        }
        for (resource, level) in state.levels.iter_mut().enumerate() {
            let refilled = kind.refill[resource].max(*level);
            *level = (refilled + kind.gain[resource]).min(self.scene.max.unwrap_or(i64::MAX));
        }
    }

    fn pay(&self, levels: &mut Amounts, bill: Amounts) -> bool {
        for resource in 0..RESOURCES.len() {
            levels[resource] -= bill[resource];
        }
        let absorbed = bill[HEALTH].min(levels[SHIELD] - self.scene.min[SHIELD]).max(0);
        levels[SHIELD] -= absorbed;
        levels[HEALTH] += absorbed;
        holds(*levels, self.scene.min)
    }
}
