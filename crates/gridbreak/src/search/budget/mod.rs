//! Searches where every step costs the same, there are four neighbors, and tiles drain at most one budget.
//!
//! With no pickups, a best route never enters a cell twice, so `stays_open` makes no difference. A clock is
//! allowed if it only gates the tiles that spend, and waiting is one more step. Engines here count steps,
//! and leave waits out of their moves: the earliest arrival along a path waits exactly where it must.
//!
//! Two probes settle easy queries. Otherwise the sweep runs, and hands over to the queue if the front is
//! thin. Both work in a window around the endpoints that grows only when the answer needs it.

mod probe;
mod queue;
mod sweep;
mod window;

use fearless_simd::Level;

use self::window::Window;
use super::plan::Engine;
use super::usage::members;
use super::{Answer, Arrival, Meter, Stop, Tuning, UNREACHED, Usage, Want};
use crate::query::task::Task;
use crate::rules::model::{MoveId, STRAIGHT, WAIT, amount_of};
use crate::{Cell, Limit};

/// The spend of a cell that cannot be entered.
const SHUT: u32 = u32::MAX;
/// Levels are stored as the budget left plus one, so that 0 means unreached.
const MAX_BYTE_BUDGET: u32 = u8::MAX as u32 - 1;

#[derive(Default)]
pub(super) struct Scratch {
    queue: queue::Scratch,
    sweep: Vec<u8>,
}

pub(super) struct Budget<'a> {
    task: &'a Task<'a>,
    resource: Option<usize>,
    amount: u32,
    /// For each kind of tile.
    spends: Vec<u32>,
    /// Cells whose spend is not their kind's, sorted.
    patches: Vec<(u32, u32)>,
    step_cost: u64,
    /// Whether each phase lets the traveler enter a tile that spends.
    gate: Option<&'a [bool]>,
}

/// One run of an engine inside a window.
#[derive(Clone, Copy)]
struct Job {
    window: Window,
    start: Cell,
    goal: Option<Cell>,
    amount: u32,
    /// The most steps to consider.
    horizon: u64,
    /// Go on past the first arrival, for those that spend less.
    every_arrival: bool,
    trail: bool,
}

struct Run {
    landings: Vec<Landing>,
    end: End,
}

struct Landing {
    steps: u64,
    spent: u32,
    moves: Vec<MoveId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    /// Every arrival that was asked for is found.
    Done,
    Horizon,
    /// Nothing more can be reached in the window. `escaped` is whether an inner edge of it was.
    Exhausted {
        escaped: bool,
    },
}

/// A limit, and the steps that any route must take.
struct Halt(Limit, u64);

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self(limit, 0)
    }
}

impl<'a> Budget<'a> {
    pub(super) fn of(task: &'a Task<'a>, usage: &Usage, want: Want, meter: &Meter<'_>) -> Option<Self> {
        let (world, model) = (task.world, &task.world.model);
        let walks_freely = usage.moves == [0, 1, 2, 3] && model.moves[0].spend.is_empty();
        let has_layers = world.grid.layers.costs.is_some() || !world.spend_layers.is_empty();
        let only_drained = usage.live.count_ones() <= 1 && usage.live & (usage.raised | usage.needed) == 0;
        if !walks_freely || has_layers || !only_drained || (want != Want::Reach && task.goals.len() != 1) {
            return None;
        }
        let resource = members(usage.live).next();
        let held = resource.map_or(0, |resource| task.levels[resource] - model.resources[resource].min);
        let step_cost = model.moves[0].cost(usage.least_factor);
        let open_tiles = || world.tiles.iter().zip(&usage.shut).filter(|(_, shut)| !**shut).map(|(rule, _)| rule);
        let mut enterable = open_tiles().chain(task.opened.iter().map(|&index| world.rule(index)));
        let gate = open_tiles().find_map(|rule| rule.during.as_deref());
        let spend_of = |spend| resource.map_or(0, |resource| amount_of(spend, resource));
        // A budget that could pay for every cell at once might as well not be counted.
        let dearest = open_tiles().map(|rule| spend_of(&rule.spend)).max().unwrap_or(0);
        let is_ample = u64::from(held) >= u64::from(dearest) * world.grid.area() as u64;
        let is_free = is_ample && gate.is_none() && !matches!(want, Want::Curve(_));
        let (amount, spend_of) = (if is_free { 0 } else { held }, |spend| if is_free { 0 } else { spend_of(spend) });
        // A route is recovered from two bits for each cell and level. Where those are many, labels take less.
        let trail_bytes = ((world.grid.rows() + 2) * (world.grid.cols() + 1)).saturating_mul(amount as usize / 4 + 1);
        let applies = step_cost > 0
            && enterable.all(|rule| model.moves[0].cost(rule.cost) == step_cost)
            // A tile that is paid for by the shield of something not carried is no part of one budget.
            && open_tiles().all(|rule| rule.spend.iter().all(|&(spent, _)| Some(spent) == resource))
            && open_tiles().all(|rule| rule.during.as_deref() == gate.filter(|_| !rule.spend.is_empty()))
            && (gate.is_none() || model.wait == Some(step_cost))
            && amount < SHUT
            && (amount <= MAX_BYTE_BUDGET || !want.needs_moves() || meter.hold(trail_bytes.saturating_mul(4)).is_ok());
        applies.then(|| {
            let spends = world.tiles.iter().zip(&usage.shut);
            let spends = spends.map(|(rule, &shut)| if shut { SHUT } else { spend_of(&rule.spend) }).collect();
            let opened = task.opened.difference(&task.avoid).map(|&index| (index, 0));
            let mut patches: Vec<_> = opened.chain(task.avoid.iter().map(|&index| (index, SHUT))).collect();
            patches.sort_unstable();
            Self { task, resource, amount, spends, patches, step_cost, gate }
        })
    }

