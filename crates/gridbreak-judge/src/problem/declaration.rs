//! A judge problem as data.

use std::ops::RangeInclusive;

use gridbreak::{Cell, Rules};

use crate::problem::input::{Header, Input, Size};
use crate::problem::layout::{Amount, Field, Line};

/// A symbol's kind in a grid is its position in [`Problem::symbols`].
pub(crate) const FLOOR_KIND: u16 = 0;
/// Only in a problem that has walls.
pub(crate) const WALL_KIND: u16 = 1;

/// A judge problem: its input format, its rules and its output.
pub struct Problem {
    /// Such as `boj-14442`.
    pub id: &'static str,
    /// What it is about, in a few words.
    pub summary: &'static str,
    /// The statement's limits on a solution, where they are known.
    pub limits: Option<Limits>,
    pub(crate) rows: RangeInclusive<u32>,
    pub(crate) cols: RangeInclusive<u32>,
    pub(crate) lines: &'static [Line],
    /// The symbol of the floor, then that of the wall if there is one.
    pub(crate) ground: &'static str,
    pub(crate) specials: &'static [Special],
    pub(crate) ends: Ends,
    pub(crate) rules: fn(&Input) -> Rules,
    pub(crate) output: Output,
    /// A limit of the statement that the fields above cannot express. Its error says what is wrong.
    pub(crate) extra_check: fn(&Input) -> Result<(), &'static str>,
    /// The statement's samples, separated by empty lines.
    pub(crate) samples: &'static str,
}

/// The time and memory that a statement gives a solution.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Before any allowance for a slower language.
    pub seconds: f64,
    /// Of 2^20 bytes each.
    pub megabytes: u32,
}

/// Symbols other than the ground, and how many cells of each the statement allows.
pub(crate) struct Special {
    pub symbols: &'static str,
    pub count: RangeInclusive<usize>,
}

/// Where a route starts and ends. `on_floor` says that the statement makes both cells floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ends {
    /// Top left to bottom right.
    Corners { on_floor: bool },
    /// Given as numbers in the input.
    Header { on_floor: bool },
    /// Drawn in the grid. Any of `goals` marks a goal.
    Symbols { start: char, goals: &'static str },
}

/// What a solution prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    /// The cost plus one, or `-1`.
    Cells,
    /// The cost, or `-1`.
    Cost,
    /// The cost if it is at most the budget.
    CostWithinBudget { otherwise: &'static str },
    /// Whether there is a route.
    Verdict { yes: &'static str, no: &'static str },
    /// For each wall, the size of the region that it would join.
    RegionSizes,
}

impl Problem {
    /// What is printed when there is no route.
    pub(crate) fn no_route(&self) -> &'static str {
        match self.output {
            Output::Verdict { no, .. } => no,
            Output::CostWithinBudget { otherwise } => otherwise,
            Output::Cells | Output::Cost | Output::RegionSizes => "-1",
        }
    }

    /// Whether the budget limits a route's cost, where most budgets are a resource.
    pub(crate) fn budget_is_deadline(&self) -> bool {
        matches!(self.output, Output::CostWithinBudget { .. })
    }

    /// Every symbol of the grid: the ground, then the special ones.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = u8> {
        let specials = self.specials.iter().flat_map(|special| special.symbols.bytes());
        self.ground.bytes().chain(specials)
    }

    pub(crate) fn floor(&self) -> u8 {
        self.ground.as_bytes()[0]
    }

    /// The floor, in a problem with no walls.
    pub(crate) fn wall(&self) -> u8 {
        self.ground.as_bytes()[self.ground.len() - 1]
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.wall() != self.floor()
    }

    pub(crate) fn is_ground(&self, symbol: u8) -> bool {
        self.ground.as_bytes().contains(&symbol)
    }

    /// The endpoints that the statement requires to be floor.
    pub(crate) fn endpoints_on_floor(&self, size: Size, header: &Header) -> Vec<Cell> {
        match self.ends {
            Ends::Corners { on_floor: true } => vec![Cell::new(0, 0), size.last_cell()],
            Ends::Header { on_floor: true } => vec![header.start, header.goal],
            _ => Vec::new(),
        }
    }

    pub(crate) fn budget(&self) -> Option<&'static Amount> {
        self.fields().find_map(|field| match field {
            Field::Budget(amount) => Some(amount),
            _ => None,
        })
    }

    pub(crate) fn extra(&self) -> Option<&'static Amount> {
        self.fields().find_map(|field| match field {
            Field::Extra(amount) => Some(amount),
            _ => None,
        })
    }

    pub(crate) fn is_square(&self) -> bool {
        self.fields().any(|field| matches!(field, Field::Side))
    }

    /// `None` if the input lists no items.
    pub(crate) fn most_items(&self) -> Option<u32> {
        self.lines.iter().find_map(|line| match line {
            Line::Items { most } => Some(*most),
            _ => None,
        })
    }

    fn fields(&self) -> impl Iterator<Item = &'static Field> {
        self.lines.iter().flat_map(|line| match line {
            Line::Numbers(fields) => *fields,
            _ => &[],
        })
    }
}
