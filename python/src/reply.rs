//! Answers as Python's values. A plain struct crosses as a dictionary.

use std::sync::Arc;

use gridbreak::{Cell, Cost, Grid, LimitReached, Outcome, Verdict};
use gridbreak_draw::Conditions;
use pyo3::prelude::*;

use crate::arguments::{Pair, pair};
use crate::bytes::cell_array;
use crate::route::Route;

/// How a search ended.
#[derive(IntoPyObject)]
pub enum Reply<T> {
    /// The answer, or `None` if there is no route.
    Proved(Option<T>),
    Stopped(Stopped),
}

impl<T> Reply<T> {
    pub fn new<A>(
        py: Python<'_>,
        outcome: Outcome<A>,
        conditions: &Arc<Conditions>,
        convert: impl FnOnce(A, &Arc<Conditions>) -> T,
    ) -> PyResult<Self> {
        Ok(match outcome {
            Outcome::Found(answer) => Self::Proved(Some(convert(answer, conditions))),
            Outcome::NoRoute => Self::Proved(None),
            Outcome::LimitReached(reached) => Self::Stopped(Stopped::new(py, reached, conditions)?),
        })
    }
}

impl<T> Reply<PyResult<T>> {
    /// Raises what went wrong in converting the answer.
    pub fn transpose(self) -> PyResult<Reply<T>> {
        Ok(match self {
            Self::Proved(answer) => Reply::Proved(answer.transpose()?),
            Self::Stopped(stopped) => Reply::Stopped(stopped),
        })
    }
}

/// A limit was reached. The Python half raises this as `LimitReached`.
#[pyclass(frozen, get_all, module = "gridbreak._native")]
pub struct Stopped {
    limit: String,
    lower_bound: f64,
    best: Option<Py<Route>>,
}

impl Stopped {
    fn new(py: Python<'_>, reached: LimitReached, conditions: &Arc<Conditions>) -> PyResult<Self> {
        let best = match reached.best {
            Some(route) => Some(Py::new(py, Route::new(*route, conditions))?),
            None => None,
        };
        Ok(Self { limit: reached.limit.to_string(), lower_bound: reached.lower_bound.as_f64(), best })
    }
}

#[derive(IntoPyObject)]
pub struct Shortfall {
    resource: String,
    have: u32,
    need: u32,
}

impl From<gridbreak::Shortfall> for Shortfall {
    fn from(shortfall: gridbreak::Shortfall) -> Self {
        Self { resource: shortfall.resource, have: shortfall.have, need: shortfall.need }
    }
}

/// The route if it is legal, and otherwise its first illegal step.
#[derive(IntoPyObject)]
pub enum Checked {
    Legal(Route),
    Illegal { step: usize, cell: Pair, reason: String },
}

impl Checked {
    pub fn new(verdict: Verdict, conditions: &Arc<Conditions>) -> Self {
        match verdict {
            Verdict::Legal(route) => Self::Legal(Route::new(route, conditions)),
            Verdict::Illegal(illegal) => {
                Self::Illegal { step: illegal.step, cell: pair(illegal.cell), reason: illegal.reason }
            }
        }
    }
}

/// An `f64` for each cell, which is infinite where the cell is unreachable.
pub fn cost_array<'py>(
    py: Python<'py>,
    grid: &Grid,
    cost_of: impl Fn(Cell) -> Option<Cost>,
) -> PyResult<Bound<'py, PyAny>> {
    cell_array(py, grid, |cell| cost_of(cell).map_or(f64::INFINITY, Cost::as_f64).to_le_bytes())
}
