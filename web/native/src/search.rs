//! The answer to each view, and its picture.

use gridbreak::{Cell, Cost, Field, Outcome, Reach, Route, Solver, TradeoffPoint};
use gridbreak_api::{QuerySpec, Spelling, why};
use gridbreak_draw::{Conditions, Picture, events};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::fault::Fault;
use crate::scene::Scene;

const MOST_EVENTS: usize = 2000;

/// A value for each cell, row by row.
#[wasm_bindgen(getter_with_clone)]
pub struct Found {
    pub costs: Vec<f64>,
    /// The index of the cell to step to, or -1. It is empty if that depends on more than the cell.
    pub next: Vec<i32>,
}

#[wasm_bindgen]
impl Scene {
    pub fn route(&self) -> Result<String, Fault> {
        let outcome = self.find_route()?;
        Ok(match outcome {
            Some(route) => self.describe(&route),
            None => Value::Null,
        }
        .to_string())
    }

    pub fn why(&self) -> Result<Option<String>, Fault> {
        let query = self.spec.clone().into_query(&self.map)?;
        Ok(why(&mut Solver::new(), &self.map, &self.spec, &query, Spelling::Properties)?.found().flatten())
    }

    pub fn reach(&self) -> Result<Found, Fault> {
        Ok(Found { costs: self.costs(self.find_reach()?.iter().flat_map(Reach::iter)), next: Vec::new() })
    }

    pub fn field(&self) -> Result<Found, Fault> {
        let field = self.find_field()?;
        let costs = self.costs(field.iter().flat_map(Field::iter));
        let cols = self.map.world().grid().cols();
        let next_of = |field: &Field, index| {
            field.next(Cell::new(index / cols, index % cols)).map_or(-1, |next| (next.row * cols + next.col) as i32)
        };
        let next = field.filter(Field::has_next).map(|field| (0..costs.len()).map(|at| next_of(&field, at)).collect());
        Ok(Found { costs, next: next.unwrap_or_default() })
    }

    /// Each amount up to `most` at which the cost falls, with that cost.
    pub fn curve(&self, resource: &str, most: u32) -> Result<String, Fault> {
        let points = self.find_curve(resource, most)?;
        let pairs: Vec<_> = points.iter().map(|point| (point.budget, point.route.cost().as_f64())).collect();
        Ok(json!(pairs).to_string())
    }

    /// As SVG. `view` is `reach`, `field`, or else the route, or with a `resource` its curve.
    pub fn picture(&self, view: &str, resource: Option<String>, most: u32) -> Result<String, Fault> {
        let world = self.map.world();
        let query = self.spec.clone().into_query(&self.map)?;
        let conditions = Conditions { via: self.spec.via.clone(), ..Conditions::default() };
        let (start, goals) = (query.start(), query.goals());
        let nothing = || Fault::new("there is nothing to draw");
        let svg = |picture: Picture<'_>| picture.under(&conditions).svg().map_err(Fault::new);
        match (view, resource) {
            ("reach", _) => svg(Picture::reach(world, &[start], &self.find_reach()?.ok_or_else(nothing)?)),
            ("field", _) => svg(Picture::field(world, goals, &self.find_field()?.ok_or_else(nothing)?)),
            (_, Some(resource)) => {
                let points = self.find_curve(&resource, most)?;
                let curve: Vec<_> = points.iter().map(|point| (point.budget, &point.route)).collect();
                if curve.is_empty() {
                    Err(nothing())
                } else {
                    svg(Picture::tradeoff(world, start, goals, &resource, &curve))
                }
            }
            _ => svg(Picture::route(world, start, goals, "Route", self.find_route()?.as_ref())),
        }
    }
}

impl Scene {
    fn find_route(&self) -> Result<Option<Route>, Fault> {
        settled(Solver::new().solve(self.map.world(), &self.spec.clone().into_query(&self.map)?)?)
    }

    fn find_reach(&self) -> Result<Option<Reach>, Fault> {
        let spec = QuerySpec { goals: Some(Vec::new()), via: Vec::new(), ..self.spec.clone() };
        settled(Solver::new().reach(self.map.world(), &spec.into_query(&self.map)?)?)
    }

    fn find_field(&self) -> Result<Option<Field>, Fault> {
        let spec = QuerySpec { start: None, via: Vec::new(), ..self.spec.clone() };
        settled(Solver::new().field(self.map.world(), &spec.into_field_query(&self.map)?)?)
    }

    fn find_curve(&self, resource: &str, most: u32) -> Result<Vec<TradeoffPoint>, Fault> {
        let mut spec = self.spec.clone();
        spec.amounts.retain(|(name, _)| name != resource);
        spec.amounts.push((resource.to_owned(), most));
        let outcome = Solver::new().tradeoff(self.map.world(), &spec.into_query(&self.map)?, resource)?;
        Ok(settled(outcome)?.unwrap_or_default())
    }

    fn costs(&self, found: impl Iterator<Item = (Cell, Cost)>) -> Vec<f64> {
        let grid = self.map.world().grid();
        let mut costs = vec![f64::INFINITY; grid.rows() * grid.cols()];
        found.for_each(|(cell, cost)| costs[cell.row * grid.cols() + cell.col] = cost.as_f64());
        costs
    }

    fn describe(&self, route: &Route) -> Value {
        let levels_of = |name| route.steps().map(|step| step.level(name).unwrap_or(0)).collect::<Vec<_>>();
        let events = events(self.map.world(), route).take(MOST_EVENTS);
        json!({
            "cells": route.cells().flat_map(|cell| [cell.row, cell.col]).collect::<Vec<_>>(),
            "costs": route.steps().map(|step| step.cost().as_f64()).collect::<Vec<_>>(),
            "levels": route.last().levels().map(|(name, _)| (name, levels_of(name))).collect::<Vec<_>>(),
            "phases": route.steps().filter_map(gridbreak::Step::phase).collect::<Vec<_>>(),
            "events": events.map(|event| (event.step, event.text)).collect::<Vec<_>>(),
        })
    }
}

/// `None` if there is no route.
fn settled<T>(outcome: Outcome<T>) -> Result<Option<T>, Fault> {
    match outcome {
        Outcome::Found(found) => Ok(Some(found)),
        Outcome::NoRoute => Ok(None),
        Outcome::LimitReached(reached) => Err(Fault::new(format!(
            "the {} limit was reached; no route costs less than {}",
            reached.limit, reached.lower_bound
        ))),
    }
}
