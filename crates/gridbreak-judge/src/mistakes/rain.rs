//! The breadth-first search for the umbrella problem, with one mistake in it.

use std::collections::VecDeque;

use gridbreak::Cell;

use crate::case::editable::Case;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::{Model, NO_ROUTE};

const START: u8 = b'S';
const GOAL: u8 = b'E';
const UMBRELLA: u8 = b'U';
const FLOOR: u8 = b'.';

#[derive(Clone, Copy)]
struct State {
    cell: Cell,
    moves: i64,
    health: i64,
    /// What is left of the umbrella in hand.
    durability: i64,
    /// A bit for each umbrella used up. It is kept only when umbrellas add up, since otherwise taking one twice
    /// gains nothing.
    taken: u32,
}

/// The moves to the goal, as the model counts them.
pub(super) fn search(model: Model, case: &Case) -> i64 {
    let mut rules = FaultyRules { mistake: model.mistake, map: case.clone(), umbrellas: case.find(UMBRELLA) };
    // For each cell, the states that were not dominated when they arrived.
    let mut fronts = vec![vec![Vec::new(); case.cols()]; case.rows()];
    let mut queue = VecDeque::new();
    for cell in case.find(START) {
        let first = State { cell, moves: 0, health: case.header.budget.into(), durability: 0, taken: 0 };
        fronts[cell.row][cell.col].push(first);
        queue.push_back(first);
    }

    while let Some(state) = queue.pop_front() {
        for cell in model.neighbors(state.cell, case.size()) {
            let next = rules.enter(state, cell);
            if !rules.is_alive(next) {
                continue;
            }
            if case.get(cell) == GOAL {
                return next.moves;
            }
            let front = &mut fronts[cell.row][cell.col];
            if !front.iter().any(|&earlier| rules.dominates(earlier, next)) {
                front.push(next);
                queue.push_back(next);
            }
        }
    }
    NO_ROUTE
}

/// The problem's rules, as a program with this mistake has them.
struct FaultyRules {
    mistake: Mistake,
    /// A copy, because one mistake erases umbrellas from it.
    map: Case,
    umbrellas: Vec<Cell>,
}

impl FaultyRules {
    /// The state after a move, dead or alive.
    fn enter(&mut self, from: State, cell: Cell) -> State {
        let mut state = State { cell, moves: from.moves + 1, ..from };
        if self.mistake == Mistake::RainBeforePickup {
            self.rain_on(&mut state);
            self.pick_up(&mut state);
        } else {
            self.pick_up(&mut state);
            self.rain_on(&mut state);
        }
        if self.mistake == Mistake::UmbrellaGoneForAll && self.map.get(cell) == UMBRELLA {
            self.map.put(cell, FLOOR);
        }
        state
    }

    fn pick_up(&self, state: &mut State) {
        if self.map.get(state.cell) != UMBRELLA {
            return;
        }
        let new_durability = i64::from(self.map.header.extra);
        if self.mistake != Mistake::UmbrellasAddUp {
            state.durability = new_durability;
        } else if let Some(number) = self.umbrellas.iter().position(|&cell| cell == state.cell) {
            let bit = 1 << number;
            if state.taken & bit == 0 {
                state.taken |= bit;
                state.durability += new_durability;
            }
        }
    }

    fn rain_on(&self, state: &mut State) {
        let is_dry = match self.map.get(state.cell) {
            GOAL => self.mistake != Mistake::RainOnGoal,
            UMBRELLA => self.mistake == Mistake::NoRainOnUmbrella,
            START => self.mistake == Mistake::NoRainOnStart,
            _ => false,
        };
        if is_dry {
            return;
        }
        if state.durability > 0 {
            state.durability -= 1;
        } else {
            state.health -= 1;
        }
    }

    fn is_alive(&self, state: State) -> bool {
        if self.mistake == Mistake::AliveAtZero { state.health >= 0 } else { state.health > 0 }
    }

    /// Whether the program drops `later` because `earlier` has been on the same cell.
    fn dominates(&self, earlier: State, later: State) -> bool {
        let is_as_healthy = earlier.health >= later.health;
        let lasts_as_long = earlier.health + earlier.durability >= later.health + later.durability;
        let took_no_others = earlier.taken & !later.taken == 0;
        match self.mistake {
            Mistake::OneVisitedFlag => true,
            Mistake::PrunesOnHealth => is_as_healthy,
            Mistake::PrunesOnSum => lasts_as_long,
            _ => is_as_healthy && lasts_as_long && took_no_others,
        }
    }
}
