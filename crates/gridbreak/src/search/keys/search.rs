//! A* over a stop and a set of items. A step leads to the next stop that gives a new item, or ends on a goal.

use rustc_hash::FxHashMap;

use super::guide::Guide;
use super::items::{Errand, Items, Stops, each_stop};
use super::legs::Legs;
use super::roam::Roam;
use crate::query::limits::Limit;
use crate::query::task::Task;
use crate::route::itinerary::Itinerary;
use crate::search::answer::{Answer, Stop, UNREACHED};
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};
use crate::search::radix::RadixQueue;
use crate::search::tree::{MOST_RECORDS, NO_RECORD};

/// Adding up the memory takes a look at every bucket of the queue, so it is done this seldom.
const STATES_PER_MEMORY_CHECK: usize = 256;
/// A dive takes about as long as one expansion for each item, so these add a few percent.
const EXPANSIONS_PER_DIVE: usize = 512;
/// What a slot of the table of states takes, if the table is caught doubling.
const BYTES_PER_TABLE_SLOT: usize = 72;

#[derive(Clone, Copy)]
struct Record {
    cost: u64,
    items: Items,
    parent: u32,
    stop: u8,
    is_beaten: bool,
}

/// The end of a route: a goal that the traveler of a record roams to.
#[derive(Clone, Copy)]
struct Finish {
    cost: u64,
    record: u32,
    goal: usize,
}

pub(super) struct Search<'a> {
    task: &'a Task<'a>,
    errand: &'a Errand,
    legs: &'a Legs,
    roam: Roam<'a>,
    /// `None` for a reach.
    guide: Option<Guide>,
    records: Vec<Record>,
    by_state: FxHashMap<(Items, u8), u32>,
    queue: RadixQueue,
    /// Whether a route was left out for costing more than the task allows.
    has_cut_off: bool,
    /// The cost plus estimate of the last record taken from the queue.
    lower_bound: u64,
    best: Option<Finish>,
    /// For a reach: the least cost of each stop so far, or `UNREACHED`.
    pub least: Vec<u64>,
    /// For a reach: the stops that could have a cost.
    within_reach: Stops,
    /// Nothing that costs this much can improve the answer.
    ceiling: u64,
    expansions: usize,
}

impl<'a> Search<'a> {
    fn new(task: &'a Task<'a>, errand: &'a Errand, legs: &'a Legs) -> Self {
        let mut queue = RadixQueue::default();
        queue.clear();
        queue.push(0, 0);
        Self {
            task,
            errand,
            legs,
            roam: Roam::new(errand, legs),
            guide: None,
            records: vec![Record { cost: 0, items: 0, parent: NO_RECORD, stop: 0, is_beaten: false }],
            by_state: FxHashMap::default(),
            queue,
            has_cut_off: false,
            lower_bound: 0,
            best: None,
            least: vec![UNREACHED; errand.stops.len()],
            within_reach: 0,
            ceiling: UNREACHED,
            expansions: 0,
        }
    }

    pub(super) fn for_each_stop(task: &'a Task<'a>, errand: &'a Errand, legs: &'a Legs) -> Self {
        Self { within_reach: legs.within_reach(errand, 0).0, ..Self::new(task, errand, legs) }
    }

    /// `None` if there is plainly no route.
    pub(super) fn for_route(task: &'a Task<'a>, errand: &'a Errand, legs: &'a Legs) -> Option<Self> {
        let mut search = Self { guide: Some(Guide::new(errand, legs)?), ..Self::new(task, errand, legs) };
        search.dive_from(0);
        Some(search)
    }

    /// Goes on for about so much `work`, and says whether the search is over.
    pub(super) fn advance(&mut self, work: u64, meter: &mut Meter<'_>) -> Result<bool, Limit> {
        let last_work = meter.stats.work.saturating_add(work);
        while let Some((total, id)) = self.queue.pop()
            && total < self.ceiling
        {
            self.lower_bound = total;
            if !self.records[id as usize].is_beaten {
                self.expand(id, meter)?;
            }
            if meter.stats.work > last_work {
                return Ok(false);
            }
        }
        if self.has_cut_off {
            meter.note_cut_off(self.task.max_cost);
        }
        Ok(true)
    }

    /// The best route so far.
    pub(super) fn route(&mut self) -> Answer {
        self.best.map_or_else(Answer::no_route, |best| Answer::of_route(best.cost, self.itinerary(best)))
    }

    /// What is known at a limit.
    pub(super) fn stopped_at(&mut self, limit: Limit) -> Stop {
        Stop {
            limit,
            lower_bound: self.lower_bound.min(self.ceiling),
            best: self.best.map(|best| self.itinerary(best)),
        }
    }

    /// Finds some route to prune with and to give at a limit, by always taking the step that looks best.
    fn dive_from(&mut self, mut id: u32) {
        loop {
            let record = self.roam_from(id);
            let mut most_promising: Option<(u64, Record)> = None;
            for stop in each_stop(self.next_stops(record.items)) {
                if let Some((total, child)) = self.child(id, &record, stop)
                    && most_promising.is_none_or(|(least, _)| total < least)
                {
                    most_promising = Some((total, child));
                }
            }
            let Some((_, child)) = most_promising else { return };
            id = self.records.len() as u32;
            self.records.push(child);
        }
    }

