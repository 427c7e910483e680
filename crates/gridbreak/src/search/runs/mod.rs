//! Turn costs and run lengths with no resource in play, with a whole run as one edge.
//!
//! A route is a chain of straight runs, and what can follow a run depends only on its last cell and its heading. So
//! those are the states, in flat arrays, however long a run may be, and `panels` or else `buckets` finds their least
//! costs. Every move costs something, so the route is found again from the costs alone. Takes time and memory by the
//! map's area.

mod axes;
mod course;
mod headings;
mod lines;
mod panels;
mod tariff;
mod word;

use self::axes::Axes;
use self::course::{Course, CourseGraph};
use self::headings::Headings;
use self::lines::Lines;
use self::panels::Panels;
use self::word::Word;
use super::answer::{Answer, Stop, UNREACHED, Unanswered, Want};
use super::buckets::{self, Ending};
use super::dense;
use super::engine::{Engine, NO_ROOM, Request, Tuning, require};
use super::first_try;
use super::meter::Meter;
use super::raster::neighbors::{Flow, Neighbors};
use super::scratch::Scratch;
use crate::base::cost::MAX_TICKS;
use crate::route::itinerary::Itinerary;
use crate::space::features::{Feature, FeatureSet};

pub(super) const ENGINE: Engine = Engine {
    name: "runs",
    reason: "turns are all that the traveler must remember",
    supports: FeatureSet::of(&[
        Feature::Turns,
        Feature::LargeBody,
        Feature::AverageCost,
        Feature::DiagonalSpend,
        Feature::Diagonals,
        Feature::CutCorners,
        Feature::CostLayer,
        Feature::TileCosts,
        // With nothing to pay or wait for, opening a cell changes nothing.
        Feature::StaysOpen,
        Feature::AvoidedCells,
        Feature::OpenedCells,
        Feature::SeveralGoals,
        Feature::Reach,
        // Nothing is spent, so the curve is one point.
        Feature::Curve,
    ]),
    lays_out_area: true,
    search,
};

/// The goals are looked at once for each bucket.
const MOST_GOALS: usize = 64;
/// Where no move or turn costs more units, 32 bits most likely hold the total.
const DEAREST_FOR_NARROW_WORDS: u64 = 1 << 20;
const TOO_DEAR: &str = "the costs are too large for its words";

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let Request { space, want, tuning, .. } = *request;
    let task = space.task;
    let turns = space.world.model.movement.turns.as_ref().ok_or(Unanswered::Declined("it needs rules for turns"))?;
    require(space.least_move_cost() > 0, "moves must cost something")?;
    require(task.goals.len() <= MOST_GOALS, "there are too many goals")?;
    require(want != Want::Reach || task.goals.is_empty(), "the reach is of some cells only")?;
    if task.is_goal(task.start) && space.may_stop(task.start, &space.start_mode(task.start)) {
        return Ok(Answer::of_route(0, Itinerary::of_moves(task, Vec::new())));
    }
    let area = space.world.grid.area();
    let has_diagonals = space.uses(Feature::Diagonals);
    let of_answer = if want == Want::Reach { area * size_of::<u64>() } else { 0 };
    let narrow_bytes = area + of_answer + Headings::<u32>::bytes_for(area, has_diagonals);
    require(meter.has_room_for(narrow_bytes) && narrow_bytes < u32::MAX as usize, NO_ROOM)?;
    if let Some(answer) = first_try::run_briefly(&ENGINE, &dense::ENGINE, 1, request, scratch, meter)? {
        return Ok(answer);
    }

    let course =
        Course::new(space, turns, want == Want::Reach, Neighbors::new(space, Flow::Forward, tuning.simd(), meter)?);
    // Past the largest total, the search must go on until it is seen to be too dear.
    let max_cost = if task.max_cost == MAX_TICKS { u64::MAX } else { task.max_cost / course.tariff.unit };
    if !tuning.is_eager
        && let Some(answer) = sweep(&course, max_cost, tuning, meter)?
    {
        return Ok(answer);
    }
    let mut answer = None;
    if Lines::applies(&course)
        && meter.has_room_for(Lines::bytes_for(&course))
        && Lines::bytes_for(&course) < u32::MAX as usize
    {
        answer = settle(&course, Lines::new(&course, max_cost, tuning.simd()), meter)?;
    } else if course.tariff.dearest <= DEAREST_FOR_NARROW_WORDS {
        answer = settle_in::<u32>(&course, max_cost, meter)?;
    }
    if answer.is_none() {
        require(meter.has_room_for(area + Headings::<u64>::bytes_for(area, has_diagonals)), NO_ROOM)?;
        answer = settle_in::<u64>(&course, max_cost, meter)?;
    }
    answer.ok_or(Unanswered::Declined(TOO_DEAR))
}

