//! A route, as an array for each thing that its steps have.

use gridbreak::{Action, Direction, State, Step};
use wasm_bindgen::prelude::*;

use crate::cells::pack;
use crate::outcome::{Thrown, invalid};

#[wasm_bindgen]
pub struct Route(pub(crate) gridbreak::Route);

impl From<gridbreak::Route> for Route {
    fn from(route: gridbreak::Route) -> Self {
        Self(route)
    }
}

#[wasm_bindgen]
impl Route {
    pub fn cost(&self) -> f64 {
        self.0.cost().as_f64()
    }

    pub fn length(&self) -> usize {
        self.0.steps().len()
    }

    pub fn cells(&self) -> Vec<u32> {
        pack(self.0.cells())
    }

    pub fn costs(&self) -> Vec<f64> {
        self.0.steps().map(|step| step.cost().as_f64()).collect()
    }

    pub fn resource_names(&self) -> Vec<String> {
        self.0.last().levels().map(|(name, _)| name.to_owned()).collect()
    }

    pub fn levels(&self, resource: &str) -> Vec<u32> {
        self.0.steps().map(|step| step.level(resource).unwrap_or(0)).collect()
    }

    pub fn switch_names(&self) -> Vec<String> {
        self.0.last().switches().map(|(name, _)| name.to_owned()).collect()
    }

    pub fn switch(&self, wanted: &str) -> Vec<u8> {
        self.0.steps().map(|step| step.switches().any(|(name, is_on)| is_on && name == wanted).into()).collect()
    }

    pub fn picked_up(&self) -> Vec<u8> {
        self.0.steps().map(|step| step.picked_up().into()).collect()
    }

    /// One string crosses far faster than one for each step, so these three are JSON.
    pub fn actions(&self) -> String {
        self.words(|step| Some(Action::as_str(step.action())))
    }

    pub fn phases(&self) -> String {
        self.words(Step::phase)
    }

    pub fn facings(&self) -> String {
        self.words(|step| step.facing().map(Direction::as_str))
    }

    pub fn store(&self) -> Result<String, Thrown> {
        serde_json::to_string(&self.0).map_err(invalid)
    }

    pub fn restore(stored: &str) -> Result<Self, Thrown> {
        serde_json::from_str(stored).map(Self).map_err(invalid)
    }
}

impl Route {
    pub fn found(&self) -> &gridbreak::Route {
        &self.0
    }

    pub(crate) fn state(&self, step: usize) -> Result<State, Thrown> {
        self.0.step(step).map(Step::state).ok_or_else(|| invalid("the route has no such step"))
    }

    fn words<'a>(&'a self, word_of: fn(Step<'a>) -> Option<&'a str>) -> String {
        serde_json::to_string(&self.0.steps().map(word_of).collect::<Vec<_>>()).unwrap_or_default()
    }
}
