//! A task's resources as a set of *items*: the pickups that have been taken and the doors that have been paid for.
//!
//! That works for two kinds of resource. A *key* is never spent, and any one of its pickups gives all that it ever
//! will, so the cells of one tile are one item. A *count* is raised only by `once` gains that can never overflow, and
//! spent only by tiles that stay open, so its level is a sum over the items.

use crate::rules::amounts::{Amounts, ResourceSet};
use crate::rules::model::TileRule;
use crate::search::answer::Unanswered;
use crate::search::engine::require;
use crate::space::Space;

/// A bit for each item.
pub(super) type Items = u64;
/// A bit for each stop.
pub(super) type Stops = u128;

/// Of what the traveler starts with.
const MOST_WAYS_TO_PAY: u64 = 1 << 12;
const TOO_MANY_STOPS: &str = "the map has too many keys, doors and goals";
const TOO_MANY_ITEMS: &str = "there are too many pickups and doors to tell apart";

pub(super) fn each_stop(mut stops: Stops) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (stops != 0).then(|| stops.trailing_zeros() as usize)?;
        stops &= stops - 1;
        Some(lowest)
    })
}

pub(super) fn each_item(items: Items) -> impl Iterator<Item = usize> {
    each_stop(items.into())
}

/// Holds if the worths of the items in a set add up to at least `least`.
#[derive(Clone)]
pub(super) struct Condition {
    worths: Vec<(Items, i64)>,
    least: i64,
}

impl Condition {
    #[inline(always)]
    fn shortfall(&self, items: Items) -> i64 {
        let sum: i64 = self.worths.iter().map(|&(alike, worth)| i64::from((items & alike).count_ones()) * worth).sum();
        self.least - sum
    }

    pub(super) fn helpful_items(&self) -> Items {
        self.worths.iter().filter(|&&(_, worth)| worth > 0).fold(0, |items, &(alike, _)| items | alike)
    }

    /// It takes at least this many besides the `items` for the condition to hold.
    pub(super) fn fewest_more_items(&self, items: Items) -> usize {
        let best_worth = self.worths.iter().map(|&(_, worth)| worth).fold(1, i64::max);
        (self.shortfall(items).max(0) as u64).div_ceil(best_worth as u64) as usize
    }
}

#[derive(Clone, Default)]
pub(super) struct Conditions {
    /// Items that must all be held. Most conditions come to this.
    all_of: Items,
    sums: Vec<Condition>,
}

impl Conditions {
    #[inline(always)]
    pub(super) fn hold(&self, items: Items) -> bool {
        self.all_of & !items == 0 && self.sums.iter().all(|condition| condition.shortfall(items) <= 0)
    }

    pub(super) fn sums(&self) -> &[Condition] {
        &self.sums
    }

    /// The items that must all be held, if that is all.
    pub(super) fn as_items(&self) -> Option<Items> {
        self.sums.is_empty().then_some(self.all_of)
    }

    fn add(&mut self, condition: Condition) {
        match condition.worths[..] {
            [(item, worth)] if item.is_power_of_two() && (1..=worth).contains(&condition.least) => self.all_of |= item,
            _ => self.sums.push(condition),
        }
    }
}

/// The start, a goal, or a cell that asks or gives something.
#[derive(Clone, Default)]
pub(super) struct Stop {
    pub cell: u32,
    pub is_goal: bool,
    /// What entering it adds.
    pub gives: Items,
    /// The item that lifts its conditions, if it has one.
    pub opening: Items,
    pub conditions: Conditions,
}

impl Stop {
    #[inline(always)]
    pub(super) fn admits(&self, items: Items) -> bool {
        items & self.opening != 0 || self.conditions.hold(items)
    }
}

pub(super) struct Errand {
    /// The start comes first, and is never entered; if its cell matters, that has a stop of its own.
    pub stops: Vec<Stop>,
    pub goal_conditions: Conditions,
    /// The items that stand for something spent.
    pub openings: Items,
}

/// The cells of one kind of tile that are stops.
struct Group<'a> {
    rule: &'a TileRule,
    /// The items of its pickups, and of its doors.
    gives: Items,
    openings: Items,
}

