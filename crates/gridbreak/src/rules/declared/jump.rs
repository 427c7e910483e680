use std::collections::BTreeMap;

/// Extra moves, which pass over anything.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[must_use]
pub struct Jump {
    /// Pairs of rows and columns, exactly as listed: not mirrored.
    #[cfg_attr(test, schemars(with = "Vec<[i32; 2]>"))]
    // Not pairs: some readers fill a pair from a longer list without complaint.
    pub(in crate::rules) offsets: Vec<Vec<i32>>,
    /// Of the jump.
    #[cfg_attr(feature = "serde", serde(default = "unit_cost"))]
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) cost: f64,
    /// Paid for the jump, in place of the spend of ordinary moves.
    #[cfg_attr(feature = "serde", serde(default))]
    pub(in crate::rules) spend: BTreeMap<String, u32>,
}

pub(super) fn unit_cost() -> f64 {
    1.0
}

impl Jump {
    /// Jumps by each `[rows, cols]` offset, exactly as listed: they are not mirrored.
    pub fn new(offsets: impl IntoIterator<Item = [i32; 2]>) -> Self {
        Self { offsets: offsets.into_iter().map(Vec::from).collect(), cost: unit_cost(), spend: BTreeMap::new() }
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

    /// Each `[rows, cols]` offset. An entry that is no pair, which fails validation, is left out.
    pub fn get_offsets(&self) -> impl Iterator<Item = [i32; 2]> {
        self.offsets.iter().filter_map(|offset| offset.as_slice().try_into().ok())
    }

    /// The cost of the jump.
    pub fn get_cost(&self) -> f64 {
        self.cost
    }

    /// What the jump pays.
    pub fn get_spend(&self) -> &BTreeMap<String, u32> {
        &self.spend
    }
}
