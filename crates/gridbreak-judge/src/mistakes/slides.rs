//! The breadth-first search over slides, with one mistake in it.

use std::collections::{HashSet, VecDeque};

use crate::mistakes::board::Board;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::{HEADINGS, Model};

/// The turns to a goal, which are one fewer than the slides.
pub(super) fn search(model: Model, board: &Board<'_>) -> Option<i64> {
    let start = *board.starts.first()?;
    let is_free = |cell| board.is_open(cell) && (cell != start || model.mistake != Mistake::StartBlocksSlides);
    let stops_on = |cell| model.mistake == Mistake::StopsWhileSliding && board.is_goal(cell);
    let mut visited = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((cell, slides)) = queue.pop_front() {
        for (axis, step) in HEADINGS {
            let mut end = cell;
            while let Some(next) = board.size.beside(end, axis, step).filter(|&next| is_free(next) && !stops_on(end)) {
                end = next;
            }
            if board.is_goal(end) {
                return Some(slides);
            }
            if visited.insert(end) {
                queue.push_back((end, slides + 1));
            }
        }
    }
    None
}
