//! A* with one cost for each cell.
//!
//! Applies when no resource and no clock is in play, so a cell is the whole state. The ruler is consistent,
//! so a cell's cost is final when it is popped. Takes time and memory by the cells touched.

mod runs;

use self::runs::Runs;
use super::radix::RadixQueue;
use super::{Answer, Arrival, Meter, Ruler, Stop, UNREACHED, Usage, Want};
use crate::base::paged::Paged;
use crate::query::task::Task;
use crate::rules::model::{Move, MoveId};
use crate::{Cell, Grid, Limit};

#[derive(Default)]
pub(super) struct Scratch {
    nodes: Paged<Node>,
    /// 1 for each cell that is settled or shut. Flat, since most moves end at this look.
    closed: Vec<u8>,
    closed_cells: Vec<u32>,
}

/// A cell's cost, and the `count` equal moves that led to it.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
struct Node {
    cost: u64,
    via: MoveId,
    count: u16,
}

struct Moves<'a> {
    steps: Vec<(MoveId, &'a Move)>,
    /// How far each moves a cell's index. From a cell at the map's edge, that may be the wrong cell or none.
    strides: Vec<isize>,
    /// The same strides in groups of up to eight: the lowest, and a byte set for each that follows it.
    groups: Vec<(isize, u64)>,
}

