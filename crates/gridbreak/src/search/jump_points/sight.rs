//! Which scans a goal can change.
//!
//! It changes one only by lying on one of its runs. The way there is as many diagonal moves as the shorter side of the
//! box between the two cells, and then straight ones. So a scan is the same with and without the goal if it walked fewer
//! diagonal moves, if it faces away from the goal, or if a wall blocks the straight part.

use crate::world::bitmap::Bitmap;
use crate::world::jump::{Heading, Point};

/// A wall that is farther from the goal is not looked for.
const FARTHEST_WALL: i32 = 64;

pub(super) struct Sight {
    goal: Point,
    /// The moves from the goal to a wall: up, right, down and left.
    to_walls: [i32; 4],
}

impl Sight {
    pub(super) fn new(bitmap: &Bitmap<'_>, goal: Point) -> Self {
        let is_wall = |at: Point| bitmap.is_wall(at.row, at.col);
        let to_walls = Heading::STRAIGHT
            .map(|heading| (1..=FARTHEST_WALL).find(|&moves| is_wall(goal.moved(heading, moves))).unwrap_or(i32::MAX));
        Self { goal, to_walls }
    }

    /// For a scan from a cell that was entered with a straight `heading`.
    #[inline(always)]
    pub(super) fn may_meet_goal(&self, from: Point, heading: Heading, diagonals_walked: i32) -> bool {
        let rows = self.goal.row - from.row;
        let cols = self.goal.col - from.col;
        let is_behind = rows * i32::from(heading.rows) + cols * i32::from(heading.cols) < 0;
        if is_behind || diagonals_walked < rows.abs().min(cols.abs()) {
            return false;
        }
        let [up, right, down, left] = self.to_walls;
        // The straight part, seen from the goal, which looks up at a way that comes down.
        let to_wall = if rows.abs() > cols.abs() {
            if rows > 0 { up } else { down }
        } else if cols > 0 {
            left
        } else {
            right
        };
        let straights = (rows.abs() - cols.abs()).abs();
        straights < to_wall
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::super::goals::Goals;
    use super::super::scan::Scanner;
    use super::*;
    use crate::{Cell, Grid, Movement, Rules, World};

    /// The ends of a scan's jumps, and the diagonal moves that it walked.
    fn scan(bitmap: Bitmap<'_>, goals: &Goals, from: Point, heading: Heading) -> (Vec<Point>, usize) {
        let mut jumps = Vec::new();
        let mut scanner = Scanner::<false>::new(bitmap, goals, 256, &mut jumps);
        scanner.scan(from, heading);
        (scanner.jumps.iter().map(|jump| jump.to).collect(), scanner.diagonals_walked)
    }

    #[test]
    fn a_scan_that_cannot_meet_the_goal_is_the_same_without_it() {
        for (rows, cols, cells_per_wall) in [(20, 20, 11), (6, 100, 97), (100, 6, 97)] {
            let is_wall = |Cell { row, col }| (row * row * 7 + col * col * 3 + row * col + col) % cells_per_wall == 0;
            let grid = Grid::from_fn(rows, cols, |cell| if is_wall(cell) { "#" } else { "." }).unwrap();
            let world = World::new(grid, &Rules::walls(0).movement(Movement::new().neighbors(8))).unwrap();
            let bytes_added = AtomicUsize::new(0);
            let bitmap = world.bitmap(&bytes_added);
            let cells = (0..rows * cols).map(|index| Cell::new(index / cols, index % cols));
            let floor: Vec<Point> = cells.filter(|&cell| !is_wall(cell)).map(Point::of).collect();

            let mut spared = 0;
            for (&from, heading) in floor.iter().flat_map(|from| Heading::STRAIGHT.map(|heading| (from, heading))) {
                if !bitmap.is_corner_toward(from, heading) {
                    continue;
                }
                let without_goal = scan(bitmap, &Goals::none(), from, heading);
                for &goal in &floor {
                    if !Sight::new(&bitmap, goal).may_meet_goal(from, heading, without_goal.1 as i32) {
                        let with_goal = scan(bitmap, &Goals::new([goal].into_iter()), from, heading);
                        assert_eq!(with_goal, without_goal, "{from:?} {heading:?} {goal:?}");
                        spared += 1;
                    }
                }
            }
            assert!(spared > floor.len(), "{rows}x{cols}");
        }
    }
}
