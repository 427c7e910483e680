//! Puts a problem's endpoints, special cells and items on bare terrain.

use gridbreak::Cell;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::Case;
use crate::problem::{Ends, Problem};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placing {
    /// Endpoints in opposite corners, and as many special cells as is reasonable.
    Far,
    /// Endpoints in opposite corners, and only the cells that the statement requires.
    Bare,
    /// Endpoints side by side.
    Near,
    Anywhere,
}

/// A symbol that may repeat freely is used about this often at most.
const PLENTY: usize = 3;

pub(super) fn furnish(problem: &Problem, case: &mut Case, placing: Placing, rng: &mut Pcg64) {
    let (first, last, area) = (Cell::new(0, 0), case.last_cell(), case.area());
    let anywhere = |rng: &mut Pcg64| Cell::new(rng.random_range(0..=last.row), rng.random_range(0..=last.col));
    let (start, goal) = match (problem.ends, placing) {
        (Ends::Corners { .. }, _) | (_, Placing::Far | Placing::Bare) => (first, last),
        (_, Placing::Near) => (first, case.all_cells().nth(1).unwrap_or(first)),
        (_, Placing::Anywhere) => {
            // The farthest of a few, or most routes would be too short to need anything.
            let start = anywhere(rng);
            let goals: Vec<_> = (0..rng.random_range(1..=4)).map(|_| anywhere(rng)).collect();
            let farthest =
                goals.into_iter().max_by_key(|goal| goal.row.abs_diff(start.row) + goal.col.abs_diff(start.col));
            (start, farthest.unwrap_or(last))
        }
    };
    if let Ends::Header { .. } = problem.ends {
        (case.header.start, case.header.goal) = (start, goal);
    }
    let mut used = vec![start, goal];
    for symbol in symbols_to_place(problem, placing, rng) {
        let cell = match problem.ends {
            Ends::Symbols(marker, _) if symbol == marker as u8 => start,
            Ends::Symbols(_, goals) if goals.as_bytes()[0] == symbol && case.get(goal) != symbol => goal,
            _ => (0..8).map(|_| anywhere(rng)).find(|cell| !used.contains(cell)).unwrap_or(start),
        };
        if cell != start || matches!(problem.ends, Ends::Symbols(marker, _) if symbol == marker as u8) {
            case.put(cell, symbol);
            used.push(cell);
        }
    }
    if problem.most_items() > 0 {
        let most = (area as u32 / 4).clamp(1, problem.most_items());
        let count = if placing == Placing::Far { most } else { rng.random_range(1..=most.min(12)) };
        let strength = rng.random_range(1..=(last.row + last.col).max(1) as u32);
        // Without a medicine on the start the answer is trivially no, which is worth asking only now and then.
        let on_start = (placing != Placing::Anywhere || rng.random_ratio(9, 10)).then_some(start);
        let cells: Vec<_> =
            on_start.into_iter().chain((0..count).map(|_| anywhere(rng))).take(count as usize).collect();
        case.header.items = cells.into_iter().map(|cell| (cell, rng.random_range(1..=strength))).collect();
    }
}

fn symbols_to_place(problem: &Problem, placing: Placing, rng: &mut Pcg64) -> Vec<u8> {
    let mut symbols = Vec::new();
    for special in problem.specials {
        let (least, most) = (*special.count.start(), *special.count.end());
        let mut pick = |least: usize, most: usize| match placing {
            Placing::Far => most,
            Placing::Bare | Placing::Near => least,
            Placing::Anywhere => rng.random_range(least..=most),
        };
        if (least, most) == (0, 1) {
            // Keys with their locks, which must be used in order.
            symbols.extend(special.symbols.bytes().take(2 * pick(1, special.symbols.len() / 2)));
        } else {
            let most = if most == usize::MAX { PLENTY } else { most };
            symbols.extend(special.symbols.bytes().flat_map(|symbol| std::iter::repeat_n(symbol, pick(least, most))));
        }
    }
    symbols
}
