use std::sync::{Arc, Mutex, PoisonError};

use gridbreak::{Action, Cell, Cost, LimitReached, Outcome, Query, Solver, Verdict};
use gridbreak_draw::Picture;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyDict};

use crate::parts::{Held, Parts};
use crate::query::{cell, cells, from_start, to_goal, whole, with_options};
use crate::route::Route;
use crate::{interrupt, invalid, packed};

type Any<'py> = Bound<'py, PyAny>;
type Options<'py> = Bound<'py, PyDict>;
type Pair = (usize, usize);

/// The answer if there is one, and if a limit was reached, its name, the lower bound and the best route.
type Reply<T> = (Option<T>, Option<(String, f64, Option<Route>)>);

fn reply<T, U>(outcome: Result<Outcome<T>, gridbreak::Error>, convert: impl FnOnce(T) -> U) -> PyResult<Reply<U>> {
    Ok(match outcome.map_err(invalid)? {
        Outcome::LimitReached(LimitReached { limit, lower_bound, best, .. }) => {
            (None, Some((limit.to_string(), lower_bound.as_f64(), best.map(|best| Route(*best)))))
        }
        outcome => (outcome.found().map(convert), None),
    })
}

/// A search works on a snapshot. An edit copies the world only while a search in another thread holds one.
#[pyclass(frozen, module = "gridbreak._native")]
pub struct World(Mutex<Arc<Held>>);

