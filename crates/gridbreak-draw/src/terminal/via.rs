//! The via cells on a map.

use gridbreak::Cell;

use crate::survey::cells;
use crate::terminal::glyph::{Glyph, VIA};
use crate::terminal::map::Map;

/// As many as there are digits for, and as the key has room for.
const MOST_LISTED: usize = 9;

/// Marks each by its number, unless the numbers would not fit or could be taken for tiles. Returns whether it did.
pub(super) fn mark_by_number(map: &mut Map<'_>, via: &[Cell]) -> bool {
    let has_digits = cells(map.survey.world).any(|cell| map.get(cell).symbol.is_ascii_digit());
    if has_digits || via.len() > MOST_LISTED {
        mark_alike(map, via);
        return false;
    }
    for (index, (symbol, &cell)) in ('1'..='9').zip(via).enumerate() {
        if !via[..index].contains(&cell) {
            map.set(cell, Glyph { symbol, ..VIA });
        }
    }
    true
}

/// Lists each cell once, by the symbol that it shows, with its numbers where that symbol does not tell them.
pub(super) fn list_by_number(map: &mut Map<'_>, via: &[Cell]) {
    for (index, &cell) in via.iter().enumerate() {
        if via[..index].contains(&cell) || !map.survey.world.grid().contains(cell) {
            continue;
        }
        let symbol = map.get(cell).symbol;
        let visits = (1..).zip(via).filter(|&(_, &other)| other == cell);
        let numbers: Vec<_> = visits.map(|(number, _)| format!("{number}")).collect();
        let mut note = format!("{symbol} via {cell}");
        if numbers != [symbol.to_string()] {
            note = format!("{note} (as {})", numbers.join(" and "));
        }
        map.notes.push(note);
    }
}

/// Marks them all with one symbol, and leaves their order to the key.
pub(super) fn mark_alike(map: &mut Map<'_>, via: &[Cell]) {
    if via.is_empty() {
        return;
    }
    for &cell in via {
        map.set(cell, VIA);
    }
    let listed: Vec<_> = via.iter().take(MOST_LISTED).map(Cell::to_string).collect();
    let rest = if via.len() > MOST_LISTED { " …" } else { "" };
    map.notes.push(format!("{} via {}{rest}", VIA.symbol, listed.join(" ")));
}
