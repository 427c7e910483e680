//! The rivals that search whole states on the wall problems. Each returns the route's length in cells.

use std::collections::VecDeque;

use pathfinding::prelude::astar;

/// What a cell of the frame spends: more than any budget.
const FRAME: u8 = u8::MAX;

/// A map inside a frame, so that no move needs a bounds check of its own.
pub struct Walls {
    /// What entering each cell takes from the budget.
    spends: Vec<u8>,
    stride: usize,
    start: usize,
    goal: usize,
    budget: u8,
    has_night: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    cell: usize,
    breaks_left: u8,
    is_night: bool,
}

impl Walls {
    /// `rows` is the text of the grid. Its newlines become the sides of the frame.
    pub fn new(rows: &[u8], cols: usize, budget: u8, has_night: bool) -> Self {
        let stride = cols + 1;
        let mut spends = vec![FRAME; stride];
        spends.extend(rows.iter().map(|&byte| if byte == b'\n' { FRAME } else { byte & 1 }));
        // The last byte is a newline.
        let goal = spends.len() - 2;
        spends.resize(spends.len() + stride, FRAME);
        Self { spends, stride, start: stride, goal, budget, has_night }
    }

    /// Breadth-first, with a visited flag for every cell, budget and phase.
    pub fn textbook(&self) -> Option<usize> {
        let budgets = usize::from(self.budget) + 1;
        let phases = if self.has_night { 2 } else { 1 };
        let mut seen = vec![false; self.spends.len() * budgets * phases];
        let mut queue = VecDeque::from([(self.first_state(), 1)]);
        while let Some((state, length)) = queue.pop_front() {
            if state.cell == self.goal {
                return Some(length);
            }
            for next in self.successors(state) {
                let layer = usize::from(next.is_night) * budgets + usize::from(next.breaks_left);
                let was_seen = std::mem::replace(&mut seen[layer * self.spends.len() + next.cell], true);
                if !was_seen {
                    queue.push_back((next, length + 1));
                }
            }
        }
        None
    }

    /// The `pathfinding` crate's A*, over whole states.
    pub fn pathfinding(&self) -> Option<usize> {
        let heuristic = |state: &State| {
            let rows = self.goal / self.stride - state.cell / self.stride;
            let cols = self.goal % self.stride - state.cell % self.stride;
            rows + cols
        };
        let successors = |&state: &State| self.successors(state).map(|next| (next, 1));
        let (_path, moves) = astar(&self.first_state(), successors, heuristic, |state| state.cell == self.goal)?;
        Some(moves + 1)
    }

    fn first_state(&self) -> State {
        State { cell: self.start, breaks_left: self.budget, is_night: false }
    }

    /// The four moves, and by night a wait.
    fn successors(&self, state: State) -> impl Iterator<Item = State> {
        let cell = state.cell;
        let around = [cell + 1, cell + self.stride, cell - 1, cell - self.stride];
        let moves = around.into_iter().filter_map(move |to| self.enter(state, to));
        let wait = state.is_night.then_some(State { is_night: false, ..state });
        moves.chain(wait)
    }

    fn enter(&self, from: State, cell: usize) -> Option<State> {
        let spend = self.spends[cell];
        let breaks_left = from.breaks_left.checked_sub(spend)?;
        if from.is_night && spend > 0 {
            return None;
        }
        Some(State { cell, breaks_left, is_night: self.has_night && !from.is_night })
    }
}
