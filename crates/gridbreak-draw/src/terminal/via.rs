//! The via cells on a map.

use gridbreak::Cell;

use crate::survey::cells;
use crate::terminal::glyph::{Glyph, VIA};
use crate::terminal::map::Map;

/// As many as there are digits for, and as the key has room for.
const MOST_LISTED: usize = 9;

/// Marks each by its number, unless the numbers would not fit or could be taken for tiles.
pub(super) fn mark_by_number(map: &mut Map<'_>, via: &[Cell]) {
    let has_digits = cells(map.survey.world).any(|cell| map.get(cell).symbol.is_ascii_digit());
    if has_digits || via.len() > MOST_LISTED {
        return mark_alike(map, via);
    }
    for (symbol, &cell) in ('1'..='9').zip(via) {
        map.set(cell, Glyph { symbol, ..VIA });
        // One mark may hide another, so the key says where each is.
        map.notes.push(format!("{symbol} via {cell}"));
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
