/// How the difference in height between two cells bounds an ordinary move, and what it adds to its cost.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[must_use]
pub struct Climb {
    /// The most that a move may rise.
    pub(in crate::rules) max_up: Option<f64>,
    /// The most that a move may fall.
    pub(in crate::rules) max_down: Option<f64>,
    /// Added for each unit that a move rises.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) cost_up: f64,
    /// Added for each unit that a move falls.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) cost_down: f64,
}

impl Climb {
    /// Any slope, at no cost.
    pub fn new() -> Self {
        Self::default()
    }

    /// The most that a move may rise.
    pub fn max_up(mut self, height: f64) -> Self {
        self.max_up = Some(height);
        self
    }

    /// The most that a move may fall.
    pub fn max_down(mut self, height: f64) -> Self {
        self.max_down = Some(height);
        self
    }

    /// Added for each unit that a move rises, after the tile's factor.
    pub fn cost_up(mut self, cost: f64) -> Self {
        self.cost_up = cost;
        self
    }

    /// Added for each unit that a move falls, after the tile's factor.
    pub fn cost_down(mut self, cost: f64) -> Self {
        self.cost_down = cost;
        self
    }

    /// The most that a move may rise, if there is a most.
    pub fn get_max_up(&self) -> Option<f64> {
        self.max_up
    }

    /// The most that a move may fall, if there is a most.
    pub fn get_max_down(&self) -> Option<f64> {
        self.max_down
    }

    /// The cost of each unit of rise.
    pub fn get_cost_up(&self) -> f64 {
        self.cost_up
    }

    /// The cost of each unit of fall.
    pub fn get_cost_down(&self) -> f64 {
        self.cost_down
    }
}
