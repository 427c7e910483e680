//! A map, its rules and a query, as plain data that both the oracle and the library can be given.

use std::collections::BTreeMap;

use crate::{Cell, Corners, Grid, Jump, Movement, Query, Resource, Rules, Tile, World};

pub const RESOURCES: [&str; 6] = ["battery", "breaks", "health", "jumps", "key", "shield"];
pub const BATTERY: usize = 0;
pub const BREAKS: usize = 1;
pub const HEALTH: usize = 2;
pub const JUMPS: usize = 3;
pub const KEY: usize = 4;
pub const SHIELD: usize = 5;
/// The ticks of a cost of 1.
pub const UNIT: u64 = 1_000_000_000;

pub type Amounts = [i64; RESOURCES.len()];

pub fn amount(resource: usize, amount: i64) -> Amounts {
    let mut amounts = Amounts::default();
    amounts[resource] = amount;
    amounts
}

#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches of the rules file")]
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

#[derive(Clone, Copy, Debug)]
pub struct Diagonal {
    pub cost: f64,
    pub clear_sides: usize,
}

#[derive(Clone, Debug)]
pub struct Leap {
    pub offsets: Vec<[i32; 2]>,
    pub cost: f64,
    pub spend: Amounts,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub rows: Vec<String>,
    pub kinds: BTreeMap<char, Kind>,
    pub held: Amounts,
    pub min: Amounts,
    pub max: Option<i64>,
    pub straight: f64,
    pub diagonal: Option<Diagonal>,
    pub fare: Amounts,
    pub jump: Option<Leap>,
    pub wait: Option<f64>,
    pub phases: usize,
    pub goal_needs: Amounts,
    pub costs: Option<Vec<f64>>,
    /// A resource, and what each cell takes of it.
    pub layer: Option<(usize, Vec<u32>)>,
    pub start: (usize, usize),
    pub goals: Vec<Cell>,
    pub avoid: Vec<Cell>,
    pub max_cost: Option<u32>,
    /// If set, the rules declare only the resources in use, and one more that mirrors each of these in every
    /// rule. That changes the width of a label, and no answer. Health and its shield cannot be mirrored.
    pub mirrored: Option<Vec<usize>>,
}

impl Scene {
    /// The scene's tile `symbol`, which starts out as floor.
    pub fn kind(&mut self, symbol: char) -> &mut Kind {
        self.kinds.entry(symbol).or_default()
    }

    pub fn cols(&self) -> usize {
        self.rows[0].len()
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.cols()
    }

    pub fn put(&mut self, cell: Cell, symbol: char) {
        self.rows[cell.row].replace_range(cell.col..=cell.col, &symbol.to_string());
    }

    /// The name of each resource that the rules declare, with the one of `RESOURCES` that it behaves as.
    pub fn declared(&self) -> Vec<(String, usize)> {
        let mut declared = Vec::new();
        for (resource, name) in RESOURCES.into_iter().enumerate() {
            if self.mirrored.is_none() || self.uses(resource) {
                declared.push((name.to_owned(), resource));
            }
        }
        // Their names come first, which moves the real resources to the far end of a label.
        for (number, &resource) in self.mirrored.iter().flatten().enumerate() {
            declared.push((format!("a{number}"), resource));
        }
        declared
    }

    fn uses(&self, resource: usize) -> bool {
        let mut mentions = vec![self.held, self.fare, self.goal_needs];
        mentions.extend(self.jump.as_ref().map(|jump| jump.spend));
        mentions.extend(self.layer.as_ref().map(|&(layered, _)| amount(layered, 1)));
        mentions.extend(self.kinds.values().flat_map(|kind| [kind.spend, kind.needs, kind.refill, kind.gain]));
        let is_mentioned = mentions.iter().any(|amounts| amounts[resource] > 0);
        is_mentioned || (resource == HEALTH && self.uses(SHIELD))
    }

    /// Calls a builder's `method` for each declared resource that has an amount.
    fn with_amounts<T>(&self, mut builder: T, method: fn(T, String, u32) -> T, amounts: Amounts) -> T {
        for (name, resource) in self.declared() {
            if amounts[resource] > 0 {
                builder = method(builder, name, amounts[resource] as u32);
            }
        }
        builder
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.with_amounts(Rules::new().movement(self.movement()), Rules::goal_needs, self.goal_needs);
        if self.phases > 0 {
            rules = rules.clock((0..self.phases).map(|phase| phase.to_string()));
        }
        for (name, resource) in self.declared() {
            rules = rules.resource(name, self.resource(resource));
        }
        for (&symbol, kind) in &self.kinds {
            rules = rules.tile(symbol, self.tile(kind));
        }
        rules
    }

    fn movement(&self) -> Movement {
        let mut movement = self.with_amounts(Movement::new().cost(self.straight), Movement::spend, self.fare);
        if let Some(Diagonal { cost, clear_sides }) = self.diagonal {
            let corners = [Corners::Free, Corners::Loose, Corners::Strict][clear_sides];
            movement = movement.neighbors(8).diagonal_cost(cost).corners(corners);
        }
        if let Some(Leap { offsets, cost, spend }) = &self.jump {
            movement = movement.jump(self.with_amounts(Jump::new(offsets.clone()).cost(*cost), Jump::spend, *spend));
        }
        if let Some(cost) = self.wait {
            movement = movement.wait(true).wait_cost(cost);
        }
        movement
    }

    fn resource(&self, number: usize) -> Resource {
        let mut resource = Resource::new(self.held[number] as u32).min(self.min[number] as u32);
        if let Some(max) = self.max {
            resource = resource.max(max as u32);
        }
        if number == SHIELD { resource.shields(RESOURCES[HEALTH]) } else { resource }
    }

    fn tile(&self, kind: &Kind) -> Tile {
        let mut tile = Tile::new().blocked(kind.blocked).solid(kind.solid).once(kind.once).stays_open(kind.stays_open);
        tile = tile.cost(kind.cost.unwrap_or(1.0));
        tile = self.with_amounts(tile, Tile::spend, kind.spend);
        tile = self.with_amounts(tile, Tile::needs, kind.needs);
        tile = self.with_amounts(tile, Tile::refill, kind.refill);
        tile = self.with_amounts(tile, Tile::gain, kind.gain);
        match &kind.during {
            Some(phases) => tile.during(phases.iter().map(usize::to_string)),
            None => tile,
        }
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

    pub fn start(&self) -> Cell {
        Cell::new(self.start.0, self.start.1)
    }

    pub fn query(&self) -> Query {
        let query = Query::new(self.start()).to_any(self.goals.clone()).avoid(self.avoid.clone());
        match self.max_cost {
            Some(cost) => query.max_cost(cost.into()),
            None => query,
        }
    }
}
