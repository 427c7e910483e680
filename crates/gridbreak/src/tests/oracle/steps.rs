//! A whole state, and every step out of it.

use std::collections::BTreeSet;

use super::terrain::{compass, cost_factor, fits, halves, is_solid, rise, shifted, way};
use crate::tests::scene::{Amounts, HEALTH, Kind, RESOURCES, SHIELD, SWITCHES, Scene, Toll, UNIT};
use crate::{Cell, Grid};

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub cell: Cell,
    phase: usize,
    levels: Amounts,
    taken: BTreeSet<Cell>,
    opened: BTreeSet<Cell>,
    switches: [bool; SWITCHES.len()],
    /// A position in the compass.
    heading: Option<usize>,
    run: u32,
    steps: u32,
    vias_passed: usize,
}

type Steps = Vec<(u64, State)>;

fn holds(levels: Amounts, needs: Amounts) -> bool {
    levels.iter().zip(needs).all(|(&level, need)| level >= need)
}

fn sum(first: Amounts, second: Amounts) -> Amounts {
    std::array::from_fn(|resource| first[resource] + second[resource])
}

fn ticks(cost: f64, factor: f64) -> u64 {
    (cost * UNIT as f64 * factor).round() as u64
}

/// Beyond this step, no cell opens or closes.
fn last_change(scene: &Scene) -> u32 {
    let closures = scene.closed.iter().map(|closed| closed.until.unwrap_or(closed.from));
    let closing_steps = scene.closing_steps.iter().flatten().copied().filter(|&step| step != Grid::NEVER);
    closures.chain(closing_steps).max().unwrap_or(0)
}

fn is_closed(scene: &Scene, cell: Cell, step: u32) -> bool {
    let mut closures = scene.closed.iter().filter(|closed| closed.cell == cell);
    closures.any(|closed| closed.from <= step && closed.until.is_none_or(|until| step < until))
        || scene.closing_steps.as_ref().is_some_and(|steps| steps[scene.index(cell)] <= step)
}

/// Where jumps, links and portals lead from `here`.
fn leaps(scene: &Scene, here: Cell) -> Vec<(Cell, Toll)> {
    let mut leaps = Vec::new();
    if let Some(jump) = &scene.jump {
        let toll = Toll { cost: jump.cost, spend: jump.spend, ..Toll::default() };
        leaps.extend(jump.offsets.iter().map(|&offset| (shifted(here, offset), toll)));
    }
    for stairs in &scene.stairs {
        if stairs.from == here {
            leaps.push((stairs.to, stairs.toll));
        }
        if stairs.to == here && stairs.both_ways {
            leaps.push((stairs.from, stairs.toll));
        }
    }
    if let Some(toll) = scene.kind_at(here).unwrap().portal {
        let others = scene.cells().filter(|&cell| cell != here && scene.symbol_at(cell) == scene.symbol_at(here));
        leaps.extend(others.map(|cell| (cell, toll)));
    }
    leaps
}

impl State {
    /// One state, or two on an optional pickup.
    pub fn firsts(scene: &Scene) -> Vec<Self> {
        let mut first = Self {
            cell: scene.start(),
            phase: 0,
            levels: scene.held,
            taken: BTreeSet::new(),
            opened: BTreeSet::new(),
            switches: scene.switches.unwrap_or_default(),
            heading: compass(scene).iter().position(|&direction| Some(direction) == scene.facing),
            run: 0,
            steps: 0,
            vias_passed: 0,
        };
        first.pass_vias(scene);
        first.pick_up(scene)
    }

    pub fn may_stop(&self, scene: &Scene) -> bool {
        self.slide(scene).is_none() && !self.is_in_short_run(scene)
    }

    pub fn may_finish(&self, scene: &Scene) -> bool {
        let has_arrived = scene.goals.contains(&self.cell) && self.vias_passed == scene.vias.len();
        has_arrived && self.may_stop(scene) && holds(self.levels, scene.goal_needs)
    }

    pub fn steps(&self, scene: &Scene) -> Steps {
        let number = self.steps + 1;
        let mut steps = self.untimed_steps(scene);
        steps.retain(|(_, next)| !is_closed(scene, next.cell, number));
        for (_, next) in &mut steps {
            next.phase = (self.phase + 1) % scene.phases.max(1);
            next.steps = number.min(last_change(scene));
            next.pass_vias(scene);
        }
        steps
    }

    fn untimed_steps(&self, scene: &Scene) -> Steps {
        if let Some(heading) = self.slide(scene) {
            return self.walk(scene, heading).unwrap_or_default();
        }
        let mut steps = Steps::new();
        let kind = scene.kind_at(self.cell).unwrap();
        let is_caught = kind.during_waits && !self.opened.contains(&self.cell) && !self.is_in_time(kind);
        if let Some(cost) = scene.wait.filter(|_| !is_caught) {
            steps.push((ticks(cost, 1.0), self.clone()));
        }
        for heading in 0..compass(scene).len() {
            steps.extend(self.walk(scene, heading).unwrap_or_default());
        }
        for (cell, toll) in leaps(scene, self.cell).into_iter().filter(|(_, toll)| holds(self.levels, toll.needs)) {
            for next in self.enter(scene, cell, toll.spend) {
                steps.push((ticks(toll.cost, cost_factor(scene, cell)), Self { heading: None, run: 0, ..next }));
            }
        }
        steps
    }

