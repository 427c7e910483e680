//! A cost in each cell.

use gridbreak::{Cell, Cost, Field, Reach, World};

use crate::conditions::Conditions;
use crate::lattice::Lattice;
use crate::survey::cells;
use crate::terminal::glyph::{Glyph, LINK_TAKEN, ROUTE_STYLE, arrow};
use crate::terminal::map::{Map, key_lines};
use crate::terminal::sheet::Sheet;
use crate::terminal::via;
use crate::words::rounded;

/// Where a field's routes end.
const END: char = '*';

/// The cost of each reachable cell, in columns; `None` if they do not fit in `width`.
pub fn reach(world: &World, conditions: &Conditions, reach: &Reach, width: usize) -> Option<String> {
    let map = Map::new(world, conditions, width)?;
    table(&map, width, |cell| reach.cost(cell).map(|cost| with_symbol(&map, cell, cost)))
}

/// The cost from each cell, in columns, with the way on if the field has one; `None` if they do not fit in `width`.
pub fn field(world: &World, conditions: &Conditions, field: &Field, width: usize) -> Option<String> {
    let mut map = Map::new(world, conditions, width)?;
    via::mark_alike(&mut map, &conditions.via);
    if !field.has_next() {
        return table(&map, width, |cell| field.cost(cell).map(|cost| with_symbol(&map, cell, cost)));
    }
    let lattice = Lattice::of(world);
    let way_on = |cell| match field.next(cell) {
        Some(next) => lattice.direction(cell, next).map_or(LINK_TAKEN.symbol, arrow),
        None => END,
    };
    let mut key = vec![format!("{END} goal"), "→ next cell".to_owned()];
    if field.iter().any(|(cell, _)| way_on(cell) == LINK_TAKEN.symbol) {
        key.push(format!("{} leap", LINK_TAKEN.symbol));
    }
    map.notes.splice(..0, key);
    table(&map, width, |cell| field.cost(cell).map(|cost| format!("{}{}", with_symbol(&map, cell, cost), way_on(cell))))
}

/// A symbol that the key explains stays in view, before the cost.
fn with_symbol(map: &Map<'_>, cell: Cell, cost: Cost) -> String {
    let symbol = map.get(cell).symbol;
    let is_in_key = map.notes.iter().any(|note| note.strip_prefix(symbol).is_some_and(|rest| rest.starts_with(' ')));
    if is_in_key && !symbol.is_ascii_digit() { format!("{symbol}{}", rounded(cost)) } else { rounded(cost) }
}

/// A cell with no text shows its tile.
fn table(map: &Map<'_>, width: usize, text_at: impl Fn(Cell) -> Option<String>) -> Option<String> {
    let world = map.survey.world;
    let texts: Vec<_> = cells(world).map(text_at).collect();
    let longest = texts.iter().flatten().map(|text| text.chars().count()).max().unwrap_or(1);
    let mut sheet = Sheet::new(&map.survey, longest + 1, width)?;
    for (cell, text) in cells(world).zip(texts) {
        let Glyph { symbol, style } = map.get(cell);
        match text {
            Some(text) => sheet.write(cell, &text, ROUTE_STYLE),
            None => sheet.write(cell, &symbol.to_string(), style),
        }
    }
    Some(sheet.finish() + &key_lines(&map.notes, width))
}
