//! The sizes that a statement allows.

use crate::problem::declaration::Problem;
use crate::problem::expression::Variable;
use crate::problem::input::Header;
use crate::problem::layout::Role;
use crate::problem::scope::Scope;
use crate::problem::size::{COLS, FLOORS, Position, ROWS, Size};

/// No larger map is generated, whatever the statement allows.
pub(super) const MOST_CELLS: usize = 1 << 22;

/// The nearest size whose every side is in its range.
pub(super) fn fit(problem: &Problem, wanted: Position) -> Size {
    let [floors, rows, cols] = [FLOORS, ROWS, COLS].map(|axis| {
        let (least, most) = problem.lengths(axis).into_inner();
        wanted[axis].clamp(least, most)
    });
    Size { floors, rows, cols: if problem.is_square() { rows } else { cols } }
}

/// As [`fit`], with the longest sides cut down until the limits on the whole map are met too.
pub(super) fn fit_whole(problem: &Problem, wanted: Position) -> Size {
    let up_to = |longest: usize| fit(problem, wanted.map(|side| side.min(longest)));
    let mut low = 1;
    let mut high = fit(problem, wanted).sides().into_iter().fold(1, usize::max);
    while low < high {
        let middle = (low + high).div_ceil(2);
        if is_allowed(problem, up_to(middle)) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    up_to(low)
}

/// Goes by the conditions that are about the size alone.
fn is_allowed(problem: &Problem, size: Size) -> bool {
    let is_no_length = |variable| match variable {
        Variable::Number(number) => !matches!(problem.numbers[number].role, Role::Length(_) | Role::Side),
        _ => true,
    };
    let header = Header::new(problem.numbers.len());
    let scope = Scope::of_numbers(problem, size, &header);
    let mut conditions = problem.required.iter().chain(&problem.assumed);
    size.area() <= MOST_CELLS && conditions.all(|condition| condition.uses(&is_no_length) || scope.holds(condition))
}
