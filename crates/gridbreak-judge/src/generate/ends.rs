//! Where a generated route starts and ends.

use gridbreak::Cell;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::problem::declaration::Problem;
use crate::problem::question::{Allowed, Place};
use crate::problem::size::Size;

/// A random goal is the farthest of up to this many cells, or most routes would be too short to need anything.
const MOST_GOAL_DRAWS: u32 = 4;

/// Where things go on a map, and how many of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placing {
    /// Endpoints in opposite corners, and as many special cells as is reasonable.
    Far,
    /// The same, with all of them beside the start, where every order of them is possible.
    Clustered,
    /// The same, with much of the map taken by those that may repeat.
    Crowded,
    /// Endpoints in opposite corners, and only the cells that the statement requires.
    Bare,
    /// Endpoints side by side, and only the cells that the statement requires.
    Near,
    /// Everything at random.
    Anywhere,
}

#[derive(Clone, Copy)]
pub(super) struct Endpoints {
    pub start: Cell,
    pub goal: Cell,
}

pub(super) fn choose_endpoints(problem: &Problem, case: &Case, placing: Placing, rng: &mut Pcg64) -> Endpoints {
    let size = case.size;
    let question = &problem.question;
    // A start on the border would be out at once. It also leaves a cell behind itself for what spreads.
    let first = if question.goal.place == Place::Outside && size.rows > 2 && size.cols > 3 {
        Cell::new(1, 2)
    } else {
        Cell::new(0, 0)
    };
    let chosen = match placing {
        Placing::Near => Endpoints { start: Cell::new(0, 0), goal: size.cells().nth(1).unwrap_or(first) },
        Placing::Anywhere => random_endpoints(size, problem.allow.inner_ends == Allowed::Yes, rng),
        _ => Endpoints { start: first, goal: size.last_cell() },
    };
    let fixed = case.ends(problem);
    let corner = |place: Place, cells: &[Cell]| matches!(place, Place::Corner { .. }).then(|| cells[0]);
    Endpoints {
        start: corner(question.start.place, &fixed.starts).unwrap_or(chosen.start),
        goal: corner(question.goal.place, &fixed.goals).unwrap_or(chosen.goal),
    }
}

pub(super) fn random_cell(size: Size, rng: &mut Pcg64) -> Cell {
    let last = size.last_cell();
    let row = rng.random_range(0..=last.row);
    let col = rng.random_range(0..=last.col);
    Cell::new(row, col)
}

fn random_endpoints(size: Size, may_be_inside: bool, rng: &mut Pcg64) -> Endpoints {
    let draws = rng.random_range(1..=MOST_GOAL_DRAWS);
    let mut draw = || loop {
        let cell = random_cell(size, rng);
        if may_be_inside || size.is_on_border(cell) {
            return cell;
        }
    };
    let start = draw();
    let distance = |cell: &Cell| cell.row.abs_diff(start.row) + cell.col.abs_diff(start.col);
    Endpoints { start, goal: (0..draws).map(|_| draw()).max_by_key(distance).unwrap_or(start) }
}
