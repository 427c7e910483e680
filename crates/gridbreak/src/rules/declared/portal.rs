use std::collections::BTreeMap;

/// A link from each cell of a tile to every other cell of that tile.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields, expecting = "a table, such as {} or { cost = 0 }")
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[must_use]
pub struct Portal {
    /// Of the leap.
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) cost: f64,
    /// Must be held to leap, and is kept.
    pub(in crate::rules) needs: BTreeMap<String, u32>,
    /// Paid for the leap.
    pub(in crate::rules) spend: BTreeMap<String, u32>,
}

impl Default for Portal {
    fn default() -> Self {
        Self { cost: 1.0, needs: BTreeMap::new(), spend: BTreeMap::new() }
    }
}

impl Portal {
    /// A portal at a cost of 1.
    pub fn new() -> Self {
        Self::default()
    }

    /// The cost of the leap, which the tile that it leads to multiplies. The default is 1.
    pub fn cost(mut self, cost: f64) -> Self {
        self.cost = cost;
        self
    }

    /// Taking the leap takes holding `amount` of `resource`, which is kept.
    pub fn needs(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.needs.insert(resource.into(), amount);
        self
    }

    /// The leap pays `amount` of `resource`. It never pays the spend of ordinary moves.
    pub fn spend(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.spend.insert(resource.into(), amount);
        self
    }

    /// The cost of the leap.
    pub fn get_cost(&self) -> f64 {
        self.cost
    }

    /// What must be held to take it.
    pub fn get_needs(&self) -> &BTreeMap<String, u32> {
        &self.needs
    }

    /// What taking it pays.
    pub fn get_spend(&self) -> &BTreeMap<String, u32> {
        &self.spend
    }
}
