//! Turns an input into a search, and the search's result into the problem's output.

use std::io::Read;

use gridbreak::{Limit, Outcome, Solver, World};
use gridbreak_formats::{Error, Map};

use crate::answer::regions;
use crate::problem::declaration::{Ends, Output, Problem};
use crate::problem::input::Input;
use crate::read::reader::read_input;
use crate::read::strictness::Strictness;

/// What a judge expects, or the limit that stopped the search for it.
pub type Answer = Result<String, Limit>;

impl Problem {
    /// Reads an input, forgiving its layout and the statement's limits, and answers it.
    ///
    /// # Errors
    /// If the input cannot be read as this problem's.
    pub fn judge(&self, source: impl Read, solver: &mut Solver) -> Result<Answer, Error> {
        let input = read_input(self, source, Strictness::Forgiving)?;
        if self.output == Output::RegionSizes {
            return Ok(Ok(regions::sizes_by_wall(&input.grid)));
        }
        self.search(input, solver)
    }

    /// Reads an input as a map with its rules and endpoints, and the most that a route may cost.
    ///
    /// # Errors
    /// As [`Problem::judge`], or if the problem has no route.
    pub fn read_map(&self, source: impl Read) -> Result<(Map, Option<f64>), Error> {
        if self.output == Output::RegionSizes {
            return Err(Error::new(format!("{} counts regions and has no route; use `gridbreak judge`", self.id)));
        }
        let input = read_input(self, source, Strictness::Forgiving)?;
        let max_cost = self.max_cost(&input);
        Ok((self.build_map(input)?, max_cost))
    }

    fn search(&self, mut input: Input, solver: &mut Solver) -> Result<Answer, Error> {
        input.any_route_will_do = matches!(self.output, Output::Verdict { .. });
        let max_cost = self.max_cost(&input);
        let map = self.build_map(input)?;
        let mut query = map.query()?;
        if let Some(max_cost) = max_cost {
            query = query.max_cost(max_cost);
        }
        let answer = match solver.cost(&map.world, &query)? {
            Outcome::Found(cost) => Ok(self.output_for(cost.as_whole())),
            Outcome::NoRoute => Ok(self.output_for(None)),
            Outcome::LimitReached(reached) => Err(reached.limit),
        };
        Ok(answer)
    }

    /// What is printed for a route of this cost, or for no route.
    fn output_for(&self, cost: Option<u64>) -> String {
        let Some(cost) = cost else { return self.no_route().to_owned() };
        match self.output {
            Output::Verdict { yes, .. } => yes.to_owned(),
            Output::Cells => (cost + 1).to_string(),
            _ => cost.to_string(),
        }
    }

    fn max_cost(&self, input: &Input) -> Option<f64> {
        self.budget_is_deadline().then_some(input.header.budget.into())
    }

    fn build_map(&self, input: Input) -> Result<Map, Error> {
        let mut rules = (self.rules)(&input);
        if let Ends::Symbols { start, goals } = self.ends {
            rules = rules.start_markers([start]).goal_markers(goals.chars());
        }
        let mut map = Map::from(World::new(input.grid, &rules)?);
        match self.ends {
            Ends::Header { .. } => {
                map.starts = vec![input.header.start];
                map.goals = vec![input.header.goal];
            }
            Ends::Symbols { .. } if map.goals.is_empty() => return Err(Error::new("the map has no goal")),
            Ends::Symbols { .. } | Ends::Corners { .. } => {}
        }
        for item in &input.header.items {
            map.world.set_tile(item.cell, &item.tile_name())?;
        }
        Ok(map)
    }
}
