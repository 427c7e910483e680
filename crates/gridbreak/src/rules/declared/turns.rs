use std::collections::BTreeMap;

/// What a change of direction costs, and how long a straight run may be.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(default, deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[must_use]
pub struct Turns {
    /// The extra cost of a turn by one notch, by two, and so on. A turn beyond the list is illegal.
    pub(in crate::rules) cost: Option<Vec<f64>>,
    /// Added to the move's spend at each change of direction.
    pub(in crate::rules) spend: BTreeMap<String, u32>,
    /// The fewest moves in a row before the traveler may turn or stop.
    #[cfg_attr(test, schemars(range(max = 10_000)))]
    pub(in crate::rules) min_run: Option<u32>,
    /// The most moves in a row in one direction.
    #[cfg_attr(test, schemars(range(max = 10_000)))]
    pub(in crate::rules) max_run: Option<u32>,
}

impl Turns {
    /// All turns are free, and runs have any length.
    pub fn new() -> Self {
        Self::default()
    }

    /// The extra cost of a turn by one notch, by two, and so on. A notch is 90°, 45° or 60°, by the grid.
    /// A turn beyond the list is illegal, so `[0.0]` forbids reversing.
    pub fn cost(mut self, costs: impl IntoIterator<Item = f64>) -> Self {
        self.cost = Some(costs.into_iter().collect());
        self
    }

    /// Each change of direction pays `amount` of `resource`, together with the spend of its move.
    pub fn spend(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.spend.insert(resource.into(), amount);
        self
    }

    /// In a run of at least 1 and under this many moves, the traveler can neither turn nor stop.
    pub fn min_run(mut self, moves: u32) -> Self {
        self.min_run = Some(moves);
        self
    }

    /// The most moves in a row in one direction.
    pub fn max_run(mut self, moves: u32) -> Self {
        self.max_run = Some(moves);
        self
    }

    /// The cost of a turn by each number of notches. `None` means that all turns are free.
    pub fn get_cost(&self) -> Option<&[f64]> {
        self.cost.as_deref()
    }

    /// What each change of direction pays.
    pub fn get_spend(&self) -> &BTreeMap<String, u32> {
        &self.spend
    }

    /// The shortest run, if there is one.
    pub fn get_min_run(&self) -> Option<u32> {
        self.min_run
    }

    /// The longest run, if there is one.
    pub fn get_max_run(&self) -> Option<u32> {
        self.max_run
    }
}
