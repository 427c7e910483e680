//! What a label's chain of parents tells: its moves, and whether it took a `once` pickup twice.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::{Arrival, Want};
use super::run::{Label, NONE, Run};
use crate::Limit;
use crate::rules::model::WAIT;

/// A route that has profited this often from one `once` cell is going round in circles.
const PUMPING: usize = 8;
/// What a step takes in the finished route, levels aside.
const BYTES_PER_STEP: usize = 20;

/// A label and its ancestors.
fn chain<const N: usize>(labels: &[Label<N>], id: u32) -> impl Iterator<Item = (u32, &Label<N>)> {
    let parent = |&id: &u32| Some(labels[id as usize].parent).filter(|&parent| parent != NONE);
    std::iter::successors(Some(id), parent).map(|id| (id, &labels[id as usize]))
}

impl<const N: usize> Run<'_, '_, N> {
    /// Starting on a cell is no visit: a task that picks up there has it among its taken cells.
    fn visits_once_cell(&self, label: &Label<N>) -> bool {
        label.parent != NONE && label.via != WAIT && self.problem.task.world.rule(label.cell).once
    }

    pub(super) fn pumped_cell(&self, id: u32) -> Option<u32> {
        let mut profits = FxHashMap::<u32, usize>::default();
        let labels = chain(&self.labels, id).map(|(_, label)| label);
        let mut cells = labels.filter(|label| label.profited && self.visits_once_cell(label)).map(|label| label.cell);
        cells.find(|&cell| *profits.entry(cell).and_modify(|count| *count += 1).or_insert(1) == PUMPING)
    }

    /// The `once` cells that give to a route on a visit other than its first.
    pub(super) fn reused_cells(&mut self, leaves: &[u32]) -> Result<Vec<u32>, Limit> {
        if !self.problem.task.world.tiles.iter().any(|rule| rule.once) {
            return Ok(Vec::new());
        }
        let mut seen = FxHashSet::default();
        let mut visits = Vec::new();
        for &leaf in leaves {
            let fresh = chain(&self.labels, leaf).take_while(|&(id, _)| seen.insert(id));
            visits.extend(fresh.filter(|(_, label)| self.visits_once_cell(label)).map(|(id, label)| (label.cell, id)));
        }
        visits.sort_unstable();
        let mut reused = Vec::new();
        for visits in visits.chunk_by(|a, b| a.0 == b.0) {
            let (cell, oldest) = visits[0];
            for &(_, id) in visits[1..].iter().filter(|&&(_, id)| self.labels[id as usize].profited) {
                // A parent is older than its child, so the walk can stop at the cell's oldest visit.
                let mut walked = 0;
                let earlier = chain(&self.labels, id).skip(1).take_while(|&(id, _)| id >= oldest);
                let is_revisit =
                    earlier.inspect(|_| walked += 1).any(|(id, _)| visits.binary_search(&(cell, id)).is_ok());
                self.meter.charge(walked / 32)?;
                if is_revisit {
                    reused.push(cell);
                    break;
                }
            }
        }
        Ok(reused)
    }

    pub(super) fn arrival(&mut self, id: u32) -> Result<Arrival, Limit> {
        let (task, last) = (self.problem.task, self.labels[id as usize]);
        let mut moves = Vec::new();
        for (_, label) in chain(&self.labels, id).filter(|(_, label)| label.parent != NONE) {
            let Some(waypoints) = self.problem.waypoints else {
                moves.push(label.via);
                continue;
            };
            // A few labels can stand for millions of steps.
            let (from, to) = (self.labels[label.parent as usize].cell, label.cell);
            let leg = waypoints.moves_backward(task.world.grid.cell(from), task.world.grid.cell(to));
            self.meter.charge(1 + leg.len() / 32)?;
            self.meter.hold((moves.len() + leg.len()) * (BYTES_PER_STEP + size_of_val(&task.levels[..])))?;
            moves.extend(leg);
        }
        moves.reverse();
        let spent = match self.problem.want {
            Want::Curve(resource) => task.levels[resource] - last.levels[resource],
            _ => 0,
        };
        Ok(Arrival { cost: last.cost, spent, moves })
    }
}
