//! Puts a problem's endpoints, special cells and items on bare terrain.

use gridbreak::Cell;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::problem::declaration::{Ends, Problem, Special};
use crate::problem::input::{Item, Size};

/// A symbol that may repeat freely is used this often at most. More keys and exits would make most maps easy.
const MOST_REPEATS: usize = 3;
/// A random goal is the farthest of up to this many cells, or most routes would be too short to need anything.
const MOST_GOAL_DRAWS: u32 = 4;
/// A symbol is left out after this many draws of cells that are taken, so that a crowded map is still finished.
const FREE_CELL_DRAWS: usize = 8;
/// There is at most one item to this many cells.
const CELLS_PER_ITEM: u32 = 4;
/// The most items on a map that is not meant to be full of them.
const MOST_SCATTERED_ITEMS: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placing {
    /// Endpoints in opposite corners, and as many special cells as is reasonable.
    Far,
    /// Endpoints in opposite corners, and only the cells that the statement requires.
    Bare,
    /// Endpoints side by side, and only the cells that the statement requires.
    Near,
    /// Everything at random.
    Anywhere,
}

impl Placing {
    /// How many of something to place.
    fn count(self, least: usize, most: usize, rng: &mut Pcg64) -> usize {
        match self {
            Self::Far => most,
            Self::Bare | Self::Near => least,
            Self::Anywhere => rng.random_range(least..=most),
        }
    }
}

#[derive(Clone, Copy)]
struct Endpoints {
    start: Cell,
    goal: Cell,
}

pub(super) fn furnish(problem: &Problem, case: &mut Case, placing: Placing, rng: &mut Pcg64) {
    let endpoints = choose_endpoints(problem, case, placing, rng);
    if let Ends::Header { .. } = problem.ends {
        case.header.start = endpoints.start;
        case.header.goal = endpoints.goal;
    }
    let symbols = choose_symbols(problem, placing, rng);
    place_symbols(problem, case, &symbols, endpoints, rng);
    if let Some(most_items) = problem.most_items() {
        case.header.items = choose_items(case.size(), most_items, endpoints.start, placing, rng);
    }
}

fn random_cell(size: Size, rng: &mut Pcg64) -> Cell {
    let last = size.last_cell();
    let row = rng.random_range(0..=last.row);
    let col = rng.random_range(0..=last.col);
    Cell::new(row, col)
}

fn choose_endpoints(problem: &Problem, case: &Case, placing: Placing, rng: &mut Pcg64) -> Endpoints {
    let first = Cell::new(0, 0);
    let corners = Endpoints { start: first, goal: case.size().last_cell() };
    if let Ends::Corners { .. } = problem.ends {
        return corners;
    }
    match placing {
        Placing::Far | Placing::Bare => corners,
        Placing::Near => Endpoints { start: first, goal: case.all_cells().nth(1).unwrap_or(first) },
        Placing::Anywhere => random_endpoints(case.size(), rng),
    }
}

fn random_endpoints(size: Size, rng: &mut Pcg64) -> Endpoints {
    let start = random_cell(size, rng);
    let distance = |cell: Cell| cell.row.abs_diff(start.row) + cell.col.abs_diff(start.col);
    let mut goal = start;
    for _ in 0..rng.random_range(1..=MOST_GOAL_DRAWS) {
        let candidate = random_cell(size, rng);
        if distance(candidate) >= distance(goal) {
            goal = candidate;
        }
    }
    Endpoints { start, goal }
}

/// The special symbols for one map, each as often as it is to appear.
fn choose_symbols(problem: &Problem, placing: Placing, rng: &mut Pcg64) -> Vec<u8> {
    let mut symbols = Vec::new();
    for special in problem.specials {
        if is_keys_with_locks(special) {
            let pairs = placing.count(1, special.symbols.len() / 2, rng);
            symbols.extend(special.symbols.bytes().take(2 * pairs));
            continue;
        }
        let least = *special.count.start();
        let most = match *special.count.end() {
            usize::MAX => MOST_REPEATS,
            most => most,
        };
        for symbol in special.symbols.bytes() {
            symbols.extend(std::iter::repeat_n(symbol, placing.count(least, most, rng)));
        }
    }
    symbols
}

/// Symbols that are optional but never repeat are keys, each followed by its lock. A map has the first few pairs.
fn is_keys_with_locks(special: &Special) -> bool {
    special.count == (0..=1)
}

fn place_symbols(problem: &Problem, case: &mut Case, symbols: &[u8], endpoints: Endpoints, rng: &mut Pcg64) {
    let Endpoints { start, goal } = endpoints;
    let mut taken = vec![start, goal];
    for &symbol in symbols {
        let place = if marks_start(problem, symbol) {
            Some(start)
        } else if marks_first_goal(problem, symbol) && case.get(goal) != symbol {
            // The start's symbol is never overwritten.
            (goal != start).then_some(goal)
        } else {
            random_free_cell(case.size(), &taken, rng)
        };
        if let Some(cell) = place {
            case.put(cell, symbol);
            taken.push(cell);
        }
    }
}

fn marks_start(problem: &Problem, symbol: u8) -> bool {
    matches!(problem.ends, Ends::Symbols { start, .. } if start == char::from(symbol))
}

fn marks_first_goal(problem: &Problem, symbol: u8) -> bool {
    matches!(problem.ends, Ends::Symbols { goals, .. } if goals.starts_with(char::from(symbol)))
}

fn random_free_cell(size: Size, taken: &[Cell], rng: &mut Pcg64) -> Option<Cell> {
    for _ in 0..FREE_CELL_DRAWS {
        let cell = random_cell(size, rng);
        if !taken.contains(&cell) {
            return Some(cell);
        }
    }
    None
}

/// They may share cells or lie on walls, until the case is repaired.
fn choose_items(size: Size, most_allowed: u32, start: Cell, placing: Placing, rng: &mut Pcg64) -> Vec<Item> {
    let most = (size.area() as u32 / CELLS_PER_ITEM).clamp(1, most_allowed);
    let count = if placing == Placing::Far { most } else { rng.random_range(1..=most.min(MOST_SCATTERED_ITEMS)) };
    let corner_to_corner = (size.rows + size.cols - 2).max(1) as u32;
    let largest_amount = rng.random_range(1..=corner_to_corner);

    let mut cells = Vec::new();
    // Without a medicine on the start the answer is trivially no, which is worth asking only now and then.
    if placing != Placing::Anywhere || rng.random_ratio(9, 10) {
        cells.push(start);
    }
    while cells.len() < count as usize {
        cells.push(random_cell(size, rng));
    }
    cells.into_iter().map(|cell| Item { cell, amount: rng.random_range(1..=largest_amount) }).collect()
}
