//! The lines of a problem's input.

use std::ops::RangeInclusive;

use crate::problem::input::Size;

/// One line of an input, or a block of lines.
pub(crate) enum Line {
    Numbers(&'static [Field]),
    Grid(Style),
    /// A count, then that many lines of `row col amount`, counted from 1.
    Items {
        most: u32,
    },
}

/// What a number in an input means. Rows and columns are counted from 1.
pub(crate) enum Field {
    Rows,
    Cols,
    /// Of a square map.
    Side,
    /// The amount that the answer most depends on. More is never worse.
    Budget(Amount),
    /// A second amount, such as an umbrella's durability.
    Extra(Amount),
    StartRow,
    StartCol,
    GoalRow,
    GoalCol,
}

impl Field {
    /// What errors call it.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Rows => "the number of rows",
            Self::Cols => "the number of columns",
            Self::Side => "the side",
            Self::Budget(amount) | Self::Extra(amount) => amount.name,
            Self::StartRow => "the start's row",
            Self::StartCol => "the start's column",
            Self::GoalRow => "the goal's row",
            Self::GoalCol => "the goal's column",
        }
    }
}

/// A budget or an extra amount, with its limits.
pub(crate) struct Amount {
    /// What the statement calls it.
    pub name: &'static str,
    /// The least that still has an answer, when the statement's limits are forgiven.
    pub least_forgiven: u32,
    /// The least that the statement allows.
    pub least: u32,
    /// The most that the statement allows on a map of this size.
    pub most: fn(Size) -> u32,
}

impl Amount {
    /// What the statement allows on a map of this size.
    pub(crate) fn range(&self, size: Size) -> RangeInclusive<u32> {
        self.least..=(self.most)(size)
    }

    /// The allowed value that is nearest to `value`.
    pub(crate) fn clamp(&self, value: u32, size: Size) -> u32 {
        value.clamp(self.least, (self.most)(size))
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
}
