//! A Lagrangian bound for the resources that are only spent.
//!
//! Put a price on each unit of each, and find the least cost plus prices from each cell to a goal. A route that stays
//! within its means pays at most the price of all that it has left. So that least sum, less that price, is a lower
//! bound on its cost. That holds for any prices; the search for good ones only makes it tighter.
//!
//! With the cost left out, the same sum *pools* the resources: a traveler whose means are worth less than the least
//! that any path pays cannot get through, although each resource alone might do.

use super::field::BackwardSearch;
use super::forecast::{Plane, best_prices, forecast};
use super::incumbent::Incumbent;
use crate::base::cost::{TICKS_PER_UNIT, round_ticks};
use crate::query::limits::Limit;
use crate::query::task::Source;
use crate::search::answer::UNREACHED;
use crate::space::edge::Edge;

/// Each round is a search of the whole map. The price of one resource seldom moves after this many.
const MOST_ROUNDS_FOR_ONE: usize = 8;
const MOST_ROUNDS_FOR_SEVERAL: usize = 32;
/// The rounds that may follow, for a path within every budget.
const MOST_ROUNDS_FOR_A_ROUTE: usize = 8;
/// In the first of those, a price that is too low rises by this share, and in each later one by twice as much.
const FIRST_MARKUP: f64 = 0.004;
/// The next prices are within this factor of the best so far.
const LARGEST_CHANGE: f64 = 2.0;
/// Prices that rise past this many times the first guess most likely mean that there is no route.
const LARGEST_RISE: f64 = 4096.0;
/// Prices are good enough if no others are forecast to raise the bound by more than this share.
const LEAST_GAIN: f64 = 1e-5;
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

    fn can_pay_for(&self, path: &PathTotals) -> bool {
        self.resources.iter().zip(&path.spends).all(|(&resource, &spent)| spent <= self.budget(resource))
    }

    /// Returns the start's best path at these prices.
    fn try_prices(&mut self, prices: &[u64]) -> Result<PathTotals, Limit> {
        let space = self.search.space;
        let prices: Vec<(usize, u64)> = self.resources.iter().copied().zip(prices.iter().copied()).collect();
        let field = self.search.spread(self.goals, &|edge| Some(edge.cost().saturating_add(paid(&prices, edge))))?;
        let path = PathTotals::of(&field.path_from(space, space.task.start), self.resources);
        if self.can_pay_for(&path) {
            self.incumbent.consider(space, &field);
        }
        let has_price = prices.iter().any(|&(_, price)| price > 0);
        let priced = PricedField { prices, least: field.into_weights() };
        let bound = priced.bound(space.task.start, |resource| self.budget(resource));
        self.incumbent.raise_bound(space, bound);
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

    /// Returns the pool at the best prices.
    pub(super) fn price_several(&mut self) -> Result<PricedField, Limit> {
        let free = vec![0.0; self.resources.len()];
        let cheapest = self.try_prices(&whole(&free))?;
        let guess = |&spent: &u64| cheapest.cost.max(TICKS_PER_UNIT) as f64 / spent.max(1) as f64;
        let guesses: Vec<f64> = cheapest.spends.iter().map(guess).collect();
        let mut planes = vec![self.plane_of(&cheapest)];
        let mut best_bound = cheapest.cost as f64;
        let mut center = free;
        for _ in 0..MOST_ROUNDS_FOR_SEVERAL {
            let range_of = |(&price, &guess): (&f64, &f64)| {
                let lowest = if price > guess { price / LARGEST_CHANGE } else { 0.0 };
                (lowest, (price * LARGEST_CHANGE).clamp(guess, guess * LARGEST_RISE))
            };
            let (lowest, highest): (Vec<f64>, Vec<f64>) = center.iter().zip(&guesses).map(range_of).unzip();
            let prices = best_prices(&planes, &lowest, &highest);
            if forecast(&planes, &prices) <= best_bound * (1.0 + LEAST_GAIN) {
                break;
            }
            let path = self.try_prices(&whole(&prices))?;
            planes.push(self.plane_of(&path));
            let bound = forecast(&planes, &prices);
            if bound > best_bound {
                best_bound = bound;
                center = prices;
            }
        }
        let pool = self.pool(&center)?;
        let may_have_route = pool.bound(self.search.space.task.start, |resource| self.budget(resource)) == 0;
        if may_have_route {
            self.raise_until_payable(center, &guesses)?;
        }
        Ok(pool)
    }

    fn plane_of(&self, path: &PathTotals) -> Plane {
        let excess = |(&resource, &spent): (&usize, &u64)| spent as f64 - self.budget(resource) as f64;
        Plane { cost: path.cost as f64, excesses: self.resources.iter().zip(&path.spends).map(excess).collect() }
    }

    /// The path at the best prices overspends as often as not. At slightly higher ones it is a good route.
    fn raise_until_payable(&mut self, mut prices: Vec<f64>, guesses: &[f64]) -> Result<(), Limit> {
        let mut markup = FIRST_MARKUP;
        let mut is_too_low = vec![true; prices.len()];
        for _ in 0..MOST_ROUNDS_FOR_A_ROUTE {
            for ((price, guess), _) in prices.iter_mut().zip(guesses).zip(&is_too_low).filter(|(_, is_low)| **is_low) {
                *price += markup * price.max(*guess);
            }
            let path = self.try_prices(&whole(&prices))?;
            if self.can_pay_for(&path) {
                break;
            }
            is_too_low = self.plane_of(&path).excesses.iter().map(|&excess| excess > 0.0).collect();
            markup *= 2.0;
        }
        Ok(())
    }

    fn pool(&mut self, prices: &[f64]) -> Result<PricedField, Limit> {
        let highest = prices.iter().copied().fold(1.0, f64::max);
        let shares = prices.iter().map(|price| (price / highest * HIGHEST_SHARE).round() as u64);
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

fn whole(prices: &[f64]) -> Vec<u64> {
    prices.iter().copied().map(round_ticks).collect()
}
