//! Python's arguments to a query.

use std::time::Duration;

use gridbreak::{Cell, Query};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::invalid;
use crate::parts::Held;
use crate::route::Route;

type Any<'py> = Bound<'py, PyAny>;

fn shown(value: &Any<'_>) -> String {
    value.repr().map_or_else(|_| "that".to_owned(), |text| text.to_string().chars().take(80).collect())
}

pub fn cell(value: &Any<'_>) -> PyResult<Cell> {
    let [row, col] = value
        .extract()
        .map_err(|_| invalid(format!("a cell is (row, col) in whole numbers from 0, not {}", shown(value))))?;
    Ok(Cell::new(row, col))
}

pub fn cells(values: &Any<'_>) -> PyResult<Vec<Cell>> {
    let items =
        values.try_iter().map_err(|_| invalid(format!("expected a cell or several cells, not {}", shown(values))))?;
    items.map(|item| cell(&item?)).collect()
}

fn one_or_more(value: &Any<'_>) -> PyResult<Vec<Cell>> {
    // `get_item` tells a pair of numbers from a pair of cells without the cost of a failed conversion.
    let is_one = value.get_item(0).is_ok_and(|first| first.extract::<f64>().is_ok());
    if is_one { cell(value).map(|cell| vec![cell]) } else { cells(value) }
}

pub fn whole<T: TryFrom<u64>>(name: &str, value: &Any<'_>) -> PyResult<T> {
    let from_float = || {
        value.extract::<f64>().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as u64)
    };
    let number = value.extract::<u64>().ok().or_else(from_float).and_then(|number| T::try_from(number).ok());
    number.ok_or_else(|| {
        invalid(format!("{name} is {}, but it must be a whole number from 0, within its range", shown(value)))
    })
}

/// `start` is a cell, a state, or `None` for the marked start.
pub fn from_start(held: &Held, start: &Any<'_>) -> PyResult<Query> {
    if start.is_none() {
        return match [held.world.starts(), held.starts.clone()].concat()[..] {
            [] => Ok(Query::new(Cell::new(0, 0))),
            [start] => Ok(Query::new(start)),
            [first, second, ..] => Err(invalid(format!("there are several start markers, at {first} and {second}"))),
        };
    }
    cell(start).map(Query::new).or_else(|not_a_cell| {
        let (route, step): (Py<Route>, usize) = start.getattr("_place").map_err(|_| not_a_cell)?.extract()?;
        route
            .get()
            .0
            .step(step)
            .map(|step| Query::resume(step.state()))
            .ok_or_else(|| invalid("the route has no such step"))
    })
}

/// `goal` is a cell, several cells, or `None` for the marked goals.
pub fn to_goal(held: &Held, query: Query, goal: &Any<'_>) -> PyResult<Query> {
    if !goal.is_none() {
        return Ok(query.to_any(one_or_more(goal)?));
    }
    let (grid, goals) = (held.world.grid(), [held.world.goals(), held.goals.clone()].concat());
    Ok(if goals.is_empty() { query.to(Cell::new(grid.rows() - 1, grid.cols() - 1)) } else { query.to_any(goals) })
}

pub fn with_options(mut query: Query, options: &Bound<'_, PyDict>) -> PyResult<Query> {
    for (name, value) in options.iter().filter(|(_, value)| !value.is_none()) {
        let name: String = name.extract()?;
        query = match name.as_str() {
            "breaks" => query.set("breaks", whole(&name, &value)?),
            "set" => value.call_method0("items")?.try_iter()?.try_fold(query, |query, item| {
                let (resource, amount): (String, Any<'_>) = item?.extract()?;
                Ok::<_, PyErr>(query.set(&resource, whole(&resource, &amount)?))
            })?,
            "avoid" => query.avoid(one_or_more(&value)?),
            "max_cost" => query.max_cost(value.extract()?),
            "max_work" => query.max_work(whole(&name, &value)?),
            "max_memory" => query.max_memory(whole(&name, &value)?),
            "timeout" => match value.extract::<f64>()? {
                seconds if seconds >= 0.0 => {
                    query.timeout(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
                }
                seconds => return Err(invalid(format!("the timeout is {seconds}, but it must be 0 or more seconds"))),
            },
            _ => return Err(PyTypeError::new_err(format!("unexpected keyword argument {name:?}"))),
        };
    }
    Ok(query)
}