    /// The heading in which ice carries the traveler on.
    fn slide(&self, scene: &Scene) -> Option<usize> {
        let heading = self.heading.filter(|_| self.run > 0 && scene.kind_at(self.cell).unwrap().slippery)?;
        let ahead = way(scene, self.cell, compass(scene)[heading])?;
        (!is_solid(scene, ahead)).then_some(heading)
    }

    fn is_in_short_run(&self, scene: &Scene) -> bool {
        scene.steering.as_ref().is_some_and(|steering| (1..steering.min_run).contains(&self.run))
    }

    fn is_in_time(&self, kind: &Kind) -> bool {
        kind.during.as_ref().is_none_or(|during| during.contains(&self.phase))
    }

    fn walk(&self, scene: &Scene, heading: usize) -> Option<Steps> {
        let direction = compass(scene)[heading];
        let cell = way(scene, self.cell, direction)?;
        let (base, fare) = match halves(scene, direction) {
            Some(_) => (scene.diagonal?.cost, scene.diagonal_fare.unwrap_or(scene.fare)),
            None => (scene.straight, scene.fare),
        };
        let (turn_cost, turn_fare, run) = self.steer(scene, heading)?;
        let mut factor = cost_factor(scene, cell);
        if scene.average_cost {
            factor = factor.midpoint(cost_factor(scene, self.cell));
        }
        let rise = rise(scene, self.cell, cell);
        let climb_cost = scene.slope.map_or(0.0, |slope| (rise * slope.cost_up).max(-rise * slope.cost_down));
        let cost = ticks(base, factor) + ticks(turn_cost + climb_cost, 1.0);

        let is_remembered = scene.steering.is_some() || scene.kind_at(cell)?.slippery;
        let (heading, run) = if is_remembered { (Some(heading), run) } else { (None, 0) };
        let entered = self.enter(scene, cell, sum(fare, turn_fare));
        Some(entered.into_iter().map(|next| (cost, Self { heading, run, ..next })).collect())
    }

    /// What moving toward `heading` costs and spends extra, and the run after it.
    fn steer(&self, scene: &Scene, heading: usize) -> Option<(f64, Amounts, u32)> {
        let (Some(steering), Some(before)) = (&scene.steering, self.heading) else {
            return Some((0.0, Amounts::default(), 1));
        };
        if heading == before {
            let run = self.run + 1;
            return match steering.max_run {
                Some(most) => (run <= most).then_some((0.0, Amounts::default(), run)),
                None => Some((0.0, Amounts::default(), run.min(steering.min_run))),
            };
        }
        let apart = heading.abs_diff(before);
        let notches = apart.min(compass(scene).len() - apart);
        let cost = *steering.costs.get(notches - 1)?;
        (!self.is_in_short_run(scene)).then_some((cost, steering.spend, 1))
    }

    /// Each legal way to enter `cell`.
    fn enter(&self, scene: &Scene, cell: Cell, fare: Amounts) -> Vec<Self> {
        if !fits(scene, cell) || scene.avoid.contains(&cell) {
            return Vec::new();
        }
        let kind = scene.kind_at(cell).unwrap();
        let is_open = self.opened.contains(&cell);
        let switches_agree = kind.when.iter().zip(self.switches).all(|(wanted, is_on)| *wanted != Some(!is_on));
        let is_let_in = is_open || (self.is_in_time(kind) && switches_agree && holds(self.levels, kind.needs));
        let mut next = Self { cell, ..self.clone() };
        if !is_let_in || !next.pay(scene, fare) {
            return Vec::new();
        }
        if kind.stays_open {
            next.opened.insert(cell);
        }
        for (is_on, flips) in next.switches.iter_mut().zip(kind.toggle) {
            *is_on ^= flips;
        }
        let mut bill = kind.spend;
        if let Some((resource, amounts)) = &scene.layer {
            bill[*resource] += i64::from(amounts[scene.index(cell)]);
        }
        let mut choices = next.pick_up(scene);
        choices.retain_mut(|choice| is_open || choice.pay(scene, bill));
        choices
    }

    fn pick_up(mut self, scene: &Scene) -> Vec<Self> {
        let kind = scene.kind_at(self.cell).unwrap();
        let mut choices = if kind.optional { vec![self.clone()] } else { Vec::new() };
        if !kind.once || self.taken.insert(self.cell) {
            for (resource, level) in self.levels.iter_mut().enumerate() {
                let refilled = kind.refill[resource].max(*level);
                *level = (refilled + kind.gain[resource]).min(scene.max.unwrap_or(i64::MAX));
            }
        }
        choices.push(self);
        choices
    }

    fn pay(&mut self, scene: &Scene, bill: Amounts) -> bool {
        let levels = &mut self.levels;
        for resource in 0..RESOURCES.len() {
            levels[resource] -= bill[resource];
        }
        let absorbed = bill[HEALTH].min(levels[SHIELD] - scene.min[SHIELD]).max(0);
        levels[SHIELD] -= absorbed;
        levels[HEALTH] += absorbed;
        holds(*levels, scene.min)
    }

    fn pass_vias(&mut self, scene: &Scene) {
        while scene.vias.get(self.vias_passed) == Some(&self.cell) {
            self.vias_passed += 1;
        }
    }
}
