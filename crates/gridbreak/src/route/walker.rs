//! The rules of one step, applied literally and in the order that the manual gives.
//!
//! This shares no step logic with the step model or the engines, so replaying their moves checks them.

use rustc_hash::FxHashSet;

use super::marks::{JUMPED, LINKED, Marks, OPENED, OPTIONAL, PAID, PICKED_UP, TOOK};
use super::purse::{pay, pick_up};
use super::terrain::{Barrier, check_between, check_footing, require, slide_goes_on, target_of};
use crate::base::cell::Cell;
use crate::base::cost::scale;
use crate::base::direction::Direction;
use crate::query::state::Bearing;
use crate::query::task::Task;
use crate::query::timetable::Timetable;
use crate::rules::amounts::Amounts;
use crate::rules::model::{Switches, TileRule};
use crate::rules::moves::{FIRST_LINK, Gait, Move, MoveId, PORTAL, WAIT};

/// Why a step is illegal.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    Map(Barrier),
    NoSuchLeap,
    Avoided,
    Closed,
    Phase,
    Switch { switch: usize },
    NoWaiting,
    WaitOutOfPhase,
    Sliding(Direction),
    SharpTurn,
    ShortRun { min_run: u16 },
    LongRun { max_run: u16 },
    Needs { resource: usize, amount: u32 },
    LeapNeeds { resource: usize, amount: u32 },
    Short { resource: usize },
    AlreadyTaken,
}

/// A step to try.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub via: MoveId,
    /// Where a leap through a portal comes out.
    pub exit: u32,
    /// Whether to take an optional pickup, if the cell has one.
    pub takes: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct LegalStep {
    pub to: Cell,
    pub cost: u64,
    pub marks: Marks,
}

/// The part of the state that depends on how each cell was reached. It means nothing after a fault.
#[derive(Clone)]
pub(crate) struct Traveler {
    pub levels: Vec<u32>,
    pub heading: Option<Direction>,
    pub run: u32,
    /// The optional pickups that it has taken.
    pub chosen: FxHashSet<u32>,
}

/// The part of the state that depends only on the cells visited.
pub(crate) struct Walker<'a> {
    task: &'a Task<'a>,
    timetable: Option<Timetable<'a>>,
    pub cell: Cell,
    pub phase: usize,
    pub steps: u32,
    pub taken: FxHashSet<u32>,
    pub opened: FxHashSet<u32>,
    pub vias_passed: usize,
    switches: Switches,
}

impl<'a> Walker<'a> {
    /// A walker on `start`, before any pickup there.
    pub(crate) fn new(task: &'a Task<'a>, start: u32) -> Self {
        let mut walker = Self {
            task,
            timetable: Timetable::of(task),
            cell: task.world.grid.cell(start),
            phase: task.phase,
            steps: task.steps,
            taken: task.taken.clone(),
            opened: task.opened.clone(),
            vias_passed: 0,
            switches: task.bearing.switches,
        };
        walker.pass_vias(start);
        let rule = task.world.rule(start);
        if task.picks_up_start && rule.once && !rule.optional {
            walker.taken.insert(start);
        }
        walker
    }

    /// The traveler on the start, after its pickups, and the marks of the start.
    pub(crate) fn first_traveler(&self, takes: bool) -> (Traveler, Marks) {
        let Task { world, brought, bearing, picks_up_start, .. } = self.task;
        let Bearing { heading, run, .. } = *bearing;
        let mut traveler = Traveler { levels: brought.clone(), heading, run, chosen: FxHashSet::default() };
        let start = world.grid.index(self.cell);
        let rule = world.rule(start);
        let mut marks = if rule.optional { OPTIONAL } else { 0 };
        if *picks_up_start && (takes || !rule.optional) {
            let has_raised = pick_up(&world.model.resources, rule, &mut traveler.levels);
            if rule.optional {
                traveler.chosen.insert(start);
            }
            if has_raised || rule.optional {
                marks |= PICKED_UP;
            }
        }
        (traveler, marks)
    }

    pub(crate) fn bearing(&self, traveler: &Traveler) -> Bearing {
        let has_course = self.task.world.model.has_course;
        Bearing {
            heading: traveler.heading.filter(|_| has_course),
            run: if has_course { traveler.run } else { 0 },
            switches: self.switches,
            vias_passed: self.vias_passed as u32,
        }
    }

