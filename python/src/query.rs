//! The arguments of a question, as a [`QuerySpec`].

use gridbreak::internal::MAX_VIAS;
use gridbreak::{Cell, Direction};
use gridbreak_api::{Place, QuerySpec, Start};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFrozenSet, PySet};

use crate::arguments::{Any, cell, check_count, one_or_more_cells, shown, timeout, whole};
use crate::bytes::{unpack, unpack_cells};
use crate::closures::closures;
use crate::error::invalid;
use crate::route::Route;

/// The keywords that every question takes.
pub type Options<'py> = Bound<'py, PyDict>;

/// `start` is a cell or a `State`, and `goal` is a cell or several. `None` leaves either to the map.
pub fn spec(start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<QuerySpec> {
    let mut spec = QuerySpec::default();
    if !start.is_none() {
        spec.start = Some(cell_or_state(start)?);
    }
    if !goal.is_none() {
        spec.goals = Some(one_or_more_cells(goal)?.into_iter().map(Place::Cell).collect());
    }
    add_options(&mut spec, options)?;
    Ok(spec)
}

/// The same for a question that may have `sources` in place of a start. `_sources.py` lays them out.
pub fn spec_with_sources(
    start: &Any<'_>,
    goal: &Any<'_>,
    sources: Option<&[u8]>,
    options: &Options<'_>,
) -> PyResult<QuerySpec> {
    let mut spec = spec(start, goal, options)?;
    if let Some(sources) = sources {
        if spec.start.is_some() {
            return Err(invalid("start and sources exclude each other"));
        }
        spec.start = Some(Start::Sources(unpack(sources, source)));
    }
    Ok(spec)
}

/// A `u32` each for the row and the column, and an `f64` for the cost.
fn source(bytes: [u8; 16]) -> (Place, f64) {
    let record = u128::from_le_bytes(bytes);
    let row = record as u32;
    let col = (record >> 32) as u32;
    let cost = f64::from_bits((record >> 64) as u64);
    (Place::Cell(Cell::new(row as usize, col as usize)), cost)
}

/// A spec for each four `u64` of `ends`: the start's row and column, and the goal's.
pub fn specs(ends: &[u8], options: &Options<'_>) -> PyResult<Vec<QuerySpec>> {
    let numbers = unpack(ends, |bytes| u64::from_le_bytes(bytes) as usize);
    let (quadruples, _remainder) = numbers.as_chunks();
    let mut shared = QuerySpec::default();
    if !quadruples.is_empty() {
        add_options(&mut shared, options)?;
    }
    let spec = |&[start_row, start_col, goal_row, goal_col]: &[usize; 4]| QuerySpec {
        start: Some(Cell::new(start_row, start_col).into()),
        goals: Some(vec![Place::Cell(Cell::new(goal_row, goal_col))]),
        ..shared.clone()
    };
    Ok(quadruples.iter().map(spec).collect())
}

fn cell_or_state(start: &Any<'_>) -> PyResult<Start> {
    let not_a_cell = match cell(start) {
        Ok(cell) => return Ok(cell.into()),
        Err(error) => error,
    };
    // A `State` is a step of a route.
    let Ok(place) = start.getattr("_place") else {
        return Err(not_a_cell);
    };
    let (route, step): (Py<Route>, usize) = place.extract()?;
    Ok(Start::Resume(route.get().state(step)?))
}

fn add_options(spec: &mut QuerySpec, options: &Options<'_>) -> PyResult<()> {
    for (name, value) in options {
        if value.is_none() {
            continue;
        }
        let name: String = name.extract()?;
        match name.as_str() {
            "breaks" => spec.amounts.push(("breaks".to_owned(), whole(&name, &value)?)),
            "set" => spec.amounts.extend(amounts(&value)?),
            "avoid" => spec.avoid = one_or_more_cells(&value)?,
            // `_avoid.py` puts this in the place of a mask.
            "_avoid_packed" => spec.avoid = unpack_cells(value.extract()?),
            "via" => spec.via = via_cells(&value)?,
            "facing" => spec.facing = Some(direction(&value)?),
            "closures" => spec.closures = closures(&value)?,
            "max_cost" => spec.max_cost = Some(value.extract()?),
            "max_work" => spec.limits.max_work = Some(whole(&name, &value)?),
            "max_memory" => spec.limits.max_memory = Some(whole(&name, &value)?),
            "timeout" => spec.limits.timeout = Some(timeout(&value)?),
            _ => return Err(PyTypeError::new_err(format!("unexpected keyword argument {name:?}"))),
        }
    }
    Ok(())
}

fn via_cells(value: &Any<'_>) -> PyResult<Vec<Cell>> {
    if value.is_instance_of::<PySet>() || value.is_instance_of::<PyFrozenSet>() {
        return Err(PyTypeError::new_err("via cells are passed in order, and a set has none; give a list"));
    }
    // The library checks this too, but only after the copy.
    check_count("via cells", value, MAX_VIAS)?;
    one_or_more_cells(value)
}

fn direction(value: &Any<'_>) -> PyResult<Direction> {
    let Ok(name) = value.extract::<String>() else {
        return Err(invalid(format!("facing is {}, but it must be a direction such as \"up\"", shown(value))));
    };
    name.parse().map_err(|error| invalid(format!("facing: {error}")))
}

/// The items of a mapping from resources to amounts.
fn amounts(mapping: &Any<'_>) -> PyResult<Vec<(String, u32)>> {
    let mut amounts = Vec::new();
    for item in mapping.call_method0("items")?.try_iter()? {
        let (resource, amount): (String, Any<'_>) = item?.extract()?;
        let amount = whole(&resource, &amount)?;
        amounts.push((resource, amount));
    }
    Ok(amounts)
}
