//! Decides whether a search uses landmarks, and whether it measures them for the queries to come.
//!
//! Whether a world has landmarks depends on its earlier queries, and on how threads ran. No answer may depend on that:
//!
//! - A route is always the one that the search finds without them. They first give its cost. The plain search then
//!   runs, and drops each jump that they show to be on no route of that cost. The jumps on such routes are queued
//!   in the same order as ever, so every tie falls the same way.
//! - A query with a limit on its work neither uses nor measures them. One with a timeout only uses them.

use super::frontier::Node;
use super::guide::{Advice, Guide, advise};
use super::lookup::Lookup;
use super::searcher::Searcher;
use super::sight::Sight;
use super::survey::survey;
use crate::search::answer::Stop;
use crate::search::bounds::heuristic::Heuristic;
use crate::search::engine::Request;
use crate::world::jump::Point;

/// A goal within this many straight moves is first sought with a detour of at most the second number. A larger detour
/// finds more routes, and wastes more where it finds none.
const MOST_MOVES_NEARBY: u64 = 128;
const DETOUR_NEARBY: u64 = 4;
/// That search cuts its runs this short, since one that leads away is soon dropped. Shorter cuts queue more cells.
const CUT_NEARBY: i32 = 16;
/// Landmarks would save a shorter search little. It earns no credit, and never has to wait for a survey.
const LEAST_WORK_THAT_EARNS: u64 = 64;
/// A survey floods the map once, and once more for each landmark. The work that earned it must be this many times
/// that of a flood. More would waste less on queries that end right after it, and make the others wait longer.
const CREDIT_PER_WORK_OF_FLOOD: u64 = 4;

/// The node of the nearest goal, if there is a route.
pub(super) fn find_goal(request: &Request<'_>, searcher: &mut Searcher<'_, '_>) -> Result<Option<Node>, Stop> {
    let space = request.space;
    let landmarks = &space.world.landmarks;
    let heuristic = Heuristic::new(space);
    if !request.tuning.is_eager
        && let Some(goal) = search_nearby(searcher, &heuristic)?
    {
        return Ok(Some(goal));
    }
    let goal = match space.task.goals[..] {
        [goal] if !searcher.meter.limits_work() => Point::of(space.world.grid.cell(goal)),
        _ => return search_by_distance(searcher, &heuristic),
    };
    if request.tuning.is_eager && landmarks.surveys().next().is_none() {
        landmarks.settle(survey(searcher, u64::MAX));
    }
    match advise(searcher, goal)? {
        Advice::NoRoute => Ok(None),
        Advice::Follow(guide) => search_with_guide(searcher, &heuristic, &guide, request.want.needs_moves()),
        Advice::Nothing => {
            let work_before = searcher.meter.stats.work;
            let found = search_by_distance(searcher, &heuristic)?;
            searcher.work_without_guide = searcher.meter.stats.work - work_before;
            Ok(found)
        }
    }
}

/// Surveys the map, if the searches so far have earned that. This overwrites the nodes of the last search.
pub(super) fn prepare_for_more(searcher: &mut Searcher<'_, '_>) {
    let landmarks = &searcher.space.world.landmarks;
    if searcher.work_without_guide >= LEAST_WORK_THAT_EARNS
        && !searcher.meter.limits_time()
        && let Some(credit) = landmarks.earn(searcher.work_without_guide)
    {
        landmarks.settle(survey(searcher, credit / CREDIT_PER_WORK_OF_FLOOD));
    }
}

/// Looks only for a short and almost direct route, which spares most short queries the jumps that lead away from the
/// goal. A jump is dropped only if its key is higher than any that is kept, so a route that is found is the cheapest.
fn search_nearby(searcher: &mut Searcher<'_, '_>, heuristic: &Heuristic) -> Result<Option<Node>, Stop> {
    let straight = searcher.costs.straight;
    let distance = heuristic.to_goal(searcher.space.task.start_cell());
    if distance / straight > MOST_MOVES_NEARBY {
        return Ok(None);
    }
    let most_cost = distance.saturating_add(straight.saturating_mul(DETOUR_NEARBY));
    searcher.search(CUT_NEARBY, None, |at, _, cost| {
        let key = cost.saturating_add(heuristic.to_goal(at.cell()));
        (key <= most_cost).then_some(key)
    })
}

fn search_by_distance(searcher: &mut Searcher<'_, '_>, heuristic: &Heuristic) -> Result<Option<Node>, Stop> {
    searcher.search(searcher.longest_cut, None, |at, _, cost| Some(cost.saturating_add(heuristic.to_goal(at.cell()))))
}

/// A run that is cut short ends on a cell with no bound from landmarks, so the bounds are not consistent. They are
/// admissible, which is enough, since the frontier queues a cell again when it finds a cheaper way to it.
fn search_with_guide(
    searcher: &mut Searcher<'_, '_>,
    heuristic: &Heuristic,
    guide: &Guide<'_>,
    needs_moves: bool,
) -> Result<Option<Node>, Stop> {
    let lookup = Lookup { survey: guide.survey, sight: Sight::new(&searcher.bitmap, guide.goal) };
    let distance_to_goal = |at: Point| heuristic.distance.by_rows_and_cols(at.cell(), guide.goal.cell());
    let found = searcher.search(
        searcher.longest_cut,
        Some(&lookup),
        #[inline(always)]
        |at, index, cost| Some(cost.saturating_add(distance_to_goal(at).max(guide.to_goal(index)))),
    )?;
    let Some(Node { cost: least_cost, .. }) = found.filter(|_| needs_moves) else { return Ok(found) };
    let again = searcher.search(searcher.longest_cut, Some(&lookup), |at, index, cost| {
        let key = cost.saturating_add(heuristic.to_goal(at.cell()));
        (key <= least_cost && cost.saturating_add(guide.to_goal(index)) <= least_cost).then_some(key)
    });
    again.map_err(|stop| Stop::at(stop.limit, least_cost))
}
