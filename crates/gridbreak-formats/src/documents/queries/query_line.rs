//! What one line asks, in either syntax.

use gridbreak::{Cell, Closure, Direction};

/// One line of a file of queries. What it leaves out comes from the caller or the map.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct QueryLine {
    /// The line's number, from 1.
    pub line: usize,
    /// The start.
    pub from: Option<Cell>,
    /// The goals.
    pub to: Vec<Cell>,
    /// Cells to be on, in this order, before a goal. An empty list asks for none.
    pub via: Option<Vec<Cell>>,
    /// The heading at the start.
    pub facing: Option<Direction>,
    /// Cells that are closed for a time.
    pub closures: Vec<Closure>,
    /// Starting amounts.
    pub set: Vec<(String, u32)>,
    /// Cells to avoid.
    pub avoid: Vec<Cell>,
    /// The most that the route may cost.
    pub max_cost: Option<f64>,
    /// The length that a `.scen` file publishes.
    pub expected: Option<f64>,
}
