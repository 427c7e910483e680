use std::collections::BTreeMap;

use super::climb::Climb;
use super::jump::Jump;
use super::pair::Size;
use super::turns::Turns;
use crate::grid::hex::Hex;

const DEFAULT_NEIGHBORS: u32 = 4;

/// The moves that the traveler can make.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(transparent))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[must_use]
pub struct Movement(pub(in crate::rules) Keys);

/// The moves that the traveler can make.
// `neighbors` and `corners` may not be given beside `hex`, so it matters whether they were.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename = "Movement", default, deny_unknown_fields)
)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline))]
pub(in crate::rules) struct Keys {
    /// Whether diagonal moves are allowed. The default is 4.
    #[cfg_attr(test, schemars(extend("enum" = [4, 8, null])))]
    pub(in crate::rules) neighbors: Option<u32>,
    /// Of a straight move.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) cost: f64,
    /// By default, the square root of 2 times `cost`.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) diagonal_cost: Option<f64>,
    /// Which corners a diagonal move may pass. The default is strict.
    pub(in crate::rules) corners: Option<Corners>,
    /// Whether the traveler may stand still for a step.
    pub(in crate::rules) wait: bool,
    /// Of waiting.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) wait_cost: f64,
    /// Paid for each straight or diagonal move.
    pub(in crate::rules) spend: BTreeMap<String, u32>,
    /// Extra moves, which pass over anything.
    pub(in crate::rules) jumps: Vec<Jump>,
    /// Makes the cells hexagons, with six neighbors.
    pub(in crate::rules) hex: Option<Hex>,
    /// The cells that the traveler's body covers, from its top left.
    pub(in crate::rules) size: Size,
    /// Paid for a diagonal move in place of `spend`.
    pub(in crate::rules) diagonal_spend: Option<BTreeMap<String, u32>>,
    /// An ordinary move's factor is the mean of the costs of its two cells.
    pub(in crate::rules) average_cost: bool,
    /// What a difference in height does to an ordinary move.
    pub(in crate::rules) climb: Climb,
    /// What a change of direction costs, and how long a run may be.
    pub(in crate::rules) turns: Turns,
}

impl Movement {
    /// The keys with every default that applies filled in. Two movements are equal if these are.
    fn spelled_out(&self) -> Keys {
        let mut keys = self.0.clone();
        if keys.hex.is_none() {
            keys.neighbors.get_or_insert(DEFAULT_NEIGHBORS);
            keys.corners.get_or_insert_default();
        }
        keys
    }
}

/// Whether the number of neighbors was given, and is no mere default.
pub fn states_neighbors(movement: &Movement) -> bool {
    movement.0.neighbors.is_some()
}

