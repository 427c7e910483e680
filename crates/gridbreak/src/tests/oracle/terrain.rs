//! What the map alone lets an ordinary move do.

use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::tests::scene::Scene;
use crate::{Cell, Hex};

pub fn shifted(cell: Cell, [rows, cols]: [i32; 2]) -> Cell {
    Cell::new(cell.row.wrapping_add(rows as usize), cell.col.wrapping_add(cols as usize))
}

/// The directions of ordinary moves, clockwise.
pub fn compass(scene: &Scene) -> &'static [Direction] {
    match scene.hex {
        Some(Hex::OddR | Hex::EvenR) => &[UpRight, Right, DownRight, DownLeft, Left, UpLeft],
        Some(_) => &[Up, UpRight, DownRight, Down, DownLeft, UpLeft],
        None if scene.diagonal.is_some() => &[Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft],
        None => &[Up, Right, Down, Left],
    }
}

/// The two straight moves that make up a diagonal one.
pub fn halves(scene: &Scene, direction: Direction) -> Option<[Direction; 2]> {
    match direction {
        _ if scene.hex.is_some() => None,
        UpRight => Some([Up, Right]),
        UpLeft => Some([Up, Left]),
        DownRight => Some([Down, Right]),
        DownLeft => Some([Down, Left]),
        _ => None,
    }
}

fn neighbor(scene: &Scene, cell: Cell, direction: Direction) -> Cell {
    let rows = i32::from([DownLeft, Down, DownRight].contains(&direction))
        - i32::from([UpLeft, Up, UpRight].contains(&direction));
    let cols = i32::from([UpRight, Right, DownRight].contains(&direction))
        - i32::from([UpLeft, Left, DownLeft].contains(&direction));
    // From a shifted line, the two nearest cells of the next line are at 0 and 1; otherwise at -1 and 0.
    let across = |toward: i32, is_shifted: bool| i32::from(toward > 0) - i32::from(!is_shifted);
    let offset = match scene.hex {
        _ if rows == 0 || cols == 0 => [rows, cols],
        Some(Hex::OddR) => [rows, across(cols, cell.row % 2 == 1)],
        Some(Hex::EvenR) => [rows, across(cols, cell.row.is_multiple_of(2))],
        Some(Hex::OddQ) => [across(rows, cell.col % 2 == 1), cols],
        Some(Hex::EvenQ) => [across(rows, cell.col.is_multiple_of(2)), cols],
        None => [rows, cols],
    };
    shifted(cell, offset)
}

/// Whether a body on `cell` would cover something solid, or leave the map.
pub fn is_solid(scene: &Scene, cell: Cell) -> bool {
    let Some((rows, cols)) = scene.size else {
        return scene.kind_at(cell).is_none_or(|kind| kind.solid);
    };
    let covered = (0..rows * cols).map(|index| shifted(cell, [(index / cols) as i32, (index % cols) as i32]));
    covered.map(|cell| scene.kind_at(cell)).any(|kind| kind.is_none_or(|kind| kind.solid || kind.blocked))
}

pub fn fits(scene: &Scene, cell: Cell) -> bool {
    match scene.size {
        Some(_) => !is_solid(scene, cell),
        None => scene.kind_at(cell).is_some_and(|kind| !kind.blocked),
    }
}

pub fn rise(scene: &Scene, from: Cell, to: Cell) -> f64 {
    let height = |cell: Cell| {
        scene.kind_at(cell).unwrap().height + scene.heights.as_ref().map_or(0.0, |heights| heights[scene.index(cell)])
    };
    height(to) - height(from)
}

pub fn cost_factor(scene: &Scene, cell: Cell) -> f64 {
    let layer = scene.costs.as_ref().map_or(1.0, |costs| costs[scene.index(cell)]);
    scene.kind_at(cell).unwrap().cost.unwrap_or(1.0) * layer
}

fn is_fenced(scene: &Scene, from: Cell, direction: Direction) -> bool {
    let to = neighbor(scene, from, direction);
    let faces = |here: Cell, there: Cell| {
        scene.kind_at(here).unwrap().walls.iter().any(|&side| neighbor(scene, here, side) == there)
    };
    faces(from, to) || faces(to, from)
}

/// The neighbor in `direction`, unless the map bars the move.
pub fn way(scene: &Scene, from: Cell, direction: Direction) -> Option<Cell> {
    let to = neighbor(scene, from, direction);
    if !fits(scene, to) {
        return None;
    }
    let allows = |listed: &Option<Vec<Direction>>| listed.as_ref().is_none_or(|listed| listed.contains(&direction));
    let is_too_steep =
        scene.slope.is_some_and(|slope| !(-slope.max_down..=slope.max_up).contains(&rise(scene, from, to)));
    if is_too_steep || !allows(&scene.kind_at(from)?.leave) || !allows(&scene.kind_at(to)?.enter) {
        return None;
    }
    let Some([vertical, horizontal]) = halves(scene, direction) else {
        return (!is_fenced(scene, from, direction)).then_some(to);
    };
    let mut unfenced_sides = Vec::new();
    for (first, second) in [(vertical, horizontal), (horizontal, vertical)] {
        let side = neighbor(scene, from, first);
        if !is_fenced(scene, from, first) && !is_fenced(scene, side, second) {
            unfenced_sides.push(side);
        }
    }
    let clear_sides = unfenced_sides.iter().filter(|&&side| !is_solid(scene, side)).count();
    (!unfenced_sides.is_empty() && clear_sides >= scene.diagonal?.clear_sides).then_some(to)
}
