//! A query as a user describes it, with the map's defaults for what is left out.

use std::time::Duration;

use gridbreak::{Cell, Closure, Direction, Query, State};
use gridbreak_formats::internal::Ends;
use gridbreak_formats::{Error, QueryLine};

use crate::map::LoadedMap;
use crate::place::Place;

/// Where a route begins.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// Afresh, at a place.
    At(Place),
    /// In the middle of an earlier route.
    Resume(State),
    /// Places with starting costs, where the routes of a reach begin and those of a field end.
    Sources(Vec<(Place, f64)>),
}

/// When a search gives up. Where one is `None`, the library's default holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// In units of work.
    pub max_work: Option<u64>,
    /// In time.
    pub timeout: Option<Duration>,
    /// In bytes.
    pub max_memory: Option<u64>,
}

/// A query whose every part is optional.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuerySpec {
    /// The start, in place of the map's.
    pub start: Option<Start>,
    /// The goals, in place of the map's. An empty list means no goal.
    pub goals: Option<Vec<Place>>,
    /// Cells to be on, in this order, before a goal.
    pub via: Vec<Cell>,
    /// The heading at the start.
    pub facing: Option<Direction>,
    /// Cells that are closed for a time, besides those of the rules.
    pub closures: Vec<Closure>,
    /// Starting amounts by name. Of two for one resource, the later wins.
    pub amounts: Vec<(String, u32)>,
    /// Cells never to enter.
    pub avoid: Vec<Cell>,
    /// Routes that cost more are ignored.
    pub max_cost: Option<f64>,
    /// When to give up.
    pub limits: Limits,
}

impl From<Cell> for Start {
    fn from(cell: Cell) -> Self {
        Self::At(Place::Cell(cell))
    }
}

impl Limits {
    fn apply(self, mut query: Query) -> Query {
        let Self { max_work, timeout, max_memory } = self;
        if let Some(work) = max_work {
            query = query.max_work(work);
        }
        if let Some(time) = timeout {
            query = query.timeout(time);
        }
        if let Some(bytes) = max_memory {
            query = query.max_memory(bytes);
        }
        query
    }
}

impl QuerySpec {
    /// This spec under a line of a batch. The line's endpoints, via cells, heading and `max_cost` replace these; its
    /// amounts, closures and avoided cells add to these.
    #[must_use]
    pub fn with_line(&self, line: QueryLine) -> Self {
        let mut spec = self.clone();
        if let Some(start) = line.from {
            spec.start = Some(start.into());
        }
        if !line.to.is_empty() {
            spec.goals = Some(line.to.into_iter().map(Place::Cell).collect());
        }
        if let Some(via) = line.via {
            spec.via = via;
        }
        spec.facing = line.facing.or(spec.facing);
        spec.closures.extend(line.closures);
        spec.amounts.extend(line.set);
        spec.avoid.extend(line.avoid);
        spec.max_cost = line.max_cost.or(spec.max_cost);
        spec
    }

    /// Where its routes begin and end. A point is left out, since a map that has those has no colored patches.
    pub fn ends(&self) -> Ends {
        let starts = self.start.as_ref().map(|start| match start {
            Start::At(place) => place.as_cell().into_iter().collect(),
            Start::Resume(state) => vec![state.cell()],
            Start::Sources(sources) => sources.iter().filter_map(|(place, _cost)| place.as_cell()).collect(),
        });
        Ends {
            starts,
            goals: self.goals.as_ref().map(|goals| goals.iter().filter_map(|goal| goal.as_cell()).collect()),
        }
    }

    /// The same for a reach, which has no goal.
    pub fn ends_of_reach(&self) -> Ends {
        Ends { goals: Some(Vec::new()), ..self.ends() }
    }

    /// The same for a field, which has no start, and whose sources take the place of the map's goals.
    pub fn ends_of_field(&self) -> Ends {
        let Ends { starts, goals } = self.ends();
        match self.start {
            Some(Start::Sources(_)) => Ends { starts, goals: Some(goals.unwrap_or_default()) },
            _ => Ends { starts: Some(Vec::new()), goals },
        }
    }

    /// Checks the endpoints that are given as points, so that a batch can refuse them once and not on each line.
    ///
    /// # Errors
    /// As [`LoadedMap::cell_at`].
    pub fn check_points(&self, map: &LoadedMap) -> Result<(), Error> {
        if let Some(Start::At(start)) = self.start {
            start.cell_in(map.frame())?;
        }
        for goal in self.goals.iter().flatten() {
            goal.cell_in(map.frame())?;
        }
        Ok(())
    }

    /// The query on `map`. The library checks its cells and amounts when it is asked.
    ///
    /// # Errors
    /// As [`LoadedMap::cell_at`] for a point, and as [`LoadedMap::default_start`] if there is no start.
    pub fn into_query(self, map: &LoadedMap) -> Result<Query, Error> {
        let Self { start, goals, via, facing, closures, amounts, avoid, max_cost, limits } = self;
        let mut query = match start {
            Some(Start::At(place)) => Query::new(place.cell_in(map.frame())?),
            Some(Start::Resume(state)) => Query::resume(state),
            Some(Start::Sources(sources)) => Query::from_sources(source_cells(sources, map)?),
            None => Query::new(map.default_start()?),
        };
        if let Some(goals) = goals {
            for goal in goals {
                query = query.to(goal.cell_in(map.frame())?);
            }
        } else {
            query = query.to_any(map.default_goals());
        }
        if let Some(direction) = facing {
            query = query.facing(direction);
        }
        for (resource, amount) in amounts {
            query = query.set(resource, amount);
        }
        if let Some(cost) = max_cost {
            query = query.max_cost(cost);
        }
        Ok(limits.apply(query.via(via).closures(closures).avoid(avoid)))
    }

    /// The query of a field on `map`. It needs no start, and sources take the place of the map's goals.
    ///
    /// # Errors
    /// As [`LoadedMap::cell_at`] for a point.
    pub fn into_field_query(mut self, map: &LoadedMap) -> Result<Query, Error> {
        // A field ignores its query's start, so any cell will do.
        let start = self.start.get_or_insert(Cell::new(0, 0).into());
        if matches!(start, Start::Sources(_)) {
            self.goals.get_or_insert_default();
        }
        self.into_query(map)
    }
}

fn source_cells(sources: Vec<(Place, f64)>, map: &LoadedMap) -> Result<Vec<(Cell, f64)>, Error> {
    sources.into_iter().map(|(place, cost)| Ok((place.cell_in(map.frame())?, cost))).collect()
}
