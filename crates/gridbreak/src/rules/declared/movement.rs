use std::collections::BTreeMap;

use super::jump::Jump;

/// The moves that the traveler can make.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[must_use]
pub struct Movement {
    /// Whether diagonal moves are allowed.
    #[cfg_attr(test, schemars(extend("enum" = [4, 8])))]
    pub(in crate::rules) neighbors: u32,
    /// Of a straight move.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) cost: f64,
    /// By default, the square root of 2 times `cost`.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) diagonal_cost: Option<f64>,
    /// Which corners a diagonal move may pass.
    pub(in crate::rules) corners: Corners,
    /// Whether the traveler may stand still for a step.
    pub(in crate::rules) wait: bool,
    /// Of waiting.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) wait_cost: f64,
    /// Paid for each straight or diagonal move.
    pub(in crate::rules) spend: BTreeMap<String, u32>,
    /// Extra moves, which pass over anything.
    pub(in crate::rules) jumps: Vec<Jump>,
}

/// Which diagonal moves may pass the corners of solid tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Corners {
    /// Neither cell beside the move may be solid.
    #[default]
    Strict,
    /// One of the two may be.
    Loose,
    /// Both may be.
    Free,
}

impl Default for Movement {
    fn default() -> Self {
        Self {
            neighbors: 4,
            cost: 1.0,
            diagonal_cost: None,
            corners: Corners::default(),
            wait: false,
            wait_cost: 1.0,
            spend: BTreeMap::new(),
            jumps: Vec::new(),
        }
    }
}

impl Movement {
    /// Four neighbors at a cost of 1, with no waiting.
    pub fn new() -> Self {
        Self::default()
    }

    /// 4 or 8.
    pub fn neighbors(mut self, neighbors: u32) -> Self {
        self.neighbors = neighbors;
        self
    }

    /// The cost of a straight move. The default is 1.
    pub fn cost(mut self, cost: f64) -> Self {
        self.cost = cost;
        self
    }

    /// The cost of a diagonal move. The default is √2 times that of a straight one.
    pub fn diagonal_cost(mut self, cost: f64) -> Self {
        self.diagonal_cost = Some(cost);
        self
    }

    /// Sets which corners a diagonal move may pass.
    pub fn corners(mut self, corners: Corners) -> Self {
        self.corners = corners;
        self
    }

    /// Whether the traveler may stand still for a step. Nothing is paid or picked up by waiting.
    pub fn wait(mut self, wait: bool) -> Self {
        self.wait = wait;
        self
    }

    /// The cost of waiting. The default is 1.
    pub fn wait_cost(mut self, cost: f64) -> Self {
        self.wait_cost = cost;
        self
    }

    /// Each straight or diagonal move pays `amount` of `resource`.
    pub fn spend(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.spend.insert(resource.into(), amount);
        self
    }

    /// Adds a kind of jump.
    pub fn jump(mut self, jump: Jump) -> Self {
        self.jumps.push(jump);
        self
    }

    /// 4 or 8.
    pub fn get_neighbors(&self) -> u32 {
        self.neighbors
    }

    /// The cost of a straight move.
    pub fn get_cost(&self) -> f64 {
        self.cost
    }

    /// The cost of a diagonal move. `None` means √2 times that of a straight one.
    pub fn get_diagonal_cost(&self) -> Option<f64> {
        self.diagonal_cost
    }

    /// Which corners a diagonal move may pass.
    pub fn get_corners(&self) -> Corners {
        self.corners
    }

    /// Whether the traveler may stand still for a step.
    pub fn get_wait(&self) -> bool {
        self.wait
    }

    /// The cost of waiting.
    pub fn get_wait_cost(&self) -> f64 {
        self.wait_cost
    }

    /// What each straight or diagonal move pays.
    pub fn get_spend(&self) -> &BTreeMap<String, u32> {
        &self.spend
    }

    /// The kinds of jump, in the order that they were added.
    pub fn get_jumps(&self) -> &[Jump] {
        &self.jumps
    }
}
