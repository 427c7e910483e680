//! The least cost of every cell.
//!
//! A search that reaches no inner edge of its window would have gone the same way on the whole map. So small windows
//! are tried first, and a traveler who is walled in does not pay for the rest of the map.

use super::hooks::Hooks;
use super::runner::{Runner, bytes_of};
use super::slots::{slot_count, slot_of};
use crate::search::answer::{Answer, Stop, UNREACHED, Want};
use crate::search::budget::grow::{LEAST_MARGIN, MARGIN_GROWTH};
use crate::search::budget::job::{End, Job};
use crate::search::budget::window::Window;
use crate::search::engine::Tuning;
use crate::search::meter::Meter;

/// A window is tried only if it is at most one part in this many of the largest, so a wide flood wastes little.
const TRIAL_PARTS: usize = 16;

/// The least steps of each slot.
struct LeastSteps(Vec<u64>);

impl Hooks for LeastSteps {
    #[inline(always)]
    fn visit(&mut self, slot: usize, steps: u64) {
        self.0[slot] = self.0[slot].min(steps);
    }

    fn bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }
}

pub(super) fn flood(runner: &mut Runner<'_>, tuning: Tuning, meter: &mut Meter<'_>) -> Result<Answer, Stop> {
    let budget = runner.budget;
    let grid = budget.grid;
    let start = budget.start();
    let largest = Window::around(grid, start, start, budget.most_steps().min(grid.area() as u64) as usize);
    let trial_parts = if tuning.is_eager { 1 } else { TRIAL_PARTS };
    let mut margin = if tuning.is_eager { 1 } else { LEAST_MARGIN };
    loop {
        let trial = Window::around(grid, start, start, margin);
        let is_last = trial.area() >= largest.area() / trial_parts;
        let window = if is_last { largest } else { trial };
        let job = Job::flood(window, start, budget.amount, budget.most_steps());
        // The steps of each cell are held twice: by slot, and in the answer.
        meter.hold(bytes_of(&job).saturating_add(window.area().saturating_mul(2 * size_of::<u64>())))?;

        let mut least_steps = LeastSteps(vec![UNREACHED; slot_count(window)]);
        let end = runner.run(&job, &mut least_steps, meter)?.end;
        let steps_to = |cell| least_steps.0[slot_of(window, cell)];
        if !is_last && window.is_escaped(grid, |cell| steps_to(cell) != UNREACHED) {
            margin *= MARGIN_GROWTH;
            continue;
        }

        if end != End::Exhausted {
            meter.note_cut_off(budget.space.task.max_cost);
        }
        let mut answer = Answer::blank(Want::Reach, grid.area());
        for cell in window.cells().filter(|&cell| steps_to(cell) != UNREACHED) {
            *answer.least.get_mut(grid.index(cell)) = budget.cost_of(steps_to(cell));
        }
        return Ok(answer);
    }
}
