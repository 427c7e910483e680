//! Makes a failing case as small as it can, keeping it valid and failing in the same way.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use gridbreak::{Cell, Solver};

use super::HuntError;
use super::trial::{Failure, Tester, Trial};
use crate::case::Case;
use crate::generate::thresholds;
use crate::problem::Header;

/// Effort is counted, not timed, so that the result is the same on any machine. A run costs its cells plus this.
const EFFORT_PER_RUN: usize = 15_000;
const EFFORT: usize = 40_000_000;
/// A run that times out costs this share of all effort.
const MOST_TIMEOUTS: usize = 6;
/// For programs that are slow to start.
const MOST_TIME: Duration = Duration::from_mins(1);
/// Up to this many cells, finer and costlier changes are tried.
const SMALL: usize = 2000;
/// Candidates are run this many at a time, and the first that fails is kept.
const BATCH: usize = 4;

pub(super) struct Shrinker<'a> {
    tester: Tester<'a>,
    best: Trial,
    effort: usize,
    began: Instant,
    hasher: RandomState,
    tried: HashSet<u64>,
    on_progress: &'a dyn Fn(usize),
}

pub(super) fn shrink(tester: Tester<'_>, failing: Trial, on_progress: &dyn Fn(usize)) -> Result<Trial, HuntError> {
    let (began, hasher) = (Instant::now(), RandomState::new());
    let mut shrinker = Shrinker { tester, best: failing, effort: 0, began, hasher, tried: HashSet::new(), on_progress };
    loop {
        let cropped = shrinker.crop()?;
        if !(shrinker.clear_cells()? | shrinker.lower_numbers()? | cropped) && !shrinker.slide_cells()? {
            return Ok(shrinker.best);
        }
    }
}

