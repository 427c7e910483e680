//! A Lagrangian bound for the resources that are only spent.
//!
//! Put a price on each unit of each, and find the least cost plus prices from each cell to a goal. A route that stays
//! within its means pays at most the price of all that it has left. So that least sum, less that price, is a lower
//! bound on its cost. That holds for any prices; the search for good ones only makes it tighter.
//!
//! With the cost left out, the same sum *pools* the resources: a traveler whose means are worth less than the least
//! that any path pays cannot get through, although each resource alone might do.

use super::field::BackwardSearch;
use super::incumbent::Incumbent;
use crate::query::limits::Limit;
use crate::query::task::Source;
use crate::search::answer::UNREACHED;
use crate::space::edge::Edge;

/// Each round is a search of the whole map. The price of one resource seldom moves after this many.
const MOST_ROUNDS_FOR_ONE: usize = 8;
const MOST_ROUNDS_FOR_SEVERAL: usize = 12;
/// A price changes by no more than this factor in a round.
const LARGEST_CHANGE: f64 = 3.0;
/// In a pool, prices are scaled to whole numbers up to this.
const HIGHEST_SHARE: f64 = 16.0;

pub(in crate::search) struct PricedField {
    /// Each resource with the price of a unit.
    prices: Vec<(usize, u64)>,
    /// The least cost plus prices from each cell to a goal.
    least: Vec<u64>,
}

impl PricedField {
    /// A lower bound on the cost from `cell`, for a traveler who can still spend `means` of each resource.
    #[inline(always)]
    pub(in crate::search) fn bound(&self, cell: u32, means: impl Fn(usize) -> u64) -> u64 {
        let mut bound = self.least[cell as usize];
        for &(resource, price) in &self.prices {
            bound = bound.saturating_sub(price.saturating_mul(means(resource)));
        }
        bound
    }
}

/// What a path from the start to a goal takes.
#[derive(Clone)]
pub(super) struct PathTotals {
    pub cost: u64,
    /// By the resource's place among those that are priced.
    pub spends: Vec<u64>,
}

impl PathTotals {
    pub(super) fn of(path: &[Edge<'_>], resources: &[usize]) -> Self {
        let sum = |amount: &dyn Fn(&Edge<'_>) -> u64| path.iter().map(amount).fold(0, u64::saturating_add);
        let spends = resources.iter().map(|&resource| sum(&|edge| edge.spend(resource))).collect();
        Self { cost: sum(&|edge| edge.cost()), spends }
    }
}

/// Tries prices, and keeps the field that bounds the start best.
pub(super) struct Market<'s, 'a, 'm> {
    search: &'s mut BackwardSearch<'a, 'm>,
    goals: &'s [Source],
    resources: &'s [usize],
    incumbent: &'s mut Incumbent,
    best: Option<PricedField>,
    best_bound: u64,
}

impl<'s, 'a, 'm> Market<'s, 'a, 'm> {
    pub(super) fn new(
        search: &'s mut BackwardSearch<'a, 'm>,
        goals: &'s [Source],
        resources: &'s [usize],
        incumbent: &'s mut Incumbent,
    ) -> Self {
        Self { search, goals, resources, incumbent, best: None, best_bound: 0 }
    }

    pub(super) fn into_best(self) -> Option<PricedField> {
        self.best
    }

    fn budget(&self, resource: usize) -> u64 {
        self.search.space.spare_at_start(resource).into()
    }

    /// Returns the start's best path at these prices.
    fn try_prices(&mut self, prices: &[u64]) -> Result<PathTotals, Limit> {
        let space = self.search.space;
        let prices: Vec<(usize, u64)> = self.resources.iter().copied().zip(prices.iter().copied()).collect();
        let field = self.search.spread(self.goals, &|edge| Some(edge.cost().saturating_add(paid(&prices, edge))))?;
        let path = PathTotals::of(&field.path_from(space, space.task.start), self.resources);
        if self.resources.iter().zip(&path.spends).all(|(&resource, &spent)| spent <= self.budget(resource)) {
            self.incumbent.consider(space, &field);
        }
        let has_price = prices.iter().any(|&(_, price)| price > 0);
        let priced = PricedField { prices, least: field.into_weights() };
        let bound = priced.bound(space.task.start, |resource| self.budget(resource));
        if has_price && bound >= self.best_bound {
            self.best = Some(priced);
            self.best_bound = bound;
        }
        Ok(path)
    }

