//! The numbers of the input: their order, what each is for, and their limits.

use gridbreak::Grid;
use gridbreak::internal::nearest_name;

use crate::file::fault::{Fault, ensure};
use crate::file::schema::{Bound, End, File, Range};
use crate::problem::alphabet::Alphabet;
use crate::problem::expression::{Expression, Name, Resolve, Variable, is_name};
use crate::problem::layout::{Number, Owner, Role, Style};
use crate::problem::rules::formula_in;
use crate::problem::size::{COLS, FLOORS, ROWS};

const LINES: [&str; 2] = ["input", "lines"];
/// A limit may use the numbers before it, and each such use is evaluated afresh.
const MOST_NUMBERS: usize = 64;

/// The names on a line such as `N M` or `[r, c]`.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split([' ', ',', '[', ']']).filter(|word| !word.is_empty())
}

/// In the order in which they become known.
pub(super) fn numbers(file: &File, style: Style) -> Result<Vec<Number>, Fault> {
    let names = names_in_order(file, style)?;
    let mut numbers: Vec<Number> = Vec::new();
    for (name, role) in names.iter().zip(roles(file, &names)?) {
        numbers.push(number(file, name, role, &numbers)?);
    }
    if let Some(unused) = file.numbers.keys().find(|name| !names.contains(&name.as_str())) {
        return Err(Fault::at(&["numbers", unused], "this number is on no line of the input"));
    }
    Ok(numbers)
}

/// The keys of `[grid]` that name a length, with the axis and the name of each.
fn lengths(file: &File) -> impl Iterator<Item = (&'static str, usize, &str)> {
    let floors = file.grid.floors.as_deref().map(|name| ("floors", FLOORS, name));
    floors.into_iter().chain([("rows", ROWS, file.grid.rows.as_str()), ("cols", COLS, &file.grid.cols)])
}

fn names_in_order(file: &File, style: Style) -> Result<Vec<&str>, Fault> {
    let mut names = Vec::new();
    let is_written = |name: &str| file.input.lines.iter().any(|line| words(line).any(|word| word == name));
    // An array shows its own size, and a size that never changes need not be written.
    let mut unwritten: Vec<&str> = lengths(file).map(|(.., name)| name).filter(|name| !is_written(name)).collect();
    unwritten.dedup();
    if !style.is_json() {
        for (key, _, name) in lengths(file).filter(|(.., name)| unwritten.contains(name)) {
            let is_fixed = matches!(file.numbers.get(name).map(Range::bounds), Some([Bound::Whole(least), Bound::Whole(most)]) if least == most);
            ensure(
                is_fixed,
                &["grid", key],
                format_args!("{name:?} is on no line of the input; a fixed size is a name in [numbers], as in N = 8"),
            )?;
        }
        names.append(&mut unwritten);
    }
    for line in &file.input.lines {
        match (line.trim(), &file.list) {
            ("grid", _) => names.append(&mut unwritten),
            ("list", Some(list)) => names.extend(words(&list.line)),
            ("list", None) => return Err(Fault::at(&LINES, "a \"list\" line needs a [list]")),
            _ => names.extend(words(line)),
        }
        let is_sized = lengths(file).all(|(.., name)| names.contains(&name));
        ensure(
            is_sized || !["grid", "list"].contains(&line.trim()),
            &LINES,
            format_args!("the size must come before the {line}"),
        )?;
    }
    ensure(unwritten.is_empty(), &LINES, "there is no \"grid\" line")?;
    ensure(names.len() <= MOST_NUMBERS, &LINES, format_args!("a case can have {MOST_NUMBERS} numbers"))?;
    for (position, name) in names.iter().enumerate() {
        let is_free = is_name(name) && !["grid", "list"].contains(name);
        ensure(
            is_free,
            &LINES,
            format_args!("{name:?} cannot name a number; a line is \"grid\", \"list\", or names such as \"N M\""),
        )?;
        ensure(!names[..position].contains(name), &LINES, format_args!("{name:?} is there twice"))?;
    }
    Ok(names)
}

