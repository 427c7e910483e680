//! A world, and the questions that it answers.

use std::cell::RefCell;
use std::rc::Rc;

use gridbreak::{Claim, Outcome, Query, Solver, TradeoffPoint, Verdict};
use gridbreak_api::reply::CheckReply;
use gridbreak_api::{LoadedMap, MapSpec, Source, Spelling, why};
use wasm_bindgen::prelude::*;

use crate::cells::{cell, cost_array, pack, unpack};
use crate::map_args::MapArgs;
use crate::outcome::{Thrown, invalid, settled};
use crate::question::Question;
use crate::route::Route;
use crate::stored;
use crate::tables::{Found, Table};

thread_local! {
    /// It keeps its memory from one search to the next.
    static SOLVER: RefCell<Solver> = RefCell::new(Solver::new());
}

/// An edit copies the map only while a table holds it.
#[wasm_bindgen]
pub struct World(Rc<LoadedMap>);

impl From<LoadedMap> for World {
    fn from(map: LoadedMap) -> Self {
        Self(Rc::new(map))
    }
}

#[wasm_bindgen]
pub struct Point {
    pub budget: u32,
    route: Route,
}

#[wasm_bindgen]
impl Point {
    pub fn into_route(self) -> Route {
        self.route
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Shortfall {
    pub resource: String,
    pub have: u32,
    pub need: u32,
}

/// A legal route, or else its first illegal step.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Checked {
    route: Option<Route>,
    pub step: usize,
    pub cell: Vec<u32>,
    pub reason: String,
}

#[wasm_bindgen]
impl Checked {
    pub fn take_route(&mut self) -> Option<Route> {
        self.route.take()
    }
}

#[wasm_bindgen]
impl World {
    pub fn load(args: &mut MapArgs) -> Result<Self, Thrown> {
        let MapArgs { rules, overrides, layers, tiles } = std::mem::take(args);
        let source = Source::Tiles(tiles.ok_or_else(|| invalid("a world needs tiles"))?);
        MapSpec { rules, overrides, layers, ..MapSpec::new(source) }.load_array().map(Self::from).map_err(invalid)
    }

    pub fn with_rules(&self, args: &mut MapArgs) -> Result<Self, Thrown> {
        let MapArgs { rules, overrides, .. } = std::mem::take(args);
        self.0.with_rules(rules, overrides).map(Self::from).map_err(invalid)
    }

    pub fn store(&self) -> Result<Vec<u8>, Thrown> {
        stored::store(&self.0).map_err(invalid)
    }

    pub fn restore(bytes: &[u8]) -> Result<Self, Thrown> {
        stored::restore(bytes).map(Self::from).map_err(invalid)
    }

    pub fn rules(&self) -> Result<String, Thrown> {
        serde_json::to_string(self.0.world().rules()).map_err(invalid)
    }

    pub fn solve(&self, question: &Question) -> Result<Option<Route>, Thrown> {
        Ok(self.ask(&question.query(&self.0)?, Solver::solve)?.map(Route))
    }

    pub fn cost(&self, question: &Question) -> Result<f64, Thrown> {
        Ok(self.ask(&question.query(&self.0)?, Solver::cost)?.map_or(f64::INFINITY, gridbreak::Cost::as_f64))
    }

    pub fn closest(&self, question: &Question) -> Result<Option<Route>, Thrown> {
        Ok(self.ask(&question.query(&self.0)?, Solver::closest)?.map(Route))
    }

    pub fn reach(&self, question: &Question) -> Result<Vec<f64>, Thrown> {
        let reach = self.ask(&question.query(&self.0)?, Solver::reach)?;
        Ok(cost_array(self.0.world().grid(), reach.iter().flat_map(gridbreak::Reach::iter)))
    }

    pub fn movement_range(&self, question: &Question) -> Result<Table, Thrown> {
        self.table(self.ask(&question.query(&self.0)?, Solver::movement_range)?.map(Found::Range))
    }

    pub fn field(&self, question: &Question) -> Result<Table, Thrown> {
        self.table(self.ask(&question.field_query(&self.0)?, Solver::field)?.map(Found::Field))
    }

