//! The layered breadth-first search for the wall problems, with one mistake in it.

use std::collections::{HashMap, HashSet, VecDeque};

use gridbreak::Cell;

use crate::mistakes::board::Board;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;

/// The variant of [`Mistake::TwoLayers`] that moves to the second after the first break, and not after the last.
const AFTER_FIRST_BREAK: usize = 0;

#[derive(Clone, Copy)]
struct State {
    cell: Cell,
    /// The walls broken so far.
    broken: u32,
    /// The moves and waits so far.
    steps: i64,
}

/// The steps to a goal, as the model counts them.
pub(super) fn search(model: Model, board: &Board<'_>) -> Option<i64> {
    let rules = FaultyRules::new(model, board);
    let mut visited = Visited::default();
    let firsts = board.starts.iter().map(|&cell| State { cell, broken: 0, steps: 0 });
    let mut queue: VecDeque<State> = firsts.filter(|&first| visited.insert(&rules, first)).collect();

    while let Some(state) = queue.pop_front() {
        if rules.is_goal(state) {
            return Some(state.steps);
        }
        let moves = model.neighbors(state.cell, board.size).filter_map(|cell| rules.enter(state, cell));
        for next in moves.chain(rules.wait(state)) {
            if visited.insert(&rules, next) {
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
    budget: u32,
    has_night: bool,
}

impl<'a> FaultyRules<'a> {
    fn new(model: Model, board: &'a Board<'a>) -> Self {
        let allowed = board
            .rules
            .get_resources()
            .values()
            .next()
            .map_or(0, |breaks| breaks.get_start().saturating_sub(breaks.get_min()));
        let budget = match model.mistake {
            Mistake::OneBreakTooMany => allowed.saturating_add(1),
            Mistake::OneBreakTooFew => allowed.saturating_sub(1),
            _ => allowed,
        };
        // No route breaks more walls than there are cells.
        Self {
            model,
            board,
            budget: budget.min(board.size.area() as u32),
            has_night: board.rules.get_clock().is_some(),
        }
    }

    fn is_wall(&self, cell: Cell) -> bool {
        !self.board.tile(cell).get_spend().is_empty()
    }

    fn is_goal(&self, state: State) -> bool {
        let counts = state.broken > 0 || self.model.mistake != Mistake::MustBreak;
        self.board.is_goal(state.cell) && counts
    }

    fn is_night(&self, state: State) -> bool {
        let parity_of_night = i64::from(self.model.mistake != Mistake::NightFirst);
        self.has_night && state.steps % 2 == parity_of_night
    }

    /// The state after a move, if the program allows it.
    fn enter(&self, from: State, cell: Cell) -> Option<State> {
        let mut next = State { cell, broken: from.broken, steps: from.steps + 1 };
        if !self.is_wall(cell) {
            return self.board.is_open(cell).then_some(next);
        }
        if from.broken == self.budget {
            return None;
        }
        next.broken += 1;
        if self.is_night(from) {
            if self.model.mistake != Mistake::WaitAsOneMove {
                return None;
            }
            next.steps += 1;
        }
        Some(next)
    }

    /// The state after standing still, if the program tries that.
    fn wait(&self, state: State) -> Option<State> {
        let may_wait = match self.model.mistake {
            Mistake::NoWaiting | Mistake::WaitAsOneMove => false,
            Mistake::NoWaitingInWalls => !self.is_wall(state.cell),
            _ => self.has_night,
        };
        may_wait.then_some(State { steps: state.steps + 1, ..state })
    }

    /// The layer of the visited array that a state is marked in.
    fn layer(&self, state: State) -> u32 {
        match (self.model.mistake, self.model.variant) {
            (Mistake::OneVisitedFlag, _) => 0,
            (Mistake::TwoLayers, AFTER_FIRST_BREAK) => u32::from(state.broken > 0),
            (Mistake::TwoLayers, _) => u32::from(state.broken == self.budget),
            _ => state.broken,
        }
    }
}

/// What the program remembers of the states that it has queued.
#[derive(Default)]
struct Visited {
    flags: HashSet<Flag>,
    /// Programs that wait and break in one move keep this in place of flags.
    fewest_broken: HashMap<Cell, u32>,
}

#[derive(PartialEq, Eq, Hash)]
struct Flag {
    cell: Cell,
    layer: u32,
    is_night: bool,
}

impl Visited {
    /// Remembers a state, and says whether the program takes it to be new.
    fn insert(&mut self, rules: &FaultyRules<'_>, state: State) -> bool {
        if rules.model.mistake == Mistake::WaitAsOneMove {
            let fewest = self.fewest_broken.entry(state.cell).or_insert(u32::MAX);
            let is_new = state.broken < *fewest;
            *fewest = state.broken.min(*fewest);
            return is_new;
        }
        self.flags.insert(Flag { cell: state.cell, layer: rules.layer(state), is_night: rules.is_night(state) })
    }
}
