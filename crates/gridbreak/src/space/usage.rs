//! Which parts of the rules can matter to one task. A wall that cannot be afforded is simply shut.

use crate::query::task::Task;
use crate::rules::amounts::{Amounts, ResourceSet};
use crate::rules::model::{Stock, TileRule};
use crate::rules::moves::MoveId;
use crate::world::World;

#[derive(Default)]
pub(crate) struct Usage {
    /// For each kind of tile: it can never be entered, unless the task starts with that cell open.
    pub shut: Vec<bool>,
    /// The moves that can ever be paid for.
    pub moves: Vec<MoveId>,
    /// Raised by some pickup.
    pub raised: ResourceSet,
    /// Spent by a tile, a move or a layer.
    pub spent: ResourceSet,
    /// Needed by a tile or the goal, in any amount.
    pub needed: ResourceSet,
    /// Needed in a larger amount than the traveler starts with.
    pub lacking: ResourceSet,
    /// Able to change what is legal: spent, lacking, or a usable shield of something spent.
    pub live: ResourceSet,
    /// The resources that shield another.
    pub shields: ResourceSet,
    /// The resources whose shield is live.
    pub shielded: ResourceSet,
    /// Some tile is open only in certain phases.
    pub is_timed: bool,
    /// The goal needs what can never be had.
    pub is_hopeless: bool,
    /// No tile that can be entered has a lower cost.
    pub least_tile_cost: f64,
}

impl Usage {
    pub(super) fn of(task: &Task<'_>, start_levels: &[u32]) -> Self {
        let world = task.world;
        let mut usage = Self::default();
        for rule in world.tiles.iter().filter(|rule| !rule.blocked) {
            usage.raised |= rule.raised();
        }
        let means = Means { stocks: &world.model.resources, start_levels, raised: usage.raised };
        usage.is_hopeless = !means.can_hold(&task.goal_needs);
        usage.note_needs(&task.goal_needs, start_levels);
        usage.note_tiles(task, &means);
        usage.note_moves(world, &means);
        usage.spent |= world.spend_layers.iter().copied().collect();
        usage.note_live_resources(&means);
        usage
    }

    fn note_needs(&mut self, needs: &Amounts, start_levels: &[u32]) {
        for (resource, amount) in needs.iter() {
            self.needed.insert(resource);
            if amount > start_levels[resource] {
                self.lacking.insert(resource);
            }
        }
    }

    fn note_tiles(&mut self, task: &Task<'_>, means: &Means<'_>) {
        let world = task.world;
        self.shut = world.tiles.iter().map(|rule| !means.can_enter(rule)).collect();
        for (kind, rule) in world.tiles.iter().enumerate() {
            if !self.shut[kind] {
                self.spent |= rule.spend.resources();
                self.is_timed |= rule.during.is_some();
                self.note_needs(&rule.needs, means.start_levels);
            }
        }
        let opened = task.opened.iter().map(|&index| world.rule(index));
        let costs = self.open_tiles(world).chain(opened).map(|rule| rule.cost);
        self.least_tile_cost = costs.reduce(f64::min).unwrap_or(0.0);
    }

    fn note_moves(&mut self, world: &World, means: &Means<'_>) {
        for (id, step) in (0..).zip(&world.model.moves) {
            if means.can_pay(&step.spend) {
                self.moves.push(id);
                self.spent |= step.spend.resources();
            }
        }
    }

    fn note_live_resources(&mut self, means: &Means<'_>) {
        self.live = self.spent | self.lacking;
        for (resource, stock) in means.stocks.iter().enumerate() {
            let Some(shield) = stock.shield else { continue };
            self.shields.insert(shield);
            if self.spent.contains(resource) && means.most_spare(shield) > 0 {
                self.live.insert(shield);
            }
            if self.live.contains(shield) {
                self.shielded.insert(resource);
            }
        }
    }

    /// The rules of the kinds that are not shut.
    pub(crate) fn open_tiles<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a TileRule> {
        world.tiles.iter().zip(&self.shut).filter(|&(_, &is_shut)| !is_shut).map(|(rule, _)| rule)
    }

    /// Whether a route's use of `resource` is the same whatever amount it starts with.
    pub(crate) fn only_drains(&self, resource: usize) -> bool {
        !(self.shields | self.raised | self.needed).contains(resource)
    }

    /// Whether a tile raises a resource that matters.
    #[inline]
    pub(crate) fn is_useful_pickup(&self, rule: &TileRule) -> bool {
        rule.raised().overlaps(self.live)
    }
}

/// What the traveler could hold and pay at its richest.
struct Means<'a> {
    stocks: &'a [Stock],
    start_levels: &'a [u32],
    raised: ResourceSet,
}

impl Means<'_> {
    fn most(&self, resource: usize) -> u32 {
        if self.raised.contains(resource) { self.stocks[resource].max } else { self.start_levels[resource] }
    }

    fn most_spare(&self, resource: usize) -> u64 {
        u64::from(self.most(resource) - self.stocks[resource].min)
    }

    fn can_hold(&self, needs: &Amounts) -> bool {
        needs.iter().all(|(resource, amount)| amount <= self.most(resource))
    }

    fn can_pay(&self, spend: &Amounts) -> bool {
        spend.iter().all(|(resource, amount)| {
            let from_shield = self.stocks[resource].shield.map_or(0, |shield| self.most_spare(shield));
            u64::from(amount) <= self.most_spare(resource) + from_shield
        })
    }

    fn can_enter(&self, rule: &TileRule) -> bool {
        let ever_opens = rule.during.as_ref().is_none_or(|is_open| is_open.contains(&true));
        !rule.blocked && ever_opens && self.can_hold(&rule.needs) && self.can_pay(&rule.spend)
    }
}
