//! Turn costs and run lengths with no resource in play, with a whole run as one edge.
//!
//! A route is a chain of straight runs, and what can follow a run depends only on its last cell and its heading. So
//! those are the states, in flat arrays, however long a run may be, and `panels` or else `buckets` finds their least
//! costs. Every move costs something, so a route is found again from the costs alone. Takes time and memory by the
//! map's area.

mod axes;
mod course;
mod headings;
mod lines;
pub(crate) mod outset;
mod panels;
mod reading;
mod tariff;
pub(crate) mod trace;
mod word;

use self::axes::Axes;
use self::course::{Course, CourseGraph};
use self::headings::Headings;
use self::lines::Lines;
use self::outset::Outset;
use self::panels::Panels;
use self::reading::read_answer;
use self::tariff::Tariff;
use self::word::Word;
use super::answer::{Answer, Stop, UNREACHED, Unanswered, Want};
use super::buckets::{self, Ending};
use super::engine::{Engine, NO_ROOM, Request, Tuning, require};
use super::first_try;
use super::meter::Meter;
use super::raster::neighbors::{Flow, Neighbors};
use super::scratch::Scratch;
use super::{backward, dense};
use crate::base::cost::MAX_TICKS;
use crate::query::task::Source;
use crate::route::itinerary::Itinerary;
use crate::rules::moves::TurnRule;
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};

/// Those of a task that asks for one route.
pub(super) const FEATURES: FeatureSet = FeatureSet::of(&[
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
]);

pub(super) const ENGINE: Engine = Engine {
    name: "runs",
    reason: "turns are all that the traveler must remember",
    supports: FEATURES
        .with(Feature::Sources)
        .with(Feature::GoalCosts)
        .with(Feature::Reach)
        .with(Feature::Routes)
        // Nothing is spent, so the curve is one point.
        .with(Feature::Curve),
    lays_out_area: true,
    search,
};

/// A seed is listed, and may then wait in a heap with its cost.
const BYTES_PER_SEED: usize = size_of::<u32>() + size_of::<(u64, u32)>();
/// Of a route. Its goals are looked at once for each bucket, and those of a field never.
const MOST_GOALS: usize = 64;
/// Reading out the cost of every cell takes about as long as this many layouts.
const LAYOUTS_FOR_EVERY_CELL: usize = 16;
/// Where no move or turn costs more units, 32 bits most likely hold the total.
const DEAREST_FOR_NARROW_WORDS: u64 = 1 << 20;
const TOO_DEAR: &str = "the costs are too large for its words";

fn search(request: &Request<'_>, scratch: &mut Scratch, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let want = request.want;
    checked_turns(request, meter)?;
    let slower = if want == Want::Field { &backward::ENGINE } else { &dense::ENGINE };
    let layouts = if want.is_of_every_cell() { LAYOUTS_FOR_EVERY_CELL } else { 1 };
    match first_try::run_briefly(&ENGINE, slower, layouts, request, scratch, meter)? {
        Some(answer) => Ok(answer),
        None => search_whole_map(request, meter),
    }
}

pub(super) fn search_whole_map(request: &Request<'_>, meter: &mut Meter<'_>) -> Result<Answer, Unanswered> {
    let Request { space, want, tuning, .. } = *request;
    let task = space.task;
    let turns = checked_turns(request, meter)?;
    let may_stay = space.may_stop(task.start, &space.start_mode(task.start));
    if !want.is_of_every_cell() && task.is_goal(task.start) && may_stay {
        return Ok(Answer::of_route(0, Itinerary::of_moves(task, Vec::new())));
    }

    let flow = if want == Want::Field { Flow::Backward } else { Flow::Forward };
    let mut origins: Vec<Source> = match flow {
        Flow::Forward => task.sources().collect(),
        Flow::Backward => task.goal_sources().filter(|goal| space.world.fits(goal.cell)).collect(),
    };
    origins.retain(|origin| meter.admits(origin.cost, task.max_cost));
    let outset = Outset { flow, neighbors: Neighbors::new(space, flow, tuning.simd(), meter)?, origins };
    let tariff = Tariff::new(space, turns, &outset.origins);
    let course = Course::new(space, turns, &outset, tariff, want.is_of_every_cell());
    // Past the largest total, the search must go on until it is seen to be too dear.
    let max_cost = if task.max_cost == MAX_TICKS { u64::MAX } else { task.max_cost / course.tariff.unit };
    meter.beside(bytes_of_answer(space, want), |meter| Search { course: &course, want, max_cost, meter }.run(tuning))
}

/// The rules for turns, unless the request is declined.
fn checked_turns<'a>(request: &Request<'a>, meter: &Meter<'_>) -> Result<&'a TurnRule, Unanswered> {
    let Request { space, want, .. } = *request;
    let turns = space.world.model.movement.turns.as_ref().ok_or(Unanswered::Declined("it needs rules for turns"))?;
    check_question(space, want, turns.min_run)?;
    let narrow_bytes = bytes_of_graph::<u32>(space) + bytes_of_answer(space, want);
    require(meter.has_room_for(narrow_bytes) && narrow_bytes < u32::MAX as usize, NO_ROOM)?;
    Ok(turns)
}

