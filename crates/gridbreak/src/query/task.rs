//! A query, checked against its world, with indexes in place of cells and names.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::Query;
use super::state::{Bearing, State};
use crate::base::cell::Cell;
use crate::base::cost::{Cost, MAX_TICKS, ticks_of};
use crate::base::direction::Direction;
use crate::base::error::Error;
use crate::rules::amounts::Amounts;
use crate::rules::compile::{MAX_CLOSURES, check_closure};
use crate::rules::declared::closure::Closure;
use crate::world::World;
use crate::world::closures::{Closures, Span};

/// The most via cells that a query can have.
pub const MAX_VIAS: usize = 4096;

/// A cell, and what it costs to begin or to end a route there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Source {
    pub cell: u32,
    pub cost: u64,
}

/// Where routes begin.
#[derive(Clone)]
pub(crate) enum Origin {
    /// On `Task::start`, at no cost.
    Start,
    Sources(Vec<Source>),
    /// On every cell in turn, for a field.
    Anywhere,
}

#[derive(Clone)]
pub(crate) struct Task<'a> {
    pub world: &'a World,
    pub origin: Origin,
    /// The start, or the first source.
    pub start: u32,
    pub phase: usize,
    /// The steps that were taken before the start.
    pub steps: u32,
    /// At the start, with no via cell passed.
    pub bearing: Bearing,
    /// The level of each resource, before the start cell's pickups.
    pub brought: Vec<u32>,
    /// Whether the start cell's pickups apply. They do not when a route is resumed there.
    pub picks_up_start: bool,
    /// The `once` cells that were used up before the start.
    pub taken: FxHashSet<u32>,
    /// The `stays_open` cells that were opened before the start.
    pub opened: FxHashSet<u32>,
    pub avoid: Cow<'a, FxHashSet<u32>>,
    /// Sorted.
    pub goals: Vec<u32>,
    /// What ending on each goal adds to the cost. Empty if that is nothing.
    pub goal_costs: Vec<u64>,
    pub goal_needs: Amounts,
    pub vias: Vec<u32>,
    pub closures: Cow<'a, Closures>,
    pub max_cost: u64,
    /// Closures are ignored, and a field takes every `once` pickup to be still there; see `search::relaxation`.
    pub is_relaxed: bool,
}

impl<'a> Task<'a> {
    /// A task that needs a goal.
    pub(crate) fn to_goal(world: &'a World, query: &Query) -> Result<Self, Error> {
        if query.goals.is_empty() {
            return Err(Error::in_query("the query has no goal"));
        }
        Self::new(world, query)
    }

    /// A task from one start.
    pub(crate) fn new(world: &'a World, query: &Query) -> Result<Self, Error> {
        if query.sources.is_some() {
            return Err(Error::in_query("only a reach, a movement range or a field takes several sources"));
        }
        let start = locate_start(world, query.start)?;
        let mut goals = locate_all(world, "the goal", &query.goals)?;
        goals.sort_unstable();
        goals.dedup();
        Self::between(world, query, Origin::Start, start, goals)
    }

    /// A task that spreads from the start or the sources, and has no goal.
    pub(crate) fn for_reach(world: &'a World, query: &Query) -> Result<Self, Error> {
        if !query.vias.is_empty() {
            return Err(Error::in_query("a reach has no goal, so it takes no via cells"));
        }
        let Some(listed) = &query.sources else { return Ok(Self::new(world, query)?.redirected(Vec::new())) };
        let sources = sorted_sources(listed, |cell| locate_start(world, cell))?;
        let (start, origin) = match sources[..] {
            [] => return Err(Error::in_query("the query has no source")),
            [Source { cell, cost: 0 }] => (cell, Origin::Start),
            [Source { cell, .. }, ..] => (cell, Origin::Sources(sources)),
        };
        locate_all(world, "the goal", &query.goals)?;
        Ok(Self::between(world, query, origin, start, Vec::new())?.redirected(Vec::new()))
    }

