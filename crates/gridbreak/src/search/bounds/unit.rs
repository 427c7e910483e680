//! An amount of which the cost of every route is a multiple. A cheaper route is cheaper by at least that.

use crate::base::cost::greatest_common_divisor;
use crate::query::limits::Limit;
use crate::search::meter::Meter;
use crate::space::Space;

/// A finer unit rules out next to nothing, so the look ends there.
const LEAST_USEFUL_UNIT: u64 = 1000;
const NODES_PER_WORK: u32 = 8;

/// In ticks, and at least 1. It is the largest, unless that is too fine to be of use. May take a look at every edge.
pub(in crate::search) fn unit_of_costs(space: &Space<'_>, meter: &mut Meter<'_>) -> Result<u64, Limit> {
    let movement = &space.world.model.movement;
    let of_turns = movement.turns.iter().flat_map(|turns| turns.costs.iter().flatten().flatten()).copied();
    let of_starts = space.task.sources().map(|source| source.cost);
    let of_goals = space.task.goal_costs.iter().copied();
    let mut unit = of_turns.chain(movement.wait).chain(of_starts).chain(of_goals).fold(0, greatest_common_divisor);
    for node in 0..space.node_count() as u32 {
        meter.charge(usize::from(node.is_multiple_of(NODES_PER_WORK)))?;
        space.edges_from(node, |edge| unit = greatest_common_divisor(edge.cost(), unit));
        if (1..LEAST_USEFUL_UNIT).contains(&unit) {
            return Ok(1);
        }
    }
    Ok(unit.max(1))
}
