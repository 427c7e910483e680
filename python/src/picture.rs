//! Results drawn on their map, for Jupyter.

use gridbreak::{Cell, Field, Route, World};
use gridbreak_api::{LoadedMap, Place, QuerySpec, Start};
use gridbreak_draw::Picture;
use pyo3::prelude::*;

use crate::error::invalid;

pub fn route_svg(world: &World, route: &Route) -> PyResult<String> {
    check_fits(world, route)?;
    let goal = route.last().cell();
    let start = route.cells().next().unwrap_or(goal);
    Ok(Picture::route(world, start, &[goal], "Route", Some(route)).svg()?)
}

/// `points` are budgets with their routes.
pub fn tradeoff_svg(world: &World, resource: &str, points: &[(u32, &Route)]) -> PyResult<String> {
    let mut goals = Vec::new();
    for (_budget, route) in points {
        check_fits(world, route)?;
        goals.push(route.last().cell());
    }
    let start = points.first().and_then(|(_budget, route)| route.cells().next());
    let start = start.ok_or_else(|| invalid("there is no route to draw"))?;
    Ok(Picture::tradeoff(world, start, &goals, resource, points).svg()?)
}

pub fn field_svg(world: &World, goals: &[Cell], field: &Field) -> PyResult<String> {
    Ok(Picture::field(world, goals, field).svg()?)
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

fn check_fits(world: &World, route: &Route) -> PyResult<()> {
    if route.cells().all(|cell| world.grid().contains(cell)) {
        return Ok(());
    }
    Err(invalid("the route is not on this map"))
}
