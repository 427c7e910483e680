//! Backward searches over the whole map, ignoring the clock and what the traveler holds.

use super::super::radix::RadixQueue;
use super::super::{Meter, UNREACHED};
use super::Problem;
use crate::Limit;
use crate::rules::model::{Move, TileRule, amount_of};

/// A move onto a cell.
pub(super) struct Edge<'a> {
    problem: &'a Problem<'a>,
    step: &'a Move,
    rule: &'a TileRule,
    cell: u32,
    is_open: bool,
}

impl Edge<'_> {
    #[inline(always)]
    pub(super) fn cost(&self) -> u64 {
        self.step.cost(self.problem.task.world.factor(self.rule, self.cell))
    }

    /// What the move takes of `resource` before any pickup of it.
    #[inline(always)]
    pub(super) fn spend(&self, resource: usize) -> u64 {
        let fare = u64::from(amount_of(&self.step.spend, resource));
        if self.is_open || self.rule.raises(resource) {
            return fare;
        }
        let layer = self.problem.task.world.layer_spend(self.cell).find(|&(other, _)| other == resource);
        fare + u64::from(amount_of(&self.rule.spend, resource)) + layer.map_or(0, |(_, amount)| u64::from(amount))
    }

    #[inline(always)]
    pub(super) fn needs(&self, resource: usize) -> u32 {
        if self.is_open { 0 } else { amount_of(&self.rule.needs, resource) }
    }
}

/// The least weight from each cell to a seed, and a second sum along the start's lightest path.
pub(super) struct Field {
    pub least: Vec<u64>,
    pub start_tally: u64,
}

/// `weigh` gives an edge's weight and what it adds to the tally, or `None` to leave the edge out.
pub(super) fn spread(
    problem: &Problem<'_>,
    seeds: impl Iterator<Item = (u32, u64)>,
    queue: &mut RadixQueue,
    meter: &mut Meter<'_>,
    weigh: impl Fn(&Edge<'_>) -> Option<(u64, u64)>,
) -> Result<Field, Limit> {
    let (task, world, grid) = (problem.task, problem.task.world, &problem.task.world.grid);
    let (mut least, mut tallies) = (vec![UNREACHED; grid.area()], vec![0_u64; grid.area()]);
    queue.clear();
    for (cell, weight) in seeds {
        if weight < least[cell as usize] {
            least[cell as usize] = weight;
            queue.push(weight, cell);
        }
    }
    while let Some((weight, cell)) = queue.pop() {
        let Some(rule) = problem.usage.enterable(task, cell).filter(|_| least[cell as usize] == weight) else {
            continue;
        };
        meter.charge(problem.usage.work_per_cell())?;
        let (to, is_open, tally) = (grid.cell(cell), task.starts_open(cell), tallies[cell as usize]);
        for &id in &problem.usage.moves {
            let step = &world.model.moves[usize::from(id)];
            let from = to.shifted(-step.rows, -step.cols);
            if !grid.contains(from) || least[grid.index(from) as usize] <= weight || !world.clears_corners(from, step) {
                continue;
            }
            let Some((extra, counted)) = weigh(&Edge { problem, step, rule, cell, is_open }) else { continue };
            // A sum that saturates is still a lower bound, and must not read as unreached.
            let (total, index) = (weight.saturating_add(extra).min(UNREACHED - 1), grid.index(from));
            if total < least[index as usize] {
                (least[index as usize], tallies[index as usize]) = (total, tally.saturating_add(counted));
                queue.push(total, index);
            }
        }
    }
    Ok(Field { least, start_tally: tallies[task.start as usize] })
}