    fn expand(&mut self, id: u32, meter: &mut Meter<'_>) -> Result<(), Limit> {
        let records_before = self.records.len();
        self.expansions += 1;
        if self.guide.is_some() && self.expansions.is_multiple_of(EXPANSIONS_PER_DIVE) {
            self.dive_from(id);
        }
        let record = self.roam_from(id);
        if self.guide.is_none() {
            self.note_each_stop(record.cost);
        }
        for stop in each_stop(self.next_stops(record.items)) {
            if let Some((total, child)) = self.child(id, &record, stop) {
                let child_id = self.records.len() as u32;
                if let Some(older) = self.by_state.insert((child.items, child.stop), child_id) {
                    self.records[older as usize].is_beaten = true;
                }
                self.records.push(child);
                self.queue.push(total, child_id);
            }
        }
        let children = self.records.len() - records_before;
        meter.charge(1 + children + std::mem::take(&mut self.roam.legs_tried) / OPERATIONS_PER_WORK)?;
        if self.records.len() / STATES_PER_MEMORY_CHECK > records_before / STATES_PER_MEMORY_CHECK {
            meter.hold(self.bytes())?;
        }
        if self.records.len() < MOST_RECORDS { Ok(()) } else { Err(Limit::Memory) }
    }

    /// After a roam that began at this cost.
    fn note_each_stop(&mut self, cost: u64) {
        for stop in each_stop(self.roam.reached) {
            self.least[stop] = self.least[stop].min(cost.saturating_add(self.roam.costs[stop]).min(UNREACHED - 1));
        }
        self.ceiling = each_stop(self.within_reach).map(|stop| self.least[stop]).max().unwrap_or(0);
    }

    /// Roams from a record, and notes the goals that it can end on.
    fn roam_from(&mut self, id: u32) -> Record {
        let record = self.records[id as usize];
        if let Some(guide) = &self.guide {
            self.roam.find_next_items(&guide.trips, record.stop.into(), record.items);
        } else {
            self.roam.from(record.stop.into(), record.items);
        }
        if self.guide.is_some() && self.errand.goal_conditions.hold(record.items) {
            for goal in each_stop(self.roam.reached) {
                let stop = &self.errand.stops[goal];
                let cost = record.cost.saturating_add(self.roam.costs[goal]);
                if stop.is_goal && stop.gives & !record.items == 0 && self.is_worth(cost) {
                    self.best = Some(Finish { cost, record: id, goal });
                    self.ceiling = cost;
                }
            }
        }
        record
    }

    /// The stops that were roamed to and are worth going on from.
    fn next_stops(&self, items: Items) -> Stops {
        let gives_more = |&stop: &usize| self.errand.stops[stop].gives & !items != 0;
        let next = each_stop(self.roam.reached).filter(gives_more).map(|stop| 1 << stop).sum();
        match &self.guide {
            Some(Guide { detours, trips, .. }) => detours.thin_out(self.errand, trips, next, &self.roam.costs, items),
            None => next,
        }
    }

    /// The record for a stop that was roamed to, with its cost plus estimate, if that is new and may lead somewhere.
    #[inline(always)]
    fn child(&mut self, id: u32, record: &Record, stop: usize) -> Option<(u64, Record)> {
        let items = record.items | self.errand.stops[stop].gives;
        let cost = record.cost.saturating_add(self.roam.costs[stop]);
        let known = self.by_state.get(&(items, stop as u8));
        if known.is_some_and(|&known| self.records[known as usize].cost <= cost) {
            return None;
        }
        let estimate = match &mut self.guide {
            Some(guide) => guide.estimate(stop, items)?,
            None => 0,
        };
        let total = cost.saturating_add(estimate);
        self.is_worth(total).then_some((total, Record { cost, items, parent: id, stop: stop as u8, is_beaten: false }))
    }

    fn is_worth(&mut self, total: u64) -> bool {
        let could_improve = total < self.ceiling || self.ceiling == UNREACHED;
        self.has_cut_off |= could_improve && total > self.task.max_cost;
        could_improve && total <= self.task.max_cost
    }

    pub(super) fn bytes(&self) -> usize {
        let of_bound = self.guide.as_ref().map_or(0, Guide::bytes);
        let tables = self.by_state.capacity() * BYTES_PER_TABLE_SLOT + of_bound;
        size_of_val(self.records.as_slice()) + tables + self.queue.bytes() + self.legs.bytes
    }

    fn itinerary(&mut self, finish: Finish) -> Itinerary {
        let mut stops = Vec::new();
        let mut last = finish.goal;
        let mut id = finish.record;
        while let Some(&record) = self.records.get(id as usize) {
            self.roam.from(record.stop.into(), record.items);
            stops.extend(self.roam.way_back(last, record.stop.into()));
            last = record.stop.into();
            id = record.parent;
        }
        stops.push(0);
        stops.reverse();
        self.legs.itinerary(self.task, &stops)
    }
}
