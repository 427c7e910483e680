//! Finds the `once` pickups that a round's routes took more than once, so that the next round tracks them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::label::{Label, LabelId, Labels};
use crate::query::limits::Limit;
use crate::rules::moves::{START, TRANSIT, WAIT};
use crate::search::meter::{Meter, OPERATIONS_PER_WORK};
use crate::space::Space;

/// A route that has profited this often from one `once` cell is going round in circles.
const PROFITS_OF_A_LOOP: usize = 8;

/// A label that entered a `once` cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    cell: u32,
    label: LabelId,
}

/// Whether the label's last step uses up a `once` pickup, if it is still there.
fn is_visit<const N: usize>(space: &Space<'_>, label: &Label<N>) -> bool {
    let arrives = match label.via {
        WAIT | TRANSIT => false,
        // Otherwise the step model knows whether the start's pickup is gone.
        START => space.task.picks_up_start && !space.is_start_settled,
        _ => true,
    };
    if !arrives {
        return false;
    }
    let rule = space.world.rule(label.node);
    rule.once && (label.has_profited || !rule.optional)
}

/// A `once` cell that the route to a label keeps coming back to. Left alone, such a loop might never end.
pub(super) fn looped_cell<const N: usize>(space: &Space<'_>, labels: &Labels<N>, id: LabelId) -> Option<u32> {
    let mut profits: FxHashMap<u32, usize> = FxHashMap::default();
    for ancestor in labels.lineage(id) {
        let label = &labels[ancestor];
        if label.has_profited && is_visit(space, label) {
            let count = profits.entry(label.node).or_default();
            *count += 1;
            if *count == PROFITS_OF_A_LOOP {
                return Some(label.node);
            }
        }
    }
    None
}

/// The `once` cells that give to the route to one of `leaves` on a visit other than its first.
pub(super) fn reused_cells<const N: usize>(
    space: &Space<'_>,
    labels: &Labels<N>,
    leaves: &[LabelId],
    meter: &mut Meter<'_>,
) -> Result<Vec<u32>, Limit> {
    let mut reused = Vec::new();
    if !space.world.tiles.iter().any(|rule| rule.once) {
        return Ok(reused);
    }
    for visits in sorted_visits(space, labels, leaves).chunk_by(|one, other| one.cell == other.cell) {
        for visit in &visits[1..] {
            if labels[visit.label].has_profited && follows_another(*visit, visits, labels, meter)? {
                reused.push(visit.cell);
                break;
            }
        }
    }
    Ok(reused)
}

fn sorted_visits<const N: usize>(space: &Space<'_>, labels: &Labels<N>, leaves: &[LabelId]) -> Vec<Visit> {
    let mut seen = FxHashSet::default();
    let mut visits = Vec::new();
    for &leaf in leaves {
        for id in labels.lineage(leaf) {
            // Routes share their beginnings.
            if !seen.insert(id) {
                break;
            }
            if is_visit(space, &labels[id]) {
                visits.push(Visit { cell: labels[id].node, label: id });
            }
        }
    }
    visits.sort_unstable();
    visits
}

/// Whether another of the sorted `visits` to its cell is on the route to `visit`.
fn follows_another<const N: usize>(
    visit: Visit,
    visits: &[Visit],
    labels: &Labels<N>,
    meter: &mut Meter<'_>,
) -> Result<bool, Limit> {
    let oldest = visits[0].label;
    let mut walked = 0;
    let mut is_found = false;
    for label in labels.lineage(visit.label).skip(1).take_while(|&ancestor| ancestor >= oldest) {
        walked += 1;
        is_found = visits.binary_search(&Visit { cell: visit.cell, label }).is_ok();
        if is_found {
            break;
        }
    }
    meter.charge(walked / OPERATIONS_PER_WORK)?;
    Ok(is_found)
}
