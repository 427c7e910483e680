//! Rules out going past an item that is never cheaper to fetch than now.
//!
//! Take a route that goes on to some stop first, and fetches a needed item later. Fetch that item on the way there
//! instead. This adds a *detour*, and saves at least what the item adds between any two other stops. Holding it sooner
//! shuts no door. So if the detour is no more than that saving, the route need not be tried. In a maze, that leaves
//! little to choose: a dead end is emptied when it is passed.

use super::items::{Errand, Items, Stops, each_stop};
use super::trips::Trips;

pub(super) struct Detours {
    /// By the stop. 0 where nothing is known.
    savings: Vec<u64>,
    /// The stops with a saving.
    worthwhile: Stops,
}

impl Detours {
    pub(super) fn new(errand: &Errand, trips: &Trips, needed: Items) -> Self {
        let stops = &errand.stops;
        let mut savings = vec![0; stops.len()];
        for (number, stop) in stops.iter().enumerate().filter(|(_, stop)| stop.gives & needed != 0 && !stop.is_goal) {
            let is_only_giver = stops.iter().filter(|other| other.gives & stop.gives != 0).count() == 1;
            if is_only_giver {
                savings[number] = least_saving(errand, trips, number).unwrap_or(0);
            }
        }
        let worthwhile = savings.iter().enumerate().map(|(stop, &saving)| Stops::from(saving > 0) << stop).sum();
        Self { savings, worthwhile }
    }

    /// Of the stops that give something new, with the `costs` of reaching them, those that are still worth trying.
    /// A stop is dropped only for one that is kept so far, so a best one remains.
    #[inline]
    pub(super) fn thin_out(
        &self,
        errand: &Errand,
        trips: &Trips,
        mut next: Stops,
        costs: &[u64],
        items: Items,
    ) -> Stops {
        for stop in each_stop(next) {
            let is_better_first = |first: usize| {
                let onward = trips.cheapest(first, stop, items | errand.stops[first].gives);
                let by_way_of = onward.and_then(|onward| costs[first].checked_add(onward));
                by_way_of.is_some_and(|cost| cost.saturating_sub(costs[stop]) <= self.savings[first])
            };
            if each_stop(next & self.worthwhile & !(1 << stop)).any(is_better_first) {
                next &= !(1 << stop);
            }
        }
        next
    }
}

/// The least that a route saves by leaving out a stop between two others. `None` if the trips do not tell.
///
/// Whoever can go by way of the stop has the items for some trip that goes directly, which is at worst the dearest.
fn least_saving(errand: &Errand, trips: &Trips, left_out: usize) -> Option<u64> {
    let others = || errand.stops.iter().enumerate().filter(|&(number, _)| number != left_out);
    let mut least = u64::MAX;
    trips.leaving(left_out)?;
    for (before, _) in others().filter(|(_, stop)| stop.gives != 0) {
        trips.leaving(before)?;
        let Some(way_there) = trips.cheapest(before, left_out, Items::MAX) else { continue };
        for (after, _) in others().filter(|&(after, stop)| stop.is_goal || (stop.gives != 0 && after != before)) {
            if let Some(way_on) = trips.cheapest(left_out, after, Items::MAX) {
                least = least.min(way_there.checked_add(way_on)?.checked_sub(trips.dearest(before, after)?)?);
            }
        }
    }
    Some(least)
}
