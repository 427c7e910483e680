use std::collections::BTreeMap;

use super::jump::unit_cost;
use super::pair::CellPair;
use crate::base::cell::Cell;

/// A leap from one cell to another, taken by choice: stairs, a teleporter, a zipline.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(deny_unknown_fields))]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[must_use]
pub struct Link {
    /// The cell where it is taken.
    #[cfg_attr(test, schemars(with = "[u32; 2]"))]
    pub(in crate::rules) from: CellPair,
    /// The cell that it leads to.
    #[cfg_attr(test, schemars(with = "[u32; 2]"))]
    pub(in crate::rules) to: CellPair,
    /// It can also be taken the other way.
    #[cfg_attr(feature = "serde", serde(default))]
    pub(in crate::rules) both_ways: bool,
    /// Of the link.
    #[cfg_attr(feature = "serde", serde(default = "unit_cost"))]
    #[cfg_attr(test, schemars(range(min = 0, max = 1_000_000)))]
    pub(in crate::rules) cost: f64,
    /// Must be held to take it, and is kept.
    #[cfg_attr(feature = "serde", serde(default))]
    pub(in crate::rules) needs: BTreeMap<String, u32>,
    /// Paid for taking it.
    #[cfg_attr(feature = "serde", serde(default))]
    pub(in crate::rules) spend: BTreeMap<String, u32>,
}

impl Link {
    /// A one-way link at a cost of 1.
    pub fn new(from: Cell, to: Cell) -> Self {
        Self {
            from: CellPair(from),
            to: CellPair(to),
            both_ways: false,
            cost: unit_cost(),
            needs: BTreeMap::new(),
            spend: BTreeMap::new(),
        }
    }

    /// Whether the link can also be taken the other way.
    pub fn both_ways(mut self, both_ways: bool) -> Self {
        self.both_ways = both_ways;
        self
    }

    /// The cost of the link, which the tile that it leads to multiplies. The default is 1.
    pub fn cost(mut self, cost: f64) -> Self {
        self.cost = cost;
        self
    }

    /// Taking the link takes holding `amount` of `resource`, which is kept.
    pub fn needs(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.needs.insert(resource.into(), amount);
        self
    }

    /// The link pays `amount` of `resource`. It never pays the spend of ordinary moves.
    pub fn spend(mut self, resource: impl Into<String>, amount: u32) -> Self {
        self.spend.insert(resource.into(), amount);
        self
    }

    /// The cell where the link is taken.
    pub fn get_from(&self) -> Cell {
        self.from.0
    }

    /// The cell that it leads to.
    pub fn get_to(&self) -> Cell {
        self.to.0
    }

    /// Whether it can also be taken the other way.
    pub fn get_both_ways(&self) -> bool {
        self.both_ways
    }

    /// The cost of the link.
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
