//! The search where turning costs, with one mistake in it.

use std::collections::{HashMap, VecDeque};

use gridbreak::Cell;

use crate::mistakes::board::Board;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::{HEADINGS, Heading, Model};

// Variants of a search that keeps one cost for each cell. The first takes only cheaper states, from a plain queue.
const KEEPS_TIES: usize = 1;
const CHEAPEST_FIRST: usize = 2;
/// The variant in which the first move is a turn whichever way it goes. The others face one of the headings.
const ALWAYS_A_TURN: usize = HEADINGS.len();

#[derive(Clone, Copy)]
struct State {
    cell: Cell,
    heading: Option<Heading>,
    cost: i64,
}

/// The cost to a goal, as the model finds it.
pub(super) fn search(model: Model, board: &Board<'_>) -> Option<i64> {
    let heading = HEADINGS.get(model.variant).copied().filter(|_| model.mistake == Mistake::FirstMoveIsATurn);
    let first = State { cell: *board.starts.first()?, heading, cost: 0 };
    let mut memory = Memory { model, by_heading: HashMap::new(), by_cell: HashMap::from([(first.cell, 0)]) };
    let mut queue = VecDeque::from([first]);
    let is_cheapest_first = model.mistake == Mistake::OneCostForAllHeadings && model.variant == CHEAPEST_FIRST;
    let mut best: Option<i64> = None;

    while let Some(state) = queue.pop_front() {
        if board.is_goal(state.cell) {
            best = Some(best.map_or(state.cost, |best| best.min(state.cost)));
            continue;
        }
        for (heading, cell) in model.moves(state.cell, board.size).filter(|&(_, cell)| board.is_open(cell)) {
            let Some(turn) = cost_of_turn(model, board, state, heading) else { continue };
            let next = State { cell, heading: Some(heading), cost: state.cost + turn + board.cost(cell) };
            if memory.insert(next) {
                let position = if is_cheapest_first {
                    queue.partition_point(|other| other.cost <= next.cost)
                } else {
                    queue.len()
                };
                queue.insert(position, next);
            }
        }
    }
    best
}

/// `None` if the program does not take it.
fn cost_of_turn(model: Model, board: &Board<'_>, from: State, to: Heading) -> Option<i64> {
    let turns = board.rules.get_movement().get_turns();
    let cost = turns.get_cost().and_then(|costs| costs.first()).map_or(0, |&cost| cost as i64);
    let is_first_move = from.cost == 0 && board.starts.contains(&from.cell);
    let needs_a_spot = !turns.get_spend().is_empty() && model.mistake != Mistake::TurnsAnywhere;
    match from.heading {
        None if model.mistake == Mistake::FirstMoveIsATurn && model.variant == ALWAYS_A_TURN => Some(cost),
        None => Some(0),
        Some(heading) if heading == to => Some(0),
        Some(_) if is_first_move && model.mistake == Mistake::FirstMoveIsATurn => Some(cost),
        Some((axis, _)) if axis == to.0 => None,
        Some(_) => (!needs_a_spot || board.tile(from.cell).gives().next().is_some()).then_some(cost),
    }
}

/// What the program remembers of the states that it has queued.
struct Memory {
    model: Model,
    by_heading: HashMap<(Cell, Option<Heading>), i64>,
    by_cell: HashMap<Cell, i64>,
}

impl Memory {
    /// Remembers a state, and says whether the program queues it.
    fn insert(&mut self, State { cell, heading, cost }: State) -> bool {
        let of_heading = self.by_heading.get(&(cell, heading)).copied();
        let of_cell = self.by_cell.get(&cell).copied();
        let beats = |known: Option<i64>| known.is_none_or(|known| cost < known);
        let is_queued = match self.model.mistake {
            Mistake::OneVisitedFlag => of_cell.is_none(),
            Mistake::FirstArrivalWins => of_heading.is_none(),
            // A tie in the same heading would only repeat what was done.
            Mistake::OneCostForAllHeadings if self.model.variant == KEEPS_TIES => {
                beats(of_cell) || (of_cell == Some(cost) && beats(of_heading))
            }
            Mistake::OneCostForAllHeadings => beats(of_cell),
            _ => beats(of_heading),
        };
        if is_queued {
            self.by_heading.insert((cell, heading), cost);
            self.by_cell.insert(cell, cost);
        }
        is_queued
    }
}
