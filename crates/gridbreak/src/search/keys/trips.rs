//! Roaming, worked out beforehand for every set of items at once.
//!
//! A *trip* is a way from one stop to another, with the items that it takes to pass the stops between and to enter
//! the last. Only those are kept that no other beats in both cost and items. A maze has one for each pair of stops, and
//! loops add a few.

use super::items::{Errand, Items};
use super::legs::Legs;

/// With more trips than this for each stop that they lead to, roaming anew each time is faster.
const MOST_TRIPS_PER_STOP: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Trip {
    pub to: usize,
    pub cost: u64,
    pub takes: Items,
}

/// By the stop that they leave, which is the start or gives an item.
pub(super) struct Trips(Vec<Option<Leaving>>);

struct Leaving {
    /// In the order of the stops that they lead to.
    trips: Vec<Trip>,
    /// Where those to each stop begin, and where the last end.
    firsts: Vec<usize>,
}

impl Trips {
    pub(super) fn new(errand: &Errand, legs: &Legs) -> Self {
        // The stop that paid for a door is let in again by that alone, which a trip cannot say.
        let has_trips = |stop: usize| errand.openings == 0 && (stop == 0 || errand.stops[stop].gives != 0);
        Self((0..errand.stops.len()).map(|stop| has_trips(stop).then(|| trips_from(stop, errand, legs))?).collect())
    }

    /// `None` if they are not known.
    #[inline]
    pub(super) fn leaving(&self, from: usize) -> Option<&[Trip]> {
        self.0[from].as_ref().map(|leaving| leaving.trips.as_slice())
    }

    /// The least cost of a known trip that takes no more than these items.
    #[inline]
    pub(super) fn cheapest(&self, from: usize, to: usize, items: Items) -> Option<u64> {
        self.between(from, to).iter().filter(|trip| trip.takes & !items == 0).map(|trip| trip.cost).min()
    }

    pub(super) fn dearest(&self, from: usize, to: usize) -> Option<u64> {
        self.between(from, to).iter().map(|trip| trip.cost).max()
    }

    #[inline]
    fn between(&self, from: usize, to: usize) -> &[Trip] {
        self.0[from].as_ref().map_or(&[], |Leaving { trips, firsts }| &trips[firsts[to]..firsts[to + 1]])
    }
}

/// The trips from a stop to each that gives an item or is a goal. `None` if they are too many, or if a stop asks
/// for more than some items.
fn trips_from(first: usize, errand: &Errand, legs: &Legs) -> Option<Leaving> {
    let stops = &errand.stops;
    let mut trips = vec![Trip { to: first, cost: 0, takes: 0 }];
    let mut unbeaten: Vec<Vec<usize>> = vec![Vec::new(); stops.len()];
    unbeaten[first].push(0);
    let beats = |one: &Trip, other: &Trip| one.cost <= other.cost && one.takes & !other.takes == 0;
    let mut extended = 0;
    while let Some(&trip) = trips.get(extended) {
        let is_beaten = !unbeaten[trip.to].contains(&extended);
        extended += 1;
        for leg in legs.leaving[trip.to].iter().filter(|_| !is_beaten) {
            let takes = trip.takes | stops[trip.to].gives | stops[leg.to].conditions.as_items()?;
            let longer = Trip { to: leg.to, cost: trip.cost.saturating_add(leg.cost).min(u64::MAX - 1), takes };
            if !unbeaten[leg.to].iter().any(|&other| beats(&trips[other], &longer)) {
                unbeaten[leg.to].retain(|&other| !beats(&longer, &trips[other]));
                unbeaten[leg.to].push(trips.len());
                trips.push(longer);
            }
        }
        if trips.len() > MOST_TRIPS_PER_STOP * stops.len() {
            return None;
        }
    }
    let mut leaving = Leaving { trips: Vec::new(), firsts: vec![0] };
    for (stop, numbers) in stops.iter().zip(&unbeaten) {
        if stop.gives != 0 || stop.is_goal {
            leaving.trips.extend(numbers.iter().map(|&number| trips[number]));
        }
        leaving.firsts.push(leaving.trips.len());
    }
    Some(leaving)
}
