//! Runs rounds until one's answer holds under the real rules, and keeps the best route found on the way.

use super::dive::{Dive, GREEDS};
use super::graph::Graph;
use super::label::LABEL_WIDTHS;
use super::problem::{Opening, Problem};
use super::round::{self, Ending, Report};
use crate::query::limits::Limit;
use crate::search::answer::{Answer, Arrival, Stop, Want};
use crate::search::bounds::unit::unit_of_costs;
use crate::search::engine::Request;
use crate::search::meter::Meter;
use crate::search::scratch::Scratch;

/// Until a dive has finished, a round is given up for a dive after this many times the labels of the last.
const PATIENCE_GROWTH: usize = 16;
/// A search with fewer labels is too short to need a dive.
const LEAST_LABELS_BEFORE_DIVE: usize = 8192;
/// Finding the unit of costs takes about as long as this many searches of the whole map.
const SEARCHES_PER_UNIT: usize = 4;

pub(super) struct Rounds<'a, 'm, G> {
    pub problem: Problem<'a>,
    graph: &'a G,
    scratch: &'a mut Scratch,
    meter: &'a mut Meter<'m>,
    /// The cheapest legal route known. Rounds look only for cheaper ones.
    best: Option<Arrival>,
    /// The labels of the last round before a dive.
    last_patience: usize,
    /// Whether a dive has come to an end, with a better route or with none.
    has_finished_dive: bool,
    /// What all costs are multiples of, once that is worth finding out.
    unit: Option<u64>,
}

pub(super) struct Solved {
    pub answer: Answer,
    /// False for a reach that has stalled.
    pub is_whole: bool,
}

impl<'a, 'm, G: Graph> Rounds<'a, 'm, G> {
    pub(super) fn new(request: &Request<'a>, graph: &'a G, scratch: &'a mut Scratch, meter: &'a mut Meter<'m>) -> Self {
        let problem = Problem::new(request, G::IS_WORTH_BOUNDS);
        let last_patience = if request.tuning.is_eager { 1 } else { LEAST_LABELS_BEFORE_DIVE / PATIENCE_GROWTH };
        Self { problem, graph, scratch, meter, best: None, last_patience, has_finished_dive: false, unit: None }
    }

    /// Finds a route that pays on every entry, then looks for a cheaper one that goes back through open cells.
    pub(super) fn find_cheapest(&mut self) -> Result<Answer, Stop> {
        let result = if self.problem.revisits.matter {
            // Paying each time can cost more than the true optimum, so that search bounds nothing from below.
            let paying = self.improve(Opening::PayEachTime).map_err(|stop| Stop::from(stop.limit));
            paying.and_then(|()| self.improve(Opening::Promise))
        } else {
            self.improve(Opening::PayEachTime)
        };
        match result {
            Ok(()) => Ok(Answer { arrivals: self.best.take().into_iter().collect(), ..Answer::default() }),
            Err(stop) => Err(Stop {
                limit: stop.limit,
                lower_bound: stop.lower_bound.max(self.problem.bounds.incumbent.lower_bound),
                best: self.best.take().map(|arrival| arrival.itinerary),
            }),
        }
    }

    fn improve(&mut self, opening: Opening) -> Result<(), Stop> {
        if self.best.as_ref().is_none_or(|best| best.cost > 0) {
            let mut answer = self.solve(opening)?.answer;
            self.keep(answer.arrivals.pop());
        }
        Ok(())
    }

    fn keep(&mut self, arrival: Option<Arrival>) {
        if let Some(arrival) = arrival.filter(|arrival| arrival.cost <= self.problem.max_cost) {
            self.problem.max_cost = arrival.cost.saturating_sub(self.unit.unwrap_or(1));
            self.best = Some(arrival);
        }
    }

