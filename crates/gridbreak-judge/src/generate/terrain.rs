//! Families of maps, as floor and walls. All problems share them.

use gridbreak::Cell;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::problem::alphabet::{Alphabet, Symbol};
use crate::problem::declaration::Problem;
use crate::problem::size::Size;

/// The walls outside a seal: enough that every cell is reached with every budget, and too few to block anything.
const SEALED_RUBBLE_PERCENT: u32 = 15;
/// Of the cells of a grid of values, those that ignore the terrain.
const ROUGH_PERCENTS: [u32; 4] = [0, 30, 100, 100];

#[derive(Clone, Copy, Debug)]
pub(super) enum Terrain {
    /// Rubble: each cell is a wall by chance.
    Scatter { percent: u32 },
    /// One corridor that winds between walls: the longest answers.
    Snake { thickness: usize },
    /// Long winding corridors with dead ends.
    Maze,
    /// Walls across the whole map, each of which must be broken.
    Bars { count: usize },
    /// Light rubble and a goal that is walled in, so that a search must try every state.
    Sealed { thickness: usize },
    /// Every other cell is a wall: the most regions, and a choice at each step.
    Checkers,
}

impl Terrain {
    /// Each floor is laid by itself. In a grid of values, the walls are the highest.
    pub(super) fn lay(self, problem: &Problem, size: Size, rng: &mut Pcg64) -> Case {
        let alphabet = &problem.alphabet;
        let flat = Size { floors: 1, ..size };
        let mut case = Case::filled(problem, size, alphabet.floor());
        for cells in case.cells.chunks_mut(flat.area()) {
            let mut floor = Case::filled(problem, flat, alphabet.floor());
            for cell in flat.cells() {
                if self.is_wall(cell, flat, rng) {
                    floor.put(cell, alphabet.wall());
                }
            }
            if matches!(self, Self::Maze) && alphabet.wall() != alphabet.floor() {
                carve_maze(&mut floor, alphabet.floor(), rng);
            }
            cells.copy_from_slice(&floor.cells);
        }
        case
    }

    fn is_wall(self, cell: Cell, size: Size, rng: &mut Pcg64) -> bool {
        match self {
            Self::Scatter { percent } => rng.random_ratio(percent, 100),
            Self::Snake { thickness } => !is_on_snake(cell, size, thickness),
            // A maze is carved out of solid wall afterwards.
            Self::Maze => true,
            Self::Bars { count } => is_on_bar(cell, size, count),
            Self::Sealed { thickness } => {
                is_in_seal(cell, size, thickness) || rng.random_ratio(SEALED_RUBBLE_PERCENT, 100)
            }
            Self::Checkers => (cell.row + cell.col) % 2 == 1,
        }
    }
}

/// In a grid of values, gives some share of the cells any value at all.
pub(super) fn roughen(alphabet: &Alphabet, case: &mut Case, rng: &mut Pcg64) {
    let Alphabet::Values(values) = alphabet else { return };
    let percent = *ROUGH_PERCENTS.choose(rng).unwrap_or(&0);
    for cell in &mut case.cells {
        if rng.random_ratio(percent, 100) {
            *cell = rng.random_range(values.range.clone());
        }
    }
}

/// The case within a wall, which has a gap below the last cell.
pub(super) fn framed(problem: &Problem, inner: &Case) -> Case {
    let size = Size { rows: inner.size.rows + 2, cols: inner.size.cols + 2, ..inner.size };
    let mut case = Case::filled(problem, size, problem.alphabet.wall());
    for cell in inner.size.cells() {
        case.put(Cell::new(cell.row + 1, cell.col + 1), inner.get(cell));
    }
    case.put(Cell::new(size.rows - 1, size.cols - 2), problem.alphabet.floor());
    case
}

/// The corridor runs along whole rows, which are joined at the right and the left edge in turn.
fn is_on_snake(cell: Cell, size: Size, thickness: usize) -> bool {
    let period = thickness + 1;
    let is_open_row = cell.row.is_multiple_of(period) || cell.row == size.rows - 1;
    let turns_at_right = (cell.row / period).is_multiple_of(2);
    let turning_col = if turns_at_right { size.cols - 1 } else { 0 };
    is_open_row || cell.col == turning_col
}

/// The bars are spread evenly. On a map too narrow for that, they stand side by side from the second column on.
fn is_on_bar(cell: Cell, size: Size, count: usize) -> bool {
    let col_of = |bar: usize| (bar * size.cols / (count + 1)).max(bar);
    (1..=count).any(|bar| cell.col == col_of(bar))
}

fn is_in_seal(cell: Cell, size: Size, thickness: usize) -> bool {
    let goal = size.last_cell();
    goal.row - cell.row <= thickness && goal.col - cell.col <= thickness
}

/// A depth-first maze whose rooms are the cells with an even row and column.
fn carve_maze(case: &mut Case, floor: Symbol, rng: &mut Pcg64) {
    let first = Cell::new(0, 0);
    case.put(first, floor);
    let mut path = vec![first];
    while let Some(&room) = path.last() {
        if let Some(&next) = uncarved_rooms_beside(case, room, floor).choose(rng) {
            let door = Cell::new(room.row.midpoint(next.row), room.col.midpoint(next.col));
            case.put(door, floor);
            case.put(next, floor);
            path.push(next);
        } else {
            path.pop();
        }
    }
    // With an even side, the last corner is no room. These two cells join it to the nearest one.
    let last = case.size.last_cell();
    case.put(Cell::new(last.row, last.col - last.col % 2), floor);
    case.put(last, floor);
}

fn uncarved_rooms_beside(case: &Case, Cell { row, col }: Cell, floor: Symbol) -> Vec<Cell> {
    let rooms = [
        Cell::new(row + 2, col),
        Cell::new(row.wrapping_sub(2), col),
        Cell::new(row, col + 2),
        Cell::new(row, col.wrapping_sub(2)),
    ];
    rooms.into_iter().filter(|&room| case.size.contains(room) && case.get(room) != floor).collect()
}
