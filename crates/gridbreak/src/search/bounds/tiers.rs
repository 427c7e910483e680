//! Lower bounds from backward searches. Each costs by the map's size, so they come in tiers, on demand.
//!
//! All of them hold for `stays_open` tiles too. A route contains a simple path made of its first entries,
//! and that path pays for each of its cells.

use super::field::{BackwardSearch, Field, by_cost};
use super::incumbent::Incumbent;
use super::ladder::Ladder;
use super::price::{Market, PathTotals, PricedField};
use crate::query::limits::Limit;
use crate::query::task::Source;
use crate::search::answer::UNREACHED;
use crate::space::Space;
use crate::space::edge::Edge;

/// The most resources that get a field of each kind. Each field is read for every label.
const MOST_FIELDS: usize = 8;
/// A resource this far above running out seldom does so in time for a field to help.
const AMPLE: u32 = 32;
/// The arrays of the map's size that making one more field takes.
const WORKING_FIELDS: usize = 3;
/// Pricing one resource takes about this many searches, and pricing several twice as many.
const SEARCHES_PER_PRICE: usize = 8;
/// With a larger budget, a ladder takes many searches and says little more than a price.
const MOST_RUNGS: u32 = 16;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tier {
    #[default]
    None,
    Fields,
    Prices,
    Ladders,
}

#[derive(Default)]
pub(in crate::search) struct Bounds {
    /// The least cost from each cell to a goal; empty before the first tier.
    pub cost: Vec<u64>,
    pub lacks: Vec<Lack>,
    pub spends: Vec<Spend>,
    pub priced: Option<PricedField>,
    /// Above 0 only where the drains together are too little.
    pub pool: Option<PricedField>,
    pub ladders: Vec<Ladder>,
    pub incumbent: Incumbent,
    last_tier: Tier,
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
}

impl Bounds {
    pub(in crate::search) fn bytes(&self) -> usize {
        let rungs: usize = self.ladders.iter().map(Ladder::fields).sum();
        let priced = self.priced.iter().chain(&self.pool).count();
        let fields = 1 + self.lacks.len() + self.spends.len() + priced + rungs;
        fields * size_of_val(self.cost.as_slice())
    }

    /// About how many searches of the whole map the next tier takes, if there is one.
    pub(in crate::search) fn searches_of_next_tier(&self, space: &Space<'_>) -> Option<usize> {
        let searches = match self.last_tier {
            Tier::None => 1 + 2 * space.usage.live.len().min(MOST_FIELDS),
            Tier::Fields => SEARCHES_PER_PRICE * self.drains(space).len().min(2),
            Tier::Prices => self.small_drains(space).iter().map(|&resource| 4 * rungs(space, resource)).sum(),
            Tier::Ladders => 0,
        };
        (searches > 0).then_some(searches)
    }

    /// Adds the next tier, as far as memory allows.
    pub(in crate::search) fn tighten(&mut self, search: &mut BackwardSearch<'_, '_>) -> Result<(), Limit> {
        let goals: Vec<Source> = search.space.task.goal_sources().collect();
        let has_room = self.has_room(search, 1);
        self.last_tier = match self.last_tier {
            Tier::None if has_room => self.add_fields(search, &goals).map(|()| Tier::Fields)?,
            Tier::Fields if has_room => self.add_prices(search, &goals).map(|()| Tier::Prices)?,
            Tier::Prices => self.add_ladders(search, &goals).map(|()| Tier::Ladders)?,
            _ => Tier::Ladders,
        };
        Ok(())
    }

    /// Bounds are optional, so they take at most half of the memory allowed.
    fn has_room(&self, search: &BackwardSearch<'_, '_>, fields: usize) -> bool {
        let more_bytes = (WORKING_FIELDS + fields - 1) * search.space.node_count() * size_of::<u64>();
        search.meter.has_room_for(2 * (self.bytes() + more_bytes))
    }

