//! A broken rule, in words for a person.

use crate::base::cell::Cell;
use crate::base::cost::Cost;
use crate::route::terrain::Barrier;
use crate::route::walker::{Fault, Walker};
use crate::world::World;

/// Why the walker cannot step to `to`.
pub(super) fn of_step(world: &World, walker: &Walker<'_>, to: Cell, fault: Fault) -> String {
    let names = &world.model.names;
    let tile = world.grid.tile(to).unwrap_or_default();
    let phase = names.phases.get(walker.phase).map_or("", String::as_str);
    match fault {
        Fault::Map(barrier) => of_barrier(world, walker.cell, to, barrier),
        Fault::NoSuchLeap => format!("no link leads here from {}", walker.cell),
        Fault::Avoided => "the query avoids this cell".to_owned(),
        Fault::Closed => format!("the cell is closed at step {}", walker.steps.saturating_add(1)),
        Fault::Phase => format!("the tile {tile:?} cannot be entered during {phase:?}"),
        Fault::Switch { switch } => {
            let is_wanted_on = world.rule(world.grid.index(to)).when.wanted_on >> switch & 1 == 1;
            let wanted = if is_wanted_on { "on" } else { "off" };
            format!("the tile {tile:?} needs the switch {:?} {wanted}", names.switches[switch])
        }
        Fault::NoWaiting => "the rules do not allow waiting".to_owned(),
        Fault::WaitOutOfPhase => format!("the tile {tile:?} cannot be waited on during {phase:?}"),
        Fault::Sliding(direction) => format!("the traveler is sliding {direction} from {}", walker.cell),
        Fault::SharpTurn => "the rules do not allow so sharp a turn".to_owned(),
        Fault::ShortRun { min_run } => format!("a run must have {min_run} moves before it turns or stops"),
        Fault::LongRun { max_run } => format!("a run can have at most {max_run} moves"),
        Fault::Needs { resource, amount } => {
            format!("the tile {tile:?} needs {amount} of {:?}", names.resources[resource])
        }
        Fault::LeapNeeds { resource, amount } => format!("the link needs {amount} of {:?}", names.resources[resource]),
        Fault::Short { resource } => {
            format!("there is not enough of {:?} to enter the tile {tile:?}", names.resources[resource])
        }
        Fault::AlreadyTaken => "the pickup here has already been taken".to_owned(),
    }
}

fn of_barrier(world: &World, from: Cell, to: Cell, barrier: Barrier) -> String {
    let tile = world.grid.tile(to).unwrap_or_default();
    match barrier {
        Barrier::OffMap => "the cell is outside the map".to_owned(),
        Barrier::Blocked => format!("the tile {tile:?} is blocked"),
        Barrier::Body => "the body would cover something solid or leave the map".to_owned(),
        Barrier::Corner => format!("the diagonal from {from} cuts a solid corner"),
        Barrier::NoExit(direction) => {
            format!("the tile {:?} cannot be left going {direction}", world.grid.tile(from).unwrap_or_default())
        }
        Barrier::NoEntry(direction) => format!("the tile {tile:?} cannot be entered going {direction}"),
        Barrier::ThinWall => format!("a thin wall bars the move from {from}"),
        Barrier::TooSteep => of_slope(world, from, to),
    }
}

fn of_slope(world: &World, from: Cell, to: Cell) -> String {
    let rise = world.height(world.grid.index(to)) - world.height(world.grid.index(from));
    let (verb, key) = if rise > 0 { ("climbs", "max_up") } else { ("drops", "max_down") };
    // Heights are counted in the ticks of a cost, and print as one.
    format!("the move from {from} is too steep: it {verb} {}, which is more than {key}", Cost(rise.unsigned_abs()))
}