fn roles(file: &File, names: &[&str]) -> Result<Vec<Role>, Fault> {
    let mut roles = vec![Role::Amount; names.len()];
    let mut assign = |name: &str, role: Role, keys: &[&str]| {
        let position = names.iter().position(|known| *known == name);
        let position = position.ok_or_else(|| Fault::at(keys, unknown_number(name, names.iter().copied())))?;
        roles[position] = match (roles[position], role) {
            (Role::Amount, _) => role,
            (Role::Length(ROWS), Role::Length(COLS)) => Role::Side,
            _ => return Err(Fault::at(keys, format_args!("{name:?} has a meaning already"))),
        };
        Ok(())
    };
    for (key, axis, name) in lengths(file) {
        assign(name, Role::Length(axis), &["grid", key])?;
    }
    let coordinate = |of, axis| Role::Coordinate { of, axis, base: 1 };
    let ends = file
        .question
        .iter()
        .flat_map(|question| [("start", Owner::Start, &question.start), ("goal", Owner::Goal, &question.goal)]);
    for (key, owner, end) in ends {
        if let Some(End::Numbered(numbered)) = end {
            assign(&numbered.row, coordinate(owner, ROWS), &["question", key, "row"])?;
            assign(&numbered.col, coordinate(owner, COLS), &["question", key, "col"])?;
        }
    }
    if let Some(list) = &file.list {
        assign(&list.count, Role::ItemCount, &["list", "count"])?;
        for (key, axis, name) in [("row", ROWS, &list.row), ("col", COLS, &list.col)] {
            ensure(
                words(&list.line).any(|word| word == name),
                &["list", key],
                format_args!("{name:?} is not on the list's line"),
            )?;
            assign(name, coordinate(Owner::Item, axis), &["list", key])?;
        }
        let amounts: Vec<&str> = words(&list.line).filter(|&name| name != list.row && name != list.col).collect();
        ensure(amounts.len() <= 1, &["list", "line"], "a listed cell has a row, a column and at most one number more")?;
        for name in amounts {
            assign(name, Role::ItemAmount, &["list", "line"])?;
        }
    }
    Ok(roles)
}

fn number(file: &File, name: &str, mut role: Role, earlier: &[Number]) -> Result<Number, Fault> {
    let keys = ["numbers", name];
    let length_along = |axis: usize| {
        let length = earlier.iter().position(|number| number.is_length_along(axis));
        length.ok_or_else(|| Fault::at(&LINES, format_args!("the size must come before {name:?}")))
    };
    let [least, most] = match (file.numbers.get(name), role) {
        (Some(range), _) => {
            let resolve = |used: Name<'_>| {
                resolve_number(used, earlier).map_err(|cause| format!("{cause}; a limit can use those before it"))
            };
            let [least, most] = range.bounds().map(|bound| formula(bound, &resolve, &keys));
            [least?, most?]
        }
        (None, Role::Coordinate { axis, .. }) => {
            [Expression::Whole(1), Expression::Variable(Variable::Number(length_along(axis)?))]
        }
        (None, _) => {
            return Err(Fault::at(&["numbers"], format_args!("{name} needs its limits, as in {name} = [1, 100]")));
        }
    };
    if let Role::Coordinate { axis, base, .. } = &mut role {
        length_along(*axis)?;
        let first = least.constant().filter(|first| [0, 1].contains(first));
        *base = first.ok_or_else(|| Fault::at(&keys, "a coordinate counts from 0 or from 1"))? as u32;
    }
    let stated = file.numbers.get(name).map(Range::bounds).map(|[least, most]| {
        if least.to_string() == most.to_string() {
            format!("{name} = {most}")
        } else {
            format!("{least} <= {name} <= {most}")
        }
    });
    let number = Number { name: name.to_owned(), role, least, most, stated };
    check_limits(&number, &keys)?;
    Ok(number)
}

fn check_limits(number: &Number, keys: &[&str]) -> Result<(), Fault> {
    let is_length = matches!(number.role, Role::Length(_) | Role::Side);
    let (lowest, highest) = if is_length { (1, Grid::MAX_CELLS as i64) } else { (0, u32::MAX.into()) };
    match number.constant_range() {
        Some(range) => {
            let fits = !range.is_empty() && lowest <= *range.start() && *range.end() <= highest;
            ensure(fits, keys, format_args!("expected [least, most], from {lowest} to {highest}"))
        }
        None => ensure(!is_length, keys, "the limits of a size are plain numbers; put the rest in `input.require`"),
    }
}

/// A formula may be in braces, as it must be in the rules.
pub(super) fn formula(bound: &Bound, resolve: Resolve<'_>, keys: &[&str]) -> Result<Expression, Fault> {
    match bound {
        Bound::Whole(number) => Ok(Expression::Whole(*number)),
        Bound::Text(text) => {
            Expression::parse(formula_in(text).unwrap_or(text), resolve).map_err(|cause| Fault::at(keys, cause))
        }
    }
}

fn resolve_number(name: Name<'_>, numbers: &[Number]) -> Result<Variable, String> {
    let Name::Plain(name) = name else { return Err("count() cannot be used here".to_owned()) };
    let position = numbers.iter().position(|number| number.name == name);
    position
        .map(Variable::Number)
        .ok_or_else(|| unknown_number(name, numbers.iter().map(|number| number.name.as_str())))
}

/// For the formulas that are about a whole case.
pub(super) fn resolve(name: Name<'_>, numbers: &[Number], alphabet: &Alphabet) -> Result<Variable, String> {
    match name {
        Name::Count(symbol) => {
            alphabet.find(symbol).map(Variable::Count).ok_or_else(|| format!("the grid has no symbol {symbol:?}"))
        }
        Name::Plain(_) => resolve_number(name, numbers),
    }
}

fn unknown_number<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> String {
    match nearest_name(name, known) {
        Some(nearest) => format!("unknown number {name:?}; did you mean {nearest:?}?"),
        None => format!("unknown number {name:?}"),
    }
}