    /// The step that a choice stands for, and where it leads. `None` for a wait.
    #[inline(always)]
    pub(crate) fn resolve(&self, via: MoveId, exit: u32) -> Result<Option<(&'a Move, Cell)>, Fault> {
        let world = self.task.world;
        let here = world.grid.index(self.cell);
        match via {
            WAIT => Ok(None),
            PORTAL => {
                let portal = world.rule(here).portal.as_deref().ok_or(Fault::NoSuchLeap)?;
                require(exit != here && world.kind(exit) == world.kind(here), Fault::NoSuchLeap)?;
                Ok(Some((portal, world.grid.cell(exit))))
            }
            FIRST_LINK.. => {
                let hop = world.links.hop(here, via).ok_or(Fault::NoSuchLeap)?;
                Ok(Some((&world.model.links[hop.link as usize].step, world.grid.cell(hop.to))))
            }
            _ => {
                let step = &world.model.movement.moves[usize::from(via)];
                Ok(Some((step, target_of(world, self.cell, step))))
            }
        }
    }

    /// Applies a step to the traveler.
    #[inline(always)]
    pub(crate) fn try_step(&self, choice: Choice, traveler: &mut Traveler) -> Result<LegalStep, Fault> {
        let resolved = self.resolve(choice.via, choice.exit)?;
        if let Some(direction) = self.sliding_direction(traveler) {
            let goes_on = resolved.is_some_and(|(step, _)| step.direction == Some(direction));
            require(goes_on, Fault::Sliding(direction))?;
        }
        let legal = match resolved {
            Some((step, to)) => self.try_move(step, to, choice.takes, traveler)?,
            None => self.try_wait()?,
        };
        if let Some(timetable) = &self.timetable {
            let is_closed = timetable.is_closed(self.task.world.grid.index(legal.to), self.steps.saturating_add(1));
            require(!is_closed, Fault::Closed)?;
        }
        Ok(legal)
    }

    /// Says why the route cannot end here, if it cannot.
    pub(crate) fn check_stop(&self, traveler: &Traveler) -> Result<(), Fault> {
        if let Some(direction) = self.sliding_direction(traveler) {
            return Err(Fault::Sliding(direction));
        }
        self.check_run_is_over(traveler)
    }

    fn check_run_is_over(&self, traveler: &Traveler) -> Result<(), Fault> {
        let Some(turns) = &self.task.world.model.movement.turns else { return Ok(()) };
        require(!(1..turns.min_run.into()).contains(&traveler.run), Fault::ShortRun { min_run: turns.min_run })
    }

    #[inline(always)]
    fn sliding_direction(&self, traveler: &Traveler) -> Option<Direction> {
        let world = self.task.world;
        if !world.model.has_course || traveler.run == 0 || !world.rule(world.grid.index(self.cell)).slippery {
            return None;
        }
        let step = world.model.movement.moves.iter().find(|step| step.direction == traveler.heading)?;
        traveler.heading.filter(|_| slide_goes_on(world, self.cell, step))
    }

    fn try_wait(&self) -> Result<LegalStep, Fault> {
        let world = self.task.world;
        let cost = world.model.movement.wait.ok_or(Fault::NoWaiting)?;
        let index = world.grid.index(self.cell);
        let rule = world.rule(index);
        let is_bound = rule.during_waits && !self.opened.contains(&index);
        require(!is_bound || rule.allows(self.phase), Fault::WaitOutOfPhase)?;
        Ok(LegalStep { to: self.cell, cost, marks: if rule.optional { OPTIONAL } else { 0 } })
    }

    #[inline(always)]
    fn try_move(&self, step: &Move, to: Cell, takes: bool, traveler: &mut Traveler) -> Result<LegalStep, Fault> {
        let world = self.task.world;
        let index = check_footing(world, to).map_err(Fault::Map)?;
        require(!self.task.avoids(index), Fault::Avoided)?;
        check_between(world, self.cell, to, step).map_err(Fault::Map)?;
        let (turn_cost, turn_spend) = self.steer(step, traveler)?;
        for (resource, amount) in step.needs.iter() {
            require(traveler.levels[resource] >= amount, Fault::LeapNeeds { resource, amount })?;
        }

        let rule = world.rule(index);
        let is_open = rule.stays_open && self.opened.contains(&index);
        if !is_open {
            self.check_gate(rule, &traveler.levels)?;
        }
        if !step.spend.is_empty() || !turn_spend.is_empty() {
            self.pay(step.spend.iter().chain(turn_spend.iter()), traveler)?;
        }
        let mut marks = if rule.is_pickup() { self.pick_up(index, takes, traveler)? } else { 0 };
        if !is_open {
            marks |= self.pay_toll(rule, index, traveler)?;
        }
        marks |= match step.gait {
            Gait::Straight | Gait::Diagonal => 0,
            Gait::Jump => JUMPED,
            Gait::Link => LINKED,
        };
        Ok(LegalStep { to, cost: self.cost_of(step, rule, index).saturating_add(turn_cost), marks })
    }

