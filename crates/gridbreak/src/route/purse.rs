//! What paying and picking up do to the levels, applied literally. Part of replay, and as independent as that.

use super::terrain::require;
use crate::rules::model::{Stock, TileRule};

/// Applies a tile's pickups, and says whether they raised anything.
pub(super) fn pick_up(stocks: &[Stock], rule: &TileRule, levels: &mut [u32]) -> bool {
    let mut has_raised = false;
    for (resource, amount) in rule.refill.iter() {
        has_raised |= amount > levels[resource];
        levels[resource] = levels[resource].max(amount);
    }
    for (resource, amount) in rule.gain.iter() {
        let level = levels[resource].saturating_add(amount).min(stocks[resource].max);
        has_raised |= level > levels[resource];
        levels[resource] = level;
    }
    has_raised
}

/// Pays one bill, or names the resource that falls short.
///
/// What it asks of a shield directly comes first; the shield absorbs with what is left.
pub(super) fn pay(
    stocks: &[Stock],
    bill: impl Iterator<Item = (usize, u32)> + Clone,
    levels: &mut [u32],
) -> Result<(), usize> {
    let unshielded = bill.clone().filter(|&(resource, _)| stocks[resource].shield.is_none());
    let shielded = bill.filter(|&(resource, _)| stocks[resource].shield.is_some());
    for (resource, mut amount) in unshielded.chain(shielded) {
        if let Some(shield) = stocks[resource].shield {
            let absorbed = amount.min(levels[shield] - stocks[shield].min);
            levels[shield] -= absorbed;
            amount -= absorbed;
        }
        require(amount <= levels[resource] - stocks[resource].min, resource)?;
        levels[resource] -= amount;
    }
    Ok(())
}
