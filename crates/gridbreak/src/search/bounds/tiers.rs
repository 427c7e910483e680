//! Lower bounds from backward searches. Each costs by the map's size, so they come in two tiers, on demand.
//!
//! All of them hold for `stays_open` tiles too. A route contains a simple path made of its first entries,
//! and that path pays for each of its cells.

use super::field::{BackwardSearch, Seed, Weight, goal_seeds};
use super::price::{PathTotals, PricedField, best_priced_field};
use crate::query::limits::Limit;
use crate::search::answer::UNREACHED;
use crate::search::meter::Meter;
use crate::search::radix::RadixQueue;
use crate::space::Space;

/// The most resources that get a field of each kind. Each field is read for every label.
const MOST_FIELDS: usize = 8;
/// A resource this far above running out seldom does so in time for a field to help.
const AMPLE: u32 = 32;
/// The arrays of the map's size that making one more field takes.
const WORKING_FIELDS: usize = 3;

#[derive(Default)]
pub(in crate::search) struct Bounds {
    /// The least cost from each cell to a goal; empty before the first tier.
    pub cost: Vec<u64>,
    pub lacks: Vec<Lack>,
    pub spends: Vec<Spend>,
}

/// The least cost to a goal for a traveler with less than `threshold`: around what it cannot afford, or by
/// way of a pickup.
pub(in crate::search) struct Lack {
    pub resource: usize,
    pub threshold: u32,
    pub cost: Vec<u64>,
}

pub(in crate::search) struct Spend {
    pub resource: usize,
    /// The least spend from each cell to a goal, or to a pickup of the resource.
    pub least: Vec<u64>,
    /// The start's path that spends least.
    frugal: PathTotals,
    /// The second tier.
    pub priced: Option<PricedField>,
}

impl Bounds {
    pub(in crate::search) fn bytes(&self) -> usize {
        let priced = self.spends.iter().filter(|spend| spend.priced.is_some()).count();
        (1 + self.lacks.len() + self.spends.len() + priced) * size_of_val(self.cost.as_slice())
    }

    /// Adds the next tier, as far as memory allows. Says whether another is left.
    pub(in crate::search) fn tighten(
        &mut self,
        space: &Space<'_>,
        queue: &mut RadixQueue,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Limit> {
        let mut search = BackwardSearch { space, queue, meter };
        if !self.has_room(&search) {
            return Ok(false);
        }
        if self.cost.is_empty() {
            self.add_first_tier(&mut search)?;
            return Ok(self.spends.iter().any(|spend| can_have_price(space, spend)));
        }
        self.add_prices(&mut search)?;
        Ok(false)
    }

    /// Bounds are optional, so they take at most half of the memory allowed.
    fn has_room(&self, search: &BackwardSearch<'_, '_>) -> bool {
        let working_bytes = WORKING_FIELDS * search.space.node_count() * size_of::<u64>();
        search.meter.has_room_for(2 * (self.bytes() + working_bytes))
    }

    fn add_first_tier(&mut self, search: &mut BackwardSearch<'_, '_>) -> Result<(), Limit> {
        let space = search.space;
        let usage = &space.usage;
        self.cost = search.spread(goal_seeds(space), |edge| Some(Weight::cost_of(edge)))?.least;
        if self.cost[space.task.start as usize] == UNREACHED {
            return Ok(());
        }
        // What the traveler starts without comes first, in case the fields run out.
        for resource in usage.lacking.iter().chain(usage.live.without(usage.lacking).iter()) {
            self.add_lack(search, resource)?;
            self.add_spend(search, resource)?;
        }
        Ok(())
    }

    fn add_lack(&mut self, search: &mut BackwardSearch<'_, '_>, resource: usize) -> Result<(), Limit> {
        let space = search.space;
        let Some(threshold) = least_useful_level(space, resource) else { return Ok(()) };
        let is_ample = space.start_levels[resource] >= threshold.saturating_add(AMPLE);
        if is_ample || self.lacks.len() == MOST_FIELDS || !self.has_room(search) {
            return Ok(());
        }
        let min = space.world.model.resources[resource].min;
        let may_finish_without = space.task.goal_needs.of(resource) <= min;
        let goals = goal_seeds(space).filter(|_| may_finish_without);
        let pickups = pickups_of(space, resource).map(|cell| Seed { cell, weight: self.cost[cell as usize] });
        let is_shielded = space.usage.shielded.contains(resource);
        let field = search.spread(
            pickups.chain(goals),
            #[inline(always)]
            |edge| {
                let asks_for_it = edge.need(resource) > min || (!is_shielded && edge.spend(resource) > 0);
                if asks_for_it { None } else { Some(Weight::cost_of(edge)) }
            },
        )?;
        let cost = field.least;
        self.lacks.push(Lack { resource, threshold, cost });
        Ok(())
    }

    fn add_spend(&mut self, search: &mut BackwardSearch<'_, '_>, resource: usize) -> Result<(), Limit> {
        let space = search.space;
        let is_paid_directly = space.usage.spent.without(space.usage.shielded).contains(resource);
        if !is_paid_directly || self.spends.len() == MOST_FIELDS || !self.has_room(search) {
            return Ok(());
        }
        let pickups = pickups_of(space, resource).map(|cell| Seed { cell, weight: 0 });
        let field = search.spread(
            pickups.chain(goal_seeds(space)),
            #[inline(always)]
            |edge| Some(Weight { main: edge.spend(resource), tally: edge.cost() }),
        )?;
        let frugal = PathTotals { cost: field.start_tally, spend: field.least[space.task.start as usize] };
        self.spends.push(Spend { resource, least: field.least, frugal, priced: None });
        Ok(())
    }

    fn add_prices(&mut self, search: &mut BackwardSearch<'_, '_>) -> Result<(), Limit> {
        for at in 0..self.spends.len() {
            let spend = &self.spends[at];
            if can_have_price(search.space, spend) && self.has_room(search) {
                self.spends[at].priced = best_priced_field(search, spend.resource, spend.frugal)?;
            }
        }
        Ok(())
    }
}

fn can_have_price(space: &Space<'_>, spend: &Spend) -> bool {
    !space.usage.raised.contains(spend.resource)
}

/// The cells that raise `resource`.
fn pickups_of<'a>(space: &Space<'a>, resource: usize) -> impl Iterator<Item = u32> + use<'a> {
    let world = space.world;
    let kinds = (0..world.tiles.len()).filter(move |&kind| world.tiles[kind].raised().contains(resource));
    kinds.flat_map(|kind| world.grid.indexes_of(kind))
}

/// The least level that gets past anything which asks for `resource`.
fn least_useful_level(space: &Space<'_>, resource: usize) -> Option<u32> {
    let world = space.world;
    let min = world.model.resources[resource].min;
    let mut levels: Vec<u32> = world.tiles.iter().map(|rule| rule.needs.of(resource)).collect();
    levels.push(space.task.goal_needs.of(resource));
    levels.extend(space.all_steps().map(|step| step.needs.of(resource)));
    if !space.usage.shielded.contains(resource) {
        levels.extend(world.tiles.iter().map(|rule| min.saturating_add(rule.spend.of(resource))));
        levels.extend(space.all_steps().map(|step| min.saturating_add(step.spend.of(resource))));
        if world.spend_layers.contains(&resource) {
            levels.push(min.saturating_add(1));
        }
    }
    levels.into_iter().filter(|&level| level > min).min()
}
