use super::Amounts;

/// The moves that the traveler can make.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[must_use]
pub struct Movement {
    pub(super) neighbors: u32,
    pub(super) cost: f64,
    pub(super) diagonal_cost: Option<f64>,
    pub(super) corners: Corners,
    pub(super) wait: bool,
    pub(super) wait_cost: f64,
    pub(super) spend: Amounts,
    pub(super) jumps: Vec<Jump>,
}

/// Which diagonal moves may pass the corners of solid tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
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

/// Extra moves, which pass over anything.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[must_use]
pub struct Jump {
    // Not pairs: some readers fill a pair from a longer list without complaint.
    pub(super) offsets: Vec<Vec<i32>>,
    #[cfg_attr(feature = "serde", serde(default = "unit_cost"))]
    pub(super) cost: f64,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(super) spend: Amounts,
}

fn unit_cost() -> f64 {
    1.0
}

impl Default for Movement {
    fn default() -> Self {
        Self {
            neighbors: 4,
            cost: unit_cost(),
            diagonal_cost: None,
            corners: Corners::default(),
            wait: false,
            wait_cost: unit_cost(),
            spend: Amounts::new(),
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
}

impl Jump {
    /// Jumps by each `[rows, cols]` offset, exactly as listed: they are not mirrored.
    pub fn new(offsets: impl IntoIterator<Item = [i32; 2]>) -> Self {
        Self { offsets: offsets.into_iter().map(Vec::from).collect(), cost: unit_cost(), spend: Amounts::new() }
    }

    /// The cost of the jump. The default is 1.
    pub fn cost(mut self, cost: f64) -> Self {
        self.cost = cost;
        self
    }

    /// The jump pays `amount` of `resource`. It never pays the spend of ordinary moves.
    pub fn spend(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.spend.insert(resource.into(), amount);
        self
    }
}
