//! The layered breadth-first search for the wall problems, with one mistake in it.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{Mistake, Model};
use crate::case::Case;

pub(super) fn search(model: Model, case: &Case, has_night: bool) -> i64 {
    let mistake = model.mistake;
    let mut case = case.clone();
    if mistake == Mistake::RowsAndColumnsSwapped {
        case.cells = case.cells.concat().chunks(case.rows()).map(<[u8]>::to_vec).collect();
    }
    let budget = match (mistake, case.header.budget.max(1)) {
        (Mistake::OneBreakTooMany, budget) => budget + 1,
        (Mistake::OneBreakTooFew, budget) => budget - 1,
        (_, budget) => budget,
    };
    let is_wall = |(row, col): (usize, usize)| case.cells[row][col] == b'1';
    let (mut seen, mut fewest) = (HashSet::new(), HashMap::new());
    let mut is_new = |cell, broken: u32, count: i64| {
        let layer = match mistake {
            Mistake::OneVisitedFlag => 0,
            Mistake::TwoLayers => u32::from(if model.splits_at_last { broken == budget } else { broken > 0 }),
            Mistake::WaitAsOneMove => {
                let known = fewest.entry(cell).or_insert(u32::MAX);
                return broken < std::mem::replace(known, broken.min(*known));
            }
            _ => broken,
        };
        seen.insert((cell, layer, has_night && count % 2 == 0))
    };
    is_new((0, 0), 0, 1);
    let mut queue = VecDeque::from([((0, 0), 0, 1)]);
    while let Some((cell, broken, count)) = queue.pop_front() {
        if cell == (case.rows() - 1, case.cols() - 1) && (broken > 0 || mistake != Mistake::MustBreak) {
            return count;
        }
        let is_night = has_night && (count % 2 == 0) != (mistake == Mistake::NightFirst);
        for next in model.neighbors(&case, cell) {
            let (broken, must_wait) = (broken + u32::from(is_wall(next)), is_wall(next) && is_night);
            let arrival = count + 1 + i64::from(must_wait);
            if broken <= budget && (!must_wait || mistake == Mistake::WaitAsOneMove) && is_new(next, broken, arrival) {
                queue.push_back((next, broken, arrival));
            }
        }
        let may_wait = match mistake {
            Mistake::NoWaiting | Mistake::WaitAsOneMove => false,
            Mistake::NoWaitingInWalls => !is_wall(cell),
            _ => has_night,
        };
        if may_wait && is_new(cell, broken, count + 1) {
            queue.push_back((cell, broken, count + 1));
        }
    }
    -1
}
