//! What paying and picking up do to the levels of resources.

use crate::rules::amounts::Amounts;
use crate::rules::model::{Stock, TileRule};

#[inline(always)]
pub(super) fn holds(levels: &[u32], needs: &Amounts) -> bool {
    needs.iter().all(|(resource, amount)| levels[resource] >= amount)
}

/// Pays a bill `times` times over, or says that it cannot be paid.
///
/// What the bill asks of a shield directly comes first, and the shield absorbs with what is left.
#[inline(always)]
pub(super) fn pay(
    stocks: &[Stock],
    bill: impl Iterator<Item = (usize, u32)> + Clone,
    times: u32,
    levels: &mut [u32],
) -> bool {
    let in_all = |amount: u32| u64::from(amount) * u64::from(times);
    let mut has_shielded_item = false;
    for (resource, amount) in bill.clone() {
        if stocks[resource].shield.is_some() {
            has_shielded_item = true;
        } else if drain(stocks, resource, in_all(amount), levels) > 0 {
            return false;
        }
    }
    if !has_shielded_item {
        return true;
    }
    for (resource, amount) in bill {
        let Some(shield) = stocks[resource].shield else { continue };
        let unabsorbed = drain(stocks, shield, in_all(amount), levels);
        if drain(stocks, resource, unabsorbed, levels) > 0 {
            return false;
        }
    }
    true
}

/// Takes as much of `amount` as the resource can spare, and returns what is still owed.
#[inline(always)]
fn drain(stocks: &[Stock], resource: usize, amount: u64, levels: &mut [u32]) -> u64 {
    let spare = levels[resource] - stocks[resource].min;
    let taken = amount.min(spare.into());
    levels[resource] -= taken as u32;
    amount - taken
}

/// Applies a tile's pickups, raising no resource above its `ceiling`.
pub(super) fn pick_up(rule: &TileRule, ceiling: impl Fn(usize) -> u32, levels: &mut [u32]) {
    for (resource, amount) in rule.refill.iter() {
        levels[resource] = levels[resource].max(amount).min(ceiling(resource));
    }
    for (resource, amount) in rule.gain.iter() {
        levels[resource] = levels[resource].saturating_add(amount).min(ceiling(resource));
    }
}
