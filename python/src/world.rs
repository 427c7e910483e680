//! A world, and the questions that it answers.

use std::sync::{Arc, Mutex, PoisonError};

use gridbreak::{Claim, Error, Grid, Outcome, Query, Solver};
use gridbreak_api::reply::CheckReply;
use gridbreak_api::{Ends, LoadedMap, Point, QuerySpec, Spelling, length_in_meters, why};
use gridbreak_draw::Conditions;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::arguments::{Any, Pair, cell, cells, pair, step_or_never, whole};
use crate::error::{in_keywords, invalid};
use crate::field::{Field, MovementRange};
use crate::map::{MapArgs, ReadingArgs, RulesArgs};
use crate::query::{self, Options};
use crate::reply::{Checked, Reply, Shortfall, cost_array};
use crate::route::Route;
use crate::stored::StoredWorld;
use crate::{interrupt, picture, positions, rules};

/// A search works on a snapshot. An edit copies the world only while a field, a movement range or a search in another
/// thread holds one.
#[pyclass(frozen, module = "gridbreak._native")]
pub struct World(Mutex<Arc<LoadedMap>>);

impl From<LoadedMap> for World {
    fn from(map: LoadedMap) -> Self {
        Self(Mutex::new(Arc::new(map)))
    }
}

impl World {
    fn snapshot(&self) -> Arc<LoadedMap> {
        Arc::clone(&self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The same, with the colored patches that hold the ends of a question as floor.
    fn snapshot_for(&self, ends: impl FnOnce() -> Ends) -> Arc<LoadedMap> {
        let map = self.snapshot();
        map.for_ends(ends).map_or(map, Arc::new)
    }

    fn edit(&self, change: impl FnOnce(&mut LoadedMap) -> Result<(), Error>) -> PyResult<()> {
        let mut map = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        change(Arc::make_mut(&mut map)).map_err(invalid)
    }

    /// Asks `question` without the GIL, and passes an answer through `convert`.
    fn ask<A: Send, T>(
        &self,
        py: Python<'_>,
        spec: QuerySpec,
        question: impl FnOnce(&mut Solver, &gridbreak::World, &Query) -> Result<Outcome<A>, Error> + Send,
        convert: impl FnOnce(A, &Arc<Conditions>) -> T,
    ) -> PyResult<Reply<T>> {
        let map = self.snapshot_for(|| spec.ends());
        let conditions = picture::conditions(&spec, &map);
        let query = spec.into_query(&map).map_err(invalid)?;
        let outcome = interrupt::ask(py, query, |solver, query| question(solver, map.world(), query))?;
        Reply::new(py, outcome.map_err(invalid)?, &conditions, convert)
    }

    /// The same for many queries at once. One that is faulty fails them all.
    fn ask_many<A: Send, T>(
        &self,
        py: Python<'_>,
        specs: Vec<QuerySpec>,
        question: impl Fn(&mut Solver, &gridbreak::World, &Query) -> Result<Outcome<A>, Error> + Sync,
        convert: fn(A, &Arc<Conditions>) -> T,
    ) -> PyResult<Vec<Reply<T>>> {
        let map = self.snapshot();
        // The queries differ only in their ends.
        let conditions = specs.first().map(|spec| picture::conditions(spec, &map)).unwrap_or_default();
        let mut queries = Vec::with_capacity(specs.len());
        for spec in specs {
            queries.push(spec.into_query(&map).map_err(invalid)?);
        }
        let outcomes = interrupt::ask_many(py, queries, |solver, query| {
            let own_map = map.for_ends(|| Ends::of(query));
            question(solver, own_map.as_ref().unwrap_or(&map).world(), query)
        })?;

        let mut replies = Vec::with_capacity(outcomes.len());
        for (index, outcome) in outcomes.into_iter().enumerate() {
            let outcome = outcome.map_err(|error| invalid(format!("query {index}: {error}")))?;
            replies.push(Reply::new(py, outcome, &conditions, convert)?);
        }
        Ok(replies)
    }
}

#[pymethods]
impl World {
    #[new]
    #[expect(clippy::needless_pass_by_value, reason = "extracted from Python")]
    fn new(py: Python<'_>, arguments: MapArgs<'_>, reading: Option<ReadingArgs>) -> PyResult<Self> {
        arguments.load(py, reading.as_ref()).map(Self::from)
    }

    #[staticmethod]
    fn restore(stored: StoredWorld) -> PyResult<Self> {
        stored.restore().map(Self::from)
    }

    fn store(&self) -> PyResult<StoredWorld> {
        StoredWorld::of(&self.snapshot())
    }

    #[expect(clippy::needless_pass_by_value, reason = "extracted from Python")]
    fn with_rules(&self, py: Python<'_>, arguments: RulesArgs) -> PyResult<Self> {
        let map = self.snapshot();
        py.detach(|| arguments.apply_to(&map)).map(Self::from)
    }

    fn shape(&self) -> (usize, usize) {
        let map = self.snapshot();
        let grid = map.world().grid();
        (grid.rows(), grid.cols())
    }

    fn rules(&self) -> PyResult<String> {
        rules::to_json(self.snapshot().world().rules())
    }

    fn solve(&self, start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<Reply<Route>> {
        self.ask(options.py(), query::spec(start, goal, options)?, Solver::solve, Route::new)
    }

    fn cost(&self, start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<Reply<f64>> {
        self.ask(options.py(), query::spec(start, goal, options)?, Solver::cost, |cost, _| cost.as_f64())
    }

    fn closest(&self, start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<Reply<Route>> {
        self.ask(options.py(), query::spec(start, goal, options)?, Solver::closest, Route::new)
    }

    fn shortfall(&self, start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<Reply<Option<Shortfall>>> {
        let spec = query::spec(start, goal, options)?;
        self.ask(options.py(), spec, Solver::shortfall, |found, _| found.map(Shortfall::from))
    }

    /// The reason for no route, or `Some(None)` where there is a route.
    fn why(&self, start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<Reply<Option<String>>> {
        let spec = query::spec(start, goal, options)?;
        let map = self.snapshot_for(|| spec.ends());
        let question = |solver: &mut Solver, _: &gridbreak::World, query: &Query| {
            why(solver, &map, &spec, query, Spelling::Keywords)
        };
        self.ask(options.py(), spec.clone(), question, |reason, _| reason)
    }

    /// Each budget with its route.
    fn tradeoff(
        &self,
        resource: &str,
        start: &Any<'_>,
        goal: &Any<'_>,
        options: &Options<'_>,
    ) -> PyResult<Reply<Vec<(u32, Route)>>> {
        self.ask(
            options.py(),
            query::spec(start, goal, options)?,
            |solver, world, query| solver.tradeoff(world, query, resource),
            |points, conditions| {
                points.into_iter().map(|point| (point.budget, Route::new(point.route, conditions))).collect()
            },
        )
    }

    fn reach<'py>(
        &self,
        start: &Any<'_>,
        sources: Option<&[u8]>,
        options: &Options<'py>,
    ) -> PyResult<Reply<Bound<'py, PyAny>>> {
        let py = options.py();
        let mut spec = query::spec_with_sources(start, py.None().bind(py), sources, options)?;
        spec.goals = Some(Vec::new());
        let reply = self.ask(py, spec, Solver::reach, |reach, _| {
            cost_array(py, self.snapshot().world().grid(), |cell| reach.cost(cell))
        })?;
        reply.transpose()
    }

    fn movement_range(
        &self,
        start: &Any<'_>,
        sources: Option<&[u8]>,
        options: &Options<'_>,
    ) -> PyResult<Reply<MovementRange>> {
        let py = options.py();
        let mut spec = query::spec_with_sources(start, py.None().bind(py), sources, options)?;
        spec.goals = Some(Vec::new());
        let map = self.snapshot_for(|| spec.ends());
        let conditions = picture::conditions(&spec, &map);
        let query = spec.into_query(&map).map_err(invalid)?;
        let outcome = interrupt::ask(py, query, |solver, query| solver.movement_range(map.world(), query))?;
        Reply::new(py, outcome.map_err(invalid)?, &conditions, |found, conditions| MovementRange {
            map,
            conditions: Arc::clone(conditions),
            found,
        })
    }

    fn field(
        &self,
        start: &Any<'_>,
        goal: &Any<'_>,
        sources: Option<&[u8]>,
        options: &Options<'_>,
    ) -> PyResult<Reply<Field>> {
        let py = options.py();
        let spec = query::spec_with_sources(start, goal, sources, options)?;
        let map = self.snapshot_for(|| spec.ends_of_field());
        let goals = picture::field_goals(&spec, &map);
        let conditions = picture::conditions(&spec, &map);
        let query = spec.into_field_query(&map).map_err(invalid)?;
        let outcome = interrupt::ask(py, query, |solver, query| solver.field(map.world(), query))?;
        Reply::new(py, outcome.map_err(invalid)?, &conditions, |found, conditions| Field {
            map,
            goals,
            conditions: Arc::clone(conditions),
            found,
        })
    }

    fn solve_many(&self, ends: &[u8], options: &Options<'_>) -> PyResult<Vec<Reply<Route>>> {
        self.ask_many(options.py(), query::specs(ends, options)?, Solver::solve, Route::new)
    }

    fn cost_many(&self, ends: &[u8], options: &Options<'_>) -> PyResult<Vec<Reply<f64>>> {
        self.ask_many(options.py(), query::specs(ends, options)?, Solver::cost, |cost, _| cost.as_f64())
    }

    fn check(&self, route: &Any<'_>, start: &Any<'_>, goal: &Any<'_>, options: &Options<'_>) -> PyResult<Checked> {
        let py = route.py();
        let spec = query::spec(start, goal, options)?;
        let found = route.cast::<Route>().ok().map(|route| &route.get().found);
        let visited: Vec<_> = match found {
            Some(route) => route.cells().collect(),
            None => cells(route)?,
        };
        let Ends { starts, goals } = spec.ends();
        let map = self.snapshot_for(|| Ends {
            starts: starts.or_else(|| Some(visited.first().copied().into_iter().collect())),
            goals: goals.or_else(|| Some(visited.last().copied().into_iter().collect())),
        });
        let conditions = picture::conditions(&spec, &map);
        let reply = py.detach(|| match found {
            Some(route) => CheckReply::ask_about(&map, spec, route),
            None => CheckReply::ask_anywhere(&map, spec, visited.into_iter().map(Claim::new).collect()),
        });
        Ok(Checked::new(reply.map_err(invalid)?.verdict, &conditions))
    }

    fn tile(&self, place: &Any<'_>) -> PyResult<String> {
        let place = cell(place)?;
        match self.snapshot().world().grid().tile(place) {
            Some(name) => Ok(name.to_owned()),
            None => Err(invalid(format!("the cell {place} is outside the map"))),
        }
    }

    fn set_tile(&self, place: &Any<'_>, name: &str) -> PyResult<()> {
        let place = cell(place)?;
        self.edit(|map| map.set_tile(place, name))
    }

    fn set_cost(&self, place: &Any<'_>, cost: f64) -> PyResult<()> {
        let place = cell(place)?;
        self.edit(|map| map.set_cost(place, cost))
    }

    fn set_spend(&self, place: &Any<'_>, resource: &str, amount: &Any<'_>) -> PyResult<()> {
        let place = cell(place)?;
        let amount = whole(resource, amount)?;
        self.edit(|map| map.set_spend(place, resource, amount))
    }

    fn set_height(&self, place: &Any<'_>, height: f64) -> PyResult<()> {
        let place = cell(place)?;
        self.edit(|map| map.set_height(place, height))
    }

    fn set_closing_step(&self, place: &Any<'_>, step: &Any<'_>) -> PyResult<()> {
        let place = cell(place)?;
        let step = step_or_never("the closing step", step)?.unwrap_or(Grid::NEVER);
        self.edit(|map| map.set_closing_step(place, step))
    }

    fn cell_at(&self, x: f64, y: f64) -> PyResult<Pair> {
        self.snapshot().cell_at(Point { x, y }).map(pair).map_err(invalid)
    }

    fn center_of(&self, place: &Any<'_>) -> PyResult<(f64, f64)> {
        let Point { x, y } = self.snapshot().center_of(cell(place)?).map_err(invalid)?;
        Ok((x, y))
    }

    fn cells_at<'py>(&self, py: Python<'py>, points: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
        positions::cells_at(py, &self.snapshot(), points)
    }

    fn centers_of<'py>(&self, py: Python<'py>, cells: &[u8]) -> PyResult<Bound<'py, PyByteArray>> {
        positions::centers_of(py, &self.snapshot(), cells)
    }

    /// `None` if the map has no position in the world.
    fn meters(&self, route: &Route) -> Option<f64> {
        self.snapshot().frame().map(|frame| length_in_meters(&route.found, &frame))
    }

    fn geojson(&self, route: &Route) -> PyResult<String> {
        positions::geojson(&self.snapshot(), &route.found)
    }

    fn notes(&self) -> Vec<String> {
        self.snapshot().notes().iter().map(|note| in_keywords(note)).collect()
    }

    fn route_svg(&self, route: &Route) -> PyResult<String> {
        picture::route_svg(self.snapshot().world(), route)
    }

    /// `points` are budgets with their routes.
    #[expect(clippy::needless_pass_by_value, reason = "extracted from Python")]
    fn tradeoff_svg(&self, resource: &str, points: Vec<(u32, Py<Route>)>) -> PyResult<String> {
        let points: Vec<_> = points.iter().map(|(budget, route)| (*budget, route.get())).collect();
        picture::tradeoff_svg(self.snapshot().world(), resource, &points)
    }
}
