//! The states that searches move between.

use crate::base::direction::Direction;
use crate::rules::model::Switches;

/// The small part of a state besides its node and levels. Whatever the task has no use for stays at its default.
///
/// States of different modes never dominate each other, but for the count of steps: fewer are as good as more once
/// nothing reopens any more, or where the traveler can wait.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Mode {
    /// Only the live ones.
    pub switches: Switches,
    /// The steps taken, up to the last at which a closure begins or ends.
    pub steps: u32,
    /// The phase of the next step.
    pub phase: u16,
    pub vias_passed: u16,
    pub course: Course,
    /// The traveler has not left the start, whose tile bars waits until it is opened.
    pub is_on_closed_start: bool,
}

/// Without turn rules, a traveler has a course only while it slides.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Course {
    pub heading: Option<Direction>,
    /// The moves in a row, up to the longest run that the rules tell apart.
    pub run: u16,
}

/// A state, with room for `N` resources. A fixed width lets states be copied and compared in registers.
#[derive(Clone, Copy)]
pub(crate) struct Traveler<const N: usize> {
    pub levels: [u32; N],
    pub node: u32,
    pub mode: Mode,
}

/// What a search remembers of the route so far. It may forget: the cell is then as it was at the start.
pub(crate) trait Past {
    fn has_opened(&self, cell: u32) -> bool;
    fn has_taken(&self, cell: u32) -> bool;
    /// Whether taking the cell's pickup would be remembered. If not, there is no reason to leave it lying.
    fn would_remember(&self, cell: u32) -> bool;
}
