//! Cells and numbers, from whatever a Python user may pass for them.

use std::time::Duration;

use gridbreak::{Cell, Grid};
use pyo3::prelude::*;

use crate::error::invalid;

pub type Any<'py> = Bound<'py, PyAny>;
/// A cell as Python has it: the row and the column.
pub type Pair = (usize, usize);

/// An error quotes no more of a value than this, since it may be a huge array.
const MOST_CHARS_SHOWN: usize = 80;

pub fn shown(value: &Any<'_>) -> String {
    match value.repr() {
        Ok(text) => text.to_string().chars().take(MOST_CHARS_SHOWN).collect(),
        Err(_) => "that".to_owned(),
    }
}

pub fn pair(cell: Cell) -> Pair {
    (cell.row, cell.col)
}

pub fn pairs(cells: &[Cell]) -> Vec<Pair> {
    cells.iter().copied().map(pair).collect()
}

pub fn cell(value: &Any<'_>) -> PyResult<Cell> {
    if let Ok([row, col]) = value.extract::<[usize; 2]>() {
        return Ok(Cell::new(row, col));
    }
    let is_point = value.extract::<[f64; 2]>().is_ok_and(|pair| pair.iter().any(|number| number.fract() != 0.0));
    let hint = if is_point { "; World.cell_at gives the cell of a point in the world" } else { "" };
    Err(invalid(format!("a cell is (row, col) in whole numbers from 0, not {}{hint}", shown(value))))
}

pub fn cells(values: &Any<'_>) -> PyResult<Vec<Cell>> {
    let Ok(items) = values.try_iter() else {
        return Err(invalid(format!("expected a cell or several cells, not {}", shown(values))));
    };
    items.map(|item| cell(&item?)).collect()
}

pub fn one_or_more_cells(value: &Any<'_>) -> PyResult<Vec<Cell>> {
    // `get_item` tells a pair of numbers from a pair of cells without the cost of a failed conversion.
    let is_one = value.get_item(0).is_ok_and(|first| first.extract::<f64>().is_ok());
    if is_one { Ok(vec![cell(value)?]) } else { cells(value) }
}

/// Refuses a list or an array of more than `limit` items, before any is read.
pub fn check_count(name: &str, values: &Any<'_>, limit: usize) -> PyResult<()> {
    match values.len() {
        Ok(count) if count > limit => Err(invalid(format!("there are {count} {name}, but the limit is {limit}"))),
        _ => Ok(()),
    }
}

/// A whole number that fits `T`. `name` is what an error calls it.
pub fn whole<T: TryFrom<u64>>(name: &str, value: &Any<'_>) -> PyResult<T> {
    if let Some(number) = as_u64(value)
        && let Ok(number) = T::try_from(number)
    {
        return Ok(number);
    }
    Err(invalid(format!("{name} is {}, but it must be a whole number from 0, within its range", shown(value))))
}

/// A float will do if it is whole, so that `1e6` can be written.
fn as_u64(value: &Any<'_>) -> Option<u64> {
    if let Ok(integer) = value.extract() {
        return Some(integer);
    }
    let float: f64 = value.extract().ok()?;
    let is_whole = float >= 0.0 && float.fract() == 0.0;
    is_whole.then_some(float as u64)
}

/// A step number, or `None` for never, which is written `None` or `inf`. `name` is what an error calls it.
pub fn step_or_never(name: &str, value: &Any<'_>) -> PyResult<Option<u32>> {
    if value.is_none() || value.extract::<f64>().is_ok_and(|number| number == f64::INFINITY) {
        return Ok(None);
    }
    let step = whole(name, value)?;
    Ok((step != Grid::NEVER).then_some(step))
}

/// Seconds. Too many to count, such as `inf`, mean for ever.
pub fn timeout(value: &Any<'_>) -> PyResult<Duration> {
    let seconds: f64 = value.extract()?;
    if seconds.is_nan() || seconds < 0.0 {
        return Err(invalid(format!("the timeout is {seconds}, but it must be 0 or more seconds")));
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
