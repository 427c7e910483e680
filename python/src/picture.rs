//! Routes drawn on their map, for Jupyter.

use gridbreak::{Route, World};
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

fn check_fits(world: &World, route: &Route) -> PyResult<()> {
    if route.cells().all(|cell| world.grid().contains(cell)) {
        return Ok(());
    }
    Err(invalid("the route is not on this map"))
}