    pub(super) fn solve(&mut self, opening: Opening) -> Result<Solved, Stop> {
        self.problem.opening = opening;
        let mut proved = 0;
        loop {
            if self.problem.patience.is_none() && self.wants_dive() && !self.has_finished_dive {
                self.problem.patience = Some(self.last_patience.saturating_mul(PATIENCE_GROWTH));
            }
            let Report { ending, lower_bound } = self.run_round();
            proved = proved.max(lower_bound);
            let stop = |limit| Stop::at(limit, proved);
            match ending.map_err(stop)? {
                Ending::Answer(answer) => return Ok(Solved { answer, is_whole: true }),
                Ending::Stalled(answer) => return Ok(Solved { answer, is_whole: false }),
                Ending::Reused(cells) => self.problem.tracked.extend(cells),
                Ending::OutOfPatience => self.prepare_next_round().map_err(stop)?,
            }
        }
    }

    fn wants_dive(&self) -> bool {
        matches!(self.problem.want, Want::Cost | Want::Route)
    }

    fn prepare_next_round(&mut self) -> Result<(), Limit> {
        let labels_spent = self.problem.patience.take().unwrap_or(0);
        let has_next_tier = G::IS_WORTH_BOUNDS && self.problem.has_next_tier();
        if has_next_tier {
            let tightened = self.problem.tighten(&mut self.scratch.radix, self.meter);
            let incumbent = self.problem.bounds.incumbent.best.take();
            self.keep(incumbent.filter(|_| self.wants_dive()));
            tightened?;
        }
        let is_long = labels_spent >= self.last_patience.saturating_mul(PATIENCE_GROWTH);
        if self.wants_dive() && (is_long || !has_next_tier) {
            self.last_patience = labels_spent;
            self.find_unit(labels_spent)?;
            for greed in GREEDS {
                self.dive(greed, labels_spent / GREEDS.len())?;
            }
        }
        Ok(())
    }

    /// With whole costs, a bound of 9.1 already proves a route of 10 the best.
    fn find_unit(&mut self, labels_spent: usize) -> Result<(), Limit> {
        let is_worth_it = labels_spent >= self.problem.labels_as_long_as(SEARCHES_PER_UNIT);
        if self.unit.is_none() && G::IS_WORTH_BOUNDS && is_worth_it {
            let unit = unit_of_costs(self.problem.space, self.meter)?;
            self.unit = Some(unit);
            if let Some(best) = &self.best {
                self.problem.max_cost = best.cost.saturating_sub(unit);
            }
        }
        Ok(())
    }

    /// Looks for a route that beats the best, with about this much work.
    fn dive(&mut self, greed: f32, work: usize) -> Result<(), Limit> {
        let problem = &mut self.problem;
        problem.dive = Some(Dive { greed, goal_needs: problem.space.task.goal_needs.clone() });
        let saved = (problem.patience.take(), problem.tracked.clone());
        let last_work = self.meter.stats.work.saturating_add(work as u64);
        // A dive may leave out what is too dear to count, since it proves nothing.
        let has_overflowed = self.meter.has_overflowed;
        let result = loop {
            self.problem.patience = Some(last_work.saturating_sub(self.meter.stats.work) as usize);
            match self.run_round().ending {
                Ok(Ending::Answer(mut answer)) => {
                    self.has_finished_dive = true;
                    self.keep(answer.arrivals.pop());
                    break Ok(());
                }
                Ok(Ending::Reused(cells)) => self.problem.tracked.extend(cells),
                Ok(Ending::OutOfPatience | Ending::Stalled(_)) | Err(Limit::Memory) => break Ok(()),
                Err(limit) => break Err(limit),
            }
        };
        self.meter.has_overflowed = has_overflowed;
        (self.problem.patience, self.problem.tracked) = saved;
        self.problem.dive = None;
        result
    }

    fn run_round(&mut self) -> Report {
        let resources = self.problem.space.start_levels.len();
        let run = match LABEL_WIDTHS.partition_point(|&width| width < resources) {
            0 => round::run::<{ LABEL_WIDTHS[0] }, G>,
            1 => round::run::<{ LABEL_WIDTHS[1] }, G>,
            2 => round::run::<{ LABEL_WIDTHS[2] }, G>,
            3 => round::run::<{ LABEL_WIDTHS[3] }, G>,
            _ => round::run::<{ LABEL_WIDTHS[4] }, G>,
        };
        run(&self.problem, self.graph, self.scratch, self.meter)
    }
}
