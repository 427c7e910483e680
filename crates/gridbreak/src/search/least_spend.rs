//! The least that any route spends of a resource that only drains, by one search.
//!
//! This is Dijkstra's search over the edges of the step model, with spends in place of costs. Cutting the loops out
//! of a legal route leaves a path of such edges that enters no cell twice, and the route has paid for each of those
//! entries. So no route spends less than the least path. Where nothing but the resource can bar a path, that path
//! is a route itself, and the answer is exact.

use super::answer::UNREACHED;
use super::meter::Meter;
use super::scratch::Scratch;
use crate::base::cost::MAX_TICKS;
use crate::base::paged::Paged;
use crate::query::limits::Limit;
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};

/// The search counts its memory once in this many cells, since that takes a walk over the queue.
const CELLS_PER_MEMORY_CHECK: usize = 1 << 12;

/// With these, and one resource in play, a traveler who can pay for a path can follow it.
const BARRING_NO_PATH: FeatureSet = FeatureSet::of(&[
    Feature::Hexagons,
    Feature::LargeBody,
    Feature::OneWay,
    Feature::ThinWalls,
    Feature::Climbing,
    Feature::AverageCost,
    Feature::Links,
    Feature::Portals,
    Feature::DiagonalSpend,
    Feature::Sources,
    Feature::GoalCosts,
    Feature::Diagonals,
    Feature::CutCorners,
    Feature::Jumps,
    Feature::UnaffordableMoves,
    Feature::CostLayer,
    Feature::TileCosts,
    Feature::MoveSpend,
    Feature::TileSpend,
    Feature::SpendLayer,
    Feature::StaysOpen,
    Feature::AvoidedCells,
    Feature::OpenedCells,
    Feature::SeveralGoals,
]);

/// A clock only delays a traveler who can wait anywhere.
const DELAYING: FeatureSet = BARRING_NO_PATH.with(Feature::Clock).with(Feature::Waiting).with(Feature::GatesStayOpen);

/// Whether what `least_spend` finds is a lower bound on what routes take of the starting amount.
pub(crate) fn is_bound(space: &Space<'_>, resource: usize) -> bool {
    space.usage.only_drains(resource) && !space.usage.shielded.contains(resource)
}

/// Whether some route spends no more than that bound.
pub(crate) fn is_exact(space: &Space<'_>, resource: usize) -> bool {
    let harmless = if space.uses(Feature::Waiting) { DELAYING } else { BARRING_NO_PATH };
    harmless.refusal(space.features).is_none()
        && space.usage.live.contains(resource)
        && !space.usage.is_hopeless
        && space.task.max_cost == MAX_TICKS
}

/// `None` if every path to a goal spends more than the traveler has.
pub(crate) fn least_spend(
    space: &Space<'_>,
    resource: usize,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Option<u32>, Limit> {
    meter.begin_search()?;
    meter.stats.note_running("least spend", "the resource only drains");
    let spare = u64::from(space.spare_at_start(resource));
    let queue = &mut scratch.radix;
    queue.clear();
    let mut least = Paged::default();
    least.reset(space.node_count(), UNREACHED);
    for source in space.task.sources() {
        *least.get_mut(source.cell) = 0;
        queue.push(0, source.cell);
    }

    let mut settled = 0;
    while let Some((spent, node)) = queue.pop() {
        if spent > least.get(node) {
            continue;
        }
        if space.task.is_goal(node) {
            return Ok(Some(spent as u32));
        }
        meter.charge(space.work_per_cell())?;
        settled += 1;
        if settled % CELLS_PER_MEMORY_CHECK == 0 {
            meter.hold(least.bytes() + queue.bytes())?;
        }
        space.edges_from(node, |edge| {
            let total = spent + edge.spend(resource);
            if total <= spare && total < least.get(edge.to) {
                *least.get_mut(edge.to) = total;
                queue.push(total, edge.to);
            }
        });
    }
    Ok(None)
}
