//! What a step does to a label's history.
//!
//! Remembering every opened cell is exact, but then no two sets of dug walls compare. So on opening a cell a
//! label branches: one copy forgets the cell, and the other *promises* to enter it again. A promised entry is
//! free and branches again, and a goal counts only with no promise left. The detour that a promise demands
//! goes into the estimate, which keeps most promises from ever being expanded.
//!
//! A promise is not *due* until an event has happened (see `revisits`), which lengthens its detour.

use super::history::{Entry, Histories, HistoryId, Mark};
use super::problem::{Opening, Problem};
use crate::search::revisits::is_eventful;
use crate::space::stepper::Successor;
use crate::space::traveler::Mode;

pub(super) struct Promises<'a> {
    problem: &'a Problem<'a>,
    /// Room for the history being built.
    entries: Vec<Entry>,
}

/// The histories that a label can go on with.
pub(super) struct Branches {
    /// Without the cell that the step entered being open.
    pub forgetting: Option<HistoryId>,
    /// With it open.
    pub keeping: Option<HistoryId>,
}

impl<'a> Promises<'a> {
    pub(super) fn new(problem: &'a Problem<'a>) -> Self {
        Self { problem, entries: Vec::new() }
    }

    /// Whether the step can change a history. Most do not.
    #[inline(always)]
    pub(super) fn is_remembered<const N: usize>(&self, from: &Mode, step: &Successor<N>) -> bool {
        is_event(from, step) || self.may_keep_open(step)
    }

    #[inline(always)]
    fn may_keep_open<const N: usize>(&self, step: &Successor<N>) -> bool {
        step.opens && self.problem.opening != Opening::PayEachTime
    }

    pub(super) fn branches<const N: usize>(
        &mut self,
        histories: &mut Histories,
        before: HistoryId,
        from: &Mode,
        step: &Successor<N>,
    ) -> Branches {
        let cell = step.traveler.node;
        let mut branches = Branches { forgetting: None, keeping: None };
        let history = histories.get(before);
        if step.opens && history.holds(cell, Mark::Promised) {
            return branches;
        }

        let kept_promise = Entry { cell, mark: Mark::Due };
        self.entries.clear();
        self.entries.extend(history.entries());
        if step.opens {
            self.entries.retain(|&entry| entry != kept_promise);
        }
        if is_event(from, step) {
            self.make_promises_due();
        }
        if step.picks_up && self.problem.tracked.contains(&cell) {
            self.entries.push(Entry { cell, mark: Mark::Taken });
        }

        let may_keep_open = self.may_keep_open(step);
        if !may_keep_open || self.problem.opening == Opening::Promise {
            branches.forgetting = Some(histories.intern(&mut self.entries));
        }
        if may_keep_open {
            self.keep_open(cell);
            branches.keeping = Some(histories.intern(&mut self.entries));
        }
        branches
    }

    fn keep_open(&mut self, cell: u32) {
        let Problem { space, revisits, opening, .. } = self.problem;
        let opening_is_event = !revisits.payable_later[space.world.kind(cell)];
        if opening_is_event {
            self.make_promises_due();
        }
        let is_useful_at_once = opening_is_event || revisits.may_pace || is_eventful(space, cell);
        let mark = if is_useful_at_once || *opening == Opening::Remember { Mark::Due } else { Mark::Promised };
        self.entries.push(Entry { cell, mark });
    }

    fn make_promises_due(&mut self) {
        for entry in &mut self.entries {
            if entry.mark == Mark::Promised {
                entry.mark = Mark::Due;
            }
        }
    }
}

/// Whether a step from the mode `from` is an event, the opening of its cell aside.
#[inline(always)]
fn is_event<const N: usize>(from: &Mode, step: &Successor<N>) -> bool {
    let to = &step.traveler.mode;
    step.picks_up || to.switches != from.switches || to.vias_passed != from.vias_passed
}
