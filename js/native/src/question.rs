//! The arguments of a question, gathered one at a time.

use std::time::Duration;

use gridbreak::{Closure, Grid, Query};
use gridbreak_api::{LoadedMap, Place, QuerySpec, Start};
use wasm_bindgen::prelude::*;

use crate::cells::{cell, unpack};
use crate::outcome::{Thrown, invalid};
use crate::route::Route;

/// Half of the usual limit, since the module has 4 GiB for everything and an array that grows is copied.
const USUAL_MAX_MEMORY: u64 = 1 << 30;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Question(pub(crate) QuerySpec);

#[wasm_bindgen]
impl Question {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn start(&mut self, row: u32, col: u32) {
        self.0.start = Some(cell(row, col).into());
    }

    pub fn resume(&mut self, route: &Route, step: usize) -> Result<(), Thrown> {
        self.0.start = Some(Start::Resume(route.state(step)?));
        Ok(())
    }

    pub fn sources(&mut self, cells: &[u32], costs: &[f64]) {
        self.0.start = Some(Start::Sources(unpack(cells).map(Place::Cell).zip(costs.iter().copied()).collect()));
    }

    pub fn goals(&mut self, cells: &[u32]) {
        self.0.goals = Some(unpack(cells).map(Place::Cell).collect());
    }

    pub fn via(&mut self, cells: &[u32]) {
        self.0.via = unpack(cells).collect();
    }

    pub fn avoid(&mut self, cells: &[u32]) {
        self.0.avoid = unpack(cells).collect();
    }

    pub fn facing(&mut self, direction: &str) -> Result<(), Thrown> {
        self.0.facing = Some(direction.parse().map_err(invalid)?);
        Ok(())
    }

    pub fn closure(&mut self, row: u32, col: u32, from: u32, until: u32) {
        let closure = Closure::new(cell(row, col)).from(from);
        self.0.closures.push(if until == Grid::NEVER { closure } else { closure.until(until) });
    }

    pub fn set(&mut self, resource: String, amount: u32) {
        self.0.amounts.push((resource, amount));
    }

    pub fn limits(
        &mut self,
        max_cost: Option<f64>,
        max_work: Option<f64>,
        timeout: Option<f64>,
        max_memory: Option<f64>,
    ) {
        self.0.max_cost = max_cost;
        self.0.limits.max_work = max_work.map(|work| work as u64);
        self.0.limits.timeout = timeout.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        self.0.limits.max_memory = max_memory.map(|bytes| bytes as u64);
    }
}

impl Question {
    pub fn spec(&self) -> &QuerySpec {
        &self.0
    }

    pub fn query(&self, map: &LoadedMap) -> Result<Query, Thrown> {
        Ok(self.on_this_machine(self.0.clone().into_query(map).map_err(invalid)?))
    }

    pub fn field_query(&self, map: &LoadedMap) -> Result<Query, Thrown> {
        Ok(self.on_this_machine(self.0.clone().into_field_query(map).map_err(invalid)?))
    }

    fn on_this_machine(&self, query: Query) -> Query {
        let query = query.max_memory(self.0.limits.max_memory.unwrap_or(USUAL_MAX_MEMORY));
        query.time_source(|| Duration::from_secs_f64(now() / 1000.0))
    }
}
