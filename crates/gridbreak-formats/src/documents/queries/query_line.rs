//! What one line asks, in either syntax.

use gridbreak::Cell;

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
    /// Starting amounts.
    pub set: Vec<(String, u32)>,
    /// Cells to avoid.
    pub avoid: Vec<Cell>,
    /// The most that the route may cost.
    pub max_cost: Option<f64>,
    /// The length that a `.scen` file publishes.
    pub expected: Option<f64>,
}
