//! Chooses landmarks, and measures the distance from each to every corner.
//!
//! Each measurement is Dijkstra's search over jumps that end on every corner. The search passes each cell at its
//! least cost, so the corners get their true distances.

use std::iter::repeat_n;

use super::bill::Bill;
use super::goals::Goals;
use super::scan::Scanner;
use super::searcher::{LONGEST_CUT, Searcher};
use super::tabulate::tabulate;
use crate::base::cost::MAX_TICKS;
use crate::base::hints::large_array;
use crate::base::paged::Paged;
use crate::world::jump::Point;
use crate::world::landmarks::{Distances, LANDMARKS, NO_CORNER, Survey};

/// This keeps the distances of a survey within 64 MB.
const MOST_CORNERS: usize = 1 << 21;
const DISTANCE_BITS: u32 = i16::BITS - 1;
/// On open ground, the scans from all corners can take far longer than the landmarks. The table is then left partial.
const TABLE_WORK_PER_LANDMARK_WORK: u64 = 2;

/// Surveys the part of the map that holds the start. Gives up if one search of it takes more than `most_work`, if
/// the query reaches a limit, or if the part has no corner or already has a survey.
pub(super) fn survey(searcher: &mut Searcher<'_, '_>, most_work: u64) -> Option<Survey> {
    let world = searcher.space.world;
    let grid = &world.grid;
    let move_costs = searcher.costs.pair();
    let work_before = searcher.meter.stats.work;
    flood(searcher, Point::of(searcher.space.task.start_cell()), most_work)?;

    let nodes = searcher.frontier.nodes.iter().filter(|node| searcher.bitmap.is_corner(node.at.row, node.at.col));
    let mut corners: Vec<(u32, u64)> = nodes.map(|node| (grid.index(node.at.cell()), node.cost)).collect();
    let &(any_corner, _) = corners.first()?;
    let is_known = |known: &Survey| known.move_costs == move_costs && known.of(any_corner).is_some();
    if corners.len() > MOST_CORNERS || world.landmarks.surveys().any(is_known) {
        return None;
    }
    // The numbers take about as much as the frontier's own.
    let bytes = 2 * searcher.frontier.bytes()
        + searcher.bitmap.bytes_added()
        + corners.len() * (size_of::<Distances>() + size_of::<(u32, u64)>());
    searcher.meter.hold(bytes).ok()?;

    // In the order of the map, so that neighbors share pages of memory.
    corners.sort_unstable_by_key(|&(index, _)| index);
    let mut numbers = Paged::default();
    numbers.reset(grid.area(), NO_CORNER);
    for (number, &(index, _)) in (0..).zip(&corners) {
        *numbers.get_mut(index) = number;
    }

    // No two corners are farther apart than by way of the start.
    let radius = corners.iter().map(|&(_, from_start)| from_start).max()?;
    let unit_bits = ((2 * radius + 1).ilog2() + 1).saturating_sub(DISTANCE_BITS);

    // Each landmark is the corner farthest from those before it, and the first is the farthest from the start.
    let mut distances = large_array(repeat_n(Distances([0; LANDMARKS]), corners.len()));
    for landmark in 0..LANDMARKS {
        let &(farthest, _) = corners.iter().max_by_key(|&&(_, to_nearest)| to_nearest)?;
        flood(searcher, Point::of(grid.cell(farthest)), u64::MAX)?;
        for ((index, to_nearest), distances) in corners.iter_mut().zip(&mut distances) {
            let distance = searcher.frontier.cost_of(*index)?;
            distances.0[landmark] = (distance >> unit_bits) as i16;
            *to_nearest = if landmark == 0 { distance } else { distance.min(*to_nearest) };
        }
    }

    let work_for_table = TABLE_WORK_PER_LANDMARK_WORK * (searcher.meter.stats.work - work_before);
    let points = corners.iter().map(|&(index, _)| Point::of(grid.cell(index)));
    let jump_table = tabulate(searcher, points, work_for_table, bytes);
    Some(Survey { move_costs, unit_bits, numbers, distances, jump_table })
}

/// Leaves every corner that can be reached in the frontier, at its least cost.
fn flood(searcher: &mut Searcher<'_, '_>, from: Point, most_work: u64) -> Option<()> {
    let Searcher { bitmap, costs, frontier, jumps, meter, .. } = searcher;
    let no_goals = Goals::none();
    let mut scanner = Scanner::<true>::new(*bitmap, &no_goals, LONGEST_CUT, jumps);
    frontier.clear();
    frontier.start_at(from, |_| Some(0));
    let last_work = meter.stats.work.saturating_add(most_work);
    let mut bill = Bill::default();
    while let Some((cost_so_far, number)) = frontier.pop() {
        if cost_so_far > MAX_TICKS || meter.stats.work > last_work {
            return None;
        }
        let node = frontier.nodes[number as usize];
        let work = scanner.scan(node.at, node.heading);
        bill.charge(meter, work, frontier, bitmap).ok()?;
        for &jump in scanner.jumps.iter() {
            let cost = cost_so_far.saturating_add(costs.of(jump));
            frontier.offer(jump, number, cost, |_| Some(cost));
        }
    }
    Some(())
}
