//! Lower bounds from backward searches, in two tiers that are each computed only when a run stalls.
//!
//! All of them hold for `stays_open` tiles too. A route contains a simple path made of its first entries,
//! and that path pays for each of its cells.

use super::super::radix::RadixQueue;
use super::super::usage::{has, members};
use super::super::{Meter, UNREACHED, Want};
use super::Problem;
use super::field::{Edge, spread};
use super::run::Label;
use crate::Limit;
use crate::rules::model::amount_of;

/// The most resources that get a field of each kind.
const MOST_FIELDS: usize = 8;
/// A resource this far above running out seldom does so in time for a field to help.
const AMPLE: u32 = 32;
const PRICE_ROUNDS: usize = 8;

#[derive(Default)]
pub(super) struct Bounds {
    /// The expansions after which a run should ask for the next tier.
    pub patience: usize,
    eager: bool,
    /// The least cost to a goal; empty before the first tier.
    pub cost: Vec<u64>,
    pub lacks: Vec<Lack>,
    pub spends: Vec<Spend>,
}

/// The least cost to a goal for a traveler with less than `threshold`: around what it cannot afford, or by
/// way of a pickup.
pub(super) struct Lack {
    pub resource: usize,
    pub threshold: u32,
    pub cost: Vec<u64>,
}

pub(super) struct Spend {
    pub resource: usize,
    /// The least spend to a goal, or to a pickup of the resource.
    pub least: Vec<u64>,
    /// The cost of the start's most frugal path.
    frugal_cost: u64,
    /// A price for each unit, and the least cost plus price to a goal. Less the price of all that is left to
    /// spend, that is a lower bound on cost (a Lagrangian relaxation).
    pub priced: Option<(u64, Vec<u64>)>,
}

impl Bounds {
    pub(super) fn new(problem: &Problem<'_>, eager: bool) -> Self {
        let patience = match () {
            () if problem.want == Want::Reach || problem.waypoints.is_some() => usize::MAX,
            () if eager => 0,
            () => problem.task.world.grid.area() / 4 + 256,
        };
        Self { patience, eager, ..Self::default() }
    }

    pub(super) fn bytes(&self) -> usize {
        let priced = self.spends.iter().filter(|spend| spend.priced.is_some()).count();
        (1 + self.lacks.len() + self.spends.len() + priced) * size_of_val(&self.cost[..])
    }

    /// Orders labels of equal cost plus estimate: the most to spare first, then the nearest to the goal. Once
    /// spending has a price, what is spared is in the estimate, and wide ties are best crossed depth first.
    #[inline]
    pub(super) fn rank<const N: usize>(&self, label: &Label<N>) -> u64 {
        let held: u64 = label.levels.iter().copied().map(u64::from).sum();
        let spare =
            self.spends.iter().fold(held, |spare, spend| spare.saturating_sub(spend.least[label.cell as usize]));
        let spare = if self.spends.iter().any(|spend| spend.priced.is_some()) { 0 } else { spare };
        // The bits of a float order as its value does.
        spare.min(u32::MAX.into()) << 32 | u64::from(!(label.estimate as f32).to_bits())
    }

    pub(super) fn tighten(
        &mut self,
        problem: &Problem<'_>,
        queue: &mut RadixQueue,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        self.patience = usize::MAX;
        if !self.has_room(problem, meter) {
            return Ok(());
        }
        if self.cost.is_empty() {
            self.add_first_tier(problem, queue, meter)?;
            if self.spends.iter().any(|spend| !has(problem.usage.raised, spend.resource)) {
                self.patience = if self.eager { 0 } else { problem.task.world.grid.area() + 256 };
            }
            return Ok(());
        }
        for at in 0..self.spends.len() {
            if !has(problem.usage.raised, self.spends[at].resource) && self.has_room(problem, meter) {
                self.spends[at].priced = best_price(problem, &self.spends[at], queue, meter)?;
            }
        }
        Ok(())
    }

    /// Bounds are optional, so they take at most half of the memory allowed.
    fn has_room(&self, problem: &Problem<'_>, meter: &Meter<'_>) -> bool {
        meter.hold(2 * (self.bytes() + 3 * problem.task.world.grid.area() * size_of::<u64>())).is_ok()
    }

