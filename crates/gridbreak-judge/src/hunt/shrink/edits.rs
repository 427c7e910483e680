//! Candidates that are simpler than a case, but of the same size. They may need repair, and may not be valid.

use gridbreak::{Cell, Solver};

use crate::case::editable::Case;
use crate::generate::tighten::{Thresholds, thresholds};
use crate::problem::alphabet::{Alphabet, Symbol};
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
    let mut budgets = vec![case.budget(problem)];
    if is_small(&case)
        && let Some(Thresholds { any_route, best_route }) = thresholds(problem, &case, &mut Solver::new())
    {
        budgets.extend([any_route, any_route.saturating_sub(1), best_route]);
    }
    let mut candidates = Vec::new();
    for budget in budgets {
        case.set_budget(problem, budget);
        candidates.push(case.clone());
    }
    candidates
}

/// The walls and the special cells.
pub(super) fn occupied_cells(problem: &Problem, case: &Case) -> Vec<Cell> {
    case.size.cells().filter(|&cell| case.get(cell) != problem.alphabet.floor()).collect()
}

pub(super) fn cleared(problem: &Problem, case: &Case, cells: &[Cell]) -> Case {
    let mut cleared = case.clone();
    for &cell in cells {
        cleared.put(cell, problem.alphabet.floor());
    }
    cleared
}

/// As [`cleared`], but a key takes its lock with it, and a lock its key.
pub(super) fn cleared_with_partners(problem: &Problem, case: &Case, cells: &[Cell]) -> Case {
    let mut all = cells.to_vec();
    for pair in problem.alphabet.keys() {
        if cells.iter().any(|&cell| pair.contains(&case.get(cell))) {
            all.extend(pair.iter().flat_map(|&symbol| case.find(symbol)));
        }
    }
    cleared(problem, case, &all)
}

/// The case without half of its items, and without each of them in turn.
pub(super) fn with_items_dropped(case: Case) -> impl Iterator<Item = Case> {
    let count = case.header.items.len();
    let single = (0..count).map(|index| index..index + 1);
    [0..count / 2, count / 2..count].into_iter().chain(single).map(move |dropped| {
        let mut candidate = case.clone();
        candidate.header.items.drain(dropped);
        candidate
    })
}

/// A number of a case that can be lowered.
#[derive(Clone, Copy)]
enum Number {
    Amount {
        index: usize,
    },
    ItemAmount {
        index: usize,
    },
    /// A cell of a grid of values, which counts from the least allowed.
    Value {
        index: usize,
        least: Symbol,
    },
}

/// From the boldest to the most careful.
const LOWERINGS: [fn(u32) -> u32; 3] = [|_| 0, |value| value / 2, |value| value.saturating_sub(1)];

/// The case with each of its numbers lowered in turn, in each way.
pub(super) fn with_one_number_lowered(problem: &Problem, case: Case) -> impl Iterator<Item = Case> {
    let mut numbers: Vec<_> = problem.amounts().map(|index| Number::Amount { index }).collect();
    numbers.extend((0..case.header.items.len()).map(|index| Number::ItemAmount { index }));
    if matches!(problem.alphabet, Alphabet::Values(_)) && is_small(&case) {
        numbers.extend((0..case.area()).map(|index| Number::Value { index, least: problem.alphabet.floor() }));
    }
    numbers.into_iter().flat_map(move |number| LOWERINGS.map(|lower| lowered(&case, number, lower)))
}

fn lowered(case: &Case, number: Number, lower: fn(u32) -> u32) -> Case {
    let mut candidate = case.clone();
    match number {
        Number::Amount { index } => candidate.header.amounts[index] = lower(case.header.amounts[index]),
        Number::ItemAmount { index } => candidate.header.items[index].amount = lower(case.header.items[index].amount),
        Number::Value { index, least } => {
            candidate.cells[index] = least + lower(case.cells[index].abs_diff(least)) as Symbol;
        }
    }
    candidate
}

/// The case with one cell's symbol moved a step up, and a step left, where there is floor.
pub(super) fn slides(problem: &Problem, case: &Case, from: Cell) -> Vec<Case> {
    let above = Cell::new(from.row.wrapping_sub(1), from.col);
    let left = Cell::new(from.row, from.col.wrapping_sub(1));
    let mut candidates = Vec::new();
    for to in [above, left] {
        if case.size.contains(to) && case.get(to) == problem.alphabet.floor() {
            let mut candidate = case.clone();
            candidate.put(to, case.get(from));
            candidate.put(from, problem.alphabet.floor());
            candidates.push(candidate);
        }
    }
    candidates
}
