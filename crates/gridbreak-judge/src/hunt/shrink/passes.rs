//! The order in which changes are tried. Each pass says whether it changed the case.

use crate::case::editable::Case;
use crate::hunt::error::HuntError;
use crate::hunt::host::Host;
use crate::hunt::report::Progress;
use crate::hunt::shrink::crops::crops;
use crate::hunt::shrink::edits;
use crate::hunt::shrink::shrinker::Shrinker;
use crate::hunt::trial::{Tester, Trial};

/// A large map's occupied cells are cleared in runs longer than this fraction of them. Finer runs would use up the
/// effort that cropping needs.
const FINEST_FRACTION_ON_LARGE_MAPS: usize = 4;

/// Drops what cases it can from the input, and shrinks each of the others.
pub(in crate::hunt) fn shrink(
    tester: &Tester<'_, impl Host>,
    failed: Trial,
    on_progress: &dyn Fn(Progress),
) -> Result<Trial, HuntError> {
    let mut shrinker = Shrinker::new(tester, failed, on_progress);
    while shrinker.drop_a_case()? {}
    loop {
        shrink_one_case(&mut shrinker)?;
        if !shrinker.turn_to_next_case() {
            return Ok(shrinker.into_best());
        }
    }
}

/// Repeats the passes until none of them changes anything.
fn shrink_one_case(shrinker: &mut Shrinker<'_, impl Host>) -> Result<(), HuntError> {
    let problem = shrinker.problem();
    loop {
        let mut changed = crop(shrinker)?;
        changed |= clear_cells(shrinker)?;
        changed |= repeat_edit(shrinker, edits::with_items_dropped)?;
        changed |= repeat_edit(shrinker, |case| edits::with_one_number_lowered(problem, case))?;
        // Sliding makes nothing smaller by itself, so it is the last resort.
        if !changed && !slide_one_cell(shrinker)? {
            return Ok(());
        }
    }
}

/// Drops runs of rows and columns, longest first.
fn crop(shrinker: &mut Shrinker<'_, impl Host>) -> Result<bool, HuntError> {
    let longest_side = shrinker.case().size.sides().into_iter().fold(1, usize::max);
    let mut run_length = longest_side.next_power_of_two() / 2;
    let mut changed = false;
    while run_length > 0 && !shrinker.is_spent() {
        if crop_one_run(shrinker, run_length)? {
            changed = true;
        } else {
            run_length /= 2;
        }
    }
    Ok(changed)
}

fn crop_one_run(shrinker: &mut Shrinker<'_, impl Host>, run_length: usize) -> Result<bool, HuntError> {
    let problem = shrinker.problem();
    let candidates = crops(problem, shrinker.case(), run_length);
    // Finding thresholds takes many searches, so every crop is first tried with the budget as it is.
    if shrinker.adopt_first(candidates.iter().cloned())? {
        return Ok(true);
    }
    for candidate in candidates {
        if adopt_retightened(shrinker, candidate)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Turns runs of walls and special cells into floor, longest first.
fn clear_cells(shrinker: &mut Shrinker<'_, impl Host>) -> Result<bool, HuntError> {
    let occupied = edits::occupied_cells(shrinker.problem(), shrinker.case());
    let mut run_length = occupied.len().next_power_of_two();
    let too_fine = if edits::is_small(shrinker.case()) { 0 } else { run_length / FINEST_FRACTION_ON_LARGE_MAPS };
    let mut changed = false;
    while run_length > too_fine && !shrinker.is_spent() {
        if clear_one_run(shrinker, run_length)? {
            changed = true;
        } else {
            run_length /= 2;
        }
    }
    Ok(changed)
}

fn clear_one_run(shrinker: &mut Shrinker<'_, impl Host>, run_length: usize) -> Result<bool, HuntError> {
    let problem = shrinker.problem();
    let case = shrinker.case().clone();
    for run in edits::occupied_cells(problem, &case).chunks(run_length) {
        let mut candidates = edits::retightened(problem, edits::cleared(problem, &case, run));
        candidates.push(edits::cleared_with_partners(problem, &case, run));
        if shrinker.adopt_first(candidates)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Applies one kind of edit for as long as some candidate of it still fails.
fn repeat_edit<I: Iterator<Item = Case>>(
    shrinker: &mut Shrinker<'_, impl Host>,
    candidates_of: impl Fn(Case) -> I,
) -> Result<bool, HuntError> {
    let mut changed = false;
    while shrinker.adopt_first(candidates_of(shrinker.case().clone()))? {
        changed = true;
    }
    Ok(changed)
}

/// Moves one cell a step up or left. That often frees a row or a column which no crop could take.
fn slide_one_cell(shrinker: &mut Shrinker<'_, impl Host>) -> Result<bool, HuntError> {
    if !edits::is_small(shrinker.case()) {
        return Ok(false);
    }
    let problem = shrinker.problem();
    let case = shrinker.case().clone();
    for cell in edits::occupied_cells(problem, &case) {
        for candidate in edits::slides(problem, &case, cell) {
            if shrinker.is_spent() {
                return Ok(false);
            }
            if adopt_retightened(shrinker, candidate)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

fn adopt_retightened(shrinker: &mut Shrinker<'_, impl Host>, candidate: Case) -> Result<bool, HuntError> {
    shrinker.adopt_first(edits::retightened(shrinker.problem(), candidate))
}
