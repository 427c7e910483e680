//! A query, checked against its world, with indexes in place of cells and names.

use rustc_hash::FxHashSet;

use super::Query;
use super::state::State;
use crate::base::cell::Cell;
use crate::base::cost::{MAX_TICKS, TICKS_PER_UNIT, round_ticks};
use crate::base::error::Error;
use crate::rules::amounts::Amounts;
use crate::world::World;

#[derive(Clone)]
pub(crate) struct Task<'a> {
    pub world: &'a World,
    pub start: u32,
    pub phase: usize,
    /// The level of each resource, before the start cell's pickups.
    pub brought: Vec<u32>,
    /// Whether the start cell's pickups apply. They do not when a route is resumed there.
    pub picks_up_start: bool,
    /// The `once` cells that were used up before the start.
    pub taken: FxHashSet<u32>,
    /// The `stays_open` cells that were opened before the start.
    pub opened: FxHashSet<u32>,
    pub avoid: FxHashSet<u32>,
    /// Sorted.
    pub goals: Vec<u32>,
    pub goal_needs: Amounts,
    pub max_cost: u64,
}

impl<'a> Task<'a> {
    /// A task that needs a goal.
    pub(crate) fn to_goal(world: &'a World, query: &Query) -> Result<Self, Error> {
        if query.goals.is_empty() {
            return Err(Error::in_query("the query has no goal"));
        }
        Self::new(world, query)
    }

    pub(crate) fn new(world: &'a World, query: &Query) -> Result<Self, Error> {
        let Query { start, resumed, goals, amounts, avoid, max_cost, limits: _ } = query;
        let start = locate_start(world, *start)?;
        let mut goals = locate_all(world, "the goal", goals)?;
        goals.sort_unstable();
        goals.dedup();
        let mut task = Self {
            world,
            start,
            phase: 0,
            brought: world.model.resources.iter().map(|stock| stock.start).collect(),
            picks_up_start: true,
            taken: FxHashSet::default(),
            opened: FxHashSet::default(),
            goals,
            avoid: locate_all(world, "the avoided cell", avoid)?.into_iter().collect(),
            goal_needs: world.model.goal_needs.clone(),
            max_cost: max_ticks(*max_cost)?,
        };
        if let Some(state) = resumed {
            task.resume(state)?;
        }
        task.set_amounts(amounts).map_err(Error::in_query)?;
        Ok(task)
    }

    fn resume(&mut self, state: &State) -> Result<(), Error> {
        let State { names, cell: _, phase, levels, taken, opened } = state;
        let world = self.world;
        if *names != world.model.names {
            return Err(Error::in_query("the state comes from a world with other resources or another clock"));
        }
        self.phase = *phase;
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

    /// The same task with other goals, which need nothing.
    pub(crate) fn redirected(&self, goals: Vec<u32>) -> Self {
        Self { goals, goal_needs: Amounts::default(), ..self.clone() }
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
    Ok(index)
}

fn locate_all(world: &World, what: &str, cells: &[Cell]) -> Result<Vec<u32>, Error> {
    cells.iter().map(|&cell| world.grid.locate(what, cell).map_err(Error::in_query)).collect()
}

fn max_ticks(max_cost: Option<f64>) -> Result<u64, Error> {
    match max_cost {
        None => Ok(MAX_TICKS),
        Some(cost) if cost >= 0.0 => {
            // Scaled in two parts, so that a large whole number stays exact.
            let whole = (cost as u64).saturating_mul(TICKS_PER_UNIT);
            let fraction = round_ticks(cost.fract() * TICKS_PER_UNIT as f64);
            Ok(whole.saturating_add(fraction).min(MAX_TICKS))
        }
        Some(cost) => Err(Error::in_query(format!("the max cost is {cost}, but it must be 0 or more"))),
    }
}
