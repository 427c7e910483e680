//! What a query asks of a route, besides its ends and the world's rules.

use gridbreak::{Cell, Closure};

/// The parts of a query that show on the map, and the map's scale.
#[derive(Clone, Default)]
pub struct Conditions {
    /// The cells to pass, in order.
    pub via: Vec<Cell>,
    /// The cells never to enter.
    pub avoid: Vec<Cell>,
    /// The closures besides those of the rules.
    pub closures: Vec<Closure>,
    /// The width of a cell on the ground, for a map that has a position in the world.
    pub cell_meters: Option<f64>,
}

impl Conditions {
    /// For a query that asks nothing more.
    pub const NONE: &Self = &Self { via: Vec::new(), avoid: Vec::new(), closures: Vec::new(), cell_meters: None };
}
