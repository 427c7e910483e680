//! A lower bound on the cost of fetching the items that no route can do without, and then reaching a goal.
//!
//! The rest of a route joins those items by a path, which is a spanning tree of them. So it costs at least the way to
//! the nearest, the least spanning tree, and the way from the last to a goal. A path enters and leaves each item once,
//! so a *toll* on both ends of each edge adds the same to every path. Good tolls make the least tree more like a path,
//! and the bound tighter (Held and Karp, 1970).

use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;

use super::distances::{Distances, FARTHEST, ITEMS};
use super::items::{Items, each_item};

const TOLL_ROUNDS: usize = 60;
/// The first change of a toll is one part in this many of the mean edge, and each round keeps all but one part in
/// `COOLING_PARTS` of it.
const FIRST_STEP_PARTS: i64 = 6;
const COOLING_PARTS: i64 = 14;
const BYTES_PER_TABLE_SLOT: usize = 48;

pub(super) struct TourBound {
    needed: Items,
    tolls: [i64; ITEMS],
    /// The tree and the last edge, by the items that are left.
    known: FxHashMap<Items, i64>,
}

impl TourBound {
    pub(super) fn new(needed: Items, distances: &Distances) -> Self {
        let mut bound = Self { needed, tolls: [0; ITEMS], known: FxHashMap::default() };
        bound.choose_tolls(distances);
        bound
    }

    /// For a traveler on a stop who holds these items.
    #[inline]
    pub(super) fn estimate(&mut self, distances: &Distances, stop: usize, items: Items) -> i64 {
        let left = self.needed & !items;
        let Some((first_edge, _)) = self.nearest_of(left, &distances.to_item[stop]) else { return 0 };
        let rest = if let Some(&known) = self.known.get(&left) {
            known
        } else {
            let rest = self.tree_and_last_edge(distances, left, |_| {});
            self.known.insert(left, rest);
            rest
        };
        first_edge + rest
    }

    /// The least distance with its toll, and its item.
    #[inline(always)]
    fn nearest_of(&self, items: Items, distances: &[i64; ITEMS]) -> Option<(i64, usize)> {
        each_item(items).map(|item| (distances[item] + self.tolls[item], item)).min()
    }

    /// Prim's algorithm, less the tolls that every path pays. `touch` is called with each end of an edge.
    #[inline(always)]
    fn tree_and_last_edge(&self, distances: &Distances, items: Items, mut touch: impl FnMut(usize)) -> i64 {
        let Some((mut total, last)) = self.nearest_of(items, &distances.from_item) else { return 0 };
        touch(last);
        // Each item outside the tree, with its lightest edge into it and where that ends.
        let mut outside = [(0, i64::MAX, 0); ITEMS];
        let mut count = 0;
        for item in each_item(items & !(1 << last)) {
            outside[count].0 = item;
            count += 1;
        }
        let mut newest = last;
        total -= 2 * self.tolls[last];
        while count > 0 {
            let mut lightest = (i64::MAX, 0);
            for (at, (item, weight, end)) in outside[..count].iter_mut().enumerate() {
                let offer = distances.between[newest][*item % ITEMS] + self.tolls[*item % ITEMS] + self.tolls[newest];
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
    fn choose_tolls(&mut self, distances: &Distances) {
        let mut best = (i64::MIN, self.tolls);
        let mut step = None;
        for _ in 0..TOLL_ROUNDS {
            let Some((first_edge, first)) = self.nearest_of(self.needed, &distances.to_item[0]) else { return };
            let mut degrees = [0; ITEMS];
            degrees[first] = 1;
            let bound = first_edge + self.tree_and_last_edge(distances, self.needed, |item| degrees[item] += 1);
            if bound > best.0 {
                best = (bound, self.tolls);
            }
            let step = step.get_or_insert(bound / i64::from(self.needed.count_ones()) / FIRST_STEP_PARTS);
            for item in each_item(self.needed) {
                let toll = self.tolls[item] + *step * (degrees[item] - 2);
                self.tolls[item] = toll.clamp(-FARTHEST, FARTHEST);
            }
            *step -= *step / COOLING_PARTS;
        }
        self.tolls = best.1;
    }

    pub(super) fn bytes(&self) -> usize {
        self.known.capacity() * BYTES_PER_TABLE_SLOT
    }
}
