//! What a step does to the mode: the clock, the heading, switches, via cells and the count of steps.

use super::Space;
use super::edge::Edge;
use super::features::Feature;
use super::topology::{clears_barriers, travel};
use super::traveler::{Course, Mode};
use crate::base::direction::Direction;
use crate::rules::moves::TRANSIT;

/// An edge that the mode allows.
#[derive(Clone, Copy)]
pub(crate) struct Passage {
    pub mode: Mode,
    /// What a change of direction adds to the cost, if there is one.
    pub turn: Option<u64>,
}

impl Passage {
    #[inline(always)]
    pub(crate) fn cost(&self, edge: &Edge<'_>) -> u64 {
        edge.cost().saturating_add(self.turn.unwrap_or(0))
    }
}

impl Space<'_> {
    /// The mode of a route that starts on a cell.
    pub(crate) fn start_mode(&self, start: u32) -> Mode {
        let task = self.task;
        let rule = self.world.rule(start);
        let mut mode = Mode {
            switches: task.bearing.switches & self.usage.live_switches,
            steps: self.timetable.map_or(0, |timetable| task.steps.min(timetable.last_change())),
            phase: if self.usage.is_timed { task.phase as u16 } else { 0 },
            vias_passed: self.vias_passed_on(start, 0),
            course: Course::default(),
            is_on_closed_start: self.extras.has_modes
                && rule.during_waits
                && rule.stays_open
                && !task.starts_open(start),
        };
        if let Some(heading) = task.bearing.heading {
            mode.course = self.course_on(start, heading, task.bearing.run);
        }
        mode
    }

    /// Whether a route may end in this mode, wherever its goals are.
    #[inline(always)]
    pub(crate) fn may_stop(&self, node: u32, mode: &Mode) -> bool {
        let has_passed_vias = usize::from(mode.vias_passed) == self.vias.len();
        has_passed_vias
            && !self.is_transit(node)
            && !self.is_in_short_run(mode.course)
            && !self.is_sliding(node, mode.course)
    }

    /// Applies an edge to a mode, if the mode allows it. `is_open` lifts the `during` and `when` of the cell.
    #[inline(always)]
    pub(crate) fn pass(&self, edge: &Edge<'_>, mode: &Mode, is_open: bool) -> Option<Passage> {
        let mut passage = self.pass_at_any_step(edge, mode, is_open)?;
        if self.timetable.is_some() && edge.via != TRANSIT {
            passage.mode.steps = self.steps_after(edge.to, mode.steps)?;
        }
        Some(passage)
    }

    /// As `pass`, with closures ignored and steps not counted.
    #[inline(always)]
    pub(crate) fn pass_at_any_step(&self, edge: &Edge<'_>, mode: &Mode, is_open: bool) -> Option<Passage> {
        if edge.via == TRANSIT {
            let mode_in_transit = Mode { course: Course::default(), is_on_closed_start: false, ..*mode };
            return (!self.is_sliding(edge.from, mode.course)).then_some(Passage { mode: mode_in_transit, turn: None });
        }
        if !is_open && !edge.rule.allows(mode.phase.into()) {
            return None;
        }
        if self.extras.has_modes {
            return self.pass_with_extras(edge, mode, is_open);
        }
        Some(Passage { mode: self.mode_after_ground(mode), turn: None })
    }

    /// For a task whose modes are no more than phases.
    #[inline(always)]
    pub(super) fn mode_after_ground(&self, mode: &Mode) -> Mode {
        Mode { phase: self.next_phase(mode.phase), ..Mode::default() }
    }

    #[inline]
    fn pass_with_extras(&self, edge: &Edge<'_>, mode: &Mode, is_open: bool) -> Option<Passage> {
        let Mode { switches, steps, phase, vias_passed, course, is_on_closed_start: _ } = *mode;
        let live_switches = self.usage.live_switches;
        if !is_open && edge.rule.when.unmet(switches) & live_switches != 0 {
            return None;
        }
        let (course, turn) = self.steer(edge, course)?;
        let mode = Mode {
            switches: switches ^ (edge.rule.toggle & live_switches),
            steps,
            phase: self.next_phase(phase),
            vias_passed: self.vias_passed_on(edge.to, vias_passed),
            course,
            is_on_closed_start: false,
        };
        Some(Passage { mode, turn })
    }

    /// The course after an edge and the cost of its turn, if the course allows the edge.
    #[inline(always)]
    fn steer(&self, edge: &Edge<'_>, course: Course) -> Option<(Course, Option<u64>)> {
        let goes_straight_on = edge.step.direction == course.heading;
        if !goes_straight_on && self.is_sliding(edge.from, course) {
            return None;
        }
        let Some(direction) = edge.step.direction else { return Some((Course::default(), None)) };
        let run = if goes_straight_on { u32::from(course.run) + 1 } else { 1 };
        let mut turn = None;
        if let Some(turns) = &self.world.model.movement.turns
            && let Some(heading) = course.heading
        {
            if turns.max_run.is_some_and(|max_run| run > max_run.into()) {
                return None;
            }
            if !goes_straight_on {
                if self.is_in_short_run(course) {
                    return None;
                }
                turn = Some(turns.costs[heading as usize][direction as usize]?);
            }
        }
        Some((self.course_on(edge.to, direction, run), turn))
    }

    /// As much of a heading and a run as can matter on a cell.
    #[inline(always)]
    fn course_on(&self, cell: u32, heading: Direction, run: u32) -> Course {
        let course = Course { heading: Some(heading), run: run.min(self.longest_counted_run().into()) as u16 };
        let matters = self.world.model.movement.turns.is_some() || self.is_sliding(cell, course);
        if matters { course } else { Course::default() }
    }

    #[inline(always)]
    pub(super) fn longest_counted_run(&self) -> u16 {
        let Some(turns) = &self.world.model.movement.turns else { return 1 };
        self.binding_max_run().unwrap_or(turns.min_run)
    }

    /// The most moves in a run, unless the map is too small for that to bar any.
    #[inline(always)]
    pub(crate) fn binding_max_run(&self) -> Option<u16> {
        let turns = self.world.model.movement.turns.as_ref()?;
        // Every move of a run gains a row, or every move gains a column.
        let longest_line = self.world.grid.rows().max(self.world.grid.cols());
        let longest_possible = longest_line + self.task.bearing.run as usize;
        turns.max_run.filter(|&max_run| usize::from(max_run) < longest_possible)
    }

    #[inline(always)]
    fn is_in_short_run(&self, course: Course) -> bool {
        course.run > 0 && self.world.model.movement.turns.as_ref().is_some_and(|turns| course.run < turns.min_run)
    }

    /// Whether the only step from a node is the last move again.
    #[inline(always)]
    pub(crate) fn is_sliding(&self, node: u32, course: Course) -> bool {
        course.run > 0 && self.world.rule(node).slippery && self.slide_goes_on(node, course.heading)
    }

    fn slide_goes_on(&self, cell: u32, heading: Option<Direction>) -> bool {
        let world = self.world;
        let Some(step) = world.model.movement.moves.iter().find(|step| step.direction == heading) else { return false };
        let from = world.grid.cell(cell);
        let ahead = travel(self.hex, from, step, 1);
        if !world.grid.contains(ahead) {
            return false;
        }
        let to = world.grid.index(ahead);
        world.fits(to) && !world.is_solid_at(to) && clears_barriers(world, from, to, step)
    }

    /// The mode after a wait, and its cost, if a wait is legal and can be of use.
    #[inline(always)]
    pub(crate) fn wait(&self, node: u32, mode: &Mode) -> Option<(Mode, u64)> {
        let (mut after, cost) = self.wait_at_any_step(node, mode)?;
        if let Some(timetable) = &self.timetable {
            if !self.is_worth_waiting(timetable, node, mode.steps) {
                return None;
            }
            after.steps = self.steps_after(node, mode.steps)?;
        }
        Some((after, cost))
    }

    /// As `wait`, with closures ignored and steps not counted.
    #[inline(always)]
    pub(crate) fn wait_at_any_step(&self, node: u32, mode: &Mode) -> Option<(Mode, u64)> {
        let cost = self.world.model.movement.wait?;
        let passes_time = self.usage.is_timed || self.timetable.is_some();
        if !passes_time || self.is_transit(node) || self.is_sliding(node, mode.course) {
            return None;
        }
        if self.extras.has_modes {
            // Standing on a `stays_open` cell means having opened it, except on the start.
            let rule = self.world.rule(node);
            let is_open = rule.stays_open && !mode.is_on_closed_start;
            if rule.during_waits && !is_open && !rule.allows(mode.phase.into()) {
                return None;
            }
        }
        Some((Mode { phase: self.next_phase(mode.phase), ..*mode }, cost))
    }

    /// The phases that a mode tells apart.
    #[inline(always)]
    pub(crate) fn period(&self) -> u16 {
        if self.usage.is_timed { self.world.model.names.period() as u16 } else { 1 }
    }

    #[inline(always)]
    fn next_phase(&self, phase: u16) -> u16 {
        if phase + 1 == self.period() { 0 } else { phase + 1 }
    }

    #[inline(always)]
    fn vias_passed_on(&self, cell: u32, passed: u16) -> u16 {
        passed + u16::from(self.vias.get(usize::from(passed)) == Some(&cell))
    }

    /// The count after one more step that ends on `cell`, unless the cell is closed then.
    #[inline]
    fn steps_after(&self, cell: u32, steps: u32) -> Option<u32> {
        let Some(timetable) = &self.timetable else { return Some(steps) };
        let step = steps.saturating_add(1);
        (!timetable.is_closed(cell, step)).then(|| step.min(timetable.last_change()))
    }

    /// Calls `visit` with each mode from which an edge leads to the mode `after`. Steps are not counted.
    pub(crate) fn modes_before(&self, edge: &Edge<'_>, after: &Mode, mut visit: impl FnMut(Mode, Passage)) {
        let is_open = self.task.starts_open(edge.to);
        let mut before = *after;
        if edge.via != TRANSIT {
            before.phase = self.previous_phase(after.phase);
            before.switches ^= edge.rule.toggle & self.usage.live_switches;
        }
        let may_have_passed_one = self.vias[..after.vias_passed.into()].last() == Some(&edge.to);
        for vias_passed in after.vias_passed - u16::from(may_have_passed_one)..=after.vias_passed {
            self.courses_before(edge, after.course, |course| {
                let candidate = Mode { vias_passed, course, ..before };
                if let Some(passage) = self.pass_at_any_step(edge, &candidate, is_open)
                    && passage.mode == *after
                {
                    visit(candidate, passage);
                }
            });
        }
    }

    /// Calls `visit` with at least each course from which an edge leads to the course `after`.
    #[inline(always)]
    fn courses_before(&self, edge: &Edge<'_>, after: Course, mut visit: impl FnMut(Course)) {
        if after.heading.is_some() && after.heading != edge.step.direction {
            return;
        }
        if after.run > 1 {
            visit(Course { run: after.run - 1, ..after });
            visit(after);
        } else {
            self.courses_on(edge.from, visit);
        }
    }

    /// Calls `visit` with each course that a traveler on a node can have.
    #[inline(always)]
    fn courses_on(&self, node: u32, mut visit: impl FnMut(Course)) {
        visit(Course::default());
        if !self.world.model.has_course || self.is_transit(node) {
            return;
        }
        for heading in self.world.model.movement.directions.iter() {
            let shortest_run = u32::from(self.task.bearing.heading != Some(heading));
            for run in shortest_run..=self.longest_counted_run().into() {
                let course = self.course_on(node, heading, run);
                if course.heading.is_some() {
                    visit(course);
                }
            }
        }
    }

    /// The mode from which a wait on a node leads to the mode `after`, and its cost. Steps are not counted.
    pub(crate) fn mode_before_wait(&self, node: u32, after: &Mode) -> Option<(Mode, u64)> {
        let before = Mode { phase: self.previous_phase(after.phase), ..*after };
        let (_, cost) = self.wait_at_any_step(node, &before)?;
        Some((before, cost))
    }

    fn previous_phase(&self, phase: u16) -> u16 {
        phase.checked_sub(1).unwrap_or(self.period() - 1)
    }

    /// Calls `visit` with each mode in which a route may end on a cell. Steps are not counted.
    /// The first error ends the calls.
    pub(crate) fn final_modes<E>(&self, cell: u32, mut visit: impl FnMut(Mode) -> Result<(), E>) -> Result<(), E> {
        let vias_passed = self.vias.len() as u16;
        let live_switches = self.usage.live_switches;
        let mut switches = live_switches;
        loop {
            for phase in 0..self.period() {
                let mut outcome = Ok(());
                self.courses_on(cell, |course| {
                    let mode = Mode { switches, phase, vias_passed, course, ..Mode::default() };
                    if outcome.is_ok() && self.may_stop(cell, &mode) {
                        outcome = visit(mode);
                    }
                });
                outcome?;
            }
            if switches == 0 {
                return Ok(());
            }
            // Counts down through the subsets of the live switches.
            switches = (switches - 1) & live_switches;
        }
    }

    /// Whether a cell is the whole state.
    pub(crate) fn is_stateless(&self) -> bool {
        self.usage.live.is_empty() && self.has_one_mode()
    }

    #[inline(always)]
    pub(crate) fn has_one_mode(&self) -> bool {
        !self.extras.has_modes && !self.uses(Feature::Clock)
    }
}