fn check_question(space: &Space<'_>, want: Want, min_run: u16) -> Result<(), Unanswered> {
    let task = space.task;
    require(space.least_move_cost() > 0, "moves must cost something")?;
    require(!(want.keeps_routes() && task.is_relaxed), "its routes cannot be checked against closures")?;
    if want == Want::Field {
        let runs_are_bounded = min_run > 1 || space.binding_max_run().is_some();
        return require(task.bearing.run == 0 || !runs_are_bounded, "the traveler is in the middle of a run");
    }
    require(!space.uses(Feature::GoalCosts), "only a field can have goals with costs of their own")?;
    require(task.goals.len() <= MOST_GOALS, "there are too many goals")?;
    require(!want.is_of_every_cell() || task.goals.is_empty(), "the reach is of some cells only")
}

fn bytes_of_answer(space: &Space<'_>, want: Want) -> usize {
    let area = space.world.grid.area();
    let of_costs = if want.is_of_every_cell() { area * size_of::<u64>() } else { 0 };
    let sides = if space.uses(Feature::Diagonals) { 8 } else { 4 };
    let origins = if want == Want::Field { space.task.goals.len() } else { space.task.sources().count() };
    let of_routes = area + area * sides * size_of::<u64>() + 2 * origins * size_of::<Source>();
    of_costs + if want.keeps_routes() { of_routes } else { 0 }
}

fn bytes_of_graph<W: Word>(space: &Space<'_>) -> usize {
    let area = space.world.grid.area();
    area + Headings::<W>::bytes_for(area, space.uses(Feature::Diagonals))
}

struct Search<'a, 'm> {
    course: &'a Course<'a>,
    want: Want,
    /// In the tariff's units.
    max_cost: u64,
    meter: &'a mut Meter<'m>,
}

impl Search<'_, '_> {
    /// Tries the graphs that apply, fastest first.
    fn run(&mut self, tuning: Tuning) -> Result<Answer, Unanswered> {
        let course = self.course;
        if !tuning.is_eager
            && let Some(answer) = self.sweep(tuning)?
        {
            return Ok(answer);
        }
        let mut answer = None;
        if Lines::applies(course)
            && self.meter.has_room_for(Lines::bytes_for(course))
            && Lines::bytes_for(course) < u32::MAX as usize
        {
            answer = self.settle(Lines::new(course, self.max_cost, tuning.simd()))?;
        } else if course.tariff.dearest <= DEAREST_FOR_NARROW_WORDS {
            answer = self.settle_in::<u32>()?;
        }
        if answer.is_none() {
            require(self.meter.has_room_for(bytes_of_graph::<u64>(course.space)), NO_ROOM)?;
            answer = self.settle_in::<u64>()?;
        }
        answer.ok_or(Unanswered::Declined(TOO_DEAR))
    }

    /// `None` if the rules, the memory or the lie of the land do not suit `panels`.
    fn sweep(&mut self, tuning: Tuning) -> Result<Option<Answer>, Stop> {
        let course = self.course;
        let fits = self.meter.has_room_for(Panels::bytes_for(course));
        let Some(turn_cost) = Panels::turn_cost(course).filter(|_| fits) else { return Ok(None) };
        let mut panels = Panels::new(course, turn_cost, self.max_cost);
        if !panels.settle(tuning.simd(), self.meter).map_err(|stop| in_ticks(course, &stop))? {
            return Ok(None);
        }
        Ok(read_answer(course, self.want, UNREACHED, &|cell, side| panels.cost_on(cell, side)))
    }

    fn settle_in<W: Word>(&mut self) -> Result<Option<Answer>, Stop> {
        match axes::turn_cost(self.course) {
            Some(turn_cost) => self.settle(Axes::<W>::new(self.course, turn_cost, self.max_cost)),
            None => self.settle(Headings::<W>::new(self.course, self.max_cost)),
        }
    }

    /// `None` if the costs grow too large for the graph.
    fn settle(&mut self, mut graph: impl CourseGraph) -> Result<Option<Answer>, Stop> {
        let course = self.course;
        let unit = course.tariff.unit;
        let seeds = graph.start(self.meter)?;
        self.meter.hold(graph.bytes() + seeds.len() * BYTES_PER_SEED)?;
        let exact_below = graph.exact_below().min(MAX_TICKS / unit);
        let least_edge = course.space.least_move_cost() / unit;
        let ending = buckets::settle(&mut graph, &seeds, least_edge, exact_below, self.meter);
        if ending.map_err(|stop| in_ticks(course, &stop))? == Ending::TooDear {
            return Ok(None);
        }
        Ok(read_answer(course, self.want, exact_below, &|cell, side| graph.cost_on(cell, side)))
    }
}

fn in_ticks(course: &Course<'_>, stop: &Stop) -> Stop {
    Stop::at(stop.limit, stop.lower_bound.saturating_mul(course.tariff.unit).min(MAX_TICKS))
}
