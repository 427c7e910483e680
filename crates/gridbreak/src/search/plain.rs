//! A* with one cost for each cell.
//!
//! Applies when no resource and no clock is in play, so a cell is the whole state. The ruler is consistent,
//! so a cell's cost is final when it is popped. Takes time and memory by the cells touched.

use super::{Answer, Arrival, Meter, Ruler, Scratch, Stop, UNREACHED, Usage, Want};
use crate::model::MoveId;
use crate::paged::Paged;
use crate::task::Task;

#[derive(Clone, Copy, Default)]
#[repr(C, packed(4))]
pub(super) struct Node {
    cost: u64,
    via: MoveId,
    settled: bool,
}

pub(super) fn search(
    task: &Task<'_>,
    usage: &Usage,
    want: Want,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Stop> {
    let (world, grid, ruler) = (task.world, &task.world.grid, Ruler::new(task, usage));
    let Scratch { radix: queue, nodes, .. } = scratch;
    let moves: Vec<_> = usage.moves.iter().map(|&id| (id, &world.model.moves[usize::from(id)])).collect();
    let mut answer = Answer::default();
    if want == Want::Reach {
        answer.least.reset(grid.area(), UNREACHED);
    }
    nodes.reset(grid.area(), Node { cost: UNREACHED, via: 0, settled: false });
    nodes.get_mut(task.start).cost = 0;
    queue.clear();
    queue.push(0, task.start);
    let mut pops = 0_u32;
    while let Some((bound, index)) = queue.pop() {
        let node = nodes.get_mut(index);
        if std::mem::replace(&mut node.settled, true) {
            continue;
        }
        let (cost, from) = (node.cost, grid.cell(index));
        if want == Want::Reach {
            *answer.least.get_mut(index) = cost;
        } else if task.is_goal(index) {
            answer.arrivals.push(Arrival { cost, spent: 0, moves: trace(task, nodes, index) });
            break;
        }
        pops += 1;
        meter.charge(1).map_err(|limit| Stop::at(limit, bound))?;
        if pops.is_multiple_of(1024) {
            meter.hold(nodes.bytes() + queue.bytes() + answer.least.bytes()).map_err(|limit| Stop::at(limit, bound))?;
        }
        for &(via, step) in &moves {
            let to = from.shifted(step.rows, step.cols);
            if !grid.contains(to) {
                continue;
            }
            let target = grid.index(to);
            let known = nodes.get(target).cost;
            if known <= cost {
                continue;
            }
            let Some(rule) = usage.enterable(task, target) else {
                // As good as settled: nothing will look at its tile again.
                nodes.get_mut(target).cost = 0;
                continue;
            };
            let total = cost + step.cost(world.factor(rule, target));
            if total < known && world.clears_corners(from, step) {
                let estimate = total.saturating_add(ruler.to_goal(to));
                if meter.admits(estimate, task.max_cost) {
                    *nodes.get_mut(target) = Node { cost: total, via, settled: false };
                    queue.push(estimate, target);
                }
            }
        }
    }
    Ok(answer)
}

fn trace(task: &Task<'_>, nodes: &Paged<Node>, mut index: u32) -> Vec<MoveId> {
    let grid = &task.world.grid;
    let mut moves = Vec::new();
    while index != task.start {
        let via = nodes.get(index).via;
        let step = &task.world.model.moves[usize::from(via)];
        index = grid.index(grid.cell(index).shifted(-step.rows, -step.cols));
        moves.push(via);
    }
    moves.reverse();
    moves
}
