//! Where a traveler can go with the items that it has, before it gets another.

use super::items::{Errand, Items, Stops, each_stop};
use super::legs::Legs;
use super::trips::Trips;

pub(super) struct Roam<'a> {
    errand: &'a Errand,
    legs: &'a Legs,
    /// The stops that were reached, with the cost of each and the stop before it.
    pub reached: Stops,
    pub costs: Vec<u64>,
    previous: Vec<usize>,
    /// The legs tried since this was last set to 0.
    pub legs_tried: usize,
}

impl<'a> Roam<'a> {
    pub(super) fn new(errand: &'a Errand, legs: &'a Legs) -> Self {
        let count = errand.stops.len();
        Self { errand, legs, reached: 0, costs: vec![0; count], previous: vec![0; count], legs_tried: 0 }
    }

    /// As `from`, for only the stops that give something new and the goals, and with no ways back.
    pub(super) fn find_next_items(&mut self, trips: &Trips, first: usize, items: Items) {
        let Some(trips) = trips.leaving(first) else { return self.from(first, items) };
        self.legs_tried += trips.len();
        self.reached = 0;
        for trip in trips.iter().filter(|trip| trip.takes & !items == 0) {
            let stop = &self.errand.stops[trip.to];
            let is_cheapest = self.reached >> trip.to & 1 == 0 || trip.cost < self.costs[trip.to];
            if (stop.is_goal || stop.gives & !items != 0) && is_cheapest {
                self.reached |= 1 << trip.to;
                self.costs[trip.to] = trip.cost;
            }
        }
    }

    /// Finds the cheapest way to each stop that can be entered, through those that give nothing new.
    pub(super) fn from(&mut self, first: usize, items: Items) {
        let stops = &self.errand.stops;
        for (cost, stop) in self.costs.iter_mut().zip(stops) {
            // No cost is below 0, so a door that is shut is never improved.
            *cost = if stop.admits(items) { u64::MAX } else { 0 };
        }
        self.costs[first] = 0;
        self.reached = 1 << first;
        // So few stops are soonest settled in rounds, with no order among them.
        let mut improved = self.reached;
        while improved != 0 {
            for from in each_stop(std::mem::take(&mut improved)) {
                let legs = &self.legs.leaving[from];
                self.legs_tried += legs.len();
                for leg in legs {
                    let cost = self.costs[from].saturating_add(leg.cost).min(u64::MAX - 1);
                    if cost < self.costs[leg.to] {
                        self.costs[leg.to] = cost;
                        self.previous[leg.to] = from;
                        self.reached |= 1 << leg.to;
                        improved |= Stops::from(stops[leg.to].gives & !items == 0) << leg.to;
                    }
                }
            }
        }
    }

    /// The stops after `first` on the way to one that was reached, last first.
    pub(super) fn way_back(&self, last: usize, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(last), |&stop| Some(self.previous[stop])).take_while(move |&stop| stop != first)
    }
}
