use super::outcome::Outcome;
use super::reach::Reach;
use super::retrace::Retracer;
use super::solver::Solver;
use super::ways::Ways;
use crate::base::cell::Cell;
use crate::base::cost::Cost;
use crate::base::error::Error;
use crate::query::Query;
use crate::query::task::Task;
use crate::route::Route;
use crate::search::answer::Want;
use crate::world::World;

/// A [`Reach`] that also gives the route to each of its cells.
#[derive(Clone, Debug)]
pub struct MovementRange {
    costs: Reach,
    ways: Ways,
    retracer: Retracer,
}

impl MovementRange {
    /// The least cost of `cell`, with that of its source, unless it is out of range.
    pub fn cost(&self, cell: Cell) -> Option<Cost> {
        self.costs.cost(cell)
    }

    /// The cells in range with their costs, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Cost)> {
        self.costs.iter()
    }

    /// The cheapest route to `cell`, with no new search. Its cost leaves out that of its source.
    ///
    /// # Errors
    /// If `world` is not the one that the range was found on, or has been edited since.
    pub fn route(&self, world: &World, cell: Cell) -> Result<Option<Route>, Error> {
        self.retracer.check(world)?;
        let Some(index) = self.costs.index_of(cell) else { return Ok(None) };
        self.retracer.route(world, |task| self.ways.route_to(task, index)).map(Some)
    }
}

impl Solver {
    /// As [`Solver::reach`], and it keeps the route to each cell. Bound it with [`Query::max_cost`].
    ///
    /// ```
    /// # use gridbreak::{Cell, Grid, Query, Rules, Solver, World};
    /// let world = World::new(Grid::from_rows(["..#", "..."])?, &Rules::new())?;
    /// let query = Query::new(Cell::new(0, 0)).max_cost(2.0);
    /// let range = Solver::new().movement_range(&world, &query)?.found().unwrap();
    /// assert_eq!(range.route(&world, Cell::new(1, 1))?.unwrap().steps().len(), 3);
    /// assert_eq!(range.route(&world, Cell::new(1, 2))?, None);
    /// # Ok::<(), gridbreak::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::reach`].
    pub fn movement_range(&mut self, world: &World, query: &Query) -> Result<Outcome<MovementRange>, Error> {
        let task = Task::for_reach(world, query)?;
        self.ask(query, |session| {
            let mut answer = session.search(&task, Want::Routes).map_err(|stopped| stopped.with_lower_bound(0))?;
            let ways = Ways::take_from(&mut answer);
            let costs = Reach::new(world, answer.least);
            Ok(Some(MovementRange { costs, ways, retracer: Retracer::new(task, query) }))
        })
    }
}
