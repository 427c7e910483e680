//! The least costs to and between items, with every door open. The bounds of a search go by these.

use super::items::{Errand, Items, each_item};
use super::legs::Legs;
use crate::search::answer::UNREACHED;

/// Dearer distances count as this much, so that sums of them cannot overflow.
pub(super) const FARTHEST: i64 = 1 << 54;
pub(super) const ITEMS: usize = Items::BITS as usize;

pub(super) struct Distances {
    /// From each stop to the nearest goal, or `UNREACHED`.
    pub to_goal: Vec<u64>,
    /// From each stop to each item, between items either way, and from each item to a goal.
    pub to_item: Vec<[i64; ITEMS]>,
    pub between: Vec<[i64; ITEMS]>,
    pub from_item: [i64; ITEMS],
}

impl Distances {
    /// Only those of some `items` are filled in.
    pub(super) fn new(errand: &Errand, legs: &Legs, items: Items) -> Self {
        let stops = &errand.stops;
        let between_stops = legs.distances();
        let gives = |stop: usize, item: usize| stops[stop].gives >> item & 1 == 1;
        let capped = |distance: u64| distance.min(FARTHEST as u64) as i64;
        let mut distances = Self {
            to_goal: between_stops.iter().map(|row| nearest(row, |to| stops[to].is_goal)).collect(),
            to_item: vec![[0; ITEMS]; stops.len()],
            between: vec![[FARTHEST; ITEMS]; ITEMS],
            from_item: [0; ITEMS],
        };
        for item in each_item(items) {
            distances.from_item[item] = capped(nearest(&distances.to_goal, |from| gives(from, item)));
            for (from, row) in between_stops.iter().enumerate() {
                let distance = capped(nearest(row, |to| gives(to, item)));
                distances.to_item[from][item] = distance;
                for other in each_item(stops[from].gives) {
                    distances.between[item][other] = distance.min(distances.between[item][other]);
                    distances.between[other][item] = distances.between[item][other];
                }
            }
        }
        distances
    }
}

fn nearest(distances: &[u64], is_wanted: impl Fn(usize) -> bool) -> u64 {
    let wanted = distances.iter().enumerate().filter(|&(stop, _)| is_wanted(stop));
    wanted.map(|(_, &distance)| distance).min().unwrap_or(UNREACHED)
}
