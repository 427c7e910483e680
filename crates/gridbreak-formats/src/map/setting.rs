//! What a user adds to a map that its file does not say.

use gridbreak::internal::{default_goals, default_start};
use gridbreak::{Cell, Grid, Query};

use super::inflation::Inflation;

#[derive(Clone, Debug, Default)]
pub(crate) struct Setting {
    /// The radius of the traveler: in meters if there is a frame, and in cells if not.
    pub radius: Option<f64>,
    pub inflation: Inflation,
    pub ends: Ends,
}

/// Where routes will begin and end. `None` leaves either to the map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ends {
    /// The start, or the sources.
    pub starts: Option<Vec<Cell>>,
    /// The goals.
    pub goals: Option<Vec<Cell>>,
}

impl Ends {
    /// For a map whose questions are not known yet.
    pub const NONE: Self = Self { starts: Some(Vec::new()), goals: Some(Vec::new()) };

    /// Those of a query from one start.
    pub fn of(query: &Query) -> Self {
        Self { starts: Some(vec![query.start()]), goals: Some(query.goals().to_vec()) }
    }

    /// All of them, on a map that marks these.
    pub fn cells(&self, grid: &Grid, marked_starts: &[Cell], marked_goals: &[Cell]) -> Vec<Cell> {
        let starts = self.starts.clone().unwrap_or_else(|| default_start(marked_starts).into_iter().collect());
        let goals = self.goals.clone().unwrap_or_else(|| default_goals(grid, marked_goals));
        [starts, goals].concat()
    }
}
