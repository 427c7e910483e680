//! Lower bounds from landmarks.
//!
//! Moves cost the same both ways. So by the triangle inequality, the way from a corner to the goal is no shorter
//! than the difference of their distances to any landmark. A landmark is a corner itself, so the way to it from the
//! goal begins with a jump to some corner, and one scan from the goal gives the goal's own distances.

use super::goals::Goals;
use super::scan::Scanner;
use super::searcher::Searcher;
use crate::query::limits::Limit;
use crate::world::jump::{Heading, Jump, Point};
use crate::world::landmarks::{Distances, LANDMARKS, Survey};

/// The scan from an endpoint must not be cut short. It may run for this many times the distance between the
/// endpoints, within the bounds below, so that a short query on open ground stays cheap.
const RUN_PER_DISTANCE: usize = 4;
const SHORTEST_CUT: usize = 16;
const LONGEST_CUT: usize = 1024;
/// A distance of the goal is the sum of two that were rounded down, so a difference is off by less than this.
const MOST_ROUNDED_OFF: i16 = 2;

/// What the world's surveys say of a task.
pub(super) enum Advice<'a> {
    Nothing,
    /// The start and the goal are in different parts of the map.
    NoRoute,
    Follow(Guide<'a>),
}

pub(super) struct Guide<'a> {
    pub survey: &'a Survey,
    pub goal: Point,
    of_goal: Distances,
}

impl Guide<'_> {
    /// No way from a cell to the goal costs less.
    #[inline(always)]
    pub(super) fn to_goal(&self, index: u32) -> u64 {
        let Some(of_cell) = self.survey.of(index) else { return 0 };
        let mut widest_gap = MOST_ROUNDED_OFF;
        for (&of_cell, &of_goal) in of_cell.0.iter().zip(&self.of_goal.0) {
            widest_gap = widest_gap.max(of_cell.max(of_goal) - of_cell.min(of_goal));
        }
        ((widest_gap - MOST_ROUNDED_OFF) as u64) << self.survey.unit_bits
    }
}

pub(super) fn advise<'a>(searcher: &mut Searcher<'a, '_>, goal: Point) -> Result<Advice<'a>, Limit> {
    let space = searcher.space;
    let move_costs = searcher.costs.pair();
    let mut surveys = space.world.landmarks.surveys().filter(|survey| survey.move_costs == move_costs);
    if surveys.clone().next().is_none() {
        return Ok(Advice::Nothing);
    }
    let (rows, cols) = space.task.start_cell().gaps(goal.cell());
    let longest_run = (RUN_PER_DISTANCE * rows.max(cols)).clamp(SHORTEST_CUT, LONGEST_CUT) as i32;
    if !find_corners_around(searcher, goal, longest_run)? {
        return Ok(Advice::Nothing);
    }
    for survey in surveys.clone() {
        if let Some(of_goal) = distances_by_jumps(searcher, survey) {
            return Ok(Advice::Follow(Guide { survey, goal, of_goal }));
        }
    }
    let is_start_surveyed = find_corners_around(searcher, Point::of(space.task.start_cell()), longest_run)?
        && surveys.any(|survey| distances_by_jumps(searcher, survey).is_some());
    Ok(if is_start_surveyed { Advice::NoRoute } else { Advice::Nothing })
}

/// Leaves the jumps from a cell to the corners around it in the searcher. Says whether none was cut short.
fn find_corners_around(searcher: &mut Searcher<'_, '_>, from: Point, longest_run: i32) -> Result<bool, Limit> {
    let Searcher { bitmap, jumps, meter, .. } = searcher;
    jumps.clear();
    if bitmap.is_corner(from.row, from.col) {
        jumps.push(Jump::stay(from));
    } else if !bitmap.is_wall(from.row, from.col) {
        meter.charge(Scanner::<true>::new(*bitmap, &Goals::none(), longest_run, jumps).scan(from, Heading::NONE))?;
    }
    Ok(jumps.iter().all(|jump| bitmap.is_corner(jump.to.row, jump.to.col)))
}

/// The distances of the cell that the searcher's jumps begin on, if the survey covers it.
///
/// One that is too large to hold is lowered to the largest. That brings it closer to every corner's, so bounds still hold.
fn distances_by_jumps(searcher: &Searcher<'_, '_>, survey: &Survey) -> Option<Distances> {
    let mut least = [i16::MAX; LANDMARKS];
    for &jump in searcher.jumps.iter() {
        let of_corner = survey.of(searcher.frontier.grid.index(jump.to.cell()))?;
        let cost = i16::try_from(searcher.costs.of(jump) >> survey.unit_bits).unwrap_or(i16::MAX);
        for (least, of_corner) in least.iter_mut().zip(of_corner.0) {
            *least = of_corner.saturating_add(cost).min(*least);
        }
    }
    (!searcher.jumps.is_empty()).then_some(Distances(least))
}
