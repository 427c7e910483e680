//! The rules of one step, applied literally and in the order that the manual gives.
//!
//! This shares no step logic with the step model or the engines, so replaying their moves checks them.

use rustc_hash::FxHashSet;

use super::marks::{JUMPED, Marks, OPENED, PAID, PICKED_UP, TOOK};
use crate::base::cell::Cell;
use crate::query::task::Task;
use crate::rules::model::{Stock, TileRule};
use crate::rules::moves::{Gait, Move, MoveId, WAIT};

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

#[derive(Clone, Copy)]
pub(crate) struct LegalStep {
    pub to: Cell,
    pub cost: u64,
    pub marks: Marks,
}

/// The part of the state that depends only on the cells visited, not on which move led to each.
pub(crate) struct Walker<'a> {
    task: &'a Task<'a>,
    pub cell: Cell,
    pub phase: usize,
    pub taken: FxHashSet<u32>,
    pub opened: FxHashSet<u32>,
}

impl<'a> Walker<'a> {
    /// A walker on the task's start, and its levels there.
    pub(crate) fn start(task: &'a Task<'a>) -> (Self, Vec<u32>) {
        let mut levels = task.brought.clone();
        let mut taken = task.taken.clone();
        if task.picks_up_start {
            let rule = task.world.rule(task.start);
            pick_up(&task.world.model.resources, rule, &mut levels);
            if rule.once {
                taken.insert(task.start);
            }
        }
        let walker = Self { task, cell: task.start_cell(), phase: task.phase, taken, opened: task.opened.clone() };
        (walker, levels)
    }

    /// Applies a step to `levels`, which mean nothing after a fault.
    #[inline(always)]
    pub(crate) fn try_step(&self, id: MoveId, levels: &mut [u32]) -> Result<LegalStep, Fault> {
        let world = self.task.world;
        if id == WAIT {
            let cost = world.model.wait.ok_or(Fault::NoWaiting)?;
            return Ok(LegalStep { to: self.cell, cost, marks: 0 });
        }
        let step = &world.model.moves[usize::from(id)];
        let to = self.cell.shifted(step.rows, step.cols);
        require(world.grid.contains(to), Fault::OffMap)?;
        let index = world.grid.index(to);
        let rule = world.rule(index);
        require(!rule.blocked, Fault::Blocked)?;
        require(!self.task.avoids(index), Fault::Avoided)?;
        require(!self.cuts_corner(step), Fault::Corner)?;
        let mut marks = self.enter(step, index, rule, levels)?;
        if step.gait == Gait::Jump {
            marks |= JUMPED;
        }
        Ok(LegalStep { to, cost: step.cost(world.factor(rule, index)), marks })
    }

    #[inline(always)]
    fn cuts_corner(&self, step: &Move) -> bool {
        if step.gait != Gait::Diagonal {
            return false;
        }
        let world = self.task.world;
        let sides = [self.cell.shifted(step.rows, 0), self.cell.shifted(0, step.cols)];
        let clear_sides = sides.into_iter().filter(|&side| !world.rule(world.grid.index(side)).solid).count();
        clear_sides < world.model.clear_sides
    }

    /// Checks, pays and picks up what the move and the cell ask and give.
    #[inline(always)]
    fn enter(&self, step: &Move, index: u32, rule: &TileRule, levels: &mut [u32]) -> Result<Marks, Fault> {
        let world = self.task.world;
        let stocks = &world.model.resources;
        let is_open = rule.stays_open && self.opened.contains(&index);
        let mut marks = 0;
        if !is_open {
            require(rule.allows(self.phase), Fault::Phase)?;
            for (resource, amount) in rule.needs.iter() {
                require(levels[resource] >= amount, Fault::Needs { resource, amount })?;
            }
        }
        if !step.spend.is_empty() {
            pay(stocks, step.spend.iter(), levels)?;
        }
        if rule.is_pickup() && !self.taken.contains(&index) {
            if pick_up(stocks, rule, levels) {
                marks |= PICKED_UP;
            }
            if rule.once {
                marks |= TOOK;
            }
        }
        let may_charge = !rule.spend.is_empty() || !world.spend_layers.is_empty();
        if !is_open && may_charge {
            let toll = world.toll(rule, index);
            if toll.clone().any(|(_, amount)| amount > 0) {
                marks |= PAID;
            }
            pay(stocks, toll, levels)?;
        }
        if !is_open && rule.stays_open {
            marks |= OPENED;
        }
        Ok(marks)
    }

    #[inline]
    pub(crate) fn advance(&mut self, step: LegalStep) {
        let world = self.task.world;
        let index = world.grid.index(step.to);
        if step.marks & TOOK != 0 {
            self.taken.insert(index);
        }
        if step.marks & OPENED != 0 {
            self.opened.insert(index);
        }
        self.cell = step.to;
        self.phase += 1;
        if self.phase == world.model.names.period() {
            self.phase = 0;
        }
    }
}

/// Applies a tile's pickups, and says whether they raised anything.
fn pick_up(stocks: &[Stock], rule: &TileRule, levels: &mut [u32]) -> bool {
    let mut has_raised = false;
    for (resource, amount) in rule.refill.iter() {
        has_raised |= amount > levels[resource];
        levels[resource] = levels[resource].max(amount);
    }
    for (resource, amount) in rule.gain.iter() {
        let level = levels[resource].saturating_add(amount).min(stocks[resource].max);
        has_raised |= level > levels[resource];
        levels[resource] = level;
    }
    has_raised
}

/// Pays one bill. What it asks of a shield directly comes first; the shield absorbs with what is left.
fn pay(stocks: &[Stock], bill: impl Iterator<Item = (usize, u32)> + Clone, levels: &mut [u32]) -> Result<(), Fault> {
    let unshielded = bill.clone().filter(|&(resource, _)| stocks[resource].shield.is_none());
    let shielded = bill.filter(|&(resource, _)| stocks[resource].shield.is_some());
    for (resource, mut amount) in unshielded.chain(shielded) {
        if let Some(shield) = stocks[resource].shield {
            let absorbed = amount.min(levels[shield] - stocks[shield].min);
            levels[shield] -= absorbed;
            amount -= absorbed;
        }
        require(amount <= levels[resource] - stocks[resource].min, Fault::Short { resource })?;
        levels[resource] -= amount;
    }
    Ok(())
}

#[inline]
fn require(holds: bool, fault: Fault) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(fault) }
}
