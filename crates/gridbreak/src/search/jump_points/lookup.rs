//! What a search takes from a survey besides its bounds.

use super::sight::Sight;
use crate::base::hints::prefetch;
use crate::grid::Grid;
use crate::world::jump::{Heading, Jump, Point};
use crate::world::landmarks::Survey;

pub(super) struct Lookup<'a> {
    pub survey: &'a Survey,
    /// Of the task's only goal. The survey's table was filled with no goal on the map.
    pub sight: Sight,
}

impl<'a> Lookup<'a> {
    /// Exactly what a scan would find, in the same order, or `None` if the table cannot tell.
    #[inline(always)]
    pub(super) fn jumps(&self, from: Point, heading: Heading, longest_run: i32) -> Option<&'a [Jump]> {
        let (jumps, diagonals_walked) = self.survey.jump_table.look_up(from, heading, longest_run)?;
        (!self.sight.may_meet_goal(from, heading, diagonals_walked)).then_some(jumps)
    }

    /// Starts to load the distances of the corners that jumps end on, so that the waits for them overlap.
    #[inline(always)]
    pub(super) fn prefetch_distances(&self, grid: &Grid, jumps: &[Jump]) {
        for jump in jumps {
            prefetch(&self.survey.distances, self.survey.numbers.get(grid.index(jump.to.cell())) as usize);
        }
    }
}
