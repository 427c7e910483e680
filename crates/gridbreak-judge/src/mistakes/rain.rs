//! The breadth-first search for the umbrella problem, with one mistake in it.

use std::collections::VecDeque;

use gridbreak::Cell;

use crate::mistakes::board::Board;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;

// The bits of the variant, where there is a visited layer for each umbrella.
/// The layer is the umbrella in hand, and not how many have been taken.
const LAYER_IS_LAST_UMBRELLA: usize = 1;
/// The pickup comes when a state leaves the queue, so its cell is marked in the layer before.
const MARKS_BEFORE_PICKUP: usize = 2;

#[derive(Clone, Copy)]
struct State {
    cell: Cell,
    moves: i64,
    health: i64,
    /// What is left of the umbrella in hand.
    durability: i64,
    /// A bit for each umbrella used up. It is kept only where it matters to the mistake, since taking one twice
    /// gains nothing.
    taken: u64,
    /// The visited layer of the states that follow, and of this one.
    layer: u32,
    marked_layer: u32,
}

/// The moves to the goal, as the model counts them.
pub(super) fn search(model: Model, board: &Board<'_>) -> Option<i64> {
    let umbrellas = board.size.cells().filter(|&cell| board.tile(cell).gives().next().is_some());
    let mut rules = FaultyRules { model, board, umbrellas: umbrellas.take(u64::BITS as usize).collect(), gone: 0 };
    let health =
        board.rules.get_resources().values().find(|resource| resource.get_shields().is_none())?.get_start().into();
    // For each cell, the states that were not dominated when they arrived.
    let mut fronts = board.table(Vec::new());
    let first =
        State { cell: *board.starts.first()?, moves: 0, health, durability: 0, taken: 0, layer: 0, marked_layer: 0 };
    fronts[board.size.index(first.cell)].push(first);
    let mut queue = VecDeque::from([first]);

    while let Some(state) = queue.pop_front() {
        for cell in model.neighbors(state.cell, board.size).filter(|&cell| board.is_open(cell)) {
            let next = rules.enter(state, cell);
            if !rules.is_alive(next) {
                continue;
            }
            if board.is_goal(cell) {
                return Some(next.moves);
            }
            let front = &mut fronts[board.size.index(cell)];
            if !front.iter().any(|&earlier| rules.dominates(earlier, next)) {
                front.push(next);
                queue.push_back(next);
            }
        }
    }
    None
}

/// The problem's rules, as a program with this mistake has them.
struct FaultyRules<'a> {
    model: Model,
    board: &'a Board<'a>,
    umbrellas: Vec<Cell>,
    /// A bit for each umbrella that is off the map for every route.
    gone: u64,
}

impl FaultyRules<'_> {
    /// The state after a move, dead or alive.
    fn enter(&mut self, from: State, cell: Cell) -> State {
        let mut state = State { cell, moves: from.moves + 1, ..from };
        let umbrella = self.umbrellas.iter().position(|&other| other == cell);
        if self.model.mistake == Mistake::RainBeforePickup {
            self.rain_on(&mut state, umbrella.is_some());
            self.pick_up(&mut state, umbrella);
        } else {
            self.pick_up(&mut state, umbrella);
            self.rain_on(&mut state, umbrella.is_some());
        }
        state.marked_layer = if self.model.variant & MARKS_BEFORE_PICKUP == 0 { state.layer } else { from.layer };
        state
    }

    fn pick_up(&mut self, state: &mut State, umbrella: Option<usize>) {
        let Some(number) = umbrella.filter(|number| (state.taken | self.gone) >> number & 1 == 0) else { return };
        let fresh = self.board.tile(state.cell).get_refill().values().next().map_or(0, |&amount| amount.into());
        let mistake = self.model.mistake;
        state.durability = if mistake == Mistake::UmbrellasAddUp { state.durability + fresh } else { fresh };
        match mistake {
            Mistake::UmbrellasAddUp | Mistake::LayerForEachUmbrella => state.taken |= 1 << number,
            Mistake::UmbrellaGoneForAll | Mistake::UmbrellaLayersAndGoneForAll => self.gone |= 1 << number,
            _ => {}
        }
        state.layer =
            if self.model.variant & LAYER_IS_LAST_UMBRELLA == 0 { state.layer + 1 } else { number as u32 + 1 };
    }

    fn rain_on(&self, state: &mut State, is_on_umbrella: bool) {
        let is_dry = match self.model.mistake {
            mistake if self.board.is_goal(state.cell) => mistake != Mistake::RainOnGoal,
            Mistake::NoRainOnUmbrella => is_on_umbrella,
            Mistake::NoRainOnStart => self.board.starts.contains(&state.cell),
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
        if self.model.mistake == Mistake::AliveAtZero { state.health >= 0 } else { state.health > 0 }
    }

    /// Whether the program drops `later` because `earlier` has been on the same cell.
    fn dominates(&self, earlier: State, later: State) -> bool {
        let is_as_healthy = earlier.health >= later.health;
        let lasts_as_long = earlier.health + earlier.durability >= later.health + later.durability;
        let took_no_others = earlier.taken & !later.taken == 0;
        match self.model.mistake {
            Mistake::OneVisitedFlag => true,
            Mistake::PrunesOnHealth => is_as_healthy,
            Mistake::PrunesOnSum => lasts_as_long,
            Mistake::LayerForEachUmbrella | Mistake::UmbrellaLayersAndGoneForAll => {
                earlier.marked_layer == later.marked_layer
            }
            _ => is_as_healthy && lasts_as_long && took_no_others,
        }
    }
}
