//! A lower bound on the cost of fetching any so many of some items, such as coins, and then reaching a goal.
//!
//! The rest of a route goes to one of the items that are left, joins `k` of them by `k - 1` edges with no cycle, and
//! goes on to a goal. No such edges are lighter than the first `k - 1` that Kruskal's algorithm takes.

use super::distances::{Distances, ITEMS};
use super::items::{Condition, Items, each_item};

pub(super) struct QuotaBound {
    quota: Condition,
    /// Each two of its items with their distance, lightest first.
    edges: Vec<(i64, u8, u8)>,
}

impl QuotaBound {
    pub(super) fn new(quota: Condition, distances: &Distances) -> Self {
        let mut edges = Vec::new();
        for one in each_item(quota.helpful_items()) {
            for other in each_item(quota.helpful_items()).filter(|&other| other > one) {
                edges.push((distances.between[one][other], one as u8, other as u8));
            }
        }
        edges.sort_unstable();
        Self { quota, edges }
    }

    /// For a traveler on a stop who holds these items.
    pub(super) fn estimate(&self, distances: &Distances, stop: usize, items: Items) -> i64 {
        let wanted = self.quota.fewest_more_items(items);
        if wanted == 0 {
            return 0;
        }
        let left = self.quota.helpful_items() & !items;
        let least_of = |by_item: &[i64; ITEMS]| each_item(left).map(|item| by_item[item]).min().unwrap_or(0);
        least_of(&distances.to_item[stop]) + self.lightest_forest(left, wanted - 1) + least_of(&distances.from_item)
    }

    /// The least weight of so many edges among some items, with no cycle.
    fn lightest_forest(&self, items: Items, mut edges_wanted: usize) -> i64 {
        // For each item, all those of its tree.
        let mut trees: [Items; ITEMS] = std::array::from_fn(|item| 1 << item);
        let mut total = 0;
        for &(weight, one, other) in &self.edges {
            if edges_wanted == 0 {
                break;
            }
            let (one_tree, other_tree) = (trees[usize::from(one)], trees[usize::from(other)]);
            let joined = one_tree | other_tree;
            if one_tree != other_tree && joined & !items == 0 {
                each_item(joined).for_each(|item| trees[item] = joined);
                total += weight;
                edges_wanted -= 1;
            }
        }
        total
    }
}
