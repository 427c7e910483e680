//! A map, its rules and a query, as plain data that both the oracle and the library can be given.

mod build;

use std::collections::BTreeMap;

use crate::{Cell, Direction, Hex};

pub const RESOURCES: [&str; 6] = ["battery", "breaks", "health", "jumps", "key", "shield"];
pub const BATTERY: usize = 0;
pub const BREAKS: usize = 1;
pub const HEALTH: usize = 2;
pub const JUMPS: usize = 3;
pub const KEY: usize = 4;
pub const SHIELD: usize = 5;
/// The ticks of a cost of 1.
pub const UNIT: u64 = 1_000_000_000;

pub const SWITCHES: [&str; 2] = ["blue", "red"];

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
    pub during_waits: bool,
    pub optional: bool,
    pub enter: Option<Vec<Direction>>,
    pub leave: Option<Vec<Direction>>,
    pub walls: Vec<Direction>,
    pub height: f64,
    pub slippery: bool,
    pub portal: Option<Toll>,
    pub toggle: [bool; SWITCHES.len()],
    pub when: [Option<bool>; SWITCHES.len()],
}

/// What a link or a portal asks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Toll {
    pub cost: f64,
    pub needs: Amounts,
    pub spend: Amounts,
}

#[derive(Clone, Copy, Debug)]
pub struct Stairs {
    pub from: Cell,
    pub to: Cell,
    pub both_ways: bool,
    pub toll: Toll,
}

#[derive(Clone, Copy, Debug)]
pub struct Slope {
    pub max_up: f64,
    pub max_down: f64,
    pub cost_up: f64,
    pub cost_down: f64,
}

#[derive(Clone, Debug)]
pub struct Steering {
    pub costs: Vec<f64>,
    pub spend: Amounts,
    pub min_run: u32,
    pub max_run: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Closed {
    pub cell: Cell,
    pub from: u32,
    pub until: Option<u32>,
    /// Whether the query brings it, and not the rules.
    pub is_in_query: bool,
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
    pub hex: Option<Hex>,
    pub size: Option<(usize, usize)>,
    pub diagonal_fare: Option<Amounts>,
    pub average_cost: bool,
    pub slope: Option<Slope>,
    pub heights: Option<Vec<f64>>,
    pub steering: Option<Steering>,
    pub stairs: Vec<Stairs>,
    pub switches: Option<[bool; SWITCHES.len()]>,
    pub closed: Vec<Closed>,
    pub closing_steps: Option<Vec<u32>>,
    pub vias: Vec<Cell>,
    pub facing: Option<Direction>,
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

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols();
        (0..self.area()).map(move |index| Cell::new(index / cols, index % cols))
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols() + cell.col
    }

    pub fn symbol_at(&self, cell: Cell) -> Option<char> {
        self.rows.get(cell.row)?.as_bytes().get(cell.col).copied().map(char::from)
    }

    pub fn kind_at(&self, cell: Cell) -> Option<&Kind> {
        self.symbol_at(cell).map(|symbol| &self.kinds[&symbol])
    }

    pub fn put(&mut self, cell: Cell, symbol: char) {
        self.rows[cell.row].replace_range(cell.col..=cell.col, &symbol.to_string());
    }

    pub fn start(&self) -> Cell {
        Cell::new(self.start.0, self.start.1)
    }
}