    fn add_first_tier(
        &mut self,
        problem: &Problem<'_>,
        queue: &mut RadixQueue,
        meter: &mut Meter<'_>,
    ) -> Result<(), Limit> {
        let (task, usage, world) = (problem.task, problem.usage, problem.task.world);
        self.cost = spread(problem, goals(problem), queue, meter, |edge| Some((edge.cost(), 0)))?.least;
        if self.cost[task.start as usize] == UNREACHED {
            return Ok(());
        }
        let pickups = |resource: usize| {
            let kinds = (0..world.tiles.len()).filter(move |&kind| world.tiles[kind].raises(resource));
            kinds.flat_map(|kind| world.grid.indexes_of(kind))
        };
        for resource in members(usage.wanting).chain(members(usage.live & !usage.wanting)) {
            let (min, is_bare) = (world.model.resources[resource].min, !usage.is_shielded(task, resource));
            if let Some(threshold) = threshold(problem, resource)
                && task.levels[resource] < threshold.saturating_add(AMPLE)
                && self.lacks.len() < MOST_FIELDS
                && self.has_room(problem, meter)
            {
                let finishes = goals(problem).filter(|_| amount_of(&task.goal_needs, resource) <= min);
                let seeds = pickups(resource).map(|cell| (cell, self.cost[cell as usize])).chain(finishes);
                let is_free = |edge: &Edge<'_>| edge.needs(resource) <= min && !(is_bare && edge.spend(resource) > 0);
                let cost = spread(problem, seeds, queue, meter, |edge| is_free(edge).then(|| (edge.cost(), 0)))?.least;
                self.lacks.push(Lack { resource, threshold, cost });
            }
            if is_bare && has(usage.spent, resource) && self.spends.len() < MOST_FIELDS && self.has_room(problem, meter)
            {
                let seeds = pickups(resource).map(|cell| (cell, 0)).chain(goals(problem));
                let field = spread(problem, seeds, queue, meter, |edge| Some((edge.spend(resource), edge.cost())))?;
                self.spends.push(Spend { resource, least: field.least, frugal_cost: field.start_tally, priced: None });
            }
        }
        Ok(())
    }
}

fn goals<'a>(problem: &Problem<'a>) -> impl Iterator<Item = (u32, u64)> + use<'a> {
    problem.task.goals.iter().map(|&goal| (goal, 0))
}

/// The least level that gets past anything which asks for `resource`.
fn threshold(problem: &Problem<'_>, resource: usize) -> Option<u32> {
    let (task, world) = (problem.task, problem.task.world);
    let min = world.model.resources[resource].min;
    let needs = world.tiles.iter().map(|rule| &rule.needs).chain([&task.goal_needs]);
    let spends = world.tiles.iter().map(|rule| &rule.spend).chain(world.model.moves.iter().map(|step| &step.spend));
    let spends =
        spends.map(|spend| amount_of(spend, resource)).chain(world.spend_layers.contains(&resource).then_some(1));
    let spends = spends.filter(|_| !problem.usage.is_shielded(task, resource)).map(|amount| min.saturating_add(amount));
    needs.map(|needs| amount_of(needs, resource)).chain(spends).filter(|&level| level > min).min()
}

/// Searches for the price that bounds the start best, between a path that overspends and one that does not.
fn best_price(
    problem: &Problem<'_>,
    spend: &Spend,
    queue: &mut RadixQueue,
    meter: &mut Meter<'_>,
) -> Result<Option<(u64, Vec<u64>)>, Limit> {
    let (task, resource) = (problem.task, spend.resource);
    let budget = u64::from(task.levels[resource] - task.world.model.resources[resource].min);
    // Paths as (cost, spend).
    let (mut lavish, mut frugal) = ((0, u64::MAX), (spend.frugal_cost, spend.least[task.start as usize]));
    let (mut price, mut best, mut best_bound) = (0_u64, None, 0);
    for _ in 0..PRICE_ROUNDS {
        let weigh = |edge: &Edge<'_>| {
            let spent = edge.spend(resource);
            Some((edge.cost().saturating_add(price.saturating_mul(spent)), spent))
        };
        let field = spread(problem, goals(problem), queue, meter, weigh)?;
        let (weight, spent) = (field.least[task.start as usize], field.start_tally);
        let bound = weight.saturating_sub(price.saturating_mul(budget));
        if price > 0 && bound >= best_bound {
            (best, best_bound) = (Some((price, field.least)), bound);
        }
        let path = (weight.saturating_sub(price.saturating_mul(spent)), spent);
        *(if spent > budget { &mut lavish } else { &mut frugal }) = path;
        let next = frugal.0.saturating_sub(lavish.0) / lavish.1.saturating_sub(frugal.1).max(1);
        if next == price || frugal.1 > budget {
            break;
        }
        price = next;
    }
    Ok(best)
}