impl Errand {
    pub(super) fn of(space: &Space<'_>) -> Result<Self, Unanswered> {
        let Space { task, world, usage, .. } = space;
        require(usage.raised.overlaps(usage.live), "there is nothing to pick up")?;
        let have_leaps_needs = space.all_steps().any(|step| step.needs.resources().overlaps(usage.live));
        require(!have_leaps_needs, "a link or a portal needs a resource")?;
        let mut keys = ResourceSet::default();
        for resource in usage.live.iter() {
            if is_key(space, resource) {
                keys.insert(resource);
            } else {
                require(is_count(space, resource), "a resource is more than a key or a count")?;
            }
        }

        let start = Stop { cell: task.start, is_goal: task.is_goal(task.start), ..Stop::default() };
        let mut builder = Builder { space, keys, stops: vec![start], groups: Vec::new(), next_item: 1 };
        for (kind, rule) in world.tiles.iter().enumerate().filter(|(_, rule)| !rule.blocked) {
            if usage.is_useful_pickup(rule) || is_door(space, rule) {
                builder.add_kind(kind, rule)?;
            }
        }
        require(builder.has_few_ways_to_pay(), "a budget can be spent on the doors in too many ways")?;
        builder.finish()
    }
}

struct Builder<'a> {
    space: &'a Space<'a>,
    /// The other resources in play are counts.
    keys: ResourceSet,
    stops: Vec<Stop>,
    groups: Vec<Group<'a>>,
    /// 0 once all have been given out.
    next_item: Items,
}

impl<'a> Builder<'a> {
    fn new_item(&mut self) -> Result<Items, Unanswered> {
        require(self.next_item != 0, TOO_MANY_ITEMS)?;
        let item = self.next_item;
        self.next_item <<= 1;
        Ok(item)
    }

    fn add_stop(&mut self, stop: Stop) -> Result<(), Unanswered> {
        self.stops.push(stop);
        require(self.stops.len() <= Stops::BITS as usize, TOO_MANY_STOPS)
    }

    fn add_kind(&mut self, kind: usize, rule: &'a TileRule) -> Result<(), Unanswered> {
        let space = self.space;
        let Space { task, world, usage, .. } = space;
        let is_pickup = usage.is_useful_pickup(rule);
        require(!is_pickup || rule.spend.is_empty(), "a tile both gives and spends")?;
        let gives_count = rule.raised().overlaps(usage.live.without(self.keys));
        let must_remember_opening =
            rule.stays_open && (rule.spend.resources() | rule.needs.resources()).overlaps(usage.spent);
        let cells = world.rare_cells(kind).ok_or(Unanswered::Declined(TOO_MANY_STOPS))?;

        let mut group = Group { rule, gives: 0, openings: 0 };
        for &cell in cells.iter().filter(|&&cell| space.enterable(cell).is_some()) {
            let mut stop = Stop { cell, is_goal: task.is_goal(cell), ..Stop::default() };
            let gives_no_more = rule.once || rule.gain.is_empty();
            let is_taken = task.taken.contains(&cell) || (task.picks_up_start && cell == task.start && gives_no_more);
            if is_pickup && !is_taken {
                stop.gives = if gives_count || group.gives == 0 { self.new_item()? } else { group.gives };
                group.gives |= stop.gives;
            }
            if must_remember_opening && !task.starts_open(cell) {
                stop.opening = self.new_item()?;
                stop.gives |= stop.opening;
                group.openings |= stop.opening;
            }
            // Stepping off the start and back is no leg.
            require(cell != task.start || stop.gives == 0, "the route starts on a pickup or a door")?;
            self.add_stop(stop)?;
        }
        self.groups.push(group);
        Ok(())
    }

    /// Each set of doors that is paid for is a state here, where the general engine knows only what is left.
    fn has_few_ways_to_pay(&self) -> bool {
        let mut ways: u64 = 1;
        for resource in self.space.usage.spent.iter() {
            let paid = self.groups.iter().filter(|group| group.rule.spend.of(resource) > 0);
            let doors: u32 = paid.map(|group| group.openings.count_ones()).sum();
            let by_amount = u64::from(doors + 1).saturating_pow(self.space.spare_at_start(resource));
            ways = ways.saturating_mul(by_amount.min(2_u64.saturating_pow(doors)));
        }
        ways <= MOST_WAYS_TO_PAY
    }