    fn add_fields(&mut self, search: &mut BackwardSearch<'_, '_>, goals: &[Source]) -> Result<(), Limit> {
        let space = search.space;
        let usage = &space.usage;
        let field = search.spread(goals, &by_cost)?;
        self.incumbent.consider(space, &field);
        self.incumbent.raise_bound(space, field.weight(space.task.start));
        self.cost = field.into_weights();
        if space.task.sources().all(|source| self.cost[source.cell as usize] == UNREACHED) {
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
        if is_ample || self.lacks.len() == MOST_FIELDS || !self.has_room(search, 1) {
            return Ok(());
        }
        let min = space.world.model.resources[resource].min;
        let may_finish_without = space.task.goal_needs.of(resource) <= min;
        let goals = space.task.goal_sources().filter(|_| may_finish_without);
        let pickups = pickups_of(space, resource).map(|cell| Source { cell, cost: self.cost[cell as usize] });
        let seeds: Vec<Source> = pickups.filter(|pickup| pickup.cost != UNREACHED).chain(goals).collect();
        let is_shielded = space.usage.shielded.contains(resource);
        let weigh = |edge: &Edge<'_>| {
            let asks_for_it = edge.need(resource) > min || (!is_shielded && edge.spend(resource) > 0);
            (!asks_for_it).then(|| edge.cost())
        };
        let cost = search.spread(&seeds, &weigh)?.into_weights();
        self.lacks.push(Lack { resource, threshold, cost });
        Ok(())
    }

    fn add_spend(&mut self, search: &mut BackwardSearch<'_, '_>, resource: usize) -> Result<(), Limit> {
        let space = search.space;
        let is_paid_directly = space.usage.spent.without(space.usage.shielded).contains(resource);
        if !is_paid_directly || self.spends.len() == MOST_FIELDS || !self.has_room(search, 1) {
            return Ok(());
        }
        let field = spends_to_relief(search, resource)?;
        self.incumbent.consider(space, &field);
        let frugal = PathTotals::of(&field.path_from(space, space.task.start), &[resource]);
        self.spends.push(Spend { resource, least: field.into_weights(), frugal });
        Ok(())
    }

    /// The resources with a field of spends that nothing raises.
    fn drains(&self, space: &Space<'_>) -> Vec<usize> {
        self.spends
            .iter()
            .map(|spend| spend.resource)
            .filter(|&resource| !space.usage.raised.contains(resource))
            .collect()
    }

    fn small_drains(&self, space: &Space<'_>) -> Vec<usize> {
        let mut drains = self.drains(space);
        drains.retain(|&resource| space.spare_at_start(resource) < MOST_RUNGS);
        drains
    }

    fn add_prices(&mut self, search: &mut BackwardSearch<'_, '_>, goals: &[Source]) -> Result<(), Limit> {
        let drains = self.drains(search.space);
        let mut market = Market::new(search, goals, &drains, &mut self.incumbent);
        match self.spends.iter().find(|spend| drains == [spend.resource]) {
            Some(only) => market.price_one(only.frugal.clone())?,
            None => self.pool = Some(market.price_several()?),
        }
        self.priced = market.into_best();
        Ok(())
    }

    fn add_ladders(&mut self, search: &mut BackwardSearch<'_, '_>, goals: &[Source]) -> Result<(), Limit> {
        for resource in self.small_drains(search.space) {
            if self.has_room(search, rungs(search.space, resource)) {
                self.ladders.push(Ladder::new(search, goals, resource)?);
            }
        }
        Ok(())
    }
}

fn rungs(space: &Space<'_>, resource: usize) -> usize {
    space.spare_at_start(resource) as usize + 1
}

/// The least spend from each cell to a goal, or to a pickup of the resource.
pub(in crate::search) fn spends_to_relief(
    search: &mut BackwardSearch<'_, '_>,
    resource: usize,
) -> Result<Field, Limit> {
    let space = search.space;
    let ends = pickups_of(space, resource).chain(space.task.goals.iter().copied());
    let seeds: Vec<Source> = ends.map(|cell| Source { cell, cost: 0 }).collect();
    search.spread(&seeds, &|edge| Some(edge.spend(resource)))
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
