//! A query, checked against its world and put in the engines' terms.

use rustc_hash::FxHashSet;

use crate::base::cost::{MAX_TICKS, TICKS_PER_UNIT, round_ticks};
use crate::route::replay;
use crate::rules::model::Amounts;
use crate::{Cell, Error, Query, World};

#[derive(Clone)]
pub(crate) struct Task<'a> {
    pub world: &'a World,
    pub start: u32,
    pub phase: usize,
    /// What the traveler brings, before the start cell's pickups.
    pub brought: Vec<u32>,
    /// What it holds for the first step.
    pub levels: Vec<u32>,
    /// Whether the start cell's pickups apply. They do not when a route is resumed there.
    pub picks_up_start: bool,
    pub taken: FxHashSet<u32>,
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
        let (grid, model) = (&world.grid, &world.model);
        let start = grid.locate("the start", query.start).map_err(Error::in_query)?;
        if world.rule(start).blocked {
            let tile = grid.tile(query.start).unwrap_or_default();
            return Err(Error::in_query(format!("the start {} is on the blocked tile {tile:?}", query.start)));
        }
        let locate = |what, cells: &[Cell]| {
            cells.iter().map(|&cell| grid.locate(what, cell).map_err(Error::in_query)).collect::<Result<Vec<_>, _>>()
        };
        let mut goals = locate("the goal", &query.goals)?;
        goals.sort_unstable();
        goals.dedup();
        let mut task = Self {
            world,
            start,
            phase: 0,
            brought: model.resources.iter().map(|stock| stock.start).collect(),
            levels: Vec::new(),
            picks_up_start: query.resumed.is_none(),
            taken: FxHashSet::default(),
            opened: FxHashSet::default(),
            goals,
            avoid: locate("the avoided cell", &query.avoid)?.into_iter().collect(),
            goal_needs: model.goal_needs.clone(),
            max_cost: max_ticks(query.max_cost)?,
        };
        if let Some(state) = &query.resumed {
            if state.names != model.names {
                return Err(Error::in_query("the state comes from a world with other resources or another clock"));
            }
            task.phase = state.phase;
            task.brought.clone_from(&state.levels);
            // An edit since then may have put a tile there that has nothing to take or open.
            let taken = locate("the taken cell", &state.taken)?;
            task.taken = taken.into_iter().filter(|&index| world.rule(index).once).collect();
            let opened = locate("the opened cell", &state.opened)?;
            task.opened = opened
                .into_iter()
                .filter(|&index| world.rule(index).stays_open && !world.rule(index).blocked)
                .collect();
        }
        for (name, amount) in &query.amounts {
            task.brought[model.resource(name)?] = *amount;
        }
        for ((stock, name), &level) in model.resources.iter().zip(world.resources()).zip(&task.brought) {
            stock.check_start(name, level).map_err(Error::in_query)?;
        }
        task.pick_up_start();
        Ok(task)
    }

    /// The same task with another starting amount of one resource.
    pub(crate) fn bringing(&self, resource: usize, amount: u32) -> Self {
        let mut task = self.clone();
        task.brought[resource] = amount;
        task.pick_up_start();
        task
    }

    fn pick_up_start(&mut self) {
        self.levels.clone_from(&self.brought);
        if self.picks_up_start {
            let rule = self.world.rule(self.start);
            replay::pick_up(&self.world.model, rule, &mut self.levels);
            self.taken.extend(rule.once.then_some(self.start));
        }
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

    #[inline(always)]
    pub(crate) fn starts_taken(&self, index: u32) -> bool {
        !self.taken.is_empty() && self.taken.contains(&index)
    }
}

fn max_ticks(max_cost: Option<f64>) -> Result<u64, Error> {
    match max_cost {
        None => Ok(MAX_TICKS),
        Some(cost) if cost >= 0.0 => {
            // Scaled in two parts, so that a large whole number stays exact.
            let whole = (cost as u64).saturating_mul(TICKS_PER_UNIT);
            Ok(whole.saturating_add(round_ticks(cost.fract() * TICKS_PER_UNIT as f64)).min(MAX_TICKS))
        }
        Some(cost) => Err(Error::in_query(format!("the max cost is {cost}, but it must be 0 or more"))),
    }
}