    #[inline(always)]
    fn spend(&self, cell: Cell) -> u32 {
        let index = self.task.world.grid.index(cell);
        match self.patches.binary_search_by_key(&index, |&(patched, _)| patched) {
            Ok(at) => self.patches[at].1,
            Err(_) => self.spends[self.task.world.kind(index)],
        }
    }

    /// Whether step number `step`, counted from 1, may enter a tile that spends.
    #[inline(always)]
    fn is_open_at(&self, step: u64) -> bool {
        self.gate.is_none_or(|gate| gate[((self.task.phase as u64 + step - 1) % gate.len() as u64) as usize])
    }

    fn with_waits(&self, mut cell: Cell, moves: Vec<MoveId>) -> Vec<MoveId> {
        if self.gate.is_none() {
            return moves;
        }
        let mut timed = Vec::with_capacity(moves.len());
        for id in moves {
            let (rows, cols) = STRAIGHT[usize::from(id)];
            cell = cell.shifted(rows, cols);
            while self.spend(cell) > 0 && !self.is_open_at(timed.len() as u64 + 1) {
                timed.push(WAIT);
            }
            timed.push(id);
        }
        timed
    }
}

pub(super) fn search(
    budget: &Budget<'_>,
    want: Want,
    tuning: Tuning,
    scratch: &mut Scratch,
    meter: &mut Meter<'_>,
) -> Result<Answer, Stop> {
    let task = budget.task;
    let start = task.world.grid.cell(task.start);
    let mut driver = Driver {
        budget,
        tuning,
        simd: tuning.simd.unwrap_or_else(Level::new),
        horizon: task.max_cost / budget.step_cost,
        scratch,
        meter,
    };
    let answer = if want == Want::Reach {
        driver.flood(start)
    } else {
        let every_arrival = matches!(want, Want::Curve(resource) if Some(resource) == budget.resource);
        let goal = task.world.grid.cell(task.goals[0]);
        driver.land(start, goal, every_arrival, want.needs_moves()).map(|landings| {
            let arrival = |Landing { steps, spent, moves }| Arrival {
                cost: steps * budget.step_cost,
                spent: if every_arrival { spent } else { 0 },
                moves: budget.with_waits(start, moves),
            };
            Answer::from_arrivals(landings.into_iter().map(arrival).collect())
        })
    };
    answer.map_err(|Halt(limit, steps)| Stop::at(limit, steps.saturating_mul(budget.step_cost).min(task.max_cost)))
}

struct Driver<'a, 'm> {
    budget: &'a Budget<'a>,
    tuning: Tuning,
    simd: Level,
    /// The most steps that `max_cost` allows.
    horizon: u64,
    scratch: &'a mut Scratch,
    meter: &'a mut Meter<'m>,
}

const THIN_FRONT: &str = "unit steps and one budget, on a thin front";

