use crate::query::task::Task;
use crate::questions::solver::{Halt, Session, route_of};
use crate::search::{Usage, Want};
use crate::{Error, Outcome, Query, Route, Solver, World};

/// A starting amount at which the cheapest route gets cheaper.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TradeoffPoint {
    /// The starting amount.
    pub budget: u32,
    /// The cheapest route with that amount.
    pub route: Route,
}

impl Solver {
    /// What each extra unit of a resource buys: every starting amount, from the resource's `min` up to the
    /// query's, at which the cost strictly falls. The points are in order of rising budget.
    ///
    /// For a resource that is only ever spent, this is one search. Otherwise the amounts are bisected.
    ///
    /// ```
    /// # use gridbreak::{Grid, Rules, Solver, World};
    /// let world = World::new(Grid::from_rows(["S#E", "..."])?, &Rules::walls(3))?;
    /// let points = Solver::new().tradeoff(&world, &world.query()?, "breaks")?.found().unwrap();
    /// let curve: Vec<_> = points.iter().map(|point| (point.budget, point.route.cost().as_f64())).collect();
    /// assert_eq!(curve, [(0, 4.0), (1, 2.0)]);
    /// # Ok::<(), gridbreak::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the rules have no such resource, and as [`Solver::solve`].
    pub fn tradeoff(
        &mut self,
        world: &World,
        query: &Query,
        resource: &str,
    ) -> Result<Outcome<Vec<TradeoffPoint>>, Error> {
        let (task, resource) = (Task::to_goal(world, query)?, world.model.resource(resource)?);
        let (min, full) = (world.model.resources[resource].min, task.brought[resource]);
        self.ask(query, |session| {
            let mut points = Vec::new();
            if Usage::of(&task).only_drains(&task, resource) {
                for arrival in session.search(&task, Want::Curve(resource))?.arrivals.into_iter().rev() {
                    // Of arrivals that tie in cost, the last one spends least.
                    if points.last().is_none_or(|point: &TradeoffPoint| point.route.cost().0 > arrival.cost) {
                        let budget = min + arrival.spent;
                        points.push(TradeoffPoint {
                            budget,
                            route: route_of(&task.bringing(resource, budget), arrival)?,
                        });
                    }
                }
            } else if let Some(cheapest) = session.cost(&task)? {
                let mut curve = Bisection { session, task: &task, resource, points: &mut points };
                curve.split(min, None, full, Some(cheapest)).map_err(|halt| halt.knowing(cheapest))?;
            }
            Ok((!points.is_empty()).then_some(points))
        })
    }
}

struct Bisection<'a, 's> {
    session: &'a mut Session<'s>,
    task: &'a Task<'a>,
    resource: usize,
    points: &'a mut Vec<TradeoffPoint>,
}

impl Bisection<'_, '_> {
    /// Finds the points in `low..=high`, given the cost just below `low` and the cost at `high`.
    fn split(&mut self, low: u32, below: Option<u64>, high: u32, at_high: Option<u64>) -> Result<(), Halt> {
        if below == at_high {
            return Ok(());
        }
        if low == high {
            let route = self.session.route(&self.task.bringing(self.resource, low))?;
            self.points.extend(route.map(|route| TradeoffPoint { budget: low, route }));
            return Ok(());
        }
        let middle = low.midpoint(high);
        let at_middle = self.session.cost(&self.task.bringing(self.resource, middle))?;
        self.split(low, below, middle, at_middle)?;
        self.split(middle + 1, at_middle, high, at_high)
    }
}
