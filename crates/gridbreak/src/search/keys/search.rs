//! A* over a stop and a set of items. A step leads to the next stop that gives a new item, or ends on a goal.

use rustc_hash::FxHashMap;

use super::detours::Detours;
use super::items::{Errand, Items, Stops, each_stop};
use super::legs::Legs;
use super::roam::Roam;
use super::tour::TourBound;
use super::trips::Trips;
use crate::query::limits::Limit;
use crate::query::task::Task;
use crate::route::itinerary::Itinerary;
use crate::search::answer::{Answer, Stop, UNREACHED};
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};
use crate::search::radix::RadixQueue;
use crate::search::tree::{MOST_RECORDS, NO_RECORD};

/// Adding up the memory takes a look at every bucket of the queue, so it is done this seldom.
const STATES_PER_MEMORY_CHECK: usize = 256;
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

/// What a search for one route has to go by.
struct Guide {
    bound: TourBound,
    trips: Trips,
    detours: Detours,
}

pub(super) struct Search<'a, 'm> {
    task: &'a Task<'a>,
    errand: &'a Errand,
    legs: &'a Legs,
    roam: Roam<'a>,
    /// `None` for a reach.
    guide: Option<Guide>,
    records: Vec<Record>,
    by_state: FxHashMap<(Items, u8), u32>,
    queue: &'a mut RadixQueue,
    meter: &'a mut Meter<'m>,
    best: Option<Finish>,
}

impl<'a, 'm> Search<'a, 'm> {
    pub(super) fn new(
        task: &'a Task<'a>,
        errand: &'a Errand,
        legs: &'a Legs,
        queue: &'a mut RadixQueue,
        meter: &'a mut Meter<'m>,
    ) -> Self {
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
            meter,
            best: None,
        }
    }

    pub(super) fn find_route(mut self) -> Result<Answer, Stop> {
        let Some(bound) = TourBound::new(self.errand, self.legs) else { return Ok(Answer::no_route()) };
        let trips = Trips::new(self.errand, self.legs);
        self.guide = Some(Guide { detours: Detours::new(self.errand, &trips, bound.needed), bound, trips });
        self.dive();
        while let Some((total, id)) = self.queue.pop()
            && self.best.is_none_or(|best| total < best.cost)
        {
            if let Err(limit) = self.expand(id) {
                let best = self.best.map(|best| self.itinerary(best));
                return Err(Stop { limit, lower_bound: total.min(self.best.map_or(total, |best| best.cost)), best });
            }
        }
        Ok(match self.best {
            Some(best) => Answer::of_route(best.cost, self.itinerary(best)),
            None => Answer::no_route(),
        })
    }

    /// The least cost of each stop, or `UNREACHED`.
    pub(super) fn find_each_stop(mut self) -> Result<Vec<u64>, Limit> {
        let (within_reach, _) = self.legs.within_reach(self.errand, 0);
        let mut least = vec![UNREACHED; self.errand.stops.len()];
        let mut dearest = UNREACHED;
        while let Some((cost, id)) = self.queue.pop()
            && cost < dearest
        {
            if self.expand(id)? {
                for stop in each_stop(self.roam.reached) {
                    least[stop] = least[stop].min(cost.saturating_add(self.roam.costs[stop]).min(UNREACHED - 1));
                }
                dearest = each_stop(within_reach).map(|stop| least[stop]).max().unwrap_or(0);
            }
        }
        Ok(least)
    }

    /// Finds some route to prune with and to give at a limit, by always taking the step that looks best.
    fn dive(&mut self) {
        let mut id = 0;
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

    /// Says whether the record was still worth it.
    fn expand(&mut self, id: u32) -> Result<bool, Limit> {
        if self.records[id as usize].is_beaten {
            return Ok(false);
        }
        let record = self.roam_from(id);
        let records_before = self.records.len();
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
        self.meter.charge(1 + children + std::mem::take(&mut self.roam.legs_tried) / OPERATIONS_PER_WORK)?;
        if self.records.len() / STATES_PER_MEMORY_CHECK > records_before / STATES_PER_MEMORY_CHECK {
            self.check_memory()?;
        }
        Ok(true)
    }

    /// Roams from a record, and notes the goals that it can end on.
    fn roam_from(&mut self, id: u32) -> Record {
        let record = self.records[id as usize];
        if let Some(guide) = &self.guide {
            self.roam.find_next_items(&guide.trips, record.stop.into(), record.items);
        } else {
            self.roam.from(record.stop.into(), record.items);
        }
        if self.errand.goal_conditions.hold(record.items) {
            for goal in each_stop(self.roam.reached) {
                let stop = &self.errand.stops[goal];
                let cost = record.cost.saturating_add(self.roam.costs[goal]);
                if stop.is_goal && stop.gives & !record.items == 0 && self.is_worth(cost) {
                    self.best = Some(Finish { cost, record: id, goal });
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
            Some(guide) => guide.bound.estimate(stop, items)?,
            None => 0,
        };
        let total = cost.saturating_add(estimate);
        self.is_worth(total).then_some((total, Record { cost, items, parent: id, stop: stop as u8, is_beaten: false }))
    }

    fn is_worth(&mut self, total: u64) -> bool {
        self.best.is_none_or(|best| total < best.cost) && self.meter.admits(total, self.task.max_cost)
    }

    fn check_memory(&self) -> Result<(), Limit> {
        if self.records.len() >= MOST_RECORDS {
            return Err(Limit::Memory);
        }
        let tables = self.by_state.capacity() * BYTES_PER_TABLE_SLOT
            + self.guide.as_ref().map_or(0, |guide| guide.bound.bytes());
        self.meter.hold(size_of_val(self.records.as_slice()) + tables + self.queue.bytes() + self.legs.bytes)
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
