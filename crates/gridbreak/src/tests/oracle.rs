//! Dijkstra over whole states, with no pruning and none of the library's step logic.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashSet};

use crate::{Cell, Corners, Grid, Jump, Movement, Query, Resource, Rules, Tile, World};

pub const RESOURCES: [&str; 6] = ["battery", "breaks", "health", "jumps", "key", "shield"];
pub const BATTERY: usize = 0;
pub const BREAKS: usize = 1;
pub const HEALTH: usize = 2;
pub const JUMPS: usize = 3;
pub const KEY: usize = 4;
pub const SHIELD: usize = 5;
pub const UNIT: u64 = 1_000_000_000;

pub type Amounts = [i64; RESOURCES.len()];

pub fn amount(resource: usize, amount: i64) -> Amounts {
    std::array::from_fn(|at| if at == resource { amount } else { 0 })
}

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools)]
pub struct Kind {
    pub blocked: bool,
    pub solid: bool,
    pub cost: Option<f64>,
    pub spend: Amounts,
    pub needs: Amounts,
    pub refill: Amounts,
    pub gain: Amounts,
    pub once: bool,
    pub stays_open: bool,
    pub during: Option<Vec<usize>>,
}

/// A map, its rules and a query.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub rows: Vec<String>,
    pub kinds: BTreeMap<char, Kind>,
    pub held: Amounts,
    pub min: Amounts,
    pub max: Option<i64>,
    pub straight: f64,
    /// The cost, and how many sides must be clear.
    pub diagonal: Option<(f64, usize)>,
    pub fare: Amounts,
    pub jump: Option<(Vec<[i32; 2]>, f64, Amounts)>,
    pub wait: Option<f64>,
    pub phases: usize,
    pub goal_needs: Amounts,
    pub costs: Option<Vec<f64>>,
    pub layer: Option<(usize, Vec<u32>)>,
    pub start: (usize, usize),
    pub goals: Vec<Cell>,
    pub avoid: Vec<Cell>,
    pub max_cost: Option<u32>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub cell: Cell,
    phase: usize,
    levels: Amounts,
    taken: BTreeSet<Cell>,
    opened: BTreeSet<Cell>,
}

fn listed(amounts: Amounts) -> impl Iterator<Item = (&'static str, u32)> {
    RESOURCES.into_iter().zip(amounts).filter(|&(_, amount)| amount > 0).map(|(name, amount)| (name, amount as u32))
}

impl Scene {
    pub fn rules(&self) -> Rules {
        let mut movement =
            listed(self.fare).fold(Movement::new().cost(self.straight), |it, (name, n)| it.spend(name, n));
        if let Some((cost, sides)) = self.diagonal {
            movement = movement
                .neighbors(8)
                .diagonal_cost(cost)
                .corners([Corners::Free, Corners::Loose, Corners::Strict][sides]);
        }
        if let Some((offsets, cost, spend)) = &self.jump {
            movement = movement
                .jump(listed(*spend).fold(Jump::new(offsets.clone()).cost(*cost), |it, (name, n)| it.spend(name, n)));
        }
        let mut rules = Rules::new().movement(movement.wait(self.wait.is_some()).wait_cost(self.wait.unwrap_or(1.0)));
        rules = listed(self.goal_needs).fold(rules, |rules, (name, n)| rules.goal_needs(name, n));
        if self.phases > 0 {
            rules = rules.clock((0..self.phases).map(|phase| phase.to_string()));
        }
        for (at, name) in RESOURCES.into_iter().enumerate() {
            let resource = Resource::new(self.held[at] as u32).min(self.min[at] as u32);
            let resource = self.max.into_iter().fold(resource, |resource, max| resource.max(max as u32));
            rules = rules.resource(name, if at == SHIELD { resource.shields("health") } else { resource });
        }
        for (symbol, kind) in &self.kinds {
            let mut tile =
                Tile::new().blocked(kind.blocked).solid(kind.solid).once(kind.once).stays_open(kind.stays_open);
            tile = listed(kind.spend).fold(tile.cost(kind.cost.unwrap_or(1.0)), |tile, (name, n)| tile.spend(name, n));
            tile = listed(kind.needs).fold(tile, |tile, (name, n)| tile.needs(name, n));
            tile = listed(kind.refill).fold(tile, |tile, (name, n)| tile.refill(name, n));
            tile = listed(kind.gain).fold(tile, |tile, (name, n)| tile.gain(name, n));
            tile = kind.during.iter().fold(tile, |tile, during| tile.during(during.iter().map(usize::to_string)));
            rules = rules.tile(*symbol, tile);
        }
        rules
    }

    pub fn world(&self) -> World {
        let mut grid = Grid::from_rows(&self.rows).unwrap();
        if let Some(costs) = &self.costs {
            grid = grid.with_costs(costs.clone()).unwrap();
        }
        if let Some((resource, amounts)) = &self.layer {
            grid = grid.with_spend(RESOURCES[*resource], amounts.clone()).unwrap();
        }
        World::new(grid, &self.rules()).unwrap()
    }

