//! One A* run, with the bounds and tracked cells known so far.

use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::super::{Answer, Meter, Scratch, UNREACHED, Want};
use super::front::Order;
use super::history::{BLANK, Entry, Histories, Opening};
use super::{Knowledge, Problem};
use crate::base::paged::Paged;
use crate::rules::model::MoveId;
use crate::{Cell, Limit};

pub(super) const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Label<const N: usize> {
    pub cost: u64,
    pub estimate: u64,
    pub levels: [u32; N],
    pub cell: u32,
    pub parent: u32,
    /// The next label in its list of the front.
    pub next: u32,
    pub history: u32,
    pub phase: u16,
    pub via: MoveId,
    pub status: Status,
    /// A pickup raised a level on the last step.
    pub profited: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    Queued,
    Expanded,
    Beaten,
}

pub(super) enum Ending {
    Answer(Answer),
    /// These `once` cells were picked up more than once.
    Reused(Vec<u32>),
    NeedsBounds,
}

pub(super) struct Run<'a, 'm, const N: usize> {
    pub problem: &'a Problem<'a>,
    pub knowledge: &'a Knowledge,
    pub opening: Opening,
    pub scratch: &'a mut Scratch,
    pub meter: &'a mut Meter<'m>,
    pub order: Order<N>,
    pub labels: Vec<Label<N>>,
    pub histories: Histories,
    pub kind_heads: FxHashMap<(u32, u32), u32>,
    /// Room for the history being built.
    pub entries: Vec<Entry>,
    pub comparisons: usize,
    /// For a curve: the level of its resource that the next arrival must keep.
    pub floor: Option<(usize, u32)>,
    max_cost: u64,
    /// The cost plus estimate now being expanded, and the labels that have it.
    bound: u64,
    ties: BinaryHeap<(u64, u32)>,
}

impl<const N: usize> Run<'_, '_, N> {
    /// Runs to an ending, and also returns a lower bound on the cost of this run's first arrival.
    pub(super) fn go(
        problem: &Problem<'_>,
        knowledge: &Knowledge,
        opening: Opening,
        max_cost: u64,
        scratch: &mut Scratch,
        meter: &mut Meter<'_>,
    ) -> (Result<Ending, Limit>, u64) {
        scratch.fronts.reset(problem.task.world.grid.area(), NONE);
        scratch.radix.clear();
        let mut run = Run::<N> {
            problem,
            knowledge,
            opening,
            scratch,
            meter,
            order: Order::new(problem),
            labels: Vec::new(),
            histories: Histories::new(),
            kind_heads: FxHashMap::default(),
            entries: Vec::new(),
            comparisons: 0,
            floor: None,
            max_cost,
            bound: 0,
            ties: BinaryHeap::new(),
        };
        let mut leaves = Vec::new();
        let ending = run.search(&mut leaves);
        (ending, leaves.first().map_or(run.bound, |&leaf| run.labels[leaf as usize].cost))
    }

    /// `leaves` collects the labels that the answer rests on.
    fn search(&mut self, leaves: &mut Vec<u32>) -> Result<Ending, Limit> {
        let (task, want) = (self.problem.task, self.problem.want);
        let mut least = Paged::default();
        if want == Want::Reach {
            least.reset(task.world.grid.area(), UNREACHED);
        }
        self.offer(self.first_label(), task.world.grid.cell(task.start));
        let (patience, mut expanded) = (self.knowledge.bounds.patience, 0_usize);
        while let Some(id) = self.pop() {
            let label = self.labels[id as usize];
            if want == Want::Reach && least.get(label.cell) == UNREACHED {
                *least.get_mut(label.cell) = label.cost;
                leaves.push(id);
            } else if self.is_arrival(&label) {
                leaves.push(id);
                match want {
                    Want::Curve(resource) if label.levels[resource] < task.levels[resource] => {
                        self.floor = Some((resource, label.levels[resource] + 1));
                    }
                    _ => break,
                }
            }
            if expanded >= patience {
                return Ok(Ending::NeedsBounds);
            }
            expanded += 1;
            if expanded.is_multiple_of(256) {
                self.meter.hold(self.bytes() + least.bytes() + size_of_val(&leaves[..]))?;
                if expanded.is_power_of_two()
                    && let Some(cell) = self.pumped_cell(id)
                {
                    return Ok(Ending::Reused(vec![cell]));
                }
            }
            self.retire_elders(&label, id);
            self.expand(id)?;
        }
        let reused = self.reused_cells(leaves)?;
        if !reused.is_empty() {
            return Ok(Ending::Reused(reused));
        }
        let goals = leaves.iter().filter(|_| want != Want::Reach);
        let arrivals = goals.map(|&id| self.arrival(id)).collect::<Result<_, _>>()?;
        Ok(Ending::Answer(Answer { arrivals, least }))
    }

