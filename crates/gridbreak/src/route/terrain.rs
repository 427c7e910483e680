//! What the map alone says of an ordinary move, applied literally. Part of replay, and as independent as that.

use crate::base::cell::Cell;
use crate::base::direction::Direction;
use crate::grid::hex::Hex;
use crate::rules::moves::{Gait, Move};
use crate::world::World;

/// Why the map does not allow a step.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Barrier {
    OffMap,
    Blocked,
    /// A body of several cells does not fit.
    Body,
    Corner,
    NoExit(Direction),
    NoEntry(Direction),
    ThinWall,
    TooSteep,
}

/// Where an ordinary move or a jump leads. That may be off the map.
#[inline(always)]
pub(crate) fn target_of(world: &World, from: Cell, step: &Move) -> Cell {
    let Some(hex) = world.model.movement.hex else { return from.shifted(step.rows, step.cols) };
    // A move to the next line goes half a cell along it, so from a shifted line it is the way back that stays level.
    let along = |sign: isize, is_shifted: bool| if is_shifted { sign.max(0) } else { sign.min(0) };
    match hex {
        _ if step.rows == 0 || step.cols == 0 => from.shifted(step.rows, step.cols),
        Hex::OddR => from.shifted(step.rows, along(step.cols, from.row % 2 == 1)),
        Hex::EvenR => from.shifted(step.rows, along(step.cols, from.row.is_multiple_of(2))),
        Hex::OddQ => from.shifted(along(step.rows, from.col % 2 == 1), step.cols),
        Hex::EvenQ => from.shifted(along(step.rows, from.col.is_multiple_of(2)), step.cols),
    }
}

/// The index of a cell, if the traveler can ever stand on it.
#[inline(always)]
pub(super) fn check_footing(world: &World, cell: Cell) -> Result<u32, Barrier> {
    require(world.grid.contains(cell), Barrier::OffMap)?;
    let index = world.grid.index(cell);
    require(!world.rule(index).blocked, Barrier::Blocked)?;
    require(world.model.movement.body.is_none() || world.fits(index), Barrier::Body)?;
    Ok(index)
}

/// Checks what lies between two cells of the map. Leaps pass over all of it.
#[inline(always)]
pub(super) fn check_between(world: &World, from: Cell, to: Cell, step: &Move) -> Result<(), Barrier> {
    let Some(direction) = step.direction else { return Ok(()) };
    let from_index = world.grid.index(from);
    let to_index = world.grid.index(to);
    let here = world.rule(from_index);
    let there = world.rule(to_index);
    require(!here.no_exit.contains(direction), Barrier::NoExit(direction))?;
    require(!there.no_entry.contains(direction), Barrier::NoEntry(direction))?;
    if let Some(climb) = &world.model.movement.climb {
        let rise = world.height(to_index) - world.height(from_index);
        require(rise <= climb.max_up && -rise <= climb.max_down, Barrier::TooSteep)?;
    }
    if step.gait == Gait::Diagonal {
        return check_diagonal(world, from, step);
    }
    require(!here.walls.contains(direction) && !there.walls.contains(direction.opposite()), Barrier::ThinWall)
}

fn check_diagonal(world: &World, from: Cell, step: &Move) -> Result<(), Barrier> {
    let vertical = if step.rows < 0 { Direction::Up } else { Direction::Down };
    let horizontal = if step.cols < 0 { Direction::Left } else { Direction::Right };
    let walls_of = |cell: Cell| world.rule(world.grid.index(cell)).walls;
    let here = walls_of(from);
    let there = walls_of(from.shifted(step.rows, step.cols));
    let mut unwalled_ways = 0;
    let mut clear_ways = 0;
    for (first, second) in [(vertical, horizontal), (horizontal, vertical)] {
        let (rows, cols) = first.offset();
        let side = from.shifted(rows, cols);
        let is_walled = here.contains(first)
            || walls_of(side).contains(first.opposite())
            || walls_of(side).contains(second)
            || there.contains(second.opposite());
        unwalled_ways += usize::from(!is_walled);
        clear_ways += usize::from(!is_walled && !world.is_solid_at(world.grid.index(side)));
    }
    require(unwalled_ways > 0, Barrier::ThinWall)?;
    let barrier = if unwalled_ways < world.model.movement.clear_sides { Barrier::ThinWall } else { Barrier::Corner };
    require(clear_ways >= world.model.movement.clear_sides, barrier)
}

/// Whether a slide along `step` goes on from a cell.
pub(super) fn slide_goes_on(world: &World, from: Cell, step: &Move) -> bool {
    let to = target_of(world, from, step);
    let Ok(index) = check_footing(world, to) else { return false };
    !world.is_solid_at(index) && check_between(world, from, to, step).is_ok()
}

#[inline(always)]
pub(super) fn require<E>(holds: bool, fault: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(fault) }
}
