//! Which parts of the rules can matter to one task. A wall that cannot be afforded is simply shut.

use crate::query::task::{Origin, Task};
use crate::rules::amounts::{Amounts, ResourceSet};
use crate::rules::model::{Model, MoveRules, Stock, Switches, TileRule};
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
    /// Spent by a tile, a step or a layer.
    pub spent: ResourceSet,
    /// Needed by a tile, a leap or the goal, in any amount.
    pub needed: ResourceSet,
    /// Needed in a larger amount than the traveler starts with.
    pub lacking: ResourceSet,
    /// Able to change what is legal: spent, lacking, or a usable shield of something spent.
    pub live: ResourceSet,
    /// The resources that shield another.
    pub shields: ResourceSet,
    /// The resources whose shield is live.
    pub shielded: ResourceSet,
    /// The switches that a tile flips and a tile tests. The others bar a tile always or never.
    pub live_switches: Switches,
    /// Some tile is open only in certain phases.
    pub is_timed: bool,
    /// The goal needs what can never be had.
    pub is_hopeless: bool,
    /// No tile whose cost can count has a lower one.
    pub least_tile_cost: f64,
}

impl Usage {
    pub(super) fn of(task: &Task<'_>, start_levels: &[u32]) -> Self {
        let world = task.world;
        // Every field is named, so that a new one cannot be overlooked.
        let Model {
            resources,
            movement,
            names: _,
            has_course: _,
            links: _,
            switches: _,
            closures: _,
            goal_needs: _,
            tiles: _,
            start_markers: _,
            goal_markers: _,
        } = &world.model;
        let mut usage = Self::default();
        let mut toggled = 0;
        for rule in world.tiles.iter().filter(|rule| !rule.blocked) {
            usage.raised |= rule.raised();
            toggled |= rule.toggle;
        }
        let means = Means { task, stocks: resources, start_levels, raised: usage.raised, toggled };
        usage.is_hopeless = !means.can_hold(&task.goal_needs);
        usage.note_needs(&task.goal_needs, start_levels);
        usage.note_tiles(task, &means);
        usage.note_moves(movement, &means);
        usage.note_leaps(world, start_levels);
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
                self.live_switches |= rule.when.tested & means.toggled;
                self.note_needs(&rule.needs, means.start_levels);
            }
            // A route can start on a shut tile, and wait there.
            self.is_timed |= rule.during_waits && !rule.blocked && world.model.movement.wait.is_some();
        }
        let opened = task.opened.iter().map(|&index| world.rule(index));
        let costs = self.open_tiles(world).chain(opened).map(|rule| rule.cost);
        self.least_tile_cost = costs.reduce(f64::min).unwrap_or(0.0);
        if world.model.movement.average_cost {
            self.least_tile_cost = self.least_tile_cost.min(least_start_cost(task));
        }
    }

    fn note_moves(&mut self, movement: &MoveRules, means: &Means<'_>) {
        // Every field is named, so that a new one cannot be overlooked.
        let MoveRules {
            moves,
            turns,
            directions: _,
            hex: _,
            body: _,
            clear_sides: _,
            average_cost: _,
            climb: _,
            wait: _,
        } = movement;
        for (id, step) in (0..).zip(moves) {
            if means.can_pay(&step.spend) {
                self.moves.push(id);
                self.spent |= step.spend.resources();
            }
        }
        if let Some(turns) = turns {
            self.spent |= turns.spend.resources();
        }
    }

    fn note_leaps(&mut self, world: &World, start_levels: &[u32]) {
        self.spent |= world.links.spent;
        self.note_needs(&world.links.largest_needs, start_levels);
        for portal in world.tiles.iter().filter(|rule| !rule.blocked).filter_map(|rule| rule.portal.as_deref()) {
            self.spent |= portal.spend.resources();
            self.note_needs(&portal.needs, start_levels);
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

/// No tile that a route can start on has a lower cost.
fn least_start_cost(task: &Task<'_>) -> f64 {
    match task.origin {
        Origin::Start => task.world.rule(task.start).cost,
        Origin::Sources(_) | Origin::Anywhere => {
            let standable = task.world.tiles.iter().filter(|rule| !rule.blocked);
            standable.map(|rule| rule.cost).reduce(f64::min).unwrap_or(0.0)
        }
    }
}

/// What the traveler could hold, pay and switch at best.
struct Means<'a> {
    task: &'a Task<'a>,
    stocks: &'a [Stock],
    start_levels: &'a [u32],
    raised: ResourceSet,
    toggled: Switches,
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
        // Every field is named, so that a new one cannot be overlooked.
        let TileRule {
            blocked,
            solid,
            spend,
            needs,
            during,
            when,
            cost: _,
            refill: _,
            gain: _,
            once: _,
            stays_open: _,
            during_waits: _,
            optional: _,
            no_entry: _,
            no_exit: _,
            walls: _,
            height: _,
            slippery: _,
            portal: _,
            toggle: _,
        } = rule;
        let ever_opens = during.as_ref().is_none_or(|is_open| is_open.contains(&true));
        let can_be_switched = when.unmet(self.task.bearing.switches) & !self.toggled == 0;
        let is_in_the_way = *blocked || (*solid && self.task.world.model.movement.body.is_some());
        !is_in_the_way && ever_opens && can_be_switched && self.can_hold(needs) && self.can_pay(spend)
    }
}
