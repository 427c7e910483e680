//! A lower bound on the cost that a label still has to pay: the largest that any bound gives.

use super::history::{Entry, Histories, History, Mark};
use super::label::Label;
use super::problem::{Opening, Problem};
use crate::base::cell::Cell;
use crate::rules::amounts::ResourceSet;
use crate::search::answer::UNREACHED;
use crate::search::bounds::tiers::Lack;
use crate::search::revisits::Event;
use crate::space::stepper::Successor;

/// `None` means that no goal can be reached.
type Bound = Option<u64>;

pub(super) struct Estimator<'a> {
    problem: &'a Problem<'a>,
    floor: Option<Floor>,
}

/// For a curve: the level of its resource that the next arrival must keep.
#[derive(Clone, Copy)]
struct Floor {
    resource: usize,
    level: u32,
}

/// What a label's open cells spare it.
struct Savings<const N: usize> {
    amounts: [u64; N],
    /// The resources that those cells would otherwise ask for.
    waived: ResourceSet,
}

impl<'a> Estimator<'a> {
    pub(super) fn new(problem: &'a Problem<'a>) -> Self {
        Self { problem, floor: None }
    }

    /// From now on, a route counts only if it ends with at least `level` of `resource`.
    pub(super) fn raise_floor(&mut self, resource: usize, level: u32) {
        self.floor = Some(Floor { resource, level });
    }

    #[inline]
    pub(super) fn is_below_floor<const N: usize>(&self, label: &Label<N>) -> bool {
        self.floor.is_some_and(|floor| label.levels[floor.resource] < floor.level)
    }

    /// `step` is the one that led to the label.
    #[inline(always)]
    pub(super) fn estimate<const N: usize>(
        &self,
        label: &Label<N>,
        step: &Successor<N>,
        histories: &Histories,
    ) -> Bound {
        let index = label.node;
        let cell = step.cell;
        let mut estimate = self.through_vias(step)?;
        let mut savings = Savings { amounts: [0; N], waived: ResourceSet::default() };
        if self.problem.opening == Opening::Promise && histories.has_open_cells(label.history) {
            let history = histories.get(label.history);
            savings = self.savings(history);
            for promise in history.open_cells() {
                estimate = estimate.max(self.keeping_promise(label, cell, promise, &savings)?);
            }
        }
        for lack in &self.problem.bounds.lacks {
            if is_lacking(label, lack, savings.waived) {
                estimate = estimate.max(read(&lack.cost, index)?);
            }
        }
        Some(estimate.max(self.within_means(label, index, &savings.amounts)?))
    }

    /// The bound from a node, for a route that pays for each of its cells from what a label holds and is spared.
    #[inline(always)]
    fn within_means<const N: usize>(&self, label: &Label<N>, node: u32, spared: &[u64; N]) -> Bound {
        let bounds = &self.problem.bounds;
        let mut means = [0; N];
        for spend in &bounds.spends {
            let resource = spend.resource;
            let spare = label.levels[resource].checked_sub(self.least_final_level(resource))?;
            means[resource] = u64::from(spare) + spared[resource];
            if means[resource] < spend.least[node as usize] {
                return None;
            }
        }
        if bounds.pool.as_ref().is_some_and(|pool| pool.bound(node, |resource| means[resource]) > 0) {
            return None;
        }
        let mut bound = bounds.priced.as_ref().map_or(0, |priced| priced.bound(node, |resource| means[resource]));
        for ladder in &bounds.ladders {
            bound = bound.max(ladder.bound(node, means[ladder.resource]));
        }
        (bound != UNREACHED).then_some(bound)
    }

    /// The field of costs knows nothing of via cells, so while some are left, the distance may say more.
    #[inline(always)]
    fn through_vias<const N: usize>(&self, step: &Successor<N>) -> Bound {
        let Problem { space, heuristic, bounds, .. } = self.problem;
        let node = step.traveler.node;
        let vias_passed = step.traveler.mode.vias_passed;
        let by_distance = || heuristic.estimate(space, node, step.cell, vias_passed);
        if bounds.cost.is_empty() {
            return Some(by_distance());
        }
        let by_field = read(&bounds.cost, node)?;
        Some(if space.vias.is_empty() { by_field } else { by_field.max(by_distance()) })
    }

