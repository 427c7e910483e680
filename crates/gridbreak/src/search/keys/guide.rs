//! What a search for one route has to go by.

use super::detours::Detours;
use super::distances::Distances;
use super::items::{Condition, Errand, Items, Stops, each_item};
use super::legs::Legs;
use super::quota::QuotaBound;
use super::tour::TourBound;
use super::trips::Trips;
use crate::search::answer::UNREACHED;

pub(super) struct Guide {
    pub trips: Trips,
    pub detours: Detours,
    distances: Distances,
    tour: TourBound,
    quota: Option<QuotaBound>,
}

impl Guide {
    /// `None` if no route could reach a goal even without spending.
    pub(super) fn new(errand: &Errand, legs: &Legs) -> Option<Self> {
        let stops = &errand.stops;
        let goals: Stops = stops.iter().enumerate().map(|(number, stop)| Stops::from(stop.is_goal) << number).sum();
        let can_finish_without = |withheld: Items| {
            let (reached, items) = legs.within_reach(errand, withheld);
            reached & goals != 0 && errand.goal_conditions.hold(items)
        };
        if !can_finish_without(0) {
            return None;
        }
        let all_items = stops.iter().fold(0, |items, stop| items | stop.gives);
        let needed: Items = each_item(all_items).map(|item| 1 << item).filter(|&item| !can_finish_without(item)).sum();
        let quota = largest_quota(errand, needed);

        let distances = Distances::new(errand, legs, needed | quota.map_or(0, Condition::helpful_items));
        let trips = Trips::new(errand, legs);
        Some(Self {
            detours: Detours::new(errand, &trips, needed),
            trips,
            tour: TourBound::new(needed, &distances),
            quota: quota.map(|quota| QuotaBound::new(quota.clone(), &distances)),
            distances,
        })
    }

    /// A lower bound on the rest of a route. `None` if no goal can be reached from the stop.
    #[inline]
    pub(super) fn estimate(&mut self, stop: usize, items: Items) -> Option<u64> {
        let to_goal = Some(self.distances.to_goal[stop]).filter(|&distance| distance != UNREACHED)?;
        let by_tour = self.tour.estimate(&self.distances, stop, items);
        let by_quota = self.quota.as_ref().map_or(0, |quota| quota.estimate(&self.distances, stop, items));
        Some(to_goal.max(by_tour.max(by_quota) as u64))
    }

    pub(super) fn bytes(&self) -> usize {
        self.tour.bytes()
    }
}

/// The goal's sum that takes the most items, unless those that are `needed` meet it anyway.
fn largest_quota(errand: &Errand, needed: Items) -> Option<&Condition> {
    let unmet = errand.goal_conditions.sums().iter().filter(|sum| sum.fewest_more_items(needed) > 0);
    unmet.max_by_key(|sum| sum.fewest_more_items(0))
}
