//! The lines of a problem's input, and the numbers on them.

use std::ops::RangeInclusive;

use crate::problem::expression::Expression;
use crate::problem::size::{COLS, FLOORS, ROWS};

pub(crate) struct Layout {
    /// Those of one case.
    pub lines: Vec<Line>,
    pub style: Style,
    pub has_blank_after_floor: bool,
    pub cases: Cases,
    pub list: Option<List>,
}

/// One line of a case, or a block of lines.
#[derive(PartialEq, Eq)]
pub(crate) enum Line {
    /// By their positions among the problem's numbers. In brackets, they are one array.
    Numbers {
        numbers: Vec<usize>,
        in_brackets: bool,
    },
    Grid,
    List,
}

/// How many cases an input has.
pub(crate) enum Cases {
    One,
    /// The first line says.
    Counted {
        most: u32,
    },
    /// A case's first line holds these numbers in place of its own, after the last one.
    Until {
        end: Vec<u64>,
        most: u32,
    },
}

impl Cases {
    pub(crate) fn most(&self) -> usize {
        match self {
            Self::One => 1,
            Self::Counted { most } | Self::Until { most, .. } => *most as usize,
        }
    }
}

/// Cells that are given by their places, one on each line.
pub(crate) struct List {
    /// The number that says how many there are.
    pub count: usize,
    /// The numbers on each line.
    pub numbers: Vec<usize>,
    /// The tile that they get.
    pub tile: String,
}

/// A number of the input, with the statement's limits on it.
pub(crate) struct Number {
    pub name: String,
    pub role: Role,
    pub least: Expression,
    pub most: Expression,
    /// Both, for a person, if the file gives them.
    pub stated: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// The map's length along one axis.
    Length(usize),
    /// That of a square map's rows and columns.
    Side,
    /// A coordinate on an axis, which counts from `base`.
    Coordinate {
        of: Owner,
        axis: usize,
        base: u32,
    },
    ItemCount,
    ItemAmount,
    /// Whatever the rules make of it.
    Amount,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owner {
    Start,
    Goal,
    Item,
}

impl Number {
    /// What errors call it.
    pub(crate) fn label(&self) -> &str {
        match self.role {
            Role::Length(FLOORS) => "the number of floors",
            Role::Length(ROWS) => "the number of rows",
            Role::Length(_) => "the number of columns",
            Role::Side => "the side",
            Role::Coordinate { of: Owner::Start, axis: ROWS, .. } => "the start's row",
            Role::Coordinate { of: Owner::Start, .. } => "the start's column",
            Role::Coordinate { of: Owner::Goal, axis: ROWS, .. } => "the goal's row",
            Role::Coordinate { of: Owner::Goal, .. } => "the goal's column",
            Role::Coordinate { axis: ROWS, .. } => "the row",
            Role::Coordinate { .. } => "the column",
            Role::ItemCount | Role::ItemAmount | Role::Amount => &self.name,
        }
    }

    pub(crate) fn is_length_along(&self, axis: usize) -> bool {
        self.role == Role::Length(axis) || (self.role == Role::Side && [ROWS, COLS].contains(&axis))
    }

    /// `None` if either limit depends on the input.
    pub(crate) fn constant_range(&self) -> Option<RangeInclusive<i64>> {
        Some(self.least.constant()?..=self.most.constant()?)
    }
}

/// How a grid is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// A line for each row: `010`.
    Packed,
    /// A line for each row: `0 1 0`.
    Spaced,
    /// One line: `[[0,1],[1,0]]`.
    JsonNumbers,
    /// One line: `[".#","#."]`.
    JsonStrings,
    /// One line: `[[".","#"],["#","."]]`.
    JsonChars,
}

/// What goes around and between the cells of a grid.
pub(crate) struct Punctuation {
    pub open: &'static str,
    pub between_cells: &'static str,
    pub between_rows: &'static str,
    pub close: &'static str,
}

impl Style {
    pub(crate) fn is_json(self) -> bool {
        !matches!(self, Self::Packed | Self::Spaced)
    }

    pub(crate) fn punctuation(self) -> Punctuation {
        let [open, between_cells, between_rows, close] = match self {
            Self::Packed => ["", "", "\n", ""],
            Self::Spaced => ["", " ", "\n", ""],
            Self::JsonNumbers => ["[[", ",", "],[", "]]"],
            Self::JsonStrings => ["[\"", "", "\",\"", "\"]"],
            Self::JsonChars => ["[[\"", "\",\"", "\"],[\"", "\"]]"],
        };
        Punctuation { open, between_cells, between_rows, close }
    }
}
