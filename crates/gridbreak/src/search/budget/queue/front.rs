//! The queue's inner loop: from the labels of one step to those of the next.
//!
//! A label is checked against its slot twice: before it is queued, and for good when it leaves the queue.

use std::hint::select_unpredictable;

use super::hooks::{Hooks, Upcoming};
use super::label::{Label, MOST_SLOTS, label, move_in, slot_in};
use super::slots::{Slot, Width, is_cell, slot_count, slot_of, stride};
use super::steadiness::Steadiness;
use super::trail::Trail;
use crate::rules::moves::{DOWN, LEFT, MoveId, RIGHT, UP};
use crate::search::answer::{Stop, UNREACHED};
use crate::search::budget::job::{End, Findings, Job, Landings};
use crate::search::budget::problem::Budget;
use crate::search::budget::window::Sides;
use crate::search::meter::Meter;

/// A label leads to at most this many in the next front.
const MOST_CHILDREN: usize = 4;

pub(super) struct Search<'a, W, H> {
    pub budget: &'a Budget<'a>,
    pub job: &'a Job,
    /// The sides of the window beyond which the map goes on.
    pub inner_sides: Sides,
    pub slots: &'a mut [Slot<W>],
    pub trail: Trail,
    pub hooks: &'a mut H,
}

impl<W: Width, H: Hooks> Search<'_, W, H> {
    pub(super) fn run(self, fronts: &mut [Vec<Label>; 2], meter: &mut Meter<'_>) -> Result<Findings, Stop> {
        debug_assert!(self.job.amount < W::SHUT.into(), "a level could beat the frame");
        debug_assert!(self.is_frame_shut(), "a label could leave the window");
        debug_assert!(self.slots.len() <= MOST_SLOTS, "a slot would not fit in a label");
        if self.job.wants_moves { self.search::<true>(fronts, meter) } else { self.search::<false>(fronts, meter) }
    }

    fn is_frame_shut(&self) -> bool {
        let mut frame = (0..self.slots.len()).filter(|&slot| !is_cell(self.job.window, slot));
        frame.all(|slot| self.slots[slot][0].into() == W::SHUT.into())
    }

    #[inline(never)]
    fn search<const TRAIL: bool>(
        mut self,
        fronts: &mut [Vec<Label>; 2],
        meter: &mut Meter<'_>,
    ) -> Result<Findings, Stop> {
        let job = self.job;
        let start = slot_of(job.window, job.start);
        // Slot 0 is part of the frame, and never reached.
        let goal = job.goal.map_or(0, |goal| slot_of(job.window, goal));
        let gate = self.budget.gate.unwrap_or(&[true]);
        let mut phase = self.budget.space.task.phase % gate.len();
        // Starting is no entry, so it is free and never waits.
        self.slots[start] = [W::narrow(0); 2];
        let mut is_open = true;

        let [mut front, mut next] = fronts.each_mut();
        front.clear();
        front.push(label(start, 0, job.amount + 1));
        let mut count = 1;
        let mut steadiness = Steadiness::default();
        let mut steps = 0;
        let mut landings = Landings::default();
        let end = loop {
            if next.len() <= MOST_CHILDREN * count {
                self.make_room(next, count, meter)?;
            }
            meter.charge(count).map_err(|limit| self.budget.stop(limit, steps))?;
            let is_steady = steadiness.note(count);
            let labels = &front[..count];
            count = match (is_open, is_steady) {
                (true, true) => self.advance::<true, true, TRAIL>(labels, next, steps),
                (true, false) => self.advance::<true, false, TRAIL>(labels, next, steps),
                (false, true) => self.advance::<false, true, TRAIL>(labels, next, steps),
                (false, false) => self.advance::<false, false, TRAIL>(labels, next, steps),
            };

            let goal_level = self.level(goal);
            if goal_level > landings.best_level {
                let moves = if TRAIL { self.trace(start, goal) } else { Vec::new() };
                if landings.add(job, steps, goal_level, moves) {
                    break End::Done;
                }
            }
            let upcoming = self.hooks.review(next, Upcoming { count, steps: steps + 1 });
            if upcoming.count == 0 {
                break if self.has_escaped() { End::Escaped } else { End::Exhausted };
            }
            if upcoming.steps > job.horizon {
                break End::Horizon;
            }

            std::mem::swap(&mut front, &mut next);
            if upcoming.steps != steps + 1 {
                phase = ((phase as u64 + upcoming.steps - steps - 1) % gate.len() as u64) as usize;
            }
            Upcoming { count, steps } = upcoming;
            is_open = gate[phase];
            phase = if phase + 1 == gate.len() { 0 } else { phase + 1 };
        };
        Ok(landings.ending(end))
    }

    /// Grows `next` to twice what the children of `count` labels can take.
    #[cold]
    fn make_room(&self, next: &mut Vec<Label>, count: usize, meter: &Meter<'_>) -> Result<(), Stop> {
        let length = 2 * MOST_CHILDREN * count;
        let both_fronts = 2 * length * size_of::<Label>();
        meter.hold(size_of_val(self.slots) + self.trail.held_bytes() + self.hooks.bytes() + both_fronts)?;
        next.resize(length, 0);
        Ok(())
    }

    /// The best level with which a slot has been entered, or 0.
    #[inline(always)]
    fn level(&self, slot: usize) -> u32 {
        let [best_offer, spend] = self.slots[slot];
        best_offer.into() - spend.into()
    }

    fn has_escaped(&self) -> bool {
        let window = self.job.window;
        window.edges(self.inner_sides).any(|cell| self.level(slot_of(window, cell)) > 0)
    }

    /// Expands one front into `next`, and returns how many labels that holds. `OPEN` is whether the gate is.
    ///
    /// Both values of `STEADY` do the same. A front of steady size runs down straight corridors and branches
    /// predictably, so its form has branches, and is twice as fast there. The other has none, and is a third
    /// faster in a maze. Bounds checks would add a third to both.
    #[inline(always)]
    #[expect(unsafe_code, reason = "measured; see above")]
    fn advance<const OPEN: bool, const STEADY: bool, const TRAIL: bool>(
        &mut self,
        front: &[Label],
        next: &mut [Label],
        steps: u64,
    ) -> usize {
        let window = self.job.window;
        let stride = stride(window);
        let slots = &mut *self.slots;
        assert!(next.len() > MOST_CHILDREN * front.len() && slots.len() == slot_count(window));
        let mut count = 0;
        // Without a branch, an unwanted label is written too, and then overwritten.
        let mut push = |label: Label, is_wanted: bool| {
            if is_wanted || !STEADY {
                debug_assert!(count < next.len());
                // SAFETY: a label keeps at most four of its pushes (its neighbors, or else only itself), and
                // `next` is longer than that for the whole front.
                unsafe { *next.get_unchecked_mut(count) = label };
                count += usize::from(is_wanted);
            }
        };
        for &current in front {
            let slot = slot_in(current);
            let offered = current as u32;
            debug_assert!(is_cell(window, slot));
            // SAFETY: a label is the start, which is in the window, or has beaten its slot. Nothing beats the
            // frame, so the slot is in the window too.
            let entry = unsafe { slots.get_unchecked_mut(slot) };
            let [to_beat, spend]: [u32; 2] = entry.map(Into::into);
            let must_wait = !OPEN && spend > 0;
            let is_useful = offered > to_beat && self.hooks.admits(slot, offered.wrapping_sub(spend) as u8, steps);
            if !OPEN {
                push(current, must_wait && is_useful);
            }
            let enters = !must_wait && is_useful;
            if (STEADY || TRAIL) && !enters {
                continue;
            }
            entry[0] = W::narrow(select_unpredictable(enters, offered, to_beat));
            if TRAIL {
                self.trail.record(slot, offered, move_in(current));
            }
            self.hooks.visit(slot, select_unpredictable(enters, steps, UNREACHED));
            let level = select_unpredictable(enters, offered.wrapping_sub(spend), 0);
            for (via, neighbor) in [(RIGHT, slot + 1), (DOWN, slot + stride), (LEFT, slot - 1), (UP, slot - stride)] {
                debug_assert!(neighbor < slots.len());
                // SAFETY: the slot is in the window, and the frame gives each such slot four neighbors.
                let to_beat: u32 = unsafe { slots.get_unchecked(neighbor) }[0].into();
                push(label(neighbor, if TRAIL || H::READS_MOVES { via } else { 0 }, level), level > to_beat);
            }
        }
        count
    }

    /// The moves that brought the goal its best level.
    fn trace(&self, start: usize, goal: usize) -> Vec<MoveId> {
        let stride = stride(self.job.window);
        let mut slot = goal;
        let mut offered: u32 = self.slots[goal][0].into();
        let mut moves = Vec::new();
        while slot != start {
            let via = self.trail.via(slot, offered);
            let origins_by_move = [slot + stride, slot - 1, slot - stride, slot + 1];
            slot = origins_by_move[usize::from(via)];
            offered += self.slots[slot][1].into();
            moves.push(via);
        }
        moves.reverse();
        moves
    }
}
