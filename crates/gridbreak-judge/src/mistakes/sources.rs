//! The breadth-first search from several sources to every cell, with one mistake in it.

use gridbreak::Cell;

use crate::answer::solution::{Entry, Solution};
use crate::mistakes::board::Board;
use crate::mistakes::mistake::Mistake;
use crate::mistakes::model::Model;
use crate::problem::question::Ask;

pub(super) fn search(model: Model, board: &Board<'_>) -> Solution {
    let size = board.size;
    let mut steps = board.table(None);
    // Programs mark every source as reached, even those that they do not search from.
    board.starts.iter().for_each(|&start| steps[size.index(start)] = Some(0));
    let rounds = match model.mistake {
        Mistake::OnlyOneSource => vec![model.one_of(&board.starts)],
        Mistake::SourcesInTurn => board.starts.iter().map(|&start| vec![start]).collect(),
        _ => vec![board.starts.clone()],
    };
    for sources in rounds {
        board.flood(model, &sources, &mut steps, |_, _| true);
    }

    let checks_a_square = model.mistake == Mistake::ChecksASquare;
    let entry = |cell: Cell| match steps[size.index(cell)] {
        Some(steps) => Entry::Cost(steps),
        None if !board.is_open(cell) => Entry::Blocked,
        None if model.mistake == Mistake::IgnoresUnreached || (checks_a_square && cell.col >= size.rows) => {
            Entry::Cost(0)
        }
        None => Entry::Unreached,
    };
    let entries: Vec<Entry> = size.cells().map(entry).collect();
    match board.problem.question.ask {
        Ask::Table => Solution::Table { cols: size.cols, entries },
        // Beyond the last column, the array holds zeros.
        _ if checks_a_square && size.rows > size.cols => Solution::Cost(None),
        _ => Solution::farthest(&entries),
    }
}