    #[inline(always)]
    fn to_goal(&self, index: u32, cell: Cell) -> Bound {
        let field = &self.problem.bounds.cost;
        if field.is_empty() { Some(self.problem.heuristic.to_goal(cell)) } else { read(field, index) }
    }

    #[inline(always)]
    fn least_final_level(&self, resource: usize) -> u32 {
        match self.floor {
            Some(floor) if floor.resource == resource => floor.level,
            _ => self.problem.space.world.model.resources[resource].min,
        }
    }

    fn savings<const N: usize>(&self, history: &History) -> Savings<N> {
        let world = self.problem.space.world;
        let mut savings = Savings { amounts: [0; N], waived: ResourceSet::default() };
        for Entry { cell, .. } in history.open_cells() {
            let rule = world.rule(cell);
            savings.waived |= rule.needs.resources();
            for (resource, amount) in world.toll(rule, cell) {
                savings.amounts[resource] += u64::from(amount);
                savings.waived.insert(resource);
            }
        }
        savings
    }

    /// The bound for a route that enters a promised cell again on its way to a goal.
    fn keeping_promise<const N: usize>(
        &self,
        label: &Label<N>,
        from: Cell,
        promise: Entry,
        savings: &Savings<N>,
    ) -> Bound {
        let promised = self.problem.space.world.grid.cell(promise.cell);
        let to_promised = match promise.mark {
            Mark::Due => Some(self.problem.heuristic.distance.between(from, promised)),
            _ => self.by_way_of_event(from, promised, |_| true),
        };
        let onward = self.after_promise(label, promise.cell, promised, savings);
        let mut estimate = sum(to_promised, onward)?;
        for lack in &self.problem.bounds.lacks {
            if is_lacking(label, lack, savings.waived) {
                let fetching = self.by_way_of_event(from, promised, |event| event.raised.contains(lack.resource));
                let fetching_first = sum(fetching, onward);
                let still_lacking = sum(to_promised, read(&lack.cost, promise.cell));
                estimate = estimate.max(lesser(fetching_first, still_lacking)?);
            }
        }
        Some(estimate)
    }

    /// The bound from a promised cell on. The way from there has no use for that cell being open.
    fn after_promise<const N: usize>(&self, label: &Label<N>, index: u32, cell: Cell, savings: &Savings<N>) -> Bound {
        let space = self.problem.space;
        let by_cost = self.to_goal(index, cell)?;
        let mut spared = savings.amounts;
        for (resource, amount) in space.world.toll(space.world.rule(index), index) {
            spared[resource] -= u64::from(amount);
        }
        // By then, a pickup may have added to the means.
        for resource in space.usage.raised.iter() {
            spared[resource] = u64::from(u32::MAX);
        }
        Some(by_cost.max(self.within_means(label, index, &spared)?))
    }

    /// The distance between two cells by way of an event that `is_wanted`.
    fn by_way_of_event(&self, from: Cell, to: Cell, is_wanted: impl Fn(&Event) -> bool) -> Bound {
        let distance = &self.problem.heuristic.distance;
        let Some(events) = &self.problem.revisits.events else { return Some(distance.between(from, to)) };
        let wanted = events.iter().filter(|event| is_wanted(event));
        wanted.map(|event| distance.between(from, event.cell).saturating_add(distance.between(event.cell, to))).min()
    }
}

#[inline(always)]
fn is_lacking<const N: usize>(label: &Label<N>, lack: &Lack, waived: ResourceSet) -> bool {
    label.levels[lack.resource] < lack.threshold && !waived.contains(lack.resource)
}

#[inline(always)]
fn read(field: &[u64], cell: u32) -> Bound {
    let value = field[cell as usize];
    (value != UNREACHED).then_some(value)
}

fn sum(one: Bound, other: Bound) -> Bound {
    Some(one?.saturating_add(other?))
}

fn lesser(one: Bound, other: Bound) -> Bound {
    match (one, other) {
        (Some(one), Some(other)) => Some(one.min(other)),
        _ => one.or(other),
    }
}
