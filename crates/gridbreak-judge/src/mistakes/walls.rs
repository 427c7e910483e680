//! The layered breadth-first search for the wall problems, with one mistake in it.

use std::collections::{HashMap, HashSet, VecDeque};

use gridbreak::Cell;

use crate::case::editable::Case;
use crate::mistakes::mistake::{Family, Mistake};
use crate::mistakes::model::{Model, NO_ROUTE, SecondLayer};

const WALL: u8 = b'1';

#[derive(Clone, Copy)]
struct State {
    cell: Cell,
    /// The walls broken so far.
    broken: u32,
    /// The length of the route as these problems count it: 1 at the start, and 1 more for each move or wait.
    length: i64,
}

/// The length of the route to the last corner, as the model counts it.
pub(super) fn search(model: Model, case: &Case, family: Family) -> i64 {
    let rules = FaultyRules::new(model, case, family);
    let mut visited = Visited::default();
    let first = State { cell: Cell::new(0, 0), broken: 0, length: 1 };
    visited.insert(&rules, first);
    let mut queue = VecDeque::from([first]);

    while let Some(state) = queue.pop_front() {
        if rules.is_goal(state) {
            return state.length;
        }
        let moves = model.neighbors(state.cell, rules.map.size()).filter_map(|cell| rules.enter(state, cell));
        for next in moves.chain(rules.wait(state)) {
            if visited.insert(&rules, next) {
                queue.push_back(next);
            }
        }
    }
    NO_ROUTE
}

/// The problem's rules, as a program with this mistake has them.
struct FaultyRules {
    model: Model,
    map: Case,
    budget: u32,
    has_night: bool,
}

impl FaultyRules {
    fn new(model: Model, case: &Case, family: Family) -> Self {
        let mut map = case.clone();
        if model.mistake == Mistake::RowsAndColumnsSwapped {
            map.cells = case.cells.concat().chunks(case.rows()).map(<[u8]>::to_vec).collect();
        }
        // boj-2206 has no budget in its input, and allows one break.
        let allowed = case.header.budget.max(1);
        let budget = match model.mistake {
            Mistake::OneBreakTooMany => allowed + 1,
            Mistake::OneBreakTooFew => allowed - 1,
            _ => allowed,
        };
        Self { model, map, budget, has_night: family == Family::WallsByDay }
    }

    fn is_goal(&self, state: State) -> bool {
        let counts = state.broken > 0 || self.model.mistake != Mistake::MustBreak;
        state.cell == self.map.size().last_cell() && counts
    }

    fn is_night(&self, state: State) -> bool {
        let parity_of_night = i64::from(self.model.mistake == Mistake::NightFirst);
        self.has_night && state.length % 2 == parity_of_night
    }

    /// The state after a move, if the program allows it.
    fn enter(&self, from: State, cell: Cell) -> Option<State> {
        let mut next = State { cell, broken: from.broken, length: from.length + 1 };
        if self.map.get(cell) != WALL {
            return Some(next);
        }
        if from.broken == self.budget {
            return None;
        }
        next.broken += 1;
        if self.is_night(from) {
            if self.model.mistake != Mistake::WaitAsOneMove {
                return None;
            }
            next.length += 1;
        }
        Some(next)
    }

    /// The state after standing still, if the program tries that.
    fn wait(&self, state: State) -> Option<State> {
        let may_wait = match self.model.mistake {
            Mistake::NoWaiting | Mistake::WaitAsOneMove => false,
            Mistake::NoWaitingInWalls => self.map.get(state.cell) != WALL,
            _ => self.has_night,
        };
        may_wait.then_some(State { length: state.length + 1, ..state })
    }

    /// The layer of the visited array that a state is marked in.
    fn layer(&self, state: State) -> u32 {
        match (self.model.mistake, self.model.second_layer) {
            (Mistake::OneVisitedFlag, _) => 0,
            (Mistake::TwoLayers, SecondLayer::AfterFirstBreak) => u32::from(state.broken > 0),
            (Mistake::TwoLayers, SecondLayer::AfterLastBreak) => u32::from(state.broken == self.budget),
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
    fn insert(&mut self, rules: &FaultyRules, state: State) -> bool {
        if rules.model.mistake == Mistake::WaitAsOneMove {
            let fewest = self.fewest_broken.entry(state.cell).or_insert(u32::MAX);
            let is_new = state.broken < *fewest;
            *fewest = state.broken.min(*fewest);
            return is_new;
        }
        self.flags.insert(Flag { cell: state.cell, layer: rules.layer(state), is_night: rules.is_night(state) })
    }
}