    fn finish(mut self) -> Result<Errand, Unanswered> {
        let space = self.space;
        let Space { task, world, .. } = space;
        for number in 1..self.stops.len() {
            let cell = self.stops[number].cell;
            if !task.starts_open(cell) {
                let rule = world.rule(cell);
                self.stops[number].conditions = self.conditions(&rule.needs, &rule.spend);
            }
        }
        for &cell in task.goals.iter().filter(|&&cell| space.enterable(cell).is_some()) {
            if self.stops[1..].iter().all(|stop| stop.cell != cell) {
                self.add_stop(Stop { cell, is_goal: true, ..Stop::default() })?;
            }
        }
        let goal_conditions = self.conditions(&task.goal_needs, &Amounts::NONE);
        let openings = self.groups.iter().fold(0, |openings, group| openings | group.openings);
        Ok(Errand { stops: self.stops, goal_conditions, openings })
    }

    fn conditions(&self, needs: &Amounts, spend: &Amounts) -> Conditions {
        let space = self.space;
        let mut conditions = Conditions::default();
        for resource in space.usage.live.iter() {
            let start = space.start_levels[resource];
            let to_pay = u64::from(space.world.model.resources[resource].min) + u64::from(spend.of(resource));
            let wanted = to_pay.max(needs.of(resource).into());
            if self.keys.contains(resource) {
                if wanted > start.into() {
                    let givers = self
                        .groups
                        .iter()
                        .filter(|group| u64::from(level_after(group.rule, resource, start)) >= wanted);
                    let any_of = givers.fold(0, |items, group| items | group.gives);
                    conditions.add(Condition { worths: vec![(any_of, 1)], least: 1 });
                }
            } else if needs.of(resource) > 0 || spend.of(resource) > 0 {
                let mut worths = Vec::new();
                for group in &self.groups {
                    worths.push((group.gives, i64::from(group.rule.gain.of(resource))));
                    worths.push((group.openings, -i64::from(group.rule.spend.of(resource))));
                }
                worths.retain(|&(items, worth)| items != 0 && worth != 0);
                conditions.add(Condition { worths, least: wanted as i64 - i64::from(start) });
            }
        }
        conditions
    }
}

fn is_door(space: &Space<'_>, rule: &TileRule) -> bool {
    (rule.needs.resources() | rule.spend.resources()).overlaps(space.usage.live)
}

/// The `max` aside, which is above every need that can be met.
fn level_after(rule: &TileRule, resource: usize, level: u32) -> u32 {
    level.max(rule.refill.of(resource)).saturating_add(rule.gain.of(resource))
}

fn is_key(space: &Space<'_>, resource: usize) -> bool {
    let tiles = &space.world.tiles;
    let needs = tiles.iter().map(|rule| rule.needs.of(resource));
    let largest_need = needs.fold(space.task.goal_needs.of(resource), u32::max);
    let gives_all_at_once = |rule: &TileRule| {
        rule.gain.of(resource) == 0 || level_after(rule, resource, space.start_levels[resource]) >= largest_need
    };
    !space.usage.spent.contains(resource) && tiles.iter().all(gives_all_at_once)
}

fn is_count(space: &Space<'_>, resource: usize) -> bool {
    let Space { world, usage, .. } = space;
    let mut most = u64::from(space.start_levels[resource]);
    for (kind, rule) in world.tiles.iter().enumerate().filter(|(_, rule)| !rule.blocked) {
        let spends_each_time = rule.spend.of(resource) > 0 && !rule.stays_open && !usage.shut[kind];
        if spends_each_time || rule.refill.of(resource) > 0 {
            return false;
        }
        if rule.gain.of(resource) > 0 {
            let Some(cells) = world.rare_cells(kind).filter(|_| rule.once) else { return false };
            most += cells.len() as u64 * u64::from(rule.gain.of(resource));
        }
    }
    !usage.spent.contains(resource) || most <= world.model.resources[resource].max.into()
}
