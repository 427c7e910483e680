//! The rules of one step, applied literally.
//!
//! Engines return bare moves, and every route that leaves the library is built here from those moves.
//! This file shares no step logic with them, so it checks each answer as a side effect.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::query::task::Task;
use crate::route::mark;
use crate::rules::model::{Gait, Model, MoveId, TileRule, WAIT};
use crate::{Cell, Route};

/// Why a step is illegal.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    OffMap,
    Blocked,
    Avoided,
    Corner,
    Phase,
    NoWaiting,
    Needs { resource: usize, amount: u32 },
    Short { resource: usize },
}

/// The part of the state that depends only on the cells visited, not on which move led to each.
pub(crate) struct Walker<'a> {
    task: &'a Task<'a>,
    pub cell: Cell,
    pub phase: usize,
    taken: FxHashSet<u32>,
    opened: FxHashSet<u32>,
}

impl<'a> Walker<'a> {
    pub(crate) fn new(task: &'a Task<'a>) -> Self {
        let cell = task.world.grid.cell(task.start);
        Self { task, cell, phase: task.phase, taken: task.taken.clone(), opened: task.opened.clone() }
    }

    /// Applies a step to `levels`, and returns where it leads, its cost and its marks.
    #[inline(always)]
    pub(crate) fn try_step(&self, id: MoveId, levels: &mut [u32]) -> Result<(Cell, u64, u8), Fault> {
        let (world, model) = (self.task.world, &self.task.world.model);
        if id == WAIT {
            return model.wait.map(|cost| (self.cell, cost, 0)).ok_or(Fault::NoWaiting);
        }
        let step = &model.moves[usize::from(id)];
        let to = self.cell.shifted(step.rows, step.cols);
        require(world.grid.contains(to), Fault::OffMap)?;
        let index = world.grid.index(to);
        let rule = world.rule(index);
        require(!rule.blocked, Fault::Blocked)?;
        require(!self.task.avoids(index), Fault::Avoided)?;
        require(world.clears_corners(self.cell, step), Fault::Corner)?;
        let closed = !(rule.stays_open && self.opened.contains(&index));
        let mut marks = if step.gait == Gait::Jump { mark::JUMPED } else { 0 };
        if closed {
            require(rule.allows(self.phase), Fault::Phase)?;
            for &(resource, amount) in &rule.needs {
                require(levels[resource] >= amount, Fault::Needs { resource, amount })?;
            }
        }
        if !step.spend.is_empty() {
            pay(model, step.spend.iter().copied(), levels)?;
        }
        if rule.is_pickup() && !self.taken.contains(&index) {
            marks |= if pick_up(model, rule, levels) { mark::PICKED_UP } else { 0 };
            marks |= if rule.once { mark::TOOK } else { 0 };
        }
        if closed && !(rule.spend.is_empty() && world.spend_layers.is_empty()) {
            let bill = rule.spend.iter().copied().chain(world.layer_spend(index));
            marks |= if bill.clone().any(|(_, amount)| amount > 0) { mark::PAID } else { 0 };
            pay(model, bill, levels)?;
        }
        marks |= if closed && rule.stays_open { mark::OPENED } else { 0 };
        Ok((to, step.cost(world.factor(rule, index)), marks))
    }

    /// Takes a step that `try_step` allowed.
    #[inline]
    pub(crate) fn advance(&mut self, to: Cell, marks: u8) {
        let index = self.task.world.grid.index(to);
        if marks & mark::TOOK != 0 {
            self.taken.insert(index);
        }
        if marks & mark::OPENED != 0 {
            self.opened.insert(index);
        }
        self.cell = to;
        self.phase = if self.phase + 1 == self.task.world.model.period() { 0 } else { self.phase + 1 };
    }
}

/// The route that `moves` describe.
pub(crate) fn replay(task: &Task<'_>, moves: &[MoveId]) -> Result<Route, Fault> {
    let grid = &task.world.grid;
    let sorted = |cells: &FxHashSet<u32>| {
        let mut cells: Vec<_> = cells.iter().copied().collect();
        cells.sort_unstable();
        cells
    };
    let mut route = Route {
        names: Arc::clone(&task.world.model.names),
        cols: grid.cols() as u32,
        first_phase: task.phase,
        cells: Vec::with_capacity(moves.len() + 1),
        costs: Vec::with_capacity(moves.len() + 1),
        marks: Vec::with_capacity(moves.len() + 1),
        changes: Vec::new(),
        levels: Vec::new(),
        taken: sorted(&task.taken),
        opened: sorted(&task.opened),
    };
    let (mut walker, mut levels, mut total) = (Walker::new(task), task.levels.clone(), 0);
    route.push(task.start, 0, if levels == task.brought { 0 } else { mark::PICKED_UP }, &levels);
    for &id in moves {
        let (to, cost, marks) = walker.try_step(id, &mut levels)?;
        walker.advance(to, marks);
        total += cost;
        route.push(grid.index(to), total, marks, &levels);
    }
    Ok(route)
}

/// Applies a tile's pickups, and says whether they raised anything.
pub(crate) fn pick_up(model: &Model, rule: &TileRule, levels: &mut [u32]) -> bool {
    let mut raised = false;
    let mut raise = |level: &mut u32, to: u32| {
        raised |= to > *level;
        *level = to.max(*level);
    };
    for &(resource, amount) in &rule.refill {
        raise(&mut levels[resource], amount);
    }
    for &(resource, amount) in &rule.gain {
        let sum = levels[resource].saturating_add(amount);
        raise(&mut levels[resource], sum.min(model.resources[resource].max));
    }
    raised
}

/// Pays one bill. What it asks of a shield directly comes first; the shield absorbs with what is left.
fn pay(model: &Model, bill: impl Iterator<Item = (usize, u32)> + Clone, levels: &mut [u32]) -> Result<(), Fault> {
    let spare = |levels: &[u32], resource: usize| levels[resource] - model.resources[resource].min;
    let is_shielded = |&(resource, _): &(usize, u32)| model.resources[resource].shield.is_some();
    for (resource, mut amount) in bill.clone().filter(|item| !is_shielded(item)).chain(bill.filter(is_shielded)) {
        if let Some(shield) = model.resources[resource].shield {
            let absorbed = amount.min(spare(levels, shield));
            levels[shield] -= absorbed;
            amount -= absorbed;
        }
        require(amount <= spare(levels, resource), Fault::Short { resource })?;
        levels[resource] -= amount;
    }
    Ok(())
}

#[inline]
fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
