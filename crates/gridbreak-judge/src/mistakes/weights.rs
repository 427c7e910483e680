//! The search over cells that differ in cost, with one mistake in it.

use std::collections::VecDeque;

use crate::mistakes::board::Board;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;

/// The cost to a goal, as the model finds it.
pub(super) fn search(model: Model, board: &Board<'_>) -> Option<i64> {
    let start = *board.starts.first()?;
    let pays_start = board.problem.question.charges_start && model.mistake != Mistake::ForgetsTheStart;
    let mut costs = board.table(None);
    costs[board.size.index(start)] = Some(if pays_start { board.cost(start) } else { 0 });
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for next in model.neighbors(cell, board.size).filter(|&next| board.is_open(next)) {
            let cost = costs[board.size.index(cell)]? + board.cost(next);
            let known = &mut costs[board.size.index(next)];
            if known.is_none_or(|known| cost < known && model.mistake != Mistake::FirstArrivalWins) {
                *known = Some(cost);
                queue.push_back(next);
            }
        }
    }
    board.size.cells().filter(|&cell| board.is_goal(cell)).filter_map(|goal| costs[board.size.index(goal)]).min()
}
