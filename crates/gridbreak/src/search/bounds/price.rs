//! A Lagrangian bound for a resource that is only spent.
//!
//! Put a price on each unit, and find the least cost plus price from each cell to a goal. A route that stays
//! within its means pays at most the price of all that it has left. So that least sum, less that price, is a
//! lower bound on its cost.

use super::field::{BackwardSearch, Weight, goal_seeds};
use crate::query::limits::Limit;
use crate::space::edge::Edge;

/// Each round is a search of the whole map. The price seldom moves after this many.
const MOST_ROUNDS: usize = 8;

pub(in crate::search) struct PricedField {
    price: u64,
    /// The least cost plus price from each cell to a goal.
    least: Vec<u64>,
}

impl PricedField {
    /// A lower bound on the cost from `cell`, for a traveler who can still spend `spare`.
    #[inline(always)]
    pub(in crate::search) fn bound(&self, cell: u32, spare: u64) -> u64 {
        self.least[cell as usize].saturating_sub(self.price.saturating_mul(spare))
    }
}

/// What a path from the start to a goal takes.
#[derive(Clone, Copy)]
pub(super) struct PathTotals {
    pub cost: u64,
    pub spend: u64,
}

/// Searches for the price that bounds the start best, given the path that spends least.
///
/// The next price is always the one at which the last path that overspent ties with the last that did not.
pub(super) fn best_priced_field(
    search: &mut BackwardSearch<'_, '_>,
    resource: usize,
    mut frugal: PathTotals,
) -> Result<Option<PricedField>, Limit> {
    let start = search.space.task.start;
    let budget = u64::from(search.space.spare_at_start(resource));
    let mut lavish = PathTotals { cost: 0, spend: u64::MAX };
    let mut price: u64 = 0;
    let mut best = None;
    let mut best_bound = 0;
    for _ in 0..MOST_ROUNDS {
        let weigh = |edge: &Edge<'_>| {
            let spend = edge.spend(resource);
            Some(Weight { main: edge.cost().saturating_add(price.saturating_mul(spend)), tally: spend })
        };
        let field = search.spread(goal_seeds(search.space), weigh)?;
        let spend = field.start_tally;
        let priced = PricedField { price, least: field.least };
        let path = PathTotals { cost: priced.bound(start, spend), spend };
        let bound = priced.bound(start, budget);
        if price > 0 && bound >= best_bound {
            best = Some(priced);
            best_bound = bound;
        }

        if path.spend > budget {
            lavish = path;
        } else {
            frugal = path;
        }
        let next_price = frugal.cost.saturating_sub(lavish.cost) / lavish.spend.saturating_sub(frugal.spend).max(1);
        if next_price == price || frugal.spend > budget {
            break;
        }
        price = next_price;
    }
    Ok(best)
}
