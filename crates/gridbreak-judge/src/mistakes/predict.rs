//! What a program with a known mistake prints.

use crate::case::editable::Case;
use crate::mistakes::mistake::{Family, Mistake};
use crate::mistakes::model::{Model, NO_ROUTE};
use crate::mistakes::{rain, walls};
use crate::problem::declaration::Problem;

/// Larger cases are not searched, since the models are naive and there are about a hundred of them.
const MOST_CELLS: usize = 2000;

/// The model's output on a case whose `right` answer is known; `None` if the case is too large for it.
pub(crate) fn predict(model: Model, problem: &Problem, case: &Case, right: &str) -> Option<String> {
    let right: i64 = right.parse().ok()?;
    let answer = match model.mistake {
        // These search correctly, so their answers follow from the right one, on a case of any size.
        Mistake::CountsMoves | Mistake::CountsCells | Mistake::SixteenBits if right == NO_ROUTE => right,
        Mistake::CountsMoves => right - 1,
        Mistake::CountsCells => right + 1,
        Mistake::SixteenBits => right % (1 << 16),
        Mistake::OneByOne if case.area() == 1 => NO_ROUTE,
        Mistake::OneByOne => right,

        _ if case.area() > MOST_CELLS => return None,
        _ => match Family::of(problem)? {
            Family::Rain => rain::search(model, case),
            family @ (Family::Walls | Family::WallsByDay) => walls::search(model, case, family),
        },
    };
    Some(answer.to_string())
}

/// Whether the model is known to get this case wrong.
pub(crate) fn is_exposed(model: Model, problem: &Problem, case: &Case, right: &str) -> bool {
    predict(model, problem, case, right).is_some_and(|answer| answer != right)
}