impl Shrinker<'_> {
    /// Keeps the first candidate that still fails, and says whether there was one.
    fn adopt(&mut self, candidates: impl IntoIterator<Item = Case>) -> Result<bool, HuntError> {
        let (problem, mut candidates) = (self.tester.problem, candidates.into_iter());
        let is_timeout = self.best.failure == Some(Failure::Timeout);
        while self.effort < EFFORT && self.began.elapsed() < MOST_TIME {
            let repaired = candidates.by_ref().map(|mut case| {
                case.repair(problem);
                case
            });
            let is_new = |case: &Case| *case != self.best.case && self.tried.insert(self.hasher.hash_one(case));
            let batch = repaired.filter(is_new).filter(|case| case.is_valid(problem));
            let batch: Vec<_> = batch.take(if is_timeout { 1 } else { BATCH }).collect();
            if batch.is_empty() {
                break;
            }
            let trials = self.tester.try_all(batch)?;
            for trial in &trials {
                let timed_out = trial.failure == Some(Failure::Timeout);
                self.effort += if timed_out { EFFORT / MOST_TIMEOUTS } else { trial.case.area() + EFFORT_PER_RUN };
            }
            if let Some(trial) = trials.into_iter().find(|trial| trial.failure == self.best.failure) {
                (self.on_progress)(trial.case.area());
                self.best = trial;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_spent(&self) -> bool {
        self.effort >= EFFORT || self.began.elapsed() >= MOST_TIME
    }

    /// A changed map with its budget as it was, and again at its new threshold.
    fn retightened(&self, mut case: Case) -> Vec<Case> {
        case.repair(self.tester.problem);
        let threshold = (case.area() <= SMALL).then(|| thresholds(self.tester.problem, &case, &mut Solver::new()));
        let budgets = threshold.flatten().into_iter().flat_map(|[least, best]| [least, least.saturating_sub(1), best]);
        let with_budget = |budget| Case { header: Header { budget, ..case.header.clone() }, ..case.clone() };
        [case.header.budget].into_iter().chain(budgets).map(with_budget).collect()
    }

    /// Drops runs of rows and columns, longest first.
    fn crop(&mut self) -> Result<bool, HuntError> {
        let (problem, mut changed) = (self.tester.problem, false);
        let mut count = self.best.case.rows().max(self.best.case.cols()).next_power_of_two() / 2;
        while count > 0 && !self.is_spent() {
            let case = self.best.case.clone();
            // On a large map, a few places tell as much as all of them.
            let most_places = if case.area() > SMALL { 3 } else { usize::MAX };
            let starts = |side: usize, least: u32| {
                let last = side.checked_sub(count).filter(|&left| left >= least as usize);
                last.into_iter()
                    .flat_map(move |last| [last].into_iter().chain((0..last).step_by(count)))
                    .take(most_places)
            };
            let (rows, cols) = (starts(case.rows(), *problem.rows.start()), starts(case.cols(), *problem.cols.start()));
            let cuts: Vec<_> = if problem.is_square() {
                rows.flat_map(|row| cols.clone().map(move |col| (Some(row), Some(col)))).collect()
            } else {
                rows.map(|row| (Some(row), None)).chain(cols.map(|col| (None, Some(col)))).collect()
            };
            let cut = |case: Case, first: Option<usize>| {
                first.into_iter().fold(case, |case, first| self.without_rows(&case, first, count))
            };
            let crops: Vec<_> =
                cuts.into_iter().map(|(row, col)| cut(cut(case.clone(), row).transposed(), col).transposed()).collect();
            let mut adopted = self.adopt(crops.clone())?;
            for crop in crops {
                adopted = adopted || self.adopt(self.retightened(crop))?;
            }
            changed |= adopted;
            count /= if adopted { 1 } else { 2 };
        }
        Ok(changed)
    }

    /// Special cells in the dropped rows move to the nearest row that stays, where there is room.
    fn without_rows(&self, case: &Case, first: usize, count: usize) -> Case {
        let is_ground = |symbol: u8| self.tester.problem.ground.as_bytes().contains(&symbol);
        let mut cells = case.cells.clone();
        let dropped: Vec<_> = cells.drain(first..first + count).collect();
        let refuge = first.min(cells.len() - 1);
        for (col, &symbol) in dropped.iter().flat_map(|row| row.iter().enumerate()) {
            if !is_ground(symbol) && is_ground(cells[refuge][col]) {
                cells[refuge][col] = symbol;
            }
        }
        let moved = |cell: Cell| {
            Cell::new(if cell.row < first { cell.row } else { cell.row.saturating_sub(count).max(refuge) }, cell.col)
        };
        Case { cells, header: case.header.moved(moved) }
    }

    /// Turns runs of walls and special cells into floor, and drops items.
    fn clear_cells(&mut self) -> Result<bool, HuntError> {
        let (floor, mut changed) = (self.tester.problem.floor(), false);
        let filled = |case: &Case| case.all_cells().filter(|&cell| case.get(cell) != floor).collect::<Vec<_>>();
        let mut count = filled(&self.best.case).len().next_power_of_two();
        let finest = if self.best.case.area() > SMALL { count / 4 } else { 0 };
        while count > finest && !self.is_spent() {
            let case = self.best.case.clone();
            let mut adopted = false;
            for run in filled(&case).chunks(count) {
                let mut cleared = case.clone();
                run.iter().for_each(|&cell| cleared.put(cell, floor));
                // A key can only go together with its lock.
                let mut paired = cleared.clone();
                let is_partner = |symbol: u8| run.iter().any(|&cell| case.get(cell).eq_ignore_ascii_case(&symbol));
                paired
                    .cells
                    .iter_mut()
                    .flatten()
                    .filter(|symbol| symbol.is_ascii_alphabetic() && is_partner(**symbol))
                    .for_each(|symbol| *symbol = floor);
                adopted = adopted || self.adopt(self.retightened(cleared).into_iter().chain([paired]))?;
            }
            changed |= adopted;
            count /= if adopted { 1 } else { 2 };
        }
        loop {
            let case = self.best.case.clone();
            let without_item = |at| {
                let mut case = case.clone();
                case.header.items.remove(at);
                case
            };
            if !self.adopt((0..case.header.items.len()).map(without_item))? {
                return Ok(changed);
            }
            changed = true;
        }
    }

    fn lower_numbers(&mut self) -> Result<bool, HuntError> {
        let mut changed = false;
        loop {
            let case = self.best.case.clone();
            let lowerings: [fn(u32) -> u32; 3] = [|_| 0, |value| value / 2, |value| value.saturating_sub(1)];
            let numbers = (0..2 + case.header.items.len()).flat_map(|number| lowerings.map(|lower| (number, lower)));
            let lowered = numbers.map(|(number, lower)| {
                let mut case = case.clone();
                let value = match number {
                    0 => &mut case.header.budget,
                    1 => &mut case.header.extra,
                    _ => &mut case.header.items[number - 2].1,
                };
                *value = lower(*value);
                case
            });
            if !self.adopt(lowered)? {
                return Ok(changed);
            }
            changed = true;
        }
    }

    /// Moves one cell a step up or left. That often frees a row or a column which no cut could take.
    fn slide_cells(&mut self) -> Result<bool, HuntError> {
        let (case, floor) = (self.best.case.clone(), self.tester.problem.floor());
        for from in case.all_cells().filter(|&cell| case.area() <= SMALL && case.get(cell) != floor) {
            let targets = [
                from.row.checked_sub(1).map(|row| Cell { row, ..from }),
                from.col.checked_sub(1).map(|col| Cell { col, ..from }),
            ];
            for to in targets.into_iter().flatten().filter(|&to| case.get(to) == floor) {
                let mut slid = case.clone();
                slid.put(to, case.get(from));
                slid.put(from, floor);
                if self.is_spent() || self.adopt(self.retightened(slid))? {
                    return Ok(!self.is_spent());
                }
            }
        }
        Ok(false)
    }
}