    /// A task from every cell to the goals and the sources.
    pub(crate) fn for_field(world: &'a World, query: &Query) -> Result<Self, Error> {
        let mut listed: Vec<(Cell, f64)> = query.goals.iter().map(|&goal| (goal, 0.0)).collect();
        listed.extend(query.sources.iter().flatten());
        let goals = sorted_sources(&listed, |cell| world.grid.locate("the goal", cell).map_err(Error::in_query))?;
        if goals.is_empty() {
            let missing = if query.sources.is_some() { "source" } else { "goal" };
            return Err(Error::in_query(format!("the query has no {missing}")));
        }
        let cells = goals.iter().map(|goal| goal.cell).collect();
        let mut task = Self::between(world, query, Origin::Anywhere, 0, cells)?;
        if goals.iter().any(|goal| goal.cost > 0) {
            task.goal_costs = goals.iter().map(|goal| goal.cost).collect();
        }
        Ok(task)
    }

    /// All of a query but its endpoints, which are given.
    pub(crate) fn between(
        world: &'a World,
        query: &Query,
        origin: Origin,
        start: u32,
        goals: Vec<u32>,
    ) -> Result<Self, Error> {
        let Query {
            resumed,
            amounts,
            avoid,
            max_cost,
            vias,
            facing,
            closures,
            start: _,
            sources: _,
            goals: _,
            limits: _,
        } = query;
        if vias.len() > MAX_VIAS {
            return Err(Error::in_query(format!("there can be at most {MAX_VIAS} via cells")));
        }
        let mut task = Self {
            world,
            origin,
            start,
            phase: 0,
            steps: 0,
            bearing: Bearing { switches: world.model.switches, ..Bearing::default() },
            brought: world.model.resources.iter().map(|stock| stock.start).collect(),
            picks_up_start: true,
            taken: FxHashSet::default(),
            opened: FxHashSet::default(),
            goals,
            goal_costs: Vec::new(),
            avoid: Cow::Owned(locate_all(world, "the avoided cell", avoid)?.into_iter().collect()),
            goal_needs: world.model.goal_needs.clone(),
            vias: locate_all(world, "the via cell", vias)?,
            closures: Cow::Owned(bind_closures(world, closures).map_err(Error::in_query)?),
            max_cost: max_ticks(*max_cost)?,
            is_relaxed: false,
        };
        if let Some(state) = resumed {
            task.resume(state)?;
        }
        task.set_heading(*facing).map_err(Error::in_query)?;
        task.set_amounts(amounts).map_err(Error::in_query)?;
        Ok(task)
    }

    fn set_heading(&mut self, facing: Option<Direction>) -> Result<(), String> {
        if facing.is_some() {
            self.bearing.heading = facing;
            self.bearing.run = 0;
        }
        match self.bearing.heading {
            Some(heading) => self.world.model.movement.directions.check(heading),
            None => Ok(()),
        }
    }

    fn resume(&mut self, state: &State) -> Result<(), Error> {
        let State { names, cell: _, phase, levels, taken, opened, steps, bearing } = state;
        let world = self.world;
        if *names != world.model.names {
            return Err(Error::in_query(
                "the state comes from a world with other resources, other switches or another clock",
            ));
        }
        self.phase = *phase;
        self.steps = *steps;
        self.bearing = Bearing { vias_passed: 0, ..*bearing };
        self.brought.clone_from(levels);
        self.picks_up_start = false;
        self.taken.extend(locate_all(world, "the taken cell", taken)?);
        self.opened.extend(locate_all(world, "the opened cell", opened)?);
        // An edit since then may have put a tile there that has nothing to take or open.
        self.taken.retain(|&index| world.rule(index).once);
        self.opened.retain(|&index| world.rule(index).stays_open && !world.rule(index).blocked);
        Ok(())
    }

    fn set_amounts(&mut self, amounts: &[(String, u32)]) -> Result<(), String> {
        let model = &self.world.model;
        for (name, amount) in amounts {
            self.brought[model.names.find_resource(name)?] = *amount;
        }
        for (resource, stock) in model.resources.iter().enumerate() {
            stock.check_start(&model.names.resources[resource], self.brought[resource])?;
        }
        Ok(())
    }

    /// The same task with another starting amount of one resource.
    pub(crate) fn bringing(&self, resource: usize, amount: u32) -> Self {
        let mut task = self.clone();
        task.brought[resource] = amount;
        task
    }

