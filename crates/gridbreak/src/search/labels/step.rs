//! The successors of a label.

use super::history::{Mark, Opening};
use super::run::{Label, Run};
use crate::rules::model::{Model, Move, TileRule, WAIT};
use crate::{Cell, Limit};

impl<const N: usize> Run<'_, '_, N> {
    #[inline]
    pub(super) fn expand(&mut self, id: u32) -> Result<(), Limit> {
        let (task, usage) = (self.problem.task, self.problem.usage);
        let (world, model) = (task.world, &task.world.model);
        let from = self.labels[id as usize];
        let cell = world.grid.cell(from.cell);
        let phase = if usage.timed { (usize::from(from.phase) + 1) % model.period() } else { 0 } as u16;
        let next = Label { parent: id, phase, profited: false, ..from };
        if let Some(waypoints) = self.problem.waypoints {
            for leg in waypoints.legs(from.cell) {
                let cost = waypoints.step_cost.saturating_mul(leg.ground.into()).saturating_add(from.cost);
                let mut next = Label { cost, ..next };
                let bill = waypoints
                    .step_bill
                    .iter()
                    .map(|&(resource, amount)| (resource, u64::from(amount) * u64::from(leg.ground)));
                if pay(model, bill, &mut next.levels) {
                    self.enter(next, from.phase, &model.moves[0], world.grid.cell(leg.to));
                }
            }
        } else {
            for &via in &usage.moves {
                let step = &model.moves[usize::from(via)];
                let to = cell.shifted(step.rows, step.cols);
                if world.grid.contains(to) && world.clears_corners(cell, step) {
                    self.enter(Label { via, ..next }, from.phase, step, to);
                }
            }
        }
        if let Some(wait) = model.wait.filter(|_| usage.timed) {
            self.offer(Label { cost: from.cost + wait, via: WAIT, ..next }, cell);
        }
        self.meter.charge(usage.work_per_cell() + std::mem::take(&mut self.comparisons) / 32)
    }

    /// Offers the labels that result from moving onto `to` in `phase`, if that is legal.
    #[inline(always)]
    fn enter(&mut self, mut label: Label<N>, phase: u16, step: &Move, to: Cell) {
        let (task, usage) = (self.problem.task, self.problem.usage);
        let (world, model) = (task.world, &task.world.model);
        let index = world.grid.index(to);
        let Some(rule) = usage.enterable(task, index) else { return };
        let may_open = rule.stays_open && !task.starts_open(index);
        let is_free = rule.stays_open && (!may_open || self.histories.holds(label.history, (index, Mark::Due)));
        if may_open && self.histories.holds(label.history, (index, Mark::Promised)) {
            return;
        }
        let holds = |&(resource, amount): &(usize, u32)| label.levels[resource] >= amount;
        if !(is_free || rule.allows(phase.into()) && rule.needs.iter().all(holds)) {
            return;
        }
        let widen = |&(resource, amount): &(usize, u32)| (resource, u64::from(amount));
        if !pay(model, step.spend.iter().map(widen), &mut label.levels) {
            return;
        }
        let picks_up = rule.is_pickup()
            && usage.is_useful_pickup(rule)
            && !task.starts_taken(index)
            && !self.histories.holds(label.history, (index, Mark::Taken));
        if picks_up {
            label.profited = pick_up(&self.order.ceilings, rule, &mut label.levels);
        }
        let is_paid = is_free
            || if world.spend_layers.is_empty() {
                pay(model, rule.spend.iter().map(widen), &mut label.levels)
            } else {
                let layers = world.layer_spend(index).map(|item| widen(&item));
                pay(model, rule.spend.iter().map(widen).chain(layers), &mut label.levels)
            };
        if !is_paid {
            return;
        }
        label.cell = index;
        label.cost = label.cost.saturating_add(step.cost(world.factor(rule, index)));
        let opens = may_open && self.opening != Opening::PayEachTime;
        if picks_up || opens {
            self.offer_with_history(label, to, picks_up, opens);
        } else {
            self.offer(label, to);
        }
    }

    fn offer_with_history(&mut self, mut label: Label<N>, to: Cell, picks_up: bool, opens: bool) {
        let (revisits, index) = (&self.problem.revisits, label.cell);
        let mut entries = std::mem::take(&mut self.entries);
        entries.clear();
        entries.extend(self.histories.get(label.history).iter().filter(|&&entry| entry != (index, Mark::Due)));
        let make_due = |entries: &mut [(u32, Mark)]| {
            entries.iter_mut().filter(|(_, mark)| *mark == Mark::Promised).for_each(|(_, mark)| *mark = Mark::Due);
        };
        if picks_up {
            make_due(&mut entries);
            entries.extend(self.knowledge.tracked.contains(&index).then_some((index, Mark::Taken)));
        }
        if !opens || self.opening == Opening::Promise {
            label.history = self.histories.intern(&mut entries);
            self.offer(label, to);
        }
        if opens {
            let world = self.problem.task.world;
            let is_event = !revisits.payable_later[world.kind(index)];
            if is_event {
                make_due(&mut entries);
            }
            let is_due =
                is_event || revisits.pacing || world.rule(index).is_pickup() || self.opening == Opening::Remember;
            entries.push((index, if is_due { Mark::Due } else { Mark::Promised }));
            label.history = self.histories.intern(&mut entries);
            self.offer(label, to);
        }
        self.entries = entries;
    }
}

/// Pays a bill, or says that it cannot be paid. Shields absorb with what the bill's own items leave of them.
#[inline(always)]
fn pay<const N: usize>(model: &Model, bill: impl Iterator<Item = (usize, u64)> + Clone, levels: &mut [u32; N]) -> bool {
    let mut take = |resource: usize, amount: u64, partly: bool| {
        let taken = amount.min((levels[resource] - model.resources[resource].min).into());
        levels[resource] -= taken as u32;
        (partly || taken == amount).then_some(amount - taken)
    };
    let mut any_shielded = false;
    for (resource, amount) in bill.clone() {
        if model.resources[resource].shield.is_some() {
            any_shielded = true;
        } else if take(resource, amount, false).is_none() {
            return false;
        }
    }
    !any_shielded
        || bill.into_iter().all(|(resource, amount)| {
            let absorb = |shield| take(shield, amount, true).and_then(|rest| take(resource, rest, false)).is_some();
            model.resources[resource].shield.is_none_or(absorb)
        })
}

fn pick_up<const N: usize>(ceilings: &[u32; N], rule: &TileRule, levels: &mut [u32; N]) -> bool {
    let before = *levels;
    for &(resource, amount) in &rule.refill {
        levels[resource] = levels[resource].max(amount).min(ceilings[resource]);
    }
    for &(resource, amount) in &rule.gain {
        levels[resource] = levels[resource].saturating_add(amount).min(ceilings[resource]);
    }
    *levels != before
}
