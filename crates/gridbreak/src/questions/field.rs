use rustc_hash::FxHashMap;

use super::outcome::Outcome;
use super::reach::Reach;
use super::retrace::Retracer;
use super::session::{Interruption, Session, stopped_at};
use super::solver::Solver;
use super::ways::Ways;
use crate::base::cell::Cell;
use crate::base::cost::Cost;
use crate::base::error::Error;
use crate::base::paged::Paged;
use crate::query::Query;
use crate::query::task::{Origin, Task};
use crate::route::Route;
use crate::route::itinerary::Itinerary;
use crate::search::answer::{Answer, UNREACHED, Want};
use crate::space::Space;
use crate::world::World;

/// A search that ends at once still takes as long as this many states.
const WORK_TO_BEGIN_SEARCH: usize = 16;

/// For every cell, the cheapest route from there to a goal: one search for any number of travelers.
#[derive(Clone, Debug)]
pub struct Field {
    costs: Reach,
    routes: Routes,
    has_next: bool,
    retracer: Retracer,
}

#[derive(Clone, Debug)]
struct Routes {
    shared: Ways,
    /// Of the cells that took a search of their own.
    own: FxHashMap<u32, Itinerary>,
}

impl Field {
    /// What [`Solver::solve`] from `cell` would cost, with the cost of the source that it ends on.
    /// `None` if there is no route, or the traveler cannot stand there.
    #[inline]
    pub fn cost(&self, cell: Cell) -> Option<Cost> {
        self.costs.cost(cell)
    }

    /// The cells that have a route with their costs, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Cost)> {
        self.costs.iter()
    }

    /// Whether the cell is the whole state: no resource, clock, closure, heading, switch or via cell is in play.
    /// Only then is the next cell the same for whoever comes by.
    pub fn has_next(&self) -> bool {
        self.has_next
    }

    /// The cell to step to from `cell`. `None` where the route ends or there is none, and unless
    /// [`Field::has_next`].
    #[inline]
    pub fn next(&self, cell: Cell) -> Option<Cell> {
        if self.has_next { self.routes.shared.next(&self.costs, cell) } else { None }
    }

    /// The cheapest route from `cell`, with no new search. Its cost leaves out that of the source where it ends.
    ///
    /// # Errors
    /// If `world` is not the one that the field was found on, or has been edited since.
    pub fn route(&self, world: &World, cell: Cell) -> Result<Option<Route>, Error> {
        self.retracer.check(world)?;
        let Some(index) = self.costs.index_of(cell) else { return Ok(None) };
        let find = |task: &Task<'_>| match self.routes.own.get(&index) {
            Some(itinerary) => itinerary.clone(),
            None => self.routes.shared.route_from(task, index),
        };
        self.retracer.route(world, find).map(Some)
    }
}

impl Solver {
    /// For every cell, what [`Solver::solve`] from there would give. The outcome is never "no route".
    ///
    /// Routes end on the query's goals and on its [sources](Query::from_sources). Its start is not used; if it
    /// resumes a state, that traveler is put on each cell.
    ///
    /// This is mostly one search. A cell takes another where a closure that ends, or a `once` pickup that is wanted
    /// twice, spoils its route. Every cell does under shields or many switches, and where a route can gain by going
    /// back through a `stays_open` cell.
    ///
    /// ```
    /// # use gridbreak::{Cell, Grid, Query, Rules, Solver, World};
    /// let world = World::new(Grid::from_rows([".#.", "..."])?, &Rules::new())?;
    /// let player = Cell::new(0, 2);
    /// let field = Solver::new().field(&world, &Query::from_sources([(player, 0.0)]))?.found().unwrap();
    /// assert_eq!(field.next(Cell::new(0, 0)), Some(Cell::new(1, 0)));
    /// # Ok::<(), gridbreak::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::solve`], except that the start is not checked.
    pub fn field(&mut self, world: &World, query: &Query) -> Result<Outcome<Field>, Error> {
        let task = Task::for_field(world, query)?;
        self.ask(query, |session| {
            let (least, routes) = find(session, &task).map_err(|stopped| stopped.with_lower_bound(0))?;
            let has_next = routes.own.is_empty() && Space::new(&task).is_stateless();
            Ok(Some(Field { costs: Reach::new(world, least), routes, has_next, retracer: Retracer::new(task, query) }))
        })
    }
}

fn find(session: &mut Session<'_>, task: &Task<'_>) -> Result<(Paged<u64>, Routes), Interruption> {
    let world = task.world;
    let (mut answer, reason) = match session.try_search(task, Want::Field)? {
        Ok(answer) => (answer, "closures or pickups that run out spoil the routes of some cells"),
        Err(reason) => {
            let mut blank = Answer::blank(Want::Field, world.grid.area());
            blank.unproved = (0..world.grid.area() as u32).filter(|&cell| world.fits(cell)).collect();
            (blank, reason)
        }
    };
    let mut own = FxHashMap::default();
    if !answer.unproved.is_empty() {
        let searched = search_from_unproved_cells(session, task.clone(), &mut answer);
        session.meter.stats.note_search_for_each_cell(reason);
        own = searched?;
    }
    let shared = Ways::take_from(&mut answer);
    Ok((answer.least, Routes { shared, own }))
}

/// Corrects their costs, and returns their routes.
fn search_from_unproved_cells(
    session: &mut Session<'_>,
    mut task: Task<'_>,
    answer: &mut Answer,
) -> Result<FxHashMap<u32, Itinerary>, Interruption> {
    let mut itineraries = FxHashMap::default();
    let mut bytes = 0;
    task.origin = Origin::Start;
    for &cell in &answer.unproved {
        task.start = cell;
        session.meter.charge(WORK_TO_BEGIN_SEARCH).map_err(stopped_at)?;
        let arrival = session.search(&task, Want::Route)?.arrivals.pop();
        *answer.least.get_mut(cell) = arrival.as_ref().map_or(UNREACHED, |arrival| arrival.cost);
        let Some(arrival) = arrival else { continue };
        bytes += arrival.itinerary.bytes();
        session.meter.hold(bytes + answer.least.bytes()).map_err(stopped_at)?;
        itineraries.insert(cell, arrival.itinerary);
    }
    Ok(itineraries)
}
