//! The shape of the grid: where a move leads, and what it passes on the way.

use crate::base::cell::Cell;
use crate::base::direction::Direction;
use crate::grid::Grid;
use crate::grid::hex::{Hex, HexPoint};
use crate::rules::moves::{Gait, Move};
use crate::world::World;

/// Moves in a row in one direction.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    pub direction: Direction,
    pub count: usize,
}

/// Where `count` of the same ordinary move or jump lead. A negative count goes backward. The cell may be off the map.
#[inline(always)]
pub(crate) fn travel(hex: Option<Hex>, from: Cell, step: &Move, count: isize) -> Cell {
    match hex {
        None => from.shifted(step.rows * count, step.cols * count),
        Some(hex) => travel_on_hexagons(hex, from, step, count),
    }
}

fn travel_on_hexagons(hex: Hex, from: Cell, step: &Move, count: isize) -> Cell {
    let (across, along) = if hex.shifts_rows() { (step.rows, step.cols) } else { (step.cols, step.rows) };
    let halves = if across == 0 { 2 * along } else { along };
    let start = hex.point_of(from);
    hex.cell_at(HexPoint { line: start.line + across * count, halves: start.halves + halves * count })
}

/// How much a move adds to a cell's index on a square grid. From a cell at the map's edge, that may give the wrong
/// cell or none.
pub(crate) fn index_offset(grid: &Grid, step: &Move) -> isize {
    step.rows.wrapping_mul(grid.cols() as isize).wrapping_add(step.cols)
}

/// Whether the corners allow a move between two cells of the map, for a body of one cell among no thin walls.
#[inline(always)]
pub(super) fn clears_corners(world: &World, from: Cell, step: &Move) -> bool {
    if step.gait != Gait::Diagonal {
        return true;
    }
    let vertical_is_clear = !world.rule(world.grid.index(from.shifted(step.rows, 0))).solid;
    let horizontal_is_clear = !world.rule(world.grid.index(from.shifted(0, step.cols))).solid;
    usize::from(vertical_is_clear) + usize::from(horizontal_is_clear) >= world.model.movement.clear_sides
}

/// Whether all that lies between two cells of the map allows a move: one-way tiles, heights, thin walls and corners.
pub(super) fn clears_barriers(world: &World, from_cell: Cell, to: u32, step: &Move) -> bool {
    let Some(direction) = step.direction else { return true };
    let from = world.grid.index(from_cell);
    if world.rule(from).no_exit.contains(direction) || world.rule(to).no_entry.contains(direction) {
        return false;
    }
    if let Some(climb) = &world.model.movement.climb
        && !(-climb.max_down..=climb.max_up).contains(&(world.height(to) - world.height(from)))
    {
        return false;
    }
    if step.gait != Gait::Diagonal {
        return !is_walled(world, from, to, direction);
    }

    let vertical = direction_of(step.rows, 0);
    let horizontal = direction_of(0, step.cols);
    let ways_around = [
        (from_cell.shifted(step.rows, 0), vertical, horizontal),
        (from_cell.shifted(0, step.cols), horizontal, vertical),
    ];
    let mut has_unwalled_way = false;
    let mut clear_sides = 0;
    for (side_cell, first, second) in ways_around {
        let side = world.grid.index(side_cell);
        if !is_walled(world, from, side, first) && !is_walled(world, side, to, second) {
            has_unwalled_way = true;
            clear_sides += usize::from(!world.is_solid_at(side));
        }
    }
    has_unwalled_way && clear_sides >= world.model.movement.clear_sides
}

/// Whether a thin wall parts a cell from its neighbor in `direction`.
#[inline]
fn is_walled(world: &World, from: u32, to: u32, direction: Direction) -> bool {
    world.rule(from).walls.contains(direction) || world.rule(to).walls.contains(direction.opposite())
}

/// The direction with these signs, which are not both 0.
#[inline]
fn direction_of(rows: isize, cols: isize) -> Direction {
    match (rows.signum(), cols.signum()) {
        (-1, -1) => Direction::UpLeft,
        (-1, 0) => Direction::Up,
        (-1, _) => Direction::UpRight,
        (0, -1) => Direction::Left,
        (0, _) => Direction::Right,
        (_, -1) => Direction::DownLeft,
        (_, 0) => Direction::Down,
        _ => Direction::DownRight,
    }
}

/// The two legs that lead from one cell to another across open ground, in the fewest ordinary moves.
pub(crate) fn direct_legs(world: &World, from: Cell, to: Cell) -> [Leg; 2] {
    let movement = &world.model.movement;
    if let Some(hex) = movement.hex {
        return direct_legs_on_hexagons(hex, from, to);
    }
    let (rows, cols) = from.gaps(to);
    let down = if to.row < from.row { -1 } else { 1 };
    let across = if to.col < from.col { -1 } else { 1 };
    let vertical = direction_of(down, 0);
    let horizontal = direction_of(0, across);
    let diagonal = direction_of(down, across);
    if !movement.directions.contains(diagonal) {
        return [Leg { direction: vertical, count: rows }, Leg { direction: horizontal, count: cols }];
    }
    let straight = if rows > cols { vertical } else { horizontal };
    [Leg { direction: diagonal, count: rows.min(cols) }, Leg { direction: straight, count: rows.abs_diff(cols) }]
}

fn direct_legs_on_hexagons(hex: Hex, from: Cell, to: Cell) -> [Leg; 2] {
    let from = hex.point_of(from);
    let to = hex.point_of(to);
    let lines = from.line.abs_diff(to.line);
    let halves = from.halves.abs_diff(to.halves);
    let across = if to.line < from.line { -1 } else { 1 };
    let along = if to.halves < from.halves { -1 } else { 1 };
    let leg = |across: isize, along: isize, count: usize| {
        let direction = if hex.shifts_rows() { direction_of(across, along) } else { direction_of(along, across) };
        Leg { direction, count }
    };
    // Each move to the next line goes half a cell along it, one way or the other.
    if halves >= lines {
        [leg(across, along, lines), leg(0, along, (halves - lines) / 2)]
    } else {
        [leg(across, along, lines.midpoint(halves)), leg(across, -along, (lines - halves) / 2)]
    }
}

/// The fewest ordinary moves between two hexagons.
#[inline]
pub(super) fn moves_between_hexagons(hex: Hex, from: Cell, to: Cell) -> usize {
    let [one, other] = direct_legs_on_hexagons(hex, from, to);
    one.count + other.count
}

/// Orders pairs of cells by the distance between their centers.
pub(crate) fn squared_distance(hex: Option<Hex>, one: Cell, other: Cell) -> u64 {
    if let Some(hex) = hex {
        return hex.squared_gap(one, other);
    }
    let (rows, cols) = one.gaps(other);
    (rows as u64).pow(2) + (cols as u64).pow(2)
}
