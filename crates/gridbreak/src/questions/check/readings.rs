//! The ways to explain a list of cells as moves. There are several only where jumps overlap other moves.

use crate::base::cell::Cell;
use crate::base::cost::{Cost, MAX_TICKS};
use crate::query::task::Task;
use crate::route::action::Action;
use crate::route::walker::{Fault, LegalStep, Walker};
use crate::rules::moves::{Gait, MoveId, WAIT};

/// One way to explain the steps so far.
#[derive(Clone)]
struct Reading {
    cost: u64,
    levels: Vec<u32>,
    /// Its last move, as an index into `Readings::links`.
    last_link: Option<usize>,
}

/// A move, and the link of the move before it.
struct Link {
    via: MoveId,
    previous: Option<usize>,
}

/// A reading with one more step, before it is known whether another beats it.
struct Extension {
    reading: Reading,
    via: MoveId,
    step: LegalStep,
}

/// The readings of the steps so far that no other beats, cheapest first.
pub(super) struct Readings<'a> {
    task: &'a Task<'a>,
    walker: Walker<'a>,
    current: Vec<Reading>,
    links: Vec<Link>,
}

impl<'a> Readings<'a> {
    pub(super) fn new(task: &'a Task<'a>) -> Self {
        let (walker, levels) = Walker::start(task);
        Self { task, walker, current: vec![Reading { cost: 0, levels, last_link: None }], links: Vec::new() }
    }

    pub(super) fn count(&self) -> usize {
        self.current.len()
    }

    pub(super) fn cell(&self) -> Cell {
        self.walker.cell
    }

    /// Takes one more step, or says why no reading allows it.
    pub(super) fn extend(&mut self, to: Cell, action: Option<Action>) -> Result<(), String> {
        let mut extensions = self.extensions(to, action)?;
        extensions.sort_by_key(|extension| extension.reading.cost);
        extensions.retain(|extension| extension.reading.cost <= self.task.max_cost);
        let Some(cheapest) = extensions.first() else {
            let limit = if self.task.max_cost == MAX_TICKS { "the largest total" } else { "the max cost" };
            return Err(format!("the cost passes {limit} of {}", Cost(self.task.max_cost)));
        };
        self.walker.advance(cheapest.step);
        self.current.clear();
        for Extension { mut reading, via, .. } in extensions {
            let is_beaten = self.current.iter().any(|cheaper| holds_as_much(&cheaper.levels, &reading.levels));
            if !is_beaten {
                self.links.push(Link { via, previous: reading.last_link });
                reading.last_link = Some(self.links.len() - 1);
                self.current.push(reading);
            }
        }
        Ok(())
    }

    /// Keeps the readings that may end here, or says why none may.
    pub(super) fn finish(&mut self) -> Result<(), String> {
        let task = self.task;
        if task.goals.is_empty() {
            return Ok(());
        }
        if !task.is_goal(task.world.grid.index(self.walker.cell)) {
            return Err("the route ends here, which is not a goal".to_owned());
        }
        for (resource, amount) in task.goal_needs.iter() {
            self.current.retain(|reading| reading.levels[resource] >= amount);
            if self.current.is_empty() {
                return Err(format!("the goal needs {amount} of {:?}", task.world.resources()[resource]));
            }
        }
        Ok(())
    }

    pub(super) fn cheapest_moves(&self) -> Vec<MoveId> {
        let mut moves = Vec::new();
        let mut link = self.current[0].last_link;
        while let Some(at) = link {
            moves.push(self.links[at].via);
            link = self.links[at].previous;
        }
        moves.reverse();
        moves
    }

    fn extensions(&self, to: Cell, action: Option<Action>) -> Result<Vec<Extension>, String> {
        let mut extensions = Vec::new();
        let mut first_fault = None;
        for via in self.moves_to(to, action) {
            for mut reading in self.current.iter().cloned() {
                match self.walker.try_step(via, &mut reading.levels) {
                    Ok(step) => {
                        reading.cost = reading.cost.saturating_add(step.cost);
                        extensions.push(Extension { reading, via, step });
                    }
                    Err(fault) => first_fault = first_fault.or(Some(fault)),
                }
            }
        }
        if !extensions.is_empty() {
            return Ok(extensions);
        }
        Err(match first_fault {
            Some(fault) => self.explain(fault, to),
            None if !self.task.world.grid.contains(to) => self.explain(Fault::OffMap, to),
            None => format!("no {} leads here from {}", action.unwrap_or(Action::Move), self.walker.cell),
        })
    }

    /// The moves that lead to a cell, legal or not, and that are the `action` if one is given.
    fn moves_to(&self, to: Cell, action: Option<Action>) -> Vec<MoveId> {
        let from = self.walker.cell;
        let fits = |candidate: Action| action.is_none_or(|action| action == candidate);
        let mut moves = Vec::new();
        if from == to && fits(Action::Wait) {
            moves.push(WAIT);
        }
        for (via, step) in (0..).zip(&self.task.world.model.moves) {
            let its_action = if step.gait == Gait::Jump { Action::Jump } else { Action::Move };
            if from.shifted(step.rows, step.cols) == to && fits(its_action) {
                moves.push(via);
            }
        }
        moves
    }

    fn explain(&self, fault: Fault, to: Cell) -> String {
        let world = self.task.world;
        let tile = world.grid.tile(to).unwrap_or_default();
        match fault {
            Fault::OffMap => "the cell is outside the map".to_owned(),
            Fault::Blocked => format!("the tile {tile:?} is blocked"),
            Fault::Avoided => "the query avoids this cell".to_owned(),
            Fault::Corner => format!("the diagonal from {} cuts a solid corner", self.walker.cell),
            Fault::NoWaiting => "the rules do not allow waiting".to_owned(),
            Fault::Phase => {
                let phase = world.model.names.phases.get(self.walker.phase).map_or("", String::as_str);
                format!("the tile {tile:?} cannot be entered during {phase:?}")
            }
            Fault::Needs { resource, amount } => {
                format!("the tile {tile:?} needs {amount} of {:?}", world.resources()[resource])
            }
            Fault::Short { resource } => {
                format!("there is not enough of {:?} to enter the tile {tile:?}", world.resources()[resource])
            }
        }
    }
}

fn holds_as_much(levels: &[u32], others: &[u32]) -> bool {
    levels.iter().zip(others).all(|(level, other)| level >= other)
}
