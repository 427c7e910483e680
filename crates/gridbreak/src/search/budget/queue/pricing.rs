//! Looks for a price at which the Lagrangian bound is strong. Every price gives a true bound.
//!
//! The strongest is where a cheapest route pays just the tolls that the traveler can. A somewhat higher price does
//! nearly as well, and a lower one much worse.

use std::ops::RangeInclusive;

use super::priced::{Course, PricedCosts};
use crate::query::limits::Limit;
use crate::search::meter::Meter;

/// Each price that is tried costs a pass over the window.
const MOST_PRICES: usize = 4;
/// The first guess is that all the tolls together save this many times the direct way.
const FIRST_SAVING: f64 = 3.0;
/// A price is good enough if its route pays such a share of the traveler's tolls.
const GOOD_SHARES: RangeInclusive<f64> = 0.6..=1.1;
const BEST_SHARE: f64 = 0.9;
/// The most that a guess differs from the last, as a factor.
const MOST_CHANGE: f64 = 16.0;

/// A cheapest route at some price.
#[derive(Clone, Copy)]
struct Sample {
    steps: f64,
    tolls: f64,
}

/// The costs at a good price, for a traveler who can pay `tolls`. `None` if no price gives any.
pub(super) fn find_price(
    course: Course<'_>,
    tolls: u32,
    direct_steps: u64,
    meter: &mut Meter<'_>,
) -> Result<Option<PricedCosts>, Limit> {
    let mut costs = PricedCosts::default();
    let mut price = (FIRST_SAVING * direct_steps as f64 / f64::from(tolls)).ceil();
    let mut lavish = None;
    let mut thrifty = None;
    for _ in 0..MOST_PRICES {
        if !costs.fill(course, price as u32, meter)? {
            return Ok(None);
        }
        let paid = f64::from(costs.tolls_used(course));
        let share = paid / f64::from(tolls);
        if GOOD_SHARES.contains(&share) {
            break;
        }
        let sample = Some(Sample { steps: f64::from(costs.from_start) - price * paid, tolls: paid });
        if share > 1.0 {
            lavish = sample;
        } else {
            thrifty = sample;
        }
        let next_price = match (lavish, thrifty) {
            // The price at which the two tie.
            (Some(lavish), Some(thrifty)) => (thrifty.steps - lavish.steps) / (lavish.tolls - thrifty.tolls),
            // A detour shrinks about in proportion to the tolls, so the worth of one more falls with their square.
            _ => price * (share / BEST_SHARE).powi(2).clamp(1.0 / MOST_CHANGE, MOST_CHANGE),
        };
        if next_price.ceil() as u32 == costs.price {
            break;
        }
        price = next_price.ceil();
    }
    Ok(Some(costs))
}
