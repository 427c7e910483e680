//! Families of maps, as floor and walls. All problems share them.

use gridbreak::Cell;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::Case;
use crate::problem::Problem;

#[derive(Clone, Copy, Debug)]
pub(super) enum Terrain {
    /// This percentage of the cells are walls.
    Scatter(u32),
    /// One corridor that winds between walls of this thickness: the longest answers.
    Snake(usize),
    Maze,
    /// This many walls across the whole map, each of which must be broken.
    Bars(usize),
    /// Light rubble, so that every cell is reached with every budget, and a goal walled in this thickly.
    Sealed(usize),
    /// Every other cell is a wall: the most regions, and a choice at each step.
    Checkers,
}

impl Terrain {
    pub(super) fn lay(self, problem: &Problem, (rows, cols): (usize, usize), rng: &mut Pcg64) -> Case {
        let mut is_wall = |Cell { row, col }| match self {
            Self::Scatter(percent) => rng.random_ratio(percent, 100),
            Self::Snake(thickness) => {
                let (lane, is_corridor) = (row / (thickness + 1), row % (thickness + 1) == 0 || row == rows - 1);
                !is_corridor && col != if lane % 2 == 0 { cols - 1 } else { 0 }
            }
            Self::Maze => true,
            Self::Bars(count) => (1..=count).any(|bar| col == (bar * cols / (count + 1)).max(bar)),
            Self::Sealed(thickness) => (rows - 1 - row).max(cols - 1 - col) <= thickness || rng.random_ratio(15, 100),
            Self::Checkers => (row + col) % 2 == 1,
        };
        let mut case = Case::filled((rows, cols), problem.floor());
        for cell in case.all_cells().filter(|&cell| is_wall(cell)) {
            case.put(cell, problem.wall());
        }
        if matches!(self, Self::Maze) && problem.wall() != problem.floor() {
            carve(&mut case, problem.floor(), rng);
        }
        case
    }
}

/// A depth-first maze through the cells whose row and column are even, joined to the last corner.
fn carve(case: &mut Case, floor: u8, rng: &mut Pcg64) {
    let mut path = vec![Cell::new(0, 0)];
    case.put(path[0], floor);
    while let Some(&Cell { row, col }) = path.last() {
        let around = [(row + 2, col), (row.wrapping_sub(2), col), (row, col + 2), (row, col.wrapping_sub(2))];
        let is_fresh =
            |&(row, col): &(usize, usize)| row < case.rows() && col < case.cols() && case.cells[row][col] != floor;
        let Some(&(next_row, next_col)) = around.into_iter().filter(is_fresh).collect::<Vec<_>>().choose(rng) else {
            path.pop();
            continue;
        };
        case.put(Cell::new(row.midpoint(next_row), col.midpoint(next_col)), floor);
        case.put(Cell::new(next_row, next_col), floor);
        path.push(Cell::new(next_row, next_col));
    }
    let last = case.last_cell();
    case.put(Cell::new(last.row, last.col / 2 * 2), floor);
    case.put(last, floor);
}
