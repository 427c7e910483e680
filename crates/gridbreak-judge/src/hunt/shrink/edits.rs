//! Candidates that are simpler than a case, but of the same size. They may need repair, and may not be valid.

use gridbreak::{Cell, Solver};

use crate::case::editable::Case;
use crate::generate::tighten::{Thresholds, thresholds};
use crate::problem::declaration::Problem;

/// Up to this many cells, finer and costlier changes are tried.
const MOST_SMALL_CELLS: usize = 2000;

pub(super) fn is_small(case: &Case) -> bool {
    case.area() <= MOST_SMALL_CELLS
}

/// A changed map with its budget as it was, and then at its new thresholds. A failure often depends on a tight
/// budget, and most changes loosen it.
pub(super) fn retightened(problem: &Problem, mut case: Case) -> Vec<Case> {
    case.repair(problem);
    let mut budgets = vec![case.header.budget];
    if is_small(&case)
        && let Some(Thresholds { any_route, best_route }) = thresholds(problem, &case, &mut Solver::new())
    {
        budgets.extend([any_route, any_route.saturating_sub(1), best_route]);
    }
    let mut candidates = Vec::new();
    for budget in budgets {
        case.header.budget = budget;
        candidates.push(case.clone());
    }
    candidates
}

/// The walls and the special cells.
pub(super) fn occupied_cells(problem: &Problem, case: &Case) -> Vec<Cell> {
    case.all_cells().filter(|&cell| case.get(cell) != problem.floor()).collect()
}

pub(super) fn cleared(problem: &Problem, case: &Case, cells: &[Cell]) -> Case {
    let mut cleared = case.clone();
    for &cell in cells {
        cleared.put(cell, problem.floor());
    }
    cleared
}

/// As [`cleared`], but a letter takes every cell of that letter with it, in either case. A key can only go together
/// with its lock.
pub(super) fn cleared_with_partners(problem: &Problem, case: &Case, cells: &[Cell]) -> Case {
    let letters: Vec<u8> = cells.iter().map(|&cell| case.get(cell)).filter(u8::is_ascii_alphabetic).collect();
    let mut cleared = cleared(problem, case, cells);
    for symbol in cleared.cells.iter_mut().flatten() {
        if letters.iter().any(|letter| letter.eq_ignore_ascii_case(symbol)) {
            *symbol = problem.floor();
        }
    }
    cleared
}

/// The case without each of its items in turn.
pub(super) fn with_one_item_dropped(case: Case) -> impl Iterator<Item = Case> {
    (0..case.header.items.len()).map(move |index| {
        let mut candidate = case.clone();
        candidate.header.items.remove(index);
        candidate
    })
}

/// A number of a case that can be lowered.
#[derive(Clone, Copy)]
enum Number {
    Budget,
    Extra,
    ItemAmount { index: usize },
}

/// From the boldest to the most careful.
const LOWERINGS: [fn(u32) -> u32; 3] = [|_| 0, |value| value / 2, |value| value.saturating_sub(1)];

/// The case with each of its numbers lowered in turn, in each way.
pub(super) fn with_one_number_lowered(case: Case) -> impl Iterator<Item = Case> {
    let mut numbers = vec![Number::Budget, Number::Extra];
    numbers.extend((0..case.header.items.len()).map(|index| Number::ItemAmount { index }));
    numbers.into_iter().flat_map(move |number| LOWERINGS.map(|lower| lowered(&case, number, lower)))
}

fn lowered(case: &Case, number: Number, lower: fn(u32) -> u32) -> Case {
    let mut candidate = case.clone();
    let value = match number {
        Number::Budget => &mut candidate.header.budget,
        Number::Extra => &mut candidate.header.extra,
        Number::ItemAmount { index } => &mut candidate.header.items[index].amount,
    };
    *value = lower(*value);
    candidate
}

/// The case with one cell's symbol moved a step up, and a step left, where there is floor.
pub(super) fn slides(problem: &Problem, case: &Case, from: Cell) -> Vec<Case> {
    let above = Cell::new(from.row.wrapping_sub(1), from.col);
    let left = Cell::new(from.row, from.col.wrapping_sub(1));
    let mut candidates = Vec::new();
    for to in [above, left] {
        if case.contains(to) && case.get(to) == problem.floor() {
            let mut candidate = case.clone();
            candidate.put(to, case.get(from));
            candidate.put(from, problem.floor());
            candidates.push(candidate);
        }
    }
    candidates
}
