//! The ways to explain a list of cells as steps.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::claim::Claim;
use super::reasons;
use crate::base::cell::Cell;
use crate::base::cost::{Cost, MAX_TICKS};
use crate::query::task::Task;
use crate::route::action::Action;
use crate::route::itinerary::Itinerary;
use crate::route::terrain::{Barrier, target_of};
use crate::route::walker::{Choice, Fault, LegalStep, Traveler, Walker};
use crate::rules::moves::{Gait, MoveId, PORTAL, START, WAIT};

/// One way to explain the steps so far.
#[derive(Clone)]
struct Reading {
    cost: u64,
    traveler: Traveler,
    /// Its last step, as an index into `Readings::trail`.
    last: usize,
}

impl Reading {
    /// Lower is more likely to go on at the least cost: the cheapest, the richest, and with the most left lying.
    fn rank(&self) -> (u64, Reverse<u64>, usize) {
        let wealth = self.traveler.levels.iter().copied().map(u64::from).sum();
        (self.cost, Reverse(wealth), self.traveler.chosen.len())
    }
}

/// A step of a reading, and the one before it. The start has none.
struct TrailStep {
    via: MoveId,
    to: u32,
    takes: bool,
    previous: Option<usize>,
}

/// A reading with one more step, before it is known whether another beats it.
struct Extension {
    reading: Reading,
    choice: Choice,
    step: LegalStep,
}

/// Why no reading goes on.
pub(super) struct Refusal {
    pub reason: String,
    /// Other choices of pickups might have gone on.
    is_about_pickups: bool,
}

impl From<String> for Refusal {
    fn from(reason: String) -> Self {
        Self { reason, is_about_pickups: false }
    }
}

/// The readings of the steps so far that no other beats, cheapest first. If they are many, the richest are kept.
pub(super) struct Readings<'a> {
    task: &'a Task<'a>,
    walker: Walker<'a>,
    current: Vec<Reading>,
    trail: Vec<TrailStep>,
    /// For each optional pickup, the last step on its cell. After that, it no longer matters whether it is there.
    last_visits: FxHashMap<u32, usize>,
    most_kept: usize,
    has_dropped_some: bool,
    /// Some step could be more than one move or leap. Until then, readings differ in their pickups alone.
    has_overlapping_steps: bool,
}

impl<'a> Readings<'a> {
    /// The readings of the first claim, which is on the start.
    pub(super) fn new(task: &'a Task<'a>, claims: &[Claim], most_kept: usize) -> Self {
        let walker = Walker::new(task, task.start);
        let mut readings = Self {
            task,
            walker,
            current: Vec::new(),
            trail: Vec::new(),
            last_visits: FxHashMap::default(),
            most_kept,
            has_dropped_some: false,
            has_overlapping_steps: false,
        };
        for (number, claim) in claims.iter().enumerate() {
            if let Some(index) = readings.optional_pickup_on(claim.cell) {
                readings.last_visits.insert(index, number);
            }
        }
        for &takes in readings.ways_to_pick_up(&claims[0]) {
            let (traveler, _) = readings.walker.first_traveler(takes);
            let step = TrailStep { via: START, to: task.start, takes, previous: None };
            readings.add(0, Reading { cost: 0, traveler, last: 0 }, step);
        }
        readings
    }

    pub(super) fn has_dropped_some(&self) -> bool {
        self.has_dropped_some
    }

    pub(super) fn has_kept_the_cheapest(&self) -> bool {
        !self.has_dropped_some || !self.has_overlapping_steps
    }

    /// Whether the readings that were dropped would have been refused too.
    pub(super) fn holds_for_all(&self, refusal: &Refusal) -> bool {
        !self.has_dropped_some || (!self.has_overlapping_steps && !refusal.is_about_pickups)
    }

    /// Takes the step with this number, or says why no reading allows it.
    pub(super) fn extend(&mut self, number: usize, claim: &Claim) -> Result<(), Refusal> {
        let world = self.task.world;
        if !world.grid.contains(claim.cell) {
            return Err(reasons::of_step(world, &self.walker, claim.cell, Fault::Map(Barrier::OffMap)).into());
        }
        let choices = self.choices(claim);
        self.has_overlapping_steps |= choices.iter().any(|choice| choice.via != choices[0].via);
        let mut extensions = self.extensions(claim, &choices)?;
        extensions.sort_by_key(|extension| extension.reading.rank());
        extensions.retain(|extension| extension.reading.cost <= self.task.max_cost);
        let Some(cheapest) = extensions.first() else {
            let limit = if self.task.max_cost == MAX_TICKS { "the largest total" } else { "the max cost" };
            return Err(format!("the cost passes {limit} of {}", Cost(self.task.max_cost)).into());
        };
        self.walker.advance(cheapest.step);
        self.current.clear();
        for Extension { reading, choice, .. } in extensions {
            let step =
                TrailStep { via: choice.via, to: choice.exit, takes: choice.takes, previous: Some(reading.last) };
            self.add(number, reading, step);
        }
        Ok(())
    }

    /// Adds a reading that is no cheaper than the current ones, unless one of them beats it.
    fn add(&mut self, number: usize, mut reading: Reading, step: TrailStep) {
        if self.last_visits.get(&step.to) == Some(&number) {
            reading.traveler.chosen.remove(&step.to);
        }
        let has_course = self.task.world.model.has_course;
        if self.current.iter().any(|other| beats(other, &reading, has_course)) {
            return;
        }
        self.current.retain(|other| !beats(&reading, other, has_course));
        if self.current.len() == self.most_kept {
            self.has_dropped_some = true;
            return;
        }
        reading.last = self.trail.len();
        self.trail.push(step);
        self.current.push(reading);
    }

