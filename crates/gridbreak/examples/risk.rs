//! Terrain and risk as arrays: what does each unit of risk buy?

use gridbreak::{Cell, Error, Grid, Query, Resource, Rules, Solver, World};

const SIDE: usize = 24;

fn main() -> Result<(), Error> {
    curve()?.iter().for_each(|(risk, cost)| println!("risk {risk:2}: cost {cost}"));
    Ok(())
}

fn curve() -> Result<Vec<(u32, f64)>, Error> {
    // A road runs across the middle, and is watched where it is near the center. Beside it is rough ground.
    let cells = || (0..SIDE * SIDE).map(|index| (index / SIDE, index % SIDE));
    let slowness = cells().map(|(row, _)| if row == SIDE / 2 { 1.0 } else { 2.5 }).collect();
    let risk = cells().map(|(row, col)| u32::from(row.abs_diff(SIDE / 2) + col.abs_diff(SIDE / 2) < 4)).collect();
    let grid = Grid::from_fn(SIDE, SIDE, |_| ".")?.with_costs(slowness)?.with_spend("risk", risk)?;
    let world = World::new(grid, &Rules::new().resource("risk", Resource::new(10)))?;
    let query = Query::new(Cell::new(SIDE / 2, 0)).to(Cell::new(SIDE / 2, SIDE - 1));
    let points = Solver::new().tradeoff(&world, &query, "risk")?.found().unwrap_or_default();
    Ok(points.iter().map(|point| (point.budget, point.route.cost().as_f64())).collect())
}

#[test]
fn seven_units_of_risk_buy_the_road() {
    let curve = curve().unwrap();
    assert_eq!((curve[0].0, curve.last()), (0, Some(&(7, 23.0))));
}