    pub fn tradeoff(&self, resource: &str, question: &Question) -> Result<Vec<Point>, Thrown> {
        let points =
            self.ask(&question.query(&self.0)?, |solver, world, query| solver.tradeoff(world, query, resource))?;
        let point = |TradeoffPoint { budget, route, .. }| Point { budget, route: Route(route) };
        Ok(points.into_iter().flatten().map(point).collect())
    }

    pub fn shortfall(&self, question: &Question) -> Result<Option<Shortfall>, Thrown> {
        let found = self.ask(&question.query(&self.0)?, Solver::shortfall)?.flatten();
        Ok(found.map(|found| Shortfall { resource: found.resource, have: found.have, need: found.need }))
    }

    pub fn why(&self, question: &Question) -> Result<Option<String>, Thrown> {
        let ask = |solver: &mut Solver, _: &gridbreak::World, query: &Query| {
            why(solver, &self.0, &question.0, query, Spelling::Properties)
        };
        Ok(self.ask(&question.query(&self.0)?, ask)?.flatten())
    }

    pub fn check_route(&self, route: &Route, question: &Question) -> Result<Checked, Thrown> {
        Ok(checked(CheckReply::ask_about(&self.0, question.0.clone(), &route.0).map_err(invalid)?))
    }

    pub fn check_cells(&self, cells: &[u32], question: &Question) -> Result<Checked, Thrown> {
        let claims = unpack(cells).map(Claim::new).collect();
        Ok(checked(CheckReply::ask_anywhere(&self.0, question.0.clone(), claims).map_err(invalid)?))
    }

    pub fn tile(&self, row: u32, col: u32) -> Result<String, Thrown> {
        let cell = cell(row, col);
        let name = self.0.world().grid().tile(cell);
        name.map(str::to_owned).ok_or_else(|| invalid(format!("the cell {cell} is outside the map")))
    }

    pub fn set_tile(&mut self, row: u32, col: u32, name: &str) -> Result<(), Thrown> {
        Rc::make_mut(&mut self.0).set_tile(cell(row, col), name).map_err(invalid)
    }

    pub fn set_cost(&mut self, row: u32, col: u32, cost: f64) -> Result<(), Thrown> {
        Rc::make_mut(&mut self.0).set_cost(cell(row, col), cost).map_err(invalid)
    }

    pub fn set_spend(&mut self, row: u32, col: u32, resource: &str, amount: u32) -> Result<(), Thrown> {
        Rc::make_mut(&mut self.0).set_spend(cell(row, col), resource, amount).map_err(invalid)
    }

    pub fn set_height(&mut self, row: u32, col: u32, height: f64) -> Result<(), Thrown> {
        Rc::make_mut(&mut self.0).set_height(cell(row, col), height).map_err(invalid)
    }

    pub fn set_closing_step(&mut self, row: u32, col: u32, step: u32) -> Result<(), Thrown> {
        Rc::make_mut(&mut self.0).set_closing_step(cell(row, col), step).map_err(invalid)
    }
}

impl World {
    pub fn map(&self) -> &LoadedMap {
        &self.0
    }

    /// `None` if there is no route.
    pub fn ask<T>(
        &self,
        query: &Query,
        question: impl FnOnce(&mut Solver, &gridbreak::World, &Query) -> Result<Outcome<T>, gridbreak::Error>,
    ) -> Result<Option<T>, Thrown> {
        settled(SOLVER.with_borrow_mut(|solver| question(solver, self.0.world(), query)))
    }

    fn table(&self, found: Option<Found>) -> Result<Table, Thrown> {
        let found = found.ok_or_else(|| invalid("the search gave no costs; this is a bug in gridbreak"))?;
        Ok(Table { map: Rc::clone(&self.0), found })
    }
}

fn checked(reply: CheckReply<'_>) -> Checked {
    match reply.verdict {
        Verdict::Legal(route) => Checked { route: Some(Route(route)), ..Checked::default() },
        Verdict::Illegal(illegal) => {
            Checked { route: None, step: illegal.step, cell: pack([illegal.cell]), reason: illegal.reason }
        }
    }
}
