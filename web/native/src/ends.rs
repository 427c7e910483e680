//! Where a route begins and ends on a map that does not say.

use gridbreak::Cell;
use gridbreak::internal::can_stand_on;
use gridbreak_api::LoadedMap;

use crate::sheet::Sheet;

/// The start and the goals. An end that is not marked is in its corner, or else in the largest open region.
pub(crate) fn choose(map: &LoadedMap, sheet: &Sheet) -> (Cell, Vec<Cell>) {
    let [marks_start, marks_goal] = map.marks_ends();
    let cell_at = |index: usize| Cell::new(index / sheet.cols, index % sheet.cols);
    let marked_start = map.default_start().ok().filter(|_| marks_start);
    if let (Some(start), true) = (marked_start, marks_goal) {
        return (start, map.default_goals());
    }

    let world = map.world();
    let is_wall = |name: &String| world.rules().get_tile(name).is_some_and(|tile| tile.get_solid() == Some(true));
    let walls: Vec<bool> = sheet.names.iter().map(is_wall).collect();
    let is_open = |index: usize| !walls[usize::from(sheet.kinds[index])] && can_stand_on(world, cell_at(index));
    let last_cell = sheet.kinds.len() - 1;
    let (first, last) = if is_open(0) && is_open(last_cell) {
        (0, last_cell)
    } else {
        largest_region((0..=last_cell).map(is_open).collect(), sheet.cols).unwrap_or((0, last_cell))
    };
    let goals = if marks_goal { map.default_goals() } else { vec![cell_at(last)] };
    (marked_start.unwrap_or(cell_at(first)), goals)
}

/// The indexes of its first cell and its last.
fn largest_region(mut unvisited: Vec<bool>, cols: usize) -> Option<(usize, usize)> {
    let mut largest = None;
    let mut largest_size = 0;
    let mut waiting = Vec::new();
    for first in 0..unvisited.len() {
        let mut size = 0;
        let mut last = first;
        waiting.push(first);
        while let Some(index) = waiting.pop() {
            if unvisited.get(index) != Some(&true) {
                continue;
            }
            unvisited[index] = false;
            size += 1;
            last = last.max(index);
            let left = (index % cols > 0).then(|| index - 1);
            let right = (index % cols + 1 < cols).then_some(index + 1);
            waiting.extend([left, right, index.checked_sub(cols), Some(index + cols)].into_iter().flatten());
        }
        if size > largest_size {
            largest = Some((first, last));
            largest_size = size;
        }
    }
    largest
}
