use std::ops::RangeInclusive;

use super::outcome::Outcome;
use super::session::{Interruption, Session, route_of};
use super::solver::Solver;
use crate::base::error::Error;
use crate::query::Query;
use crate::query::task::Task;
use crate::route::Route;
use crate::search::answer::Want;
use crate::space::Space;
use crate::world::World;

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
        let task = Task::to_goal(world, query)?;
        let resource = world.model.names.find_resource(resource).map_err(Error::in_query)?;
        let only_drains = Space::new(&task).usage.only_drains(resource);
        self.ask(query, |session| {
            let mut curve = Curve { session, task: &task, resource, points: Vec::new() };
            if only_drains {
                curve.find_at_once()?;
            } else {
                curve.find_by_bisection()?;
            }
            Ok((!curve.points.is_empty()).then_some(curve.points))
        })
    }
}

struct Curve<'a, 's> {
    session: &'a mut Session<'s>,
    task: &'a Task<'a>,
    resource: usize,
    points: Vec<TradeoffPoint>,
}

impl Curve<'_, '_> {
    fn least_budget(&self) -> u32 {
        self.task.world.model.resources[self.resource].min
    }

    fn find_at_once(&mut self) -> Result<(), Interruption> {
        let arrivals = self.session.search(self.task, Want::Curve(self.resource))?.arrivals;
        // The last arrival spends least, also among those that tie in cost.
        for arrival in arrivals.iter().rev() {
            let is_cheaper = self.points.last().is_none_or(|point| arrival.cost < point.route.cost().0);
            if is_cheaper {
                let budget = self.least_budget() + arrival.spent;
                let route = route_of(&self.task.bringing(self.resource, budget), arrival)?;
                self.points.push(TradeoffPoint { budget, route });
            }
        }
        Ok(())
    }

    fn find_by_bisection(&mut self) -> Result<(), Interruption> {
        let Some(cheapest) = self.session.cost(self.task)? else { return Ok(()) };
        let budgets = self.least_budget()..=self.task.brought[self.resource];
        self.bisect(budgets, None, Some(cheapest)).map_err(|stopped| stopped.with_lower_bound(cheapest))
    }

    /// Finds the points among `budgets`, given the cost just below them and the cost at the last.
    fn bisect(
        &mut self,
        budgets: RangeInclusive<u32>,
        cost_below: Option<u64>,
        cost_at_last: Option<u64>,
    ) -> Result<(), Interruption> {
        if cost_below == cost_at_last {
            return Ok(());
        }
        let (first, last) = budgets.into_inner();
        if first == last {
            if let Some(route) = self.session.route(&self.task.bringing(self.resource, first))? {
                self.points.push(TradeoffPoint { budget: first, route });
            }
            return Ok(());
        }
        let middle = first.midpoint(last);
        let cost_at_middle = self.session.cost(&self.task.bringing(self.resource, middle))?;
        self.bisect(first..=middle, cost_below, cost_at_middle)?;
        self.bisect(middle + 1..=last, cost_at_middle, cost_at_last)
    }
}