impl Driver<'_, '_> {
    fn land(&mut self, start: Cell, goal: Cell, every_arrival: bool, trail: bool) -> Result<Vec<Landing>, Halt> {
        let (budget, grid) = (self.budget, &self.budget.task.world.grid);
        let (rows, cols) = start.gaps(goal);
        let direct = (rows + cols) as u64;
        self.meter.note("probe", "unit steps and one budget, settled by a short look");
        if direct > self.horizon {
            self.note_horizon();
            return Ok(Vec::new());
        }
        if self.tuning.engine.is_none() || direct == 0 {
            let amount = if every_arrival { 0 } else { budget.amount };
            if let Some(moves) = probe::direct_route(budget, start, goal, amount, self.meter)? {
                return Ok(vec![Landing { steps: direct, spent: 0, moves }]);
            }
            let radius = if self.tuning.eager { direct / 2 } else { direct / 32 };
            if probe::is_sealed(budget, goal, radius, self.simd, &mut self.scratch.queue, self.meter)? {
                return Ok(Vec::new());
            }
        }
        let mut margin = if self.tuning.eager { 1 } else { 16.max(direct as usize / 2) };
        let (mut may_sweep, mut proved) = (self.tuning.allows(Engine::Sweep), direct);
        loop {
            let window = Window::around(grid, start, goal, margin);
            // A route that leaves the window has gone past the margin and must come back.
            let exact_until = if window.is_whole(grid) { u64::MAX } else { direct + 2 * margin as u64 + 1 };
            let horizon = exact_until.min(self.horizon);
            let job = Job { window, start, goal: Some(goal), amount: budget.amount, horizon, every_arrival, trail };
            let run = self.run(&job, &mut may_sweep).map_err(|Halt(limit, steps)| {
                Halt(limit, if every_arrival { direct } else { steps.min(horizon).max(proved) })
            })?;
            match run.end {
                End::Horizon if horizon == self.horizon => self.note_horizon(),
                End::Done | End::Exhausted { escaped: false } => {}
                End::Horizon | End::Exhausted { escaped: true } => {
                    (margin, proved) = (margin * 4, horizon);
                    continue;
                }
            }
            return Ok(run.landings);
        }
    }

    fn run(&mut self, job: &Job, may_sweep: &mut bool) -> Result<Run, Halt> {
        let insist = self.tuning.engine.is_some();
        if *may_sweep && sweep::applies(self.budget, job, insist) {
            self.meter.note("sweep", "unit steps and one budget, on a wide front");
            match sweep::run(self.budget, job, insist, self.simd, &mut self.scratch.sweep, self.meter)? {
                Some(run) => return Ok(run),
                None => *may_sweep = false,
            }
        }
        self.meter.note("queue", THIN_FRONT);
        queue::run(self.budget, job, self.simd, &mut self.scratch.queue, self.meter, |_, _| {})
    }

    fn flood(&mut self, start: Cell) -> Result<Answer, Halt> {
        let (budget, grid) = (self.budget, &self.budget.task.world.grid);
        let window = Window::around(grid, start, start, self.horizon.min(grid.area() as u64) as usize);
        let (amount, horizon) = (budget.amount, self.horizon);
        let job = Job { window, start, goal: None, amount, horizon, every_arrival: false, trail: false };
        self.meter.note("queue", "unit steps and one budget, to every cell");
        self.meter.hold(window.area() * (2 * size_of::<u64>() + queue::bytes_per_cell(amount)))?;
        let mut first_steps = vec![UNREACHED; queue::slots(window)];
        let note = |slot: usize, steps: u64| first_steps[slot] = first_steps[slot].min(steps);
        let run = queue::run(budget, &job, self.simd, &mut self.scratch.queue, self.meter, note)?;
        if run.end != (End::Exhausted { escaped: false }) {
            self.note_horizon();
        }
        let mut answer = Answer::default();
        answer.least.reset(grid.area(), UNREACHED);
        for cell in window.cells() {
            let steps = first_steps[queue::slot(window, cell)];
            if steps != UNREACHED {
                *answer.least.get_mut(grid.index(cell)) = steps * budget.step_cost;
            }
        }
        Ok(answer)
    }

    fn note_horizon(&mut self) {
        self.meter.admits(u64::MAX, self.budget.task.max_cost);
    }
}
