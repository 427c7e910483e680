//! The symbols of `[grid]`.

use std::ops::RangeInclusive;

use crate::file::fault::{Fault, ensure};
use crate::file::schema::{self, Bound, End, File, Range};
use crate::problem::alphabet::{ANY, Alphabet, Meaning, Symbol, Symbols, Values};
use crate::problem::layout::Style;

/// A symbol's kind must fit in a byte, beside the mark for none.
const MOST_SYMBOLS: usize = 200;
/// The library's bound on a cost or a height.
const LARGEST_VALUE: i32 = 1_000_000;
/// What `start` and `goal` may say in place of a symbol.
pub(super) const PLACES: [&str; 5] = ["top-left", "top-right", "bottom-left", "bottom-right", "outside"];

pub(super) fn alphabet(file: &File, style: Style) -> Result<Alphabet, Fault> {
    let grid = &file.grid;
    let (key, [least, most], meaning) = match (grid.costs, grid.heights) {
        (None, None) => return Ok(Alphabet::Symbols(symbols(file, style)?)),
        (Some(range), None) => ("costs", range, Meaning::Costs),
        (None, Some(range)) => ("heights", range, Meaning::Heights),
        (Some(_), Some(_)) => return Err(Fault::at(&["grid", "heights"], "a grid holds either costs or heights")),
    };
    let keys = ["grid", key];
    let has_symbols = grid.floor.is_some() || grid.wall.is_some() || !grid.others.is_empty() || !grid.keys.is_empty();
    ensure(!has_symbols, &keys, "a grid of numbers has no floor, wall, others or keys")?;
    let lowest = if meaning == Meaning::Costs { 0 } else { -LARGEST_VALUE };
    let is_in_order = lowest <= least && least <= most && most <= LARGEST_VALUE;
    ensure(is_in_order, &keys, format_args!("expected [least, most], from {lowest} to {LARGEST_VALUE}"))?;
    let are_digits = least >= 0 && most <= 9;
    ensure(are_digits || matches!(style, Style::Spaced | Style::JsonNumbers), &keys, NEEDS_SPACES)?;
    Ok(Alphabet::Values(Values { range: least..=most, meaning }))
}

const NEEDS_SPACES: &str = "a cell of several characters needs the style \"spaced\" or \"json-numbers\"";

fn symbols(file: &File, style: Style) -> Result<Symbols, Fault> {
    let grid = &file.grid;
    let mut symbols =
        Symbols { names: Vec::new(), has_wall: grid.wall.is_some(), counts: Vec::new(), keys: Vec::new() };
    let has_grid_line = file.input.lines.iter().any(|line| line.trim() == "grid");
    ensure(
        grid.floor.is_some() || !has_grid_line,
        &["grid"],
        "`floor`, `costs` or `heights` must say what the cells hold",
    )?;
    add(&mut symbols, grid.floor.as_deref().unwrap_or("."), 0..=ANY, style, &["grid", "floor"])?;
    if let Some(wall) = &grid.wall {
        add(&mut symbols, wall, 0..=ANY, style, &["grid", "wall"])?;
    }
    for (name, range) in &grid.others {
        let keys = ["grid", "others", name];
        let count = count(range)
            .ok_or_else(|| Fault::at(&keys, "expected how many: such as 1, [0, 10], \"any\" or [1, \"any\"]"))?;
        add(&mut symbols, name, count, style, &keys)?;
    }
    for (key, lock) in &grid.keys {
        let keys = ["grid", "keys", key];
        let pair = [add(&mut symbols, key, 0..=1, style, &keys)?, add(&mut symbols, lock, 0..=1, style, &keys)?];
        symbols.keys.push(pair);
    }
    if let Some(question) = &file.question {
        add_those_of_question(&mut symbols, question, file.list.as_ref().map(|list| list.tile.as_str()), style)?;
    }
    let is_drawn = |count: &RangeInclusive<usize>| *count.end() > 0;
    ensure(
        has_grid_line || !symbols.counts[1 + usize::from(symbols.has_wall)..].iter().any(is_drawn),
        &["input", "lines"],
        "there is no \"grid\" line to show the symbols",
    )?;
    Ok(symbols)
}

/// Those that are not declared: one cell for each end, and any number for what spreads. What is `listed` is not drawn.
fn add_those_of_question(
    symbols: &mut Symbols,
    question: &schema::Question,
    listed: Option<&str>,
    style: Style,
) -> Result<(), Fault> {
    let unless_listed = |name: &str, count| if listed == Some(name) { 0..=0 } else { count };
    let starts = symbols_of(question.start.as_ref());
    let goals = symbols_of(question.goal.as_ref());
    for (key, names) in [("start", &starts), ("goal", &goals)] {
        for name in names {
            let cells = usize::from(starts.contains(name)) + usize::from(goals.contains(name));
            if !symbols.names.iter().any(|known| known == name) {
                add(symbols, name, unless_listed(name, cells..=cells), style, &["question", key])?;
            }
        }
    }
    if let Some(spread) = question.spread.as_ref().filter(|spread| !symbols.names.contains(&spread.from)) {
        add(symbols, &spread.from, unless_listed(&spread.from, 0..=ANY), style, &["question", "spread", "from"])?;
    }
    Ok(())
}

pub(super) fn symbols_of(end: Option<&End>) -> Vec<&str> {
    match end {
        // A word is more likely a misspelled place than a symbol.
        Some(End::One(name)) if name.len() < "top".len() || name.parse::<i32>().is_ok() => vec![name],
        Some(End::Any(names)) => names.iter().map(String::as_str).collect(),
        Some(End::Numbered(numbered)) => numbered.symbol.as_deref().into_iter().collect(),
        _ => Vec::new(),
    }
}

fn add(
    symbols: &mut Symbols,
    name: &str,
    count: RangeInclusive<usize>,
    style: Style,
    keys: &[&str],
) -> Result<Symbol, Fault> {
    let is_plain = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_graphic());
    ensure(is_plain, keys, format_args!("{name:?} cannot be a symbol, which is ASCII with no space"))?;
    ensure(name.len() == 1 || matches!(style, Style::Spaced | Style::JsonNumbers), keys, NEEDS_SPACES)?;
    let is_number = name.parse::<i32>().is_ok_and(|number| number.to_string() == name);
    ensure(
        is_number || style != Style::JsonNumbers,
        keys,
        "in the style \"json-numbers\", a symbol is a whole number",
    )?;
    ensure(
        !style.is_json() || !name.contains(['"', '\\', '[', ']']),
        keys,
        "in JSON, a symbol cannot be a quote, a bracket or a backslash",
    )?;
    ensure(
        !symbols.names.iter().any(|known| known == name),
        keys,
        format_args!("the symbol {name:?} has a meaning already"),
    )?;
    ensure(symbols.names.len() < MOST_SYMBOLS, keys, format_args!("a grid can have {MOST_SYMBOLS} symbols"))?;
    symbols.names.push(name.to_owned());
    symbols.counts.push(count);
    Ok(symbols.names.len() as Symbol - 1)
}

fn count(range: &Range) -> Option<RangeInclusive<usize>> {
    let limit = |bound: &Bound, if_any: usize| match bound {
        Bound::Whole(number) => u16::try_from(*number).ok().map(usize::from),
        Bound::Text(text) => (text == "any").then_some(if_any),
    };
    let [least, most] = range.bounds();
    Some(limit(least, 0)?..=limit(most, ANY)?).filter(|count| !count.is_empty())
}
