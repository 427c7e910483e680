//! Results drawn on their map, for Jupyter.

use std::sync::Arc;

use gridbreak::{Cell, Field, World};
use gridbreak_api::{LoadedMap, Place, QuerySpec, Start};
use gridbreak_draw::{Conditions, Picture};
use pyo3::prelude::*;

use crate::error::invalid;
use crate::route::Route;

/// What the pictures of a question's answers show of it. Its routes share one copy.
pub fn conditions(spec: &QuerySpec, map: &LoadedMap) -> Arc<Conditions> {
    Arc::new(Conditions {
        via: spec.via.clone(),
        avoid: spec.avoid.clone(),
        closures: spec.closures.clone(),
        cell_meters: map.cell_meters(),
    })
}

pub fn route_svg(world: &World, route: &Route) -> PyResult<String> {
    let Route { found: route, conditions } = route;
    check_fits(world, route)?;
    let goal = route.last().cell();
    let start = route.cells().next().unwrap_or(goal);
    Ok(Picture::route(world, start, &[goal], "Route", Some(route)).under(conditions).svg()?)
}

/// `points` are budgets with their routes.
pub fn tradeoff_svg(world: &World, resource: &str, points: &[(u32, &Route)]) -> PyResult<String> {
    let (_budget, first) = points.first().ok_or_else(|| invalid("there is no route to draw"))?;
    let curve: Vec<_> = points.iter().map(|&(budget, route)| (budget, &route.found)).collect();
    let mut goals = Vec::new();
    for (_budget, route) in &curve {
        check_fits(world, route)?;
        goals.push(route.last().cell());
    }
    let start = first.found.cells().next().unwrap_or(goals[0]);
    Ok(Picture::tradeoff(world, start, &goals, resource, &curve).under(&first.conditions).svg()?)
}

pub fn field_svg(world: &World, goals: &[Cell], conditions: &Conditions, field: &Field) -> PyResult<String> {
    Ok(Picture::field(world, goals, field).under(conditions).svg()?)
}

/// The cells that the picture of a field marks: its goals, and its cheapest sources.
pub fn field_goals(spec: &QuerySpec, map: &LoadedMap) -> Vec<Cell> {
    let mut places = spec.goals.clone().unwrap_or_default();
    if let Some(Start::Sources(sources)) = &spec.start {
        let least = sources.iter().map(|&(_place, cost)| cost).fold(f64::INFINITY, f64::min);
        places.extend(sources.iter().filter(|&&(_place, cost)| cost <= least).map(|&(place, _cost)| place));
    } else if spec.goals.is_none() {
        return map.default_goals();
    }
    let cell_of = |place| match place {
        Place::Cell(cell) => Some(cell),
        Place::Point(point) => map.cell_at(point).ok(),
    };
    places.into_iter().filter_map(cell_of).collect()
}

fn check_fits(world: &World, route: &gridbreak::Route) -> PyResult<()> {
    if route.cells().all(|cell| world.grid().contains(cell)) {
        return Ok(());
    }
    Err(invalid("the route is not on this map"))
}