    /// Keeps the readings that may end here, or says why none may.
    pub(super) fn finish(&mut self) -> Result<(), Refusal> {
        let Task { world, goals, vias, goal_needs, .. } = self.task;
        let walker = &self.walker;
        if !goals.is_empty() && !self.task.is_goal(world.grid.index(walker.cell)) {
            return Err("the route ends here, which is not a goal".to_owned().into());
        }
        if let Some(&via) = vias.get(walker.vias_passed) {
            return Err(format!("the route ends before it has passed the via cell {}", world.grid.cell(via)).into());
        }
        let first_fault = walker.check_stop(&self.current[0].traveler).err();
        self.current.retain(|reading| walker.check_stop(&reading.traveler).is_ok());
        if let Some(fault) = first_fault.filter(|_| self.current.is_empty()) {
            return Err(
                format!("the route cannot end here: {}", reasons::of_step(world, walker, walker.cell, fault)).into()
            );
        }
        for (resource, amount) in goal_needs.iter().filter(|_| !goals.is_empty()) {
            self.current.retain(|reading| reading.traveler.levels[resource] >= amount);
            if self.current.is_empty() {
                let reason = format!("the goal needs {amount} of {:?}", world.resources()[resource]);
                return Err(Refusal { reason, is_about_pickups: true });
            }
        }
        Ok(())
    }

    pub(super) fn cheapest(&self) -> Itinerary {
        let last = &self.trail[self.current[0].last];
        let backward: Vec<&TrailStep> =
            std::iter::successors(Some(last), |step| Some(&self.trail[step.previous?])).collect();
        let mut itinerary = Itinerary::default();
        for step in backward.into_iter().rev() {
            if step.via == START {
                itinerary = Itinerary::starting(self.task, step.to, step.takes);
            } else {
                itinerary.push(self.task, step.via, step.to, step.takes);
            }
        }
        itinerary
    }

    fn extensions(&self, claim: &Claim, choices: &[Choice]) -> Result<Vec<Extension>, Refusal> {
        let world = self.task.world;
        let mut extensions = Vec::new();
        let mut faults = Vec::new();
        for &choice in choices {
            for mut reading in self.current.iter().cloned() {
                match self.walker.try_step(choice, &mut reading.traveler) {
                    Ok(step) => {
                        reading.cost = reading.cost.saturating_add(step.cost);
                        extensions.push(Extension { reading, choice, step });
                    }
                    Err(fault) => faults.push(fault),
                }
            }
        }
        if !extensions.is_empty() {
            return Ok(extensions);
        }
        let reason = match faults.first() {
            Some(&fault) => reasons::of_step(world, &self.walker, claim.cell, fault),
            None => format!("no {} leads here from {}", claim.action.unwrap_or(Action::Move), self.walker.cell),
        };
        Err(Refusal { reason, is_about_pickups: faults.iter().any(is_about_pickups) })
    }

    /// The steps that fit a claim on the map, legal or not.
    fn choices(&self, claim: &Claim) -> Vec<Choice> {
        let exit = self.task.world.grid.index(claim.cell);
        let mut choices = Vec::new();
        for (via, action) in self.steps_to(claim.cell) {
            if claim.action.is_none_or(|claimed| claimed == action) {
                let ways = if via == WAIT { &[false] } else { self.ways_to_pick_up(claim) };
                choices.extend(ways.iter().map(|&takes| Choice { via, exit, takes }));
            }
        }
        choices
    }

    fn steps_to(&self, to: Cell) -> Vec<(MoveId, Action)> {
        let world = self.task.world;
        let from = self.walker.cell;
        if from == to {
            return vec![(WAIT, Action::Wait)];
        }
        let mut steps = Vec::new();
        for (via, step) in (0..).zip(&world.model.movement.moves) {
            if target_of(world, from, step) == to {
                steps.push((via, if step.gait == Gait::Jump { Action::Jump } else { Action::Move }));
            }
        }
        let here = world.grid.index(from);
        let there = world.grid.index(to);
        let links = world.links.leaving(here).iter().filter(|hop| hop.to == there);
        steps.extend(links.map(|hop| (hop.via, Action::Link)));
        if world.rule(here).portal.is_some() && world.kind(here) == world.kind(there) {
            steps.push((PORTAL, Action::Link));
        }
        steps
    }

    fn optional_pickup_on(&self, cell: Cell) -> Option<u32> {
        let world = self.task.world;
        let index = world.grid.contains(cell).then(|| world.grid.index(cell))?;
        world.rule(index).optional.then_some(index)
    }

    /// Whether arriving on the claim's cell may leave an optional pickup, may take it, or either.
    fn ways_to_pick_up(&self, claim: &Claim) -> &'static [bool] {
        match claim.picked_up {
            _ if self.optional_pickup_on(claim.cell).is_none() => &[false],
            Some(true) => &[true],
            Some(false) => &[false],
            None => &[false, true],
        }
    }
}

fn is_about_pickups(fault: &Fault) -> bool {
    matches!(fault, Fault::Needs { .. } | Fault::LeapNeeds { .. } | Fault::Short { .. } | Fault::AlreadyTaken)
}

fn beats(one: &Reading, other: &Reading, has_course: bool) -> bool {
    let better = &one.traveler;
    let worse = &other.traveler;
    let has_same_course = !has_course || (better.heading == worse.heading && better.run == worse.run);
    let holds_as_much = better.levels.iter().zip(&worse.levels).all(|(level, other)| level >= other);
    one.cost <= other.cost && has_same_course && holds_as_much && better.chosen.is_subset(&worse.chosen)
}
