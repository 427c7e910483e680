//! A lower bound on the cost that a label still has to pay: the largest that any bound gives.

use super::super::UNREACHED;
use super::super::usage::{has, set_of};
use super::history::{Mark, Opening};
use super::run::{Label, Run};
use crate::Cell;

/// A bound that may say "never".
type Bound = Option<u64>;

fn read(field: &[u64], cell: u32) -> Bound {
    Some(field[cell as usize]).filter(|&value| value != UNREACHED)
}

fn sum(a: Bound, b: Bound) -> Bound {
    Some(a?.saturating_add(b?))
}

impl<const N: usize> Run<'_, '_, N> {
    /// `None` if the label can never arrive.
    #[inline(always)]
    pub(super) fn estimate(&self, label: &Label<N>, cell: Cell) -> Bound {
        let mut estimate = self.to_goal(label.cell, cell)?;
        // What the label's open cells spare it, and the resources that they would otherwise ask for.
        let (mut credit, mut waived) = ([0_u64; N], 0);
        if self.opening == Opening::Promise && self.histories.has_open_cells(label.history) {
            let world = self.problem.task.world;
            let promises = self.histories.get(label.history).iter().filter(|&&(_, mark)| mark != Mark::Taken);
            for &(open, _) in promises.clone() {
                waived |= set_of(&world.rule(open).needs);
                for (resource, amount) in world.rule(open).spend.iter().copied().chain(world.layer_spend(open)) {
                    credit[resource] += u64::from(amount);
                    waived |= 1 << resource;
                }
            }
            for &(open, mark) in promises {
                estimate = estimate.max(self.by_way_of(label, cell, open, mark, waived)?);
            }
        }
        let (bounds, stocks) = (&self.knowledge.bounds, &self.problem.task.world.model.resources);
        for lack in &bounds.lacks {
            if label.levels[lack.resource] < lack.threshold && !has(waived, lack.resource) {
                estimate = estimate.max(read(&lack.cost, label.cell)?);
            }
        }
        for spend in &bounds.spends {
            let resource = spend.resource;
            let floor =
                self.floor.filter(|&(floored, _)| floored == resource).map_or(stocks[resource].min, |(_, floor)| floor);
            let spare = u64::from(label.levels[resource].checked_sub(floor)?) + credit[resource];
            if spare < spend.least[label.cell as usize] {
                return None;
            }
            if let Some((price, priced)) = &spend.priced {
                estimate = estimate.max(priced[label.cell as usize].saturating_sub(price.saturating_mul(spare)));
            }
        }
        Some(estimate)
    }

    #[inline(always)]
    fn to_goal(&self, index: u32, cell: Cell) -> Bound {
        match &self.knowledge.bounds.cost[..] {
            [] => Some(self.problem.ruler.to_goal(cell)),
            field => read(field, index),
        }
    }

    /// The bound for a route that keeps its promise to enter `open` again.
    fn by_way_of(&self, label: &Label<N>, from: Cell, open: u32, mark: Mark, waived: u64) -> Bound {
        let (ruler, target) = (&self.problem.ruler, self.problem.task.world.grid.cell(open));
        let direct = Some(ruler.between(from, target));
        let through = |wanted: &dyn Fn(u64) -> bool| match &self.problem.revisits.events {
            None => direct,
            Some(events) => {
                let events = events.iter().filter(|&&(_, raised)| wanted(raised));
                events.map(|&(event, _)| ruler.between(from, event).saturating_add(ruler.between(event, target))).min()
            }
        };
        let there = if mark == Mark::Due { direct } else { through(&|_| true) };
        let onward = self.to_goal(open, target);
        let mut estimate = sum(there, onward)?;
        for lack in &self.knowledge.bounds.lacks {
            if label.levels[lack.resource] < lack.threshold && !has(waived, lack.resource) {
                let fetched_before = sum(through(&|raised| has(raised, lack.resource)), onward);
                let still_lacking = sum(there, read(&lack.cost, open));
                estimate = estimate.max(fetched_before.into_iter().chain(still_lacking).min()?);
            }
        }
        Some(estimate)
    }
}
