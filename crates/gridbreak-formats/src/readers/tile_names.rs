//! The tile that a cell's text stands for.

use gridbreak::Rules;

use crate::error::Error;

/// A wrong file can have a megabyte in one cell, and an error shows only this many characters of it.
const MOST_SHOWN_CHARS: usize = 40;
/// With this many digits after it, a comma may as well separate thousands.
const DIGITS_IN_A_GROUP: usize = 3;

/// The tile that a cell's text names: as it is written, or else as a number in its shortest form.
pub(crate) fn tile_name(rules: &Rules, cell: &str) -> Option<String> {
    if rules.get_tile(cell).is_some() {
        return Some(cell.to_owned());
    }
    shortest_form(cell).filter(|name| rules.get_tile(name).is_some())
}

pub(crate) fn is_tile(rules: &Rules, cell: &str) -> bool {
    tile_name(rules, cell).is_some()
}

pub(crate) fn is_number(cell: &str) -> bool {
    number(cell).is_some()
}

/// `1.000e+00`, `1,0` and `TRUE` are all `1`.
pub(crate) fn shortest_form(cell: &str) -> Option<String> {
    // Adding zero turns -0 into 0.
    let number = number(cell)? + 0.0;
    Some(number.to_string())
}

/// The finite number that a cell holds, as a program or a spreadsheet would write it.
pub(crate) fn number(cell: &str) -> Option<f64> {
    if cell.eq_ignore_ascii_case("false") {
        return Some(0.0);
    }
    if cell.eq_ignore_ascii_case("true") {
        return Some(1.0);
    }
    let parsed = if has_decimal_comma(cell) { cell.replacen(',', ".", 1).parse() } else { cell.parse() };
    parsed.ok().filter(|number: &f64| number.is_finite())
}

fn has_decimal_comma(cell: &str) -> bool {
    cell.split_once(',').is_some_and(|(_, decimals)| decimals.len() != DIGITS_IN_A_GROUP)
}

pub(crate) fn unknown_tile(rules: &Rules, name: &str) -> Error {
    let shown: String = name.chars().take(MOST_SHOWN_CHARS).collect();
    Error::new(gridbreak::internal::unknown_tile(rules, &shown))
}
