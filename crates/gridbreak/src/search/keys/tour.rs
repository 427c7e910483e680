//! A lower bound on the cost of fetching the items that no route can do without, and then reaching a goal.
//!
//! The rest of a route joins those items by a path, which is a spanning tree of them. So it costs at least the way to
//! the nearest, the least spanning tree, and the way from the last to a goal. A path enters and leaves each item once,
//! so a *toll* on both ends of each edge adds the same to every path. Good tolls make the least tree more like a path,
//! and the bound tighter (Held and Karp, 1970).

use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;

use super::items::{Errand, Items, Stops};
use super::legs::Legs;
use crate::search::answer::UNREACHED;

/// Dearer distances count as this much, so that sums of them cannot overflow.
const FARTHEST: u64 = 1 << 54;
const TOLL_ROUNDS: usize = 60;
/// The first change of a toll is one part in this many of the mean edge, and each round keeps all but one part in
/// `COOLING_PARTS` of it.
const FIRST_STEP_PARTS: i64 = 6;
const COOLING_PARTS: i64 = 14;
const BYTES_PER_TABLE_SLOT: usize = 48;
const ITEMS: usize = Items::BITS as usize;

pub(super) struct TourBound {
    pub needed: Items,
    /// From each stop to the nearest goal.
    to_goal: Vec<u64>,
    /// From each stop to each item, between items either way, and from each item to a goal.
    to_item: Vec<[i64; ITEMS]>,
    between: Vec<[i64; ITEMS]>,
    from_item: [i64; ITEMS],
    tolls: [i64; ITEMS],
    /// The tree and the last edge, by the items that are left.
    known: FxHashMap<Items, i64>,
}

fn each(mut items: Items) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (items != 0).then(|| items.trailing_zeros() as usize)?;
        items &= items - 1;
        Some(lowest)
    })
}

impl TourBound {
    /// `None` if no route could reach a goal even without spending.
    pub(super) fn new(errand: &Errand, legs: &Legs) -> Option<Self> {
        let stops = &errand.stops;
        let goals: Stops = stops.iter().enumerate().map(|(number, stop)| Stops::from(stop.is_goal) << number).sum();
        let can_finish = |(reached, items): (Stops, Items)| reached & goals != 0 && errand.goal_conditions.hold(items);
        if !can_finish(legs.within_reach(errand, 0)) {
            return None;
        }
        let all_items = stops.iter().fold(0, |items, stop| items | stop.gives);
        let needed =
            each(all_items).map(|item| 1 << item).filter(|&item| !can_finish(legs.within_reach(errand, item))).sum();

        let distances = legs.distances();
        let to_goal: Vec<u64> = distances.iter().map(|row| nearest(row, |to| stops[to].is_goal)).collect();
        let gives = |stop: usize, item: usize| stops[stop].gives >> item & 1 == 1;
        let near = |distance: u64| distance.min(FARTHEST) as i64;
        let mut bound = Self {
            needed,
            to_item: vec![[0; ITEMS]; stops.len()],
            between: vec![[near(UNREACHED); ITEMS]; ITEMS],
            from_item: [0; ITEMS],
            tolls: [0; ITEMS],
            known: FxHashMap::default(),
            to_goal,
        };
        for item in each(needed) {
            bound.from_item[item] = near(nearest(&bound.to_goal, |from| gives(from, item)));
            for (from, row) in distances.iter().enumerate() {
                let distance = near(nearest(row, |to| gives(to, item)));
                bound.to_item[from][item] = distance;
                for other in each(stops[from].gives) {
                    bound.between[item][other] = distance.min(bound.between[item][other]);
                    bound.between[other][item] = bound.between[item][other];
                }
            }
        }
        bound.choose_tolls();
        Some(bound)
    }

    /// `None` if no goal can be reached from the stop.
    #[inline]
    pub(super) fn estimate(&mut self, stop: usize, items: Items) -> Option<u64> {
        let to_goal = Some(self.to_goal[stop]).filter(|&distance| distance != UNREACHED)?;
        let left = self.needed & !items;
        let Some((first_edge, _)) = self.nearest_of(left, &self.to_item[stop]) else { return Some(to_goal) };
        let rest = if let Some(&known) = self.known.get(&left) {
            known
        } else {
            let rest = self.tree_and_last_edge(left, |_| {});
            self.known.insert(left, rest);
            rest
        };
        Some(to_goal.max((first_edge + rest).max(0) as u64))
    }

    /// The least distance with its toll, and its item.
    #[inline(always)]
    fn nearest_of(&self, items: Items, distances: &[i64; ITEMS]) -> Option<(i64, usize)> {
        each(items).map(|item| (distances[item] + self.tolls[item], item)).min()
    }

    /// Prim's algorithm, less the tolls that every path pays. `touch` is called with each end of an edge.
    #[inline(always)]
    fn tree_and_last_edge(&self, items: Items, mut touch: impl FnMut(usize)) -> i64 {
        let Some((mut total, last)) = self.nearest_of(items, &self.from_item) else { return 0 };
        touch(last);
        // Each item outside the tree, with its lightest edge into it and where that ends.
        let mut outside = [(0, i64::MAX, 0); ITEMS];
        let mut count = 0;
        for item in each(items & !(1 << last)) {
            outside[count].0 = item;
            count += 1;
        }
        let mut newest = last;
        total -= 2 * self.tolls[last];
        while count > 0 {
            let mut lightest = (i64::MAX, 0);
            for (at, (item, weight, end)) in outside[..count].iter_mut().enumerate() {
                let offer = self.between[newest][*item % ITEMS] + self.tolls[*item % ITEMS] + self.tolls[newest];
                (*weight, *end) = select_unpredictable(offer < *weight, (offer, newest), (*weight, *end));
                lightest = select_unpredictable(*weight < lightest.0, (*weight, at), lightest);
            }
            let (item, weight, end) = outside[lightest.1];
            touch(item);
            touch(end);
            total += weight - 2 * self.tolls[item];
            newest = item;
            count -= 1;
            outside[lightest.1] = outside[count];
        }
        total
    }

    /// Raises the toll of each item that the start's bound passes more than once, and lowers that of its dead ends.
    fn choose_tolls(&mut self) {
        let mut best = (i64::MIN, self.tolls);
        let mut step = None;
        for _ in 0..TOLL_ROUNDS {
            let Some((first_edge, first)) = self.nearest_of(self.needed, &self.to_item[0]) else { return };
            let mut degrees = [0; ITEMS];
            degrees[first] = 1;
            let bound = first_edge + self.tree_and_last_edge(self.needed, |item| degrees[item] += 1);
            if bound > best.0 {
                best = (bound, self.tolls);
            }
            let step = step.get_or_insert(bound / i64::from(self.needed.count_ones()) / FIRST_STEP_PARTS);
            for item in each(self.needed) {
                let toll = self.tolls[item] + *step * (degrees[item] - 2);
                self.tolls[item] = toll.clamp(-(FARTHEST as i64), FARTHEST as i64);
            }
            *step -= *step / COOLING_PARTS;
        }
        self.tolls = best.1;
    }

    pub(super) fn bytes(&self) -> usize {
        self.known.capacity() * BYTES_PER_TABLE_SLOT
    }
}

fn nearest(distances: &[u64], is_wanted: impl Fn(usize) -> bool) -> u64 {
    let wanted = distances.iter().enumerate().filter(|&(stop, _)| is_wanted(stop));
    wanted.map(|(_, &distance)| distance).min().unwrap_or(UNREACHED)
}