    /// For one resource, given the path that spends least of it. The next price is always the one at which the last
    /// path that overspent ties with the last that did not.
    pub(super) fn price_one(&mut self, mut frugal: PathTotals) -> Result<(), Limit> {
        let budget = self.budget(self.resources[0]);
        let mut lavish = PathTotals { cost: 0, spends: vec![UNREACHED] };
        let mut price = 0;
        for _ in 0..MOST_ROUNDS_FOR_ONE {
            let path = self.try_prices(&[price])?;
            if path.spends[0] > budget {
                lavish = path;
            } else {
                frugal = path;
            }
            let saved = lavish.spends[0].saturating_sub(frugal.spends[0]).max(1);
            let next_price = frugal.cost.saturating_sub(lavish.cost) / saved;
            if next_price == price || frugal.spends[0] > budget {
                break;
            }
            price = next_price;
        }
        Ok(())
    }

    /// Raises the price of what the best path overspends, and lowers that of what it leaves over. Returns the pool at
    /// the last prices.
    pub(super) fn price_several(&mut self) -> Result<PricedField, Limit> {
        let mut quotes = vec![Quote::default(); self.resources.len()];
        for _ in 0..MOST_ROUNDS_FOR_SEVERAL {
            let prices: Vec<u64> = quotes.iter().map(|quote| quote.price as u64).collect();
            let path = self.try_prices(&prices)?;
            for ((quote, &resource), &spent) in quotes.iter_mut().zip(self.resources).zip(&path.spends) {
                quote.adjust(spent, self.budget(resource), path.cost);
            }
            if quotes.iter().map(|quote| quote.price as u64).eq(prices) {
                break;
            }
        }
        self.pool(&quotes)
    }

    fn pool(&mut self, quotes: &[Quote]) -> Result<PricedField, Limit> {
        let highest = quotes.iter().map(|quote| quote.price).fold(1.0, f64::max);
        let shares = quotes.iter().map(|quote| (quote.price / highest * HIGHEST_SHARE).round() as u64);
        let prices: Vec<(usize, u64)> = self.resources.iter().copied().zip(shares).collect();
        let goals: Vec<Source> = self.goals.iter().map(|goal| Source { cost: 0, ..*goal }).collect();
        let field = self.search.spread(&goals, &|edge| Some(paid(&prices, edge)))?;
        self.incumbent.consider(self.search.space, &field);
        Ok(PricedField { prices, least: field.into_weights() })
    }
}

fn paid(prices: &[(usize, u64)], edge: &Edge<'_>) -> u64 {
    prices.iter().map(|&(resource, price)| price.saturating_mul(edge.spend(resource))).fold(0, u64::saturating_add)
}

/// The price of one resource among several. Square roots are exact on every machine, where other powers are not.
#[derive(Clone, Copy, Default)]
struct Quote {
    price: f64,
    was_overspent: bool,
    /// How often the price has changed direction. Each second time halves its steps.
    reversals: usize,
}

impl Quote {
    fn adjust(&mut self, spent: u64, budget: u64, path_cost: u64) {
        let is_overspent = spent > budget;
        if self.price == 0.0 {
            if is_overspent {
                *self = Self { price: path_cost.max(1) as f64 / spent as f64, was_overspent: true, reversals: 0 };
            }
            return;
        }
        self.reversals += usize::from(is_overspent != self.was_overspent);
        self.was_overspent = is_overspent;
        let mut change = ((spent as f64 + 1.0) / (budget as f64 + 1.0)).sqrt();
        for _ in 0..self.reversals / 2 {
            change = change.sqrt();
        }
        self.price *= change.clamp(1.0 / LARGEST_CHANGE, LARGEST_CHANGE);
    }
}
