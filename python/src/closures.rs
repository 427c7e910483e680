//! The `closures` of a question.

use gridbreak::internal::MAX_CLOSURES;
use gridbreak::{Cell, Closure};
use pyo3::prelude::*;
use pyo3::types::PyMapping;

use crate::arguments::{Any, cell, check_count, shown, step_or_never, whole};
use crate::error::invalid;

/// A row, a column, `from` and `until`.
const MAX_ROW_LENGTH: usize = 4;

/// One mapping with the keys of a rules file, or any number of such mappings or of rows of numbers.
pub fn closures(values: &Any<'_>) -> PyResult<Vec<Closure>> {
    if let Ok(keys) = values.cast::<PyMapping>() {
        return Ok(vec![from_keys(keys)?]);
    }
    // The library checks this too, but only after the copy.
    check_count("closures", values, MAX_CLOSURES)?;
    let Ok(items) = values.try_iter() else {
        return Err(invalid(format!("closures is {}, but it must be a list or an array", shown(values))));
    };

    let mut closures = Vec::new();
    // An iterator has no length. One closure too many is enough for the library to refuse it.
    for (index, item) in items.take(MAX_CLOSURES + 1).enumerate() {
        let item = item?;
        let closure = match item.cast::<PyMapping>() {
            Ok(keys) => from_keys(keys),
            Err(_) => from_row(&item),
        };
        closures.push(closure.map_err(|error| invalid(format!("closures[{index}]: {}", error.value(values.py()))))?);
    }
    Ok(closures)
}

fn from_keys(keys: &Bound<'_, PyMapping>) -> PyResult<Closure> {
    let mut place = None;
    let mut from = None;
    let mut until = None;
    for item in keys.items()? {
        let (key, value): (Any<'_>, Any<'_>) = item.extract()?;
        match key.to_string().as_str() {
            "cell" => place = Some(cell(&value)?),
            "from" => from = Some(value),
            "until" => until = Some(value),
            _ => return Err(invalid(format!("unknown key {}; a closure has cell, from and until", shown(&key)))),
        }
    }
    let place = place.ok_or_else(|| invalid("a closure needs a cell"))?;
    timed(place, from.as_ref(), until.as_ref())
}

fn from_row(row: &Any<'_>) -> PyResult<Closure> {
    let Ok(length @ 2..=MAX_ROW_LENGTH) = row.len() else {
        return Err(invalid(format!(
            "a closure is a dict, or a row, a column and optionally from and until, not {}",
            shown(row)
        )));
    };
    let numbers = (0..length).map(|index| row.get_item(index)).collect::<PyResult<Vec<_>>>()?;
    let place = Cell::new(whole("the row", &numbers[0])?, whole("the column", &numbers[1])?);
    timed(place, numbers.get(2), numbers.get(3))
}

fn timed(place: Cell, from: Option<&Any<'_>>, until: Option<&Any<'_>>) -> PyResult<Closure> {
    let mut closure = Closure::new(place);
    if let Some(from) = from {
        closure = closure.from(whole("from", from)?);
    }
    if let Some(until) = until
        && let Some(step) = step_or_never("until", until)?
    {
        closure = closure.until(step);
    }
    Ok(closure)
}