impl PartialEq for Movement {
    fn eq(&self, other: &Self) -> bool {
        self.spelled_out() == other.spelled_out()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Movement {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.spelled_out().serialize(serializer)
    }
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

impl Default for Keys {
    fn default() -> Self {
        Self {
            neighbors: None,
            cost: 1.0,
            diagonal_cost: None,
            corners: None,
            wait: false,
            wait_cost: 1.0,
            spend: BTreeMap::new(),
            jumps: Vec::new(),
            hex: None,
            size: Size::Square(1),
            diagonal_spend: None,
            average_cost: false,
            climb: Climb::new(),
            turns: Turns::new(),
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
        self.0.neighbors = Some(neighbors);
        self
    }

    /// The cost of a straight move. The default is 1.
    pub fn cost(mut self, cost: f64) -> Self {
        self.0.cost = cost;
        self
    }

    /// The cost of a diagonal move. The default is √2 times that of a straight one.
    pub fn diagonal_cost(mut self, cost: f64) -> Self {
        self.0.diagonal_cost = Some(cost);
        self
    }

    /// Sets which corners a diagonal move may pass.
    pub fn corners(mut self, corners: Corners) -> Self {
        self.0.corners = Some(corners);
        self
    }

    /// Whether the traveler may stand still for a step. Nothing is paid or picked up by waiting.
    pub fn wait(mut self, wait: bool) -> Self {
        self.0.wait = wait;
        self
    }

    /// The cost of waiting. The default is 1.
    pub fn wait_cost(mut self, cost: f64) -> Self {
        self.0.wait_cost = cost;
        self
    }

    /// Each straight or diagonal move pays `amount` of `resource`.
    pub fn spend(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.0.spend.insert(resource.into(), amount);
        self
    }

    /// Adds a kind of jump.
    pub fn jump(mut self, jump: Jump) -> Self {
        self.0.jumps.push(jump);
        self
    }

    /// Makes the cells hexagons. Not with `neighbors`, `corners`, `diagonal_cost`, `diagonal_spend` or jumps.
    pub fn hex(mut self, layout: Hex) -> Self {
        self.0.hex = Some(layout);
        self
    }

    /// Gives the traveler a body of `rows` by `cols` cells. Its cell is its top left, and only that cell's tile acts.
    /// A body of several cells may cover nothing solid or blocked. Not with hexagons or thin walls.
    pub fn size(mut self, rows: u32, cols: u32) -> Self {
        self.0.size = Size::Sides(vec![rows, cols]);
        self
    }

    /// Each diagonal move pays `amount` of `resource`. With any of these, it does not pay [`Movement::spend`].
    pub fn diagonal_spend(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.0.diagonal_spend.get_or_insert_default().insert(resource.into(), amount);
        self
    }

    /// Whether an ordinary move's factor is the mean of the costs of the cell that it leaves and the one it enters.
    pub fn average_cost(mut self, average_cost: bool) -> Self {
        self.0.average_cost = average_cost;
        self
    }

    /// Sets what a difference in height does to an ordinary move.
    pub fn climb(mut self, climb: Climb) -> Self {
        self.0.climb = climb;
        self
    }

    /// Sets what a change of direction costs, and how long a run may be.
    pub fn turns(mut self, turns: Turns) -> Self {
        self.0.turns = turns;
        self
    }

    /// 4 or 8, or on hexagons 6.
    pub fn get_neighbors(&self) -> u32 {
        self.0.neighbors.unwrap_or(if self.0.hex.is_some() { 6 } else { DEFAULT_NEIGHBORS })
    }

    /// The cost of a straight move.
    pub fn get_cost(&self) -> f64 {
        self.0.cost
    }

    /// The cost of a diagonal move. `None` means √2 times that of a straight one.
    pub fn get_diagonal_cost(&self) -> Option<f64> {
        self.0.diagonal_cost
    }

    /// Which corners a diagonal move may pass.
    pub fn get_corners(&self) -> Corners {
        self.0.corners.unwrap_or_default()
    }

    /// Whether the traveler may stand still for a step.
    pub fn get_wait(&self) -> bool {
        self.0.wait
    }

    /// The cost of waiting.
    pub fn get_wait_cost(&self) -> f64 {
        self.0.wait_cost
    }

    /// What each straight or diagonal move pays.
    pub fn get_spend(&self) -> &BTreeMap<String, u32> {
        &self.0.spend
    }

    /// The kinds of jump, in the order that they were added.
    pub fn get_jumps(&self) -> &[Jump] {
        &self.0.jumps
    }

    /// The layout of the hexagons, unless the cells are squares.
    pub fn get_hex(&self) -> Option<Hex> {
        self.0.hex
    }

    /// The rows and the columns of the body. A list that is no pair, which fails validation, reads as one cell.
    pub fn get_size(&self) -> (u32, u32) {
        self.0.size.sides().unwrap_or((1, 1))
    }

    /// What each diagonal move pays. `None` means the same as a straight one.
    pub fn get_diagonal_spend(&self) -> Option<&BTreeMap<String, u32>> {
        self.0.diagonal_spend.as_ref()
    }

    /// Whether an ordinary move's factor is the mean of two cells' costs.
    pub fn get_average_cost(&self) -> bool {
        self.0.average_cost
    }

    /// What a difference in height does.
    pub fn get_climb(&self) -> &Climb {
        &self.0.climb
    }

    /// What a change of direction does.
    pub fn get_turns(&self) -> &Turns {
        &self.0.turns
    }
}
