//! Candidates with fewer rows or columns.

use gridbreak::Cell;

use crate::case::editable::Case;
use crate::hunt::shrink::edits::is_small;
use crate::problem::declaration::Problem;

/// On a large map a few places tell as much as all of them, and each run is costly.
const MOST_PLACES_ON_LARGE_MAPS: usize = 3;

/// The case with `count` adjacent rows or columns dropped, in various places. A square map loses both at once.
pub(super) fn crops(problem: &Problem, case: &Case, count: usize) -> Vec<Case> {
    let mut first_rows = places_to_cut(case.rows(), *problem.rows.start() as usize, count);
    let mut first_cols = places_to_cut(case.cols(), *problem.cols.start() as usize, count);
    if !is_small(case) {
        first_rows.truncate(MOST_PLACES_ON_LARGE_MAPS);
        first_cols.truncate(MOST_PLACES_ON_LARGE_MAPS);
    }

    let mut crops = Vec::new();
    if problem.is_square() {
        for first_row in first_rows {
            let shorter = without_rows(problem, case, first_row, count);
            for &first_col in &first_cols {
                crops.push(without_cols(problem, &shorter, first_col, count));
            }
        }
    } else {
        for first_row in first_rows {
            crops.push(without_rows(problem, case, first_row, count));
        }
        for first_col in first_cols {
            crops.push(without_cols(problem, case, first_col, count));
        }
    }
    crops
}

/// Where a cut of `count` lines can begin: at the far end, then from the near end on. There is no place if the side
/// would become shorter than the statement allows.
fn places_to_cut(side: usize, least_side: usize, count: usize) -> Vec<usize> {
    if side < least_side + count {
        return Vec::new();
    }
    let far_end = side - count;
    let mut places = vec![far_end];
    places.extend((0..far_end).step_by(count));
    places
}

fn without_cols(problem: &Problem, case: &Case, first: usize, count: usize) -> Case {
    without_rows(problem, &case.transposed(), first, count).transposed()
}

/// Endpoints, items and special cells in the dropped rows move to the nearest row that stays, where there is room.
fn without_rows(problem: &Problem, case: &Case, first: usize, count: usize) -> Case {
    let mut cells = case.cells.clone();
    let dropped: Vec<_> = cells.drain(first..first + count).collect();
    let nearest_row = first.min(cells.len() - 1);
    for row in dropped {
        for (symbol, kept) in row.into_iter().zip(&mut cells[nearest_row]) {
            if !problem.is_ground(symbol) && problem.is_ground(*kept) {
                *kept = symbol;
            }
        }
    }
    let header = case.header.with_cells_moved(|cell| {
        if cell.row < first {
            cell
        } else if cell.row < first + count {
            Cell::new(nearest_row, cell.col)
        } else {
            Cell::new(cell.row - count, cell.col)
        }
    });
    Case { cells, header }
}