    /// The same task with other goals, which need nothing, and no via cells.
    pub(crate) fn redirected(self, goals: Vec<u32>) -> Self {
        Self { goals, goal_costs: Vec::new(), goal_needs: Amounts::NONE, vias: Vec::new(), ..self }
    }

    /// The start or the sources.
    pub(crate) fn sources(&self) -> impl Iterator<Item = Source> {
        let (only, several) = match &self.origin {
            Origin::Start => (Some(Source { cell: self.start, cost: 0 }), &[][..]),
            Origin::Sources(sources) => (None, sources.as_slice()),
            Origin::Anywhere => (None, &[][..]),
        };
        several.iter().copied().chain(only)
    }

    /// Each goal, with what ending on it adds to the cost.
    pub(crate) fn goal_sources(&self) -> impl Iterator<Item = Source> {
        let costs = self.goal_costs.iter().copied().chain(std::iter::repeat(0));
        self.goals.iter().zip(costs).map(|(&cell, cost)| Source { cell, cost })
    }

    /// What ending a route on a goal adds to its cost.
    #[inline]
    pub(crate) fn goal_cost(&self, goal: u32) -> u64 {
        let number = self.goals.partition_point(|&other| other < goal);
        self.goal_costs.get(number).copied().unwrap_or(0)
    }

    pub(crate) fn start_cell(&self) -> Cell {
        self.world.grid.cell(self.start)
    }

    #[inline(always)]
    pub(crate) fn is_goal(&self, index: u32) -> bool {
        self.goals.binary_search(&index).is_ok()
    }

    #[inline(always)]
    pub(crate) fn avoids(&self, index: u32) -> bool {
        !self.avoid.is_empty() && self.avoid.contains(&index)
    }

    #[inline(always)]
    pub(crate) fn starts_open(&self, index: u32) -> bool {
        !self.opened.is_empty() && self.opened.contains(&index)
    }
}

fn locate_start(world: &World, start: Cell) -> Result<u32, Error> {
    let index = world.grid.locate("the start", start).map_err(Error::in_query)?;
    if world.rule(index).blocked {
        let tile = world.grid.tile(start).unwrap_or_default();
        return Err(Error::in_query(format!("the start {start} is on the blocked tile {tile:?}")));
    }
    if let Some((rows, cols)) = world.model.movement.body
        && !world.fits(index)
    {
        let cause =
            format!("a body of {rows}x{cols} at the start {start} would cover something solid or leave the map");
        return Err(Error::in_query(cause));
    }
    Ok(index)
}

fn locate_all(world: &World, what: &str, cells: &[Cell]) -> Result<Vec<u32>, Error> {
    cells.iter().map(|&cell| world.grid.locate(what, cell).map_err(Error::in_query)).collect()
}

/// Each cell once, in order, with the least of its costs.
fn sorted_sources(listed: &[(Cell, f64)], locate: impl Fn(Cell) -> Result<u32, Error>) -> Result<Vec<Source>, Error> {
    let mut sources = Vec::with_capacity(listed.len());
    for &(cell, cost) in listed {
        if !(0.0..=Cost(MAX_TICKS).as_f64()).contains(&cost) {
            let most = Cost(MAX_TICKS);
            return Err(Error::in_query(format!(
                "the source {cell} costs {cost:?}, but that must be from 0 to {most}"
            )));
        }
        sources.push(Source { cell: locate(cell)?, cost: ticks_of(cost) });
    }
    sources.sort_unstable();
    sources.dedup_by_key(|source| source.cell);
    Ok(sources)
}

fn bind_closures(world: &World, closures: &[Closure]) -> Result<Closures, String> {
    if closures.len() > MAX_CLOSURES {
        return Err(format!("there can be at most {MAX_CLOSURES} closures"));
    }
    let mut spans = Vec::with_capacity(closures.len());
    for closure in closures {
        check_closure(closure)?;
        spans.push(Span::of(closure, &world.grid)?);
    }
    Ok(Closures::new(spans))
}

fn max_ticks(max_cost: Option<f64>) -> Result<u64, Error> {
    match max_cost {
        None => Ok(MAX_TICKS),
        Some(cost) if cost >= 0.0 => Ok(ticks_of(cost)),
        Some(cost) => Err(Error::in_query(format!("the max cost is {cost}, but it must be 0 or more"))),
    }
}
