//! Candidates with fewer floors, rows or columns.

use std::ops::Range;

use gridbreak::Cell;

use crate::case::editable::Case;
use crate::hunt::shrink::edits::is_small;
use crate::problem::declaration::Problem;
use crate::problem::size::{COLS, FLOORS, ROWS, Size};

/// On a large map a few places tell as much as all of them, and each run is costly.
const MOST_PLACES_ON_LARGE_MAPS: usize = 3;

/// The case with `count` adjacent floors, rows or columns dropped, in various places. A square map loses rows and
/// columns at once.
pub(super) fn crops(problem: &Problem, case: &Case, count: usize) -> Vec<Case> {
    let most_places = if is_small(case) { usize::MAX } else { MOST_PLACES_ON_LARGE_MAPS };
    let along = |case: &Case, axis: usize| -> Vec<Case> {
        let places = places_to_cut(case.size.sides()[axis], *problem.lengths(axis).start(), count);
        places.into_iter().take(most_places).map(|first| without(problem, case, axis, first..first + count)).collect()
    };
    let mut crops = along(case, FLOORS);
    if problem.is_square() {
        crops.extend(along(case, ROWS).iter().flat_map(|shorter| along(shorter, COLS)));
    } else {
        crops.extend([ROWS, COLS].into_iter().flat_map(|axis| along(case, axis)));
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

/// Endpoints, items and special cells in the dropped lines move to the nearest line that stays, where there is room.
fn without(problem: &Problem, case: &Case, axis: usize, dropped: Range<usize>) -> Case {
    let mut sides = case.size.sides();
    sides[axis] -= dropped.len();
    let size = Size::from(sides);
    let moved = |cell: Cell| {
        let mut position = case.size.position(cell);
        let line = position[axis];
        position[axis] =
            if line >= dropped.end { line - dropped.len() } else { line.min(dropped.start).min(sides[axis] - 1) };
        size.cell_at(position)
    };
    let is_dropped = |&cell: &Cell| dropped.contains(&case.size.position(cell)[axis]);
    let cells = case.size.cells().filter(|cell| !is_dropped(cell)).map(|cell| case.get(cell)).collect();
    let mut cropped = Case { size, cells, header: case.header.with_cells_moved(moved) };
    for cell in case.size.cells().filter(|cell| !problem.alphabet.is_ground(case.get(*cell)) && is_dropped(cell)) {
        if problem.alphabet.is_ground(cropped.get(moved(cell))) {
            cropped.put(moved(cell), case.get(cell));
        }
    }
    cropped
}
