//! The reasons for "no route" that need no search: the route must be on a cell where the traveler can never be.

use std::collections::BTreeSet;

use gridbreak::internal::can_stand_on;
use gridbreak::{Cell, Role, World};
use gridbreak_formats::internal::{AVOIDED, AVOIDED_WALL_PREFIX, MARGIN, UNKNOWN};

use super::spelling::Spelling;
use crate::map::LoadedMap;
use crate::query::QuerySpec;

/// Says, for a person, that a via cell or every goal can never be entered. The query must be a valid one.
pub(super) fn obstruction(map: &LoadedMap, spec: &QuerySpec, spelling: Spelling) -> Option<String> {
    let query = spec.clone().into_query(map).ok()?;
    let mut avoided: BTreeSet<Cell> = spec.avoid.iter().copied().collect();
    // The traveler is on the start without entering it.
    avoided.remove(&query.start());
    let fault_of = |&cell: &Cell| why_never_entered(map.world(), &avoided, cell, spelling);

    for via in &spec.via {
        if let Some(fault) = fault_of(via) {
            return Some(format!("the via cell {via} {fault}"));
        }
    }
    let (first, others) = query.goals().split_first()?;
    let fault = fault_of(first)?;
    if others.is_empty() {
        return Some(format!("the goal {first} {fault}"));
    }
    let are_all_obstructed = others.iter().all(|goal| fault_of(goal).is_some());
    are_all_obstructed.then(|| format!("no goal can be entered; {first} {fault}"))
}

/// Says that an option has blocked the start, which the library would only name the tile of.
pub fn covered_start(map: &LoadedMap, start: Cell, spelling: Spelling) -> Option<String> {
    let tile = map.world().grid().tile(start)?;
    let is_covered = [MARGIN, AVOIDED].contains(&tile) && map.world().role(tile) == Some(Role::Blocked);
    let fault = why_never_entered(map.world(), &BTreeSet::new(), start, spelling).filter(|_| is_covered)?;
    Some(format!("the start {start} {fault}"))
}

/// The rest of a sentence that begins with the cell.
fn why_never_entered(world: &World, avoided: &BTreeSet<Cell>, cell: Cell, spelling: Spelling) -> Option<String> {
    if can_stand_on(world, cell) {
        return avoided.contains(&cell).then(|| "is avoided".to_owned());
    }
    let grid = world.grid();
    let (rows, cols) = world.rules().get_movement().get_size();
    if (rows, cols) == (1, 1) {
        return Some(match grid.tile(cell)? {
            MARGIN => format!("is blocked, since it is within {} of an obstacle", spelling.of("radius")),
            tile if tile == AVOIDED || tile.starts_with(AVOIDED_WALL_PREFIX) => {
                format!("is blocked by {}", spelling.of("avoid-map"))
            }
            UNKNOWN => format!("is on the blocked tile {UNKNOWN:?}, which on a ROS map is unknown space"),
            tile => format!("is on the blocked tile {tile:?}"),
        });
    }
    let sticks_out =
        cell.row.saturating_add(rows as usize) > grid.rows() || cell.col.saturating_add(cols as usize) > grid.cols();
    let fault = if sticks_out { "leave the map" } else { "cover something solid" };
    Some(format!("has no room for a body of {rows}x{cols}: with its top left there, it would {fault}"))
}