    pub fn query(&self) -> Query {
        let query =
            Query::new(Cell::new(self.start.0, self.start.1)).to_any(self.goals.clone()).avoid(self.avoid.clone());
        self.max_cost.into_iter().fold(query, |query, cost| query.max_cost(cost.into()))
    }

    /// Every reachable state with its least cost, cheapest first; `None` if there are more than `most`.
    pub fn settle(&self, most: usize) -> Option<Vec<(u64, State)>> {
        let cell = Cell::new(self.start.0, self.start.1);
        let mut first = State { cell, phase: 0, levels: self.held, taken: BTreeSet::new(), opened: BTreeSet::new() };
        self.pick_up(&mut first);
        let (mut queue, mut seen, mut settled) = (BinaryHeap::from([Reverse((0, first))]), HashSet::new(), Vec::new());
        while let Some(Reverse((cost, state))) = queue.pop() {
            if self.max_cost.is_none_or(|max| cost <= u64::from(max) * UNIT) && seen.insert(state.clone()) {
                queue.extend(self.steps(&state).into_iter().map(|(extra, next)| Reverse((cost + extra, next))));
                settled.push((cost, state));
                (settled.len() <= most).then_some(())?;
            }
        }
        Some(settled)
    }

    pub fn answer(&self, settled: &[(u64, State)]) -> Option<u64> {
        let may_finish = |state: &State| state.levels.iter().zip(self.goal_needs).all(|(&level, need)| level >= need);
        settled.iter().find(|(_, state)| self.goals.contains(&state.cell) && may_finish(state)).map(|&(cost, _)| cost)
    }

    pub fn solve(&self) -> Option<u64> {
        self.answer(&self.settle(usize::MAX).unwrap())
    }

    fn kind(&self, cell: Cell) -> Option<&Kind> {
        Some(&self.kinds[&char::from(*self.rows.get(cell.row)?.as_bytes().get(cell.col)?)])
    }

    fn steps(&self, state: &State) -> Vec<(u64, State)> {
        let ticks = |cost: f64, factor: f64| (cost * UNIT as f64 * factor).round() as u64;
        let at = |[rows, cols]: [i32; 2]| {
            Cell::new(state.cell.row.wrapping_add(rows as usize), state.cell.col.wrapping_add(cols as usize))
        };
        let mut moves = Vec::from([[0, 1], [1, 0], [0, -1], [-1, 0]].map(|offset| (offset, self.straight, self.fare)));
        for (offset, (cost, sides)) in
            [[1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter().zip(self.diagonal.iter().cycle())
        {
            let beside = [[offset[0], 0], [0, offset[1]]].into_iter().filter_map(|side| self.kind(at(side)));
            moves.extend((beside.filter(|kind| !kind.solid).count() >= *sides).then_some((offset, *cost, self.fare)));
        }
        if let Some((offsets, cost, spend)) = &self.jump {
            moves.extend(offsets.iter().map(|&offset| (offset, *cost, *spend)));
        }
        let phase = (state.phase + 1) % self.phases.max(1);
        let mut steps = Vec::from_iter(self.wait.map(|cost| (ticks(cost, 1.0), State { phase, ..state.clone() })));
        for (offset, cost, fare) in moves {
            let mut next = State { cell: at(offset), phase, ..state.clone() };
            if let Some(factor) = self.enter(&mut next, state.phase, fare) {
                steps.push((ticks(cost, factor), next));
            }
        }
        steps
    }

    fn enter(&self, state: &mut State, phase: usize, fare: Amounts) -> Option<f64> {
        let kind = self.kind(state.cell).filter(|kind| !kind.blocked && !self.avoid.contains(&state.cell))?;
        let index = state.cell.row * self.rows[0].len() + state.cell.col;
        let is_open = state.opened.contains(&state.cell);
        let holds = state.levels.iter().zip(kind.needs).all(|(&level, need)| level >= need);
        (is_open || holds && kind.during.as_ref().is_none_or(|during| during.contains(&phase))).then_some(())?;
        self.pay(&mut state.levels, fare)?;
        self.pick_up(state);
        if !is_open {
            let mut bill = kind.spend;
            self.layer.iter().for_each(|(resource, amounts)| bill[*resource] += i64::from(amounts[index]));
            self.pay(&mut state.levels, bill)?;
        }
        state.opened.extend(kind.stays_open.then_some(state.cell));
        Some(kind.cost.unwrap_or(1.0) * self.costs.as_ref().map_or(1.0, |costs| costs[index]))
    }

    fn pick_up(&self, state: &mut State) {
        let kind = self.kind(state.cell).unwrap();
        if !kind.once || state.taken.insert(state.cell) {
            for (at, level) in state.levels.iter_mut().enumerate() {
                *level = (kind.refill[at].max(*level) + kind.gain[at]).min(self.max.unwrap_or(i64::MAX));
            }
        }
    }

    fn pay(&self, levels: &mut Amounts, bill: Amounts) -> Option<()> {
        *levels = std::array::from_fn(|at| levels[at] - bill[at]);
        let absorbed = bill[HEALTH].min(levels[SHIELD] - self.min[SHIELD]).max(0);
        levels[SHIELD] -= absorbed;
        levels[HEALTH] += absorbed;
        levels.iter().zip(self.min).all(|(&level, min)| level >= min).then_some(())
    }
}