    /// Updates the heading and the run, and returns what the turn costs and spends.
    #[inline(always)]
    fn steer(&self, step: &Move, traveler: &mut Traveler) -> Result<(u64, &'a Amounts), Fault> {
        static NOTHING: Amounts = Amounts::NONE;
        let goes_straight_on = step.direction == traveler.heading;
        let mut price = (0, &NOTHING);
        if let Some(turns) = &self.task.world.model.movement.turns
            && let Some((old, new)) = traveler.heading.zip(step.direction)
        {
            if !goes_straight_on {
                self.check_run_is_over(traveler)?;
                price = (turns.costs[old as usize][new as usize].ok_or(Fault::SharpTurn)?, &turns.spend);
            } else if let Some(max_run) = turns.max_run {
                require(traveler.run < max_run.into(), Fault::LongRun { max_run })?;
            }
        }
        traveler.heading = step.direction;
        traveler.run = match step.direction {
            None => 0,
            Some(_) if goes_straight_on => traveler.run.saturating_add(1),
            Some(_) => 1,
        };
        Ok(price)
    }

    #[inline(always)]
    fn check_gate(&self, rule: &TileRule, levels: &[u32]) -> Result<(), Fault> {
        require(rule.allows(self.phase), Fault::Phase)?;
        for (resource, amount) in rule.needs.iter() {
            require(levels[resource] >= amount, Fault::Needs { resource, amount })?;
        }
        let unmet = rule.when.unmet(self.switches);
        require(unmet == 0, Fault::Switch { switch: unmet.trailing_zeros() as usize })
    }

    fn pick_up(&self, index: u32, takes: bool, traveler: &mut Traveler) -> Result<Marks, Fault> {
        let world = self.task.world;
        let rule = world.rule(index);
        let is_there = !self.taken.contains(&index) && !traveler.chosen.contains(&index);
        if rule.optional && !takes {
            return Ok(OPTIONAL);
        }
        if !is_there {
            return if rule.optional { Err(Fault::AlreadyTaken) } else { Ok(0) };
        }
        let has_raised = pick_up(&world.model.resources, rule, &mut traveler.levels);
        if rule.optional {
            traveler.chosen.insert(index);
            return Ok(OPTIONAL | PICKED_UP | TOOK);
        }
        let mut marks = if has_raised { PICKED_UP } else { 0 };
        if rule.once {
            marks |= TOOK;
        }
        Ok(marks)
    }

    /// Pays for a cell that is not open.
    #[inline(always)]
    fn pay_toll(&self, rule: &TileRule, index: u32, traveler: &mut Traveler) -> Result<Marks, Fault> {
        let world = self.task.world;
        let mut marks = if rule.stays_open { OPENED } else { 0 };
        if !rule.spend.is_empty() || !world.spend_layers.is_empty() {
            let toll = world.toll(rule, index);
            if toll.clone().any(|(_, amount)| amount > 0) {
                marks |= PAID;
            }
            self.pay(toll, traveler)?;
        }
        Ok(marks)
    }

    fn pay(&self, bill: impl Iterator<Item = (usize, u32)> + Clone, traveler: &mut Traveler) -> Result<(), Fault> {
        pay(&self.task.world.model.resources, bill, &mut traveler.levels).map_err(|resource| Fault::Short { resource })
    }

    /// The cost of a step onto the cell `to`, which has the tile `rule`, turns aside.
    #[inline(always)]
    fn cost_of(&self, step: &Move, rule: &TileRule, to: u32) -> u64 {
        let world = self.task.world;
        let movement = &world.model.movement;
        let from = world.grid.index(self.cell);
        let is_ordinary = step.direction.is_some();
        let mut factor = world.factor(rule, to);
        if is_ordinary && movement.average_cost {
            factor = factor.midpoint(world.factor(world.rule(from), from));
        }
        let Some(climb) = movement.climb.filter(|_| is_ordinary) else { return step.cost(factor) };
        let rise = world.height(to) - world.height(from);
        let cost_per_unit = if rise > 0 { climb.cost_up } else { climb.cost_down };
        step.cost(factor).saturating_add(scale(rise.unsigned_abs() as f64, cost_per_unit))
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self, step: LegalStep) {
        let world = self.task.world;
        let index = world.grid.index(step.to);
        if step.marks & (TOOK | OPTIONAL) == TOOK {
            self.taken.insert(index);
        }
        if step.marks & OPENED != 0 {
            self.opened.insert(index);
        }
        if !world.model.names.switches.is_empty() && step.to != self.cell {
            self.switches ^= world.rule(index).toggle;
        }
        self.pass_vias(index);
        self.cell = step.to;
        self.steps = self.steps.saturating_add(1);
        self.phase += 1;
        if self.phase == world.model.names.period() {
            self.phase = 0;
        }
    }

    #[inline(always)]
    fn pass_vias(&mut self, index: u32) {
        while self.task.vias.get(self.vias_passed) == Some(&index) {
            self.vias_passed += 1;
        }
    }
}