impl World {
    fn held(&self) -> Arc<Held> {
        Arc::clone(&self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn frame(&self) -> PyResult<gridbreak_formats::Frame> {
        self.held().frame.ok_or_else(|| invalid("only ROS maps have positions in meters"))
    }

    fn edit(&self, change: impl FnOnce(&mut gridbreak::World) -> Result<(), gridbreak::Error>) -> PyResult<()> {
        change(&mut Arc::make_mut(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)).world).map_err(invalid)
    }

    fn ask<T: Send, U>(
        &self,
        (start, goal, options): (&Any<'_>, &Any<'_>, &Options<'_>),
        question: impl FnOnce(&mut Solver, &gridbreak::World, &Query) -> Result<Outcome<T>, gridbreak::Error> + Send,
        convert: impl FnOnce(T) -> U,
    ) -> PyResult<Reply<U>> {
        let held = self.held();
        let query = with_options(to_goal(&held, from_start(&held, start)?, goal)?, options)?;
        reply(interrupt::ask(start.py(), query, |solver, query| question(solver, &held.world, query))?, convert)
    }

    /// `ends` holds four `u64` for each query: the start's row and column, and the goal's.
    fn ask_many<T: Send, U>(
        &self,
        (ends, options): (&[u8], &Options<'_>),
        questions: impl FnOnce(&gridbreak::World, &[Query]) -> Vec<Result<Outcome<T>, gridbreak::Error>> + Send,
        convert: fn(T) -> U,
    ) -> PyResult<Vec<Reply<U>>> {
        let (held, py) = (self.held(), options.py());
        let query = |numbers: &[[u8; 8]; 4]| {
            let [row, col, goal_row, goal_col] = numbers.map(|bytes| u64::from_le_bytes(bytes) as usize);
            with_options(Query::new(Cell::new(row, col)).to(Cell::new(goal_row, goal_col)), options)
        };
        let queries = ends.as_chunks().0.as_chunks().0.iter().map(query).collect::<PyResult<_>>()?;
        let outcomes =
            interrupt::ask_many(py, queries, |queries| questions(&held.world, queries))?.into_iter().enumerate();
        outcomes
            .map(|(at, outcome)| {
                reply(outcome, convert).map_err(|error| invalid(format!("query {at}: {}", error.value(py))))
            })
            .collect()
    }
}

#[pymethods]
impl World {
    #[new]
    fn new(parts: Parts) -> PyResult<Self> {
        Ok(Self(Mutex::new(Arc::new(parts.build()?))))
    }

    fn parts(&self) -> PyResult<Parts> {
        Parts::of(&self.held())
    }

    fn shape(&self) -> Pair {
        let held = self.held();
        (held.world.grid().rows(), held.world.grid().cols())
    }

    fn rules(&self) -> PyResult<String> {
        serde_json::to_string(self.held().world.rules()).map_err(invalid)
    }

    fn solve(&self, start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<Reply<Route>> {
        self.ask((start, goal, options), Solver::solve, Route)
    }

    fn cost(&self, start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<Reply<f64>> {
        self.ask((start, goal, options), Solver::cost, Cost::as_f64)
    }

    fn closest(&self, start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<Reply<Route>> {
        self.ask((start, goal, options), Solver::closest, Route)
    }

    fn shortfall(
        &self,
        start: &Any<'_>,
        goal: &Any<'_>,
        options: &Options<'_>,
    ) -> PyResult<Reply<Option<(String, u32, u32)>>> {
        self.ask((start, goal, options), Solver::shortfall, |found| found.map(|it| (it.resource, it.have, it.need)))
    }

    fn tradeoff(
        &self,
        resource: &str,
        start: &Any<'_>,
        goal: &Any<'_>,
        options: &Options<'_>,
    ) -> PyResult<Reply<Vec<(u32, Route)>>> {
        self.ask(
            (start, goal, options),
            |solver, world, query| solver.tradeoff(world, query, resource),
            |points| points.into_iter().map(|point| (point.budget, Route(point.route))).collect(),
        )
    }

    fn reach<'py>(&self, start: &Any<'py>, options: &Options<'_>) -> PyResult<Reply<Bound<'py, PyByteArray>>> {
        let (py, (rows, cols)) = (start.py(), self.shape());
        self.ask((start, py.None().bind(py), options), Solver::reach, |reach| {
            let cells = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row, col)));
            packed(py, cells.map(|cell| reach.cost(cell).map_or(f64::INFINITY, Cost::as_f64).to_le_bytes()))
        })
    }

    fn solve_many(&self, ends: &[u8], options: &Options<'_>) -> PyResult<Vec<Reply<Route>>> {
        self.ask_many((ends, options), gridbreak::World::solve_many, Route)
    }

    fn cost_many(&self, ends: &[u8], options: &Options<'_>) -> PyResult<Vec<Reply<f64>>> {
        self.ask_many((ends, options), gridbreak::World::cost_many, Cost::as_f64)
    }

    /// The route if it is legal, and otherwise the step, the cell and the reason.
    #[expect(clippy::type_complexity, reason = "a tuple that Python unpacks")]
    fn check(
        &self,
        route: &Any<'_>,
        start: &Any<'_>,
        goal: &Any<'_>,
        options: &Options<'_>,
    ) -> PyResult<(Option<Route>, Option<(usize, Pair, String)>)> {
        let steps: Vec<(Cell, Option<Action>)> = match route.cast::<Route>() {
            Ok(route) => route.get().0.steps().map(|step| (step.cell(), Some(step.action()))).collect(),
            Err(_) => cells(route)?.into_iter().map(|cell| (cell, None)).collect(),
        };
        let held = self.held();
        let query = match steps.first() {
            Some(&(first, _)) if start.is_none() => Query::new(first),
            _ => from_start(&held, start)?,
        };
        let query = with_options(if goal.is_none() { query } else { to_goal(&held, query, goal)? }, options)?;
        Ok(match route.py().detach(|| held.world.check_actions(&query, steps)).map_err(invalid)? {
            Verdict::Legal(route) => (Some(Route(route)), None),
            Verdict::Illegal(it) => (None, Some((it.step, (it.cell.row, it.cell.col), it.reason))),
        })
    }

    fn tile(&self, place: &Any<'_>) -> PyResult<String> {
        let (held, place) = (self.held(), cell(place)?);
        held.world
            .grid()
            .tile(place)
            .map(str::to_owned)
            .ok_or_else(|| invalid(format!("the cell {place} is outside the map")))
    }

    fn set_tile(&self, place: &Any<'_>, name: &str) -> PyResult<()> {
        cell(place).and_then(|place| self.edit(|world| world.set_tile(place, name)))
    }

    fn set_cost(&self, place: &Any<'_>, cost: f64) -> PyResult<()> {
        cell(place).and_then(|place| self.edit(|world| world.set_cost(place, cost)))
    }

    fn set_spend(&self, place: &Any<'_>, resource: &str, amount: &Any<'_>) -> PyResult<()> {
        let (place, amount) = (cell(place)?, whole(resource, amount)?);
        self.edit(|world| world.set_spend(place, resource, amount))
    }

    fn cell_at(&self, x: f64, y: f64) -> PyResult<Pair> {
        let place =
            self.frame()?.cell_at(x, y).ok_or_else(|| invalid(format!("the point {x},{y} is outside the map")))?;
        Ok((place.row, place.col))
    }

    fn center_of(&self, place: &Any<'_>) -> PyResult<(f64, f64)> {
        Ok(self.frame()?.center_of(cell(place)?))
    }

    /// The routes drawn on the map: one route, or with a resource, the points of a trade-off.
    #[expect(clippy::needless_pass_by_value, reason = "extracted from Python")]
    fn svg(&self, routes: Vec<(u32, Py<Route>)>, resource: Option<&str>) -> PyResult<Option<String>> {
        let held = self.held();
        let points: Vec<_> = routes.iter().map(|(budget, route)| (*budget, &route.get().0)).collect();
        let Some(&(_, first)) = points.first() else { return Ok(None) };
        if !points.iter().all(|(_, route)| route.cells().all(|cell| held.world.grid().contains(cell))) {
            return Err(invalid("the route is not on this map"));
        }
        let start = first.cells().next().unwrap_or(first.last().cell());
        let goals: Vec<_> = points.iter().map(|(_, route)| route.last().cell()).collect();
        let picture = match resource {
            Some(resource) => Picture::tradeoff(&held.world, start, &goals, resource, &points),
            None => Picture::route(&held.world, start, &goals, "Route", Some(first)),
        };
        Ok(Some(picture.svg()?))
    }
}