    fn first_label(&self) -> Label<N> {
        let task = self.problem.task;
        Label {
            cost: 0,
            estimate: 0,
            levels: std::array::from_fn(|resource| task.levels.get(resource).copied().unwrap_or(0)),
            cell: task.start,
            parent: NONE,
            next: NONE,
            history: BLANK,
            phase: if self.problem.usage.timed { task.phase as u16 } else { 0 },
            via: 0,
            status: Status::Queued,
            profited: false,
        }
    }

    fn is_arrival(&self, label: &Label<N>) -> bool {
        let task = self.problem.task;
        task.is_goal(label.cell)
            && task.goal_needs.iter().chain(&self.floor).all(|&(resource, amount)| label.levels[resource] >= amount)
            && !self.histories.has_open_cells(label.history)
    }

    /// Queues a label, unless another beats it or it cannot lead to an answer.
    #[inline]
    pub(super) fn offer(&mut self, mut label: Label<N>, cell: Cell) {
        let Some(list) = self.challenge(&label) else { return };
        let Some(estimate) = self.estimate(&label, cell) else { return };
        let total = label.cost.saturating_add(estimate);
        if !self.meter.admits(total, self.max_cost) {
            return;
        }
        let id = self.labels.len() as u32;
        (label.estimate, label.status, label.next) = (estimate, Status::Queued, self.head(label.cell, list));
        self.link(label.cell, list, NONE, id);
        self.labels.push(label);
        if total <= self.bound {
            self.ties.push((self.knowledge.bounds.rank(&label), id));
        } else {
            self.scratch.radix.push(total, id);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        loop {
            while let Some((_, id)) = self.ties.pop() {
                let label = &mut self.labels[id as usize];
                if label.status == Status::Queued {
                    label.status = Status::Expanded;
                    if self.floor.is_none_or(|(resource, floor)| label.levels[resource] >= floor) {
                        return Some(id);
                    }
                }
            }
            let (bound, ids) = self.scratch.radix.pop_all();
            let mut ids = ids.peekable();
            ids.peek()?;
            self.bound = bound;
            let queued =
                ids.map(|id| (&self.labels[id as usize], id)).filter(|(label, _)| label.status == Status::Queued);
            self.ties.extend(queued.map(|(label, id)| (self.knowledge.bounds.rank(label), id)));
        }
    }

    fn bytes(&self) -> usize {
        // Ids are 32 bits wide, and one round of expansions adds far fewer than this margin.
        let ids_left = self.labels.len() < (u32::MAX / 2) as usize;
        let queues = self.scratch.radix.bytes() + self.ties.capacity() * size_of::<(u64, u32)>();
        // A table that doubles holds its old and new slots at once.
        let fronts = self.scratch.fronts.bytes() + self.kind_heads.capacity() * 48;
        let labels = if ids_left { size_of_val(&self.labels[..]) } else { usize::MAX / 2 };
        labels + queues + fronts + self.histories.bytes() + self.knowledge.bounds.bytes()
    }
}