impl<'a> Moves<'a> {
    fn of(grid: &Grid, steps: impl Iterator<Item = (MoveId, &'a Move)>) -> Self {
        let steps: Vec<_> = steps.collect();
        let stride = |step: &Move| step.rows.wrapping_mul(grid.cols() as isize).wrapping_add(step.cols);
        let strides: Vec<_> = steps.iter().map(|(_, step)| stride(step)).collect();
        let (mut sorted, mut groups) = (strides.clone(), Vec::<(isize, u64)>::new());
        sorted.sort_unstable();
        for stride in sorted {
            match groups.last_mut() {
                Some((lowest, bytes)) if stride.abs_diff(*lowest) < 8 => *bytes |= 1 << (8 * stride.abs_diff(*lowest)),
                _ => groups.push((stride, 1)),
            }
        }
        Self { steps, strides, groups }
    }

    /// Whether every move from `index` is sure to lead to a closed cell. With many jumps, most cells end here.
    #[inline(always)]
    fn are_all_closed(&self, closed: &[u8], index: u32) -> bool {
        self.groups.iter().all(|&(lowest, bytes)| {
            let cells = closed.get((index as usize).wrapping_add_signed(lowest)..).and_then(<[u8]>::first_chunk);
            cells.is_some_and(|&cells| u64::from_le_bytes(cells) & bytes == bytes)
        })
    }
}

struct Search<'a, 'm> {
    task: &'a Task<'a>,
    usage: &'a Usage,
    ruler: Ruler,
    scratch: &'a mut Scratch,
    queue: &'a mut RadixQueue,
    meter: &'a mut Meter<'m>,
}

pub(super) fn search(
    task: &Task<'_>,
    usage: &Usage,
    want: Want,
    scratch: &mut super::Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Stop> {
    let (area, super::Scratch { radix: queue, plain: scratch, .. }) = (task.world.grid.area(), scratch);
    scratch.closed_cells.drain(..).for_each(|index| scratch.closed[index as usize] = 0);
    if scratch.closed.len() < area {
        // Zeroed memory comes untouched from the system.
        scratch.closed = vec![0; area];
    }
    scratch.nodes.reset(area, Node { cost: UNREACHED, via: 0, count: 0 });
    scratch.nodes.get_mut(task.start).cost = 0;
    queue.clear();
    queue.push(0, task.start);
    let mut bound = 0;
    let answer = Search { task, usage, ruler: Ruler::new(task, usage), scratch, queue, meter }.run(want, &mut bound);
    answer.map_err(|limit| Stop::at(limit, bound))
}

impl Search<'_, '_> {
    fn run(&mut self, want: Want, bound: &mut u64) -> Result<Answer, Limit> {
        let (task, grid) = (self.task, &self.task.world.grid);
        let runs = Runs::of(task, self.usage).filter(|_| want != Want::Reach);
        let moves = self.usage.moves.iter().map(|&id| (id, &task.world.model.moves[usize::from(id)]));
        let [free, priced] = [true, false]
            .map(|is_free| Moves::of(grid, moves.clone().filter(|(_, step)| (step.ticks == 0.0) == is_free)));
        // Where some moves are free, the others wait until those have gone as far as they can.
        let mut waiting = Vec::new();
        let (mut answer, mut pops) = (Answer::default(), 0_u32);
        if want == Want::Reach {
            answer.least.reset(grid.area(), UNREACHED);
        }
        loop {
            while !self.queue.has_ties()
                && let Some(index) = waiting.pop()
            {
                if !priced.are_all_closed(&self.scratch.closed, index) {
                    self.meter.charge(self.usage.work_per_cell())?;
                    self.expand(index, &priced);
                }
            }
            let Some((key, index)) = self.queue.pop() else { return Ok(answer) };
            if !self.close(index) {
                continue;
            }
            let node = self.scratch.nodes.get(index);
            if want == Want::Reach {
                *answer.least.get_mut(index) = node.cost;
            } else if task.is_goal(index) {
                return Ok(Answer::from_arrivals(vec![Arrival {
                    cost: node.cost,
                    spent: 0,
                    moves: self.trace(index),
                }]));
            }
            (*bound, pops) = (key, pops + 1);
            self.meter.charge(self.usage.work_per_cell())?;
            if pops.is_multiple_of(1024) {
                let lists = self.scratch.closed_cells.len() * 5 + size_of_val(&waiting[..]);
                self.meter.hold(self.scratch.nodes.bytes() + lists + self.queue.bytes() + answer.least.bytes())?;
            }
            match &runs {
                Some(runs) => {
                    runs.leaving(
                        grid.cell(index),
                        (index != task.start).then_some(node.via),
                        |to, via, count, cost| {
                            self.offer(to, Node { cost: node.cost.saturating_add(cost), via, count });
                        },
                    );
                }
                None if free.steps.is_empty() => self.expand(index, &priced),
                None => {
                    self.expand(index, &free);
                    waiting.push(index);
                }
            }
        }
    }

    /// Says whether the cell was still open.
    #[inline(always)]
    fn close(&mut self, index: u32) -> bool {
        let was_open = std::mem::replace(&mut self.scratch.closed[index as usize], 1) == 0;
        self.scratch.closed_cells.extend(was_open.then_some(index));
        was_open
    }

    #[inline]
    fn expand(&mut self, index: u32, moves: &Moves<'_>) {
        let (world, grid) = (self.task.world, &self.task.world.grid);
        let (from, cost) = (grid.cell(index), self.scratch.nodes.get(index).cost);
        for (&(via, step), &stride) in moves.steps.iter().zip(&moves.strides) {
            let to = from.shifted(step.rows, step.cols);
            if self.scratch.closed.get((index as usize).wrapping_add_signed(stride)) != Some(&0) || !grid.contains(to) {
                continue;
            }
            match self.usage.enterable(self.task, grid.index(to)) {
                Some(rule) if world.clears_corners(from, step) => {
                    self.offer(to, Node { cost: cost + step.cost(world.factor(rule, grid.index(to))), via, count: 1 });
                }
                Some(_) => {}
                None => _ = self.close(grid.index(to)),
            }
        }
    }

    #[inline(always)]
    fn offer(&mut self, to: Cell, node: Node) {
        let index = self.task.world.grid.index(to);
        let known = self.scratch.nodes.get_mut(index);
        // A cost that saturated must still be seen to pass the largest total.
        if node.cost < known.cost || known.cost == UNREACHED {
            let estimate = node.cost.saturating_add(self.ruler.to_goal(to));
            if self.meter.admits(estimate, self.task.max_cost) {
                *known = node;
                self.queue.push(estimate, index);
            }
        }
    }

    fn trace(&self, mut index: u32) -> Vec<MoveId> {
        let (grid, mut moves) = (&self.task.world.grid, Vec::new());
        while index != self.task.start {
            let Node { via, count, .. } = self.scratch.nodes.get(index);
            let (step, back) = (&self.task.world.model.moves[usize::from(via)], -(count as isize));
            index = grid.index(grid.cell(index).shifted(step.rows * back, step.cols * back));
            moves.extend(std::iter::repeat_n(via, count.into()));
        }
        moves.reverse();
        moves
    }
}