/// `None` if the rules, the memory or the lie of the land do not suit `panels`.
fn sweep(course: &Course<'_>, max_cost: u64, tuning: Tuning, meter: &mut Meter<'_>) -> Result<Option<Answer>, Stop> {
    let Some(turn_cost) = Panels::turn_cost(course).filter(|_| meter.has_room_for(Panels::bytes_for(course))) else {
        return Ok(None);
    };
    let mut panels = Panels::new(course, turn_cost, max_cost);
    let is_settled = panels.settle(tuning.simd(), meter).map_err(|stop| in_ticks(course, &stop))?;
    Ok(is_settled.then(|| read_answer(course, UNREACHED, |cell, side| panels.cost_on(cell, side))).flatten())
}

fn settle_in<W: Word>(course: &Course<'_>, max_cost: u64, meter: &mut Meter<'_>) -> Result<Option<Answer>, Stop> {
    match axes::turn_cost(course) {
        Some(turn_cost) => settle(course, Axes::<W>::new(course, turn_cost, max_cost), meter),
        None => settle(course, Headings::<W>::new(course, max_cost), meter),
    }
}

/// `None` if the costs grow too large for the graph.
fn settle(course: &Course<'_>, mut graph: impl CourseGraph, meter: &mut Meter<'_>) -> Result<Option<Answer>, Stop> {
    let unit = course.tariff.unit;
    let seeds = graph.start();
    let exact_below = graph.exact_below().min(MAX_TICKS / unit);
    let least_edge = course.space.least_move_cost() / unit;
    let ending = buckets::settle(&mut graph, &seeds, least_edge, exact_below, meter);
    if ending.map_err(|stop| in_ticks(course, &stop))? == Ending::TooDear {
        return Ok(None);
    }
    Ok(read_answer(course, exact_below, |cell, side| graph.cost_on(cell, side)))
}

fn in_ticks(course: &Course<'_>, stop: &Stop) -> Stop {
    Stop::at(stop.limit, stop.lower_bound.saturating_mul(course.tariff.unit).min(MAX_TICKS))
}

/// `None` if it needs a cost that is not exact, or is past the largest total.
fn read_answer(course: &Course<'_>, exact_below: u64, cost_on: impl Fn(usize, usize) -> u64) -> Option<Answer> {
    if course.wants_every_cell { least_costs(course, exact_below, cost_on) } else { best_route(course, cost_on) }
}

fn least_costs(course: &Course<'_>, exact_below: u64, cost_on: impl Fn(usize, usize) -> u64) -> Option<Answer> {
    let Course { space, tariff, .. } = course;
    let area = space.world.grid.area();
    let mut answer = Answer::blank(Want::Reach, area);
    for cell in 0..area {
        let least = course.sides().map(|side| cost_on(cell, side)).min().unwrap_or(UNREACHED);
        if least != UNREACHED {
            let cost = least.checked_mul(tariff.unit).filter(|&cost| least < exact_below && cost <= MAX_TICKS)?;
            *answer.least.get_mut(cell as u32) = cost;
        }
    }
    let start = space.task.start;
    if space.may_stop(start, &space.start_mode(start)) {
        *answer.least.get_mut(start) = 0;
    }
    Some(answer)
}

fn best_route(course: &Course<'_>, cost_on: impl Fn(usize, usize) -> u64) -> Option<Answer> {
    let (total, goal) = course.best_goal(&cost_on);
    if total == UNREACHED {
        return Some(Answer::no_route());
    }
    let cost = total.checked_mul(course.tariff.unit).filter(|&cost| cost <= MAX_TICKS)?;
    Some(Answer::of_route(cost, course.trace(goal, total, cost_on)?))
}
