//! Puts a problem's endpoints, special cells and items on bare terrain.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use gridbreak::Cell;
use rand::prelude::*;
use rand_pcg::Pcg64;

use crate::case::editable::Case;
use crate::generate::ends::{Endpoints, Placing, choose_endpoints, random_cell};
use crate::problem::alphabet::{ANY, Symbol};
use crate::problem::declaration::Problem;
use crate::problem::expression::Variable;
use crate::problem::input::Item;
use crate::problem::layout::Role;
use crate::problem::question::Place;
use crate::problem::scope::Scope;
use crate::problem::size::Size;

/// A symbol that may repeat freely is mostly used this often at most. More keys and exits would make most maps easy.
const FEW: usize = 3;
/// On a random map, such symbols may together take one cell in so many. `ANY` leaves it at a few.
const CELLS_PER_SYMBOL: [usize; 8] = [ANY, ANY, ANY, ANY, ANY, 8, 3, 1];
const CELLS_PER_SYMBOL_WHEN_CROWDED: usize = 2;
/// A symbol is left out after this many draws of cells that are taken, so that a crowded map is still finished.
const FREE_CELL_DRAWS: usize = 8;
/// There is at most one item to this many cells.
const CELLS_PER_ITEM: u32 = 4;
/// The most pickups on a map that is not meant to be full of them.
const MOST_SCATTERED_ITEMS: u32 = 12;

pub(super) fn furnish(problem: &Problem, case: &mut Case, placing: Placing, rng: &mut Pcg64) {
    let endpoints = choose_endpoints(problem, case, placing, rng);
    if problem.question.start.place == Place::Numbered {
        case.header.start = endpoints.start;
    }
    if problem.question.goal.place == Place::Numbered {
        case.header.goal = endpoints.goal;
    }
    let symbols = choose_symbols(problem, case.area(), placing, rng);
    place_symbols(problem, case, symbols, endpoints, placing, rng);
    if let Some(count) = problem.number_with(Role::ItemCount) {
        let allowed = Scope::of_numbers(problem, case.size, &case.header).range(count);
        let has_amounts = problem.number_with(Role::ItemAmount).is_some();
        case.header.items = choose_items(case.size, &allowed, has_amounts.then_some(endpoints.start), placing, rng);
        if !has_amounts {
            case.header.items.iter_mut().for_each(|item| item.amount = 0);
        }
    }
}

/// How many of something to place.
fn count(placing: Placing, least: usize, most: usize, rng: &mut Pcg64) -> usize {
    match placing {
        Placing::Far | Placing::Clustered | Placing::Crowded => most.max(least),
        Placing::Bare | Placing::Near => least,
        Placing::Anywhere => rng.random_range(least..=most.max(least)),
    }
}

/// The special symbols for one map, each as often as it is to appear.
fn choose_symbols(problem: &Problem, area: usize, placing: Placing, rng: &mut Pcg64) -> Vec<Symbol> {
    let alphabet = &problem.alphabet;
    let keys = alphabet.keys();
    let mut symbols = keys[..count(placing, keys.len().min(1), keys.len(), rng)].concat();
    let cells_per_symbol = match placing {
        Placing::Crowded => CELLS_PER_SYMBOL_WHEN_CROWDED,
        Placing::Anywhere => *CELLS_PER_SYMBOL.choose(rng).unwrap_or(&ANY),
        _ => ANY,
    };
    let repeating = alphabet.specials().filter(|(_, allowed)| *allowed.end() == ANY).count();
    let plenty = (area / cells_per_symbol / repeating.max(1)).max(FEW);
    for (symbol, allowed) in alphabet.specials().filter(|(symbol, _)| !keys.as_flattened().contains(symbol)) {
        let most = if *allowed.end() == ANY { plenty } else { area.min(*allowed.end()) };
        // A condition that counts a symbol most likely asks for some.
        let is_counted =
            problem.assumed.iter().any(|condition| condition.uses(&|used| used == Variable::Count(symbol)));
        let least = (*allowed.start()).max(is_counted.into());
        symbols.extend(std::iter::repeat_n(symbol, count(placing, least, most, rng)));
    }
    symbols
}

fn place_symbols(
    problem: &Problem,
    case: &mut Case,
    mut symbols: Vec<Symbol>,
    endpoints: Endpoints,
    placing: Placing,
    rng: &mut Pcg64,
) {
    let Endpoints { start, goal } = endpoints;
    let question = &problem.question;
    let mut fixed = vec![(start, question.start.symbols.first()), (goal, question.goal.symbols.first())];
    if let Some(spread) = question.spread.as_ref().filter(|_| placing == Placing::Bare && start.col > 0) {
        // From behind, it chases the traveler all the way and never bars it.
        fixed.push((Cell::new(start.row, start.col - 1), Some(&spread.from)));
    }
    let mut taken = HashSet::new();
    for (cell, symbol) in fixed {
        let position = symbols.iter().position(|chosen| Some(chosen) == symbol);
        if taken.insert(cell)
            && let Some(position) = position
        {
            case.put(cell, symbols.remove(position));
        }
    }

    // The corner that is just large enough for all of them.
    let side = (symbols.len() + 1).isqrt() + 1;
    let corner = Size { floors: 1, rows: case.size.rows.min(side), cols: case.size.cols.min(side) };
    let mut cluster = corner.cells().filter(|_| placing == Placing::Clustered);
    for symbol in symbols {
        let drawn = (0..FREE_CELL_DRAWS).map(|_| random_cell(case.size, rng));
        if let Some(cell) = cluster.by_ref().chain(drawn).find(|&cell| taken.insert(cell)) {
            case.put(cell, symbol);
        }
    }
}

/// They may share cells or lie on walls, until the case is repaired. `start` is given if they are pickups.
fn choose_items(
    size: Size,
    allowed: &RangeInclusive<u32>,
    start: Option<Cell>,
    placing: Placing,
    rng: &mut Pcg64,
) -> Vec<Item> {
    let least = (*allowed.start()).min(size.area() as u32);
    // Listed cells, unlike pickups, may be the whole map.
    if placing == Placing::Crowded && start.is_none() {
        return size.cells().take(*allowed.end() as usize).map(|cell| Item { cell, amount: 0 }).collect();
    }
    let most = (size.area() as u32 / CELLS_PER_ITEM).max(1).min(*allowed.end()).max(least);
    let is_full = matches!(placing, Placing::Far | Placing::Crowded);
    let most_scattered = if start.is_some() { most.min(MOST_SCATTERED_ITEMS).max(least) } else { most };
    let count = if is_full { most } else { rng.random_range(least..=most_scattered) };
    let corner_to_corner = (size.rows + size.cols - 2).max(1) as u32;
    let largest_amount = rng.random_range(1..=corner_to_corner);

    let mut cells = Vec::new();
    // A traveler who needs an item to move at all makes the answer trivially no, unless one is on the start.
    if count > 0 && (placing != Placing::Anywhere || rng.random_ratio(9, 10)) {
        cells.extend(start);
    }
    while cells.len() < count as usize {
        cells.push(random_cell(size, rng));
    }
    cells.into_iter().map(|cell| Item { cell, amount: rng.random_range(1..=largest_amount) }).collect()
}
