//! Turns an itinerary that an answer has kept into a route, after the question is over.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use crate::base::error::Error;
use crate::query::Query;
use crate::query::limits::Limits;
use crate::query::task::{Origin, Task};
use crate::route::Route;
use crate::route::itinerary::Itinerary;
use crate::route::replay::replay;
use crate::search::straighten::straighten;
use crate::space::Space;
use crate::world::World;
use crate::world::closures::Closures;

#[derive(Clone, Debug)]
pub(super) struct Retracer {
    /// The question without its long lists, which would be checked again for each route.
    query: Query,
    avoid: FxHashSet<u32>,
    closures: Closures,
    revision: u64,
}

impl Retracer {
    pub(super) fn new(task: Task<'_>, query: &Query) -> Self {
        let query = Query {
            start: query.start,
            resumed: query.resumed.clone(),
            goals: Vec::new(),
            amounts: query.amounts.clone(),
            avoid: Vec::new(),
            max_cost: query.max_cost,
            sources: None,
            vias: query.vias.clone(),
            facing: query.facing,
            closures: Vec::new(),
            limits: Limits::default(),
        };
        Self {
            query,
            avoid: task.avoid.into_owned(),
            closures: task.closures.into_owned(),
            revision: task.world.revision,
        }
    }

    /// Refuses a world on which the kept routes might not hold.
    pub(super) fn check(&self, world: &World) -> Result<(), Error> {
        if world.revision == self.revision {
            return Ok(());
        }
        Err(Error::in_query("the routes were found on another world, or on this one before an edit"))
    }

    pub(super) fn route(&self, world: &World, find: impl FnOnce(&Task<'_>) -> Itinerary) -> Result<Route, Error> {
        let mut task = Task::between(world, &self.query, Origin::Start, 0, Vec::new())?;
        task.avoid = Cow::Borrowed(&self.avoid);
        task.closures = Cow::Borrowed(&self.closures);
        let mut itinerary = find(&task);
        task.start = itinerary.start;
        straighten(&Space::new(&task), &mut itinerary);
        replay(&task, &itinerary)
    }
}
