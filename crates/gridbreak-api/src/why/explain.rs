//! Tries the suspects in turn.

use gridbreak::internal::with_limits_of;
use gridbreak::{Climb, Cost, Outcome, Query, Role, Shortfall, Solver, Tile, Turns, World};

use super::bare::bare_world;
use super::cover::{Cover, uncovered};
use super::obstruction::obstruction;
use super::spelling::Spelling;
use crate::map::LoadedMap;
use crate::query::{QuerySpec, Start};

/// What was found out. Either part may be missing if its search reached a limit.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// For a person. A shortfall that says it all has none beside it.
    pub reason: Option<String>,
    /// As [`Solver::shortfall`].
    pub shortfall: Option<Outcome<Option<Shortfall>>>,
}

impl Explanation {
    /// The resource that falls short.
    pub fn found_shortfall(&self) -> Option<&Shortfall> {
        match &self.shortfall {
            Some(Outcome::Found(shortfall)) => shortfall.as_ref(),
            _ => None,
        }
    }
}

/// `query` is that of `spec`, and has no route. Each search has its limits to itself.
pub fn explain(
    solver: &mut Solver,
    map: &LoadedMap,
    spec: &QuerySpec,
    query: &Query,
    spelling: Spelling,
) -> Explanation {
    if let Some(reason) = obstruction(map, spec, spelling) {
        return Explanation { reason: Some(reason), shortfall: Some(Outcome::NoRoute) };
    }
    // "No route" is proved, and stays the answer even if a search for its reason fails.
    let mut explanation = Explanation { reason: None, shortfall: solver.shortfall(map.world(), query).ok() };
    let mut inquiry = Inquiry { solver, map, spec, unbounded: query.clone().max_cost(f64::INFINITY), spelling };
    explanation.reason = inquiry.option_to_blame().or_else(|| match explanation.found_shortfall() {
        Some(shortfall) => inquiry.walls_without_means(shortfall),
        None => inquiry.walls(false).or_else(|| inquiry.rules(explanation.shortfall == Some(Outcome::NoRoute))),
    });
    explanation
}

struct Inquiry<'a> {
    solver: &'a mut Solver,
    map: &'a LoadedMap,
    spec: &'a QuerySpec,
    /// The query without its `max_cost`.
    unbounded: Query,
    spelling: Spelling,
}

impl Inquiry<'_> {
    fn cost(&mut self, world: &World, query: &Query) -> Option<Outcome<Cost>> {
        self.solver.cost(world, &with_limits_of(query.clone(), &self.unbounded)).ok()
    }

    fn has_route(&mut self, world: &World, query: &Query) -> bool {
        matches!(self.cost(world, query), Some(Outcome::Found(_)))
    }

    /// An option that alone bars every route.
    fn option_to_blame(&mut self) -> Option<String> {
        let Self { map, spec, spelling, .. } = *self;
        if let Some(most) = spec.max_cost.filter(|cost| cost.is_finite())
            && let Some(Outcome::Found(cost)) = self.cost(map.world(), &self.unbounded.clone())
        {
            return Some(format!("the cheapest route costs {cost}, and {} is {most}", spelling.of("max-cost")));
        }
        if !spec.avoid.is_empty() {
            let unhindered = QuerySpec { avoid: Vec::new(), max_cost: None, ..spec.clone() }.into_query(map).ok()?;
            if self.has_route(map.world(), &unhindered) {
                return Some(format!("every way leads through a cell of {}", spelling.of("avoid")));
            }
        }
        if self.has_route_through(&[Cover::Mask]) {
            return Some(format!("every way leads through a cell of {}", spelling.of("avoid-map")));
        }
        if self.has_route_through(&[Cover::Margin]) {
            return Some(format!(
                "every way is too narrow for {}; a smaller body would have one",
                spelling.of("radius")
            ));
        }
        // Unknown space has a margin too.
        if self.has_route_through(&[Cover::Unknown, Cover::Margin]) {
            return Some(format!(
                "every way leads through unknown space, which {} can make free",
                spelling.of("unknown")
            ));
        }
        None
    }

    /// Whether the map has the first of these, and there would be a route without them.
    fn has_route_through(&mut self, covers: &[Cover]) -> bool {
        covers[0].is_on(self.map)
            && uncovered(self.map, covers).is_some_and(|world| self.has_route(&world, &self.unbounded.clone()))
    }

    /// To one who has nothing to break walls with, they are the reason, and the shortfall only the remedy.
    fn walls_without_means(&mut self, shortfall: &Shortfall) -> Option<String> {
        let world = self.map.world();
        let is_paid_wall = |(name, tile): (&String, &Tile)| {
            world.role(name) == Some(Role::Wall) && tile.get_spend().contains_key(&shortfall.resource)
        };
        let lacks_means = shortfall.have == 0 && world.rules().get_tiles().iter().any(is_paid_wall);
        if lacks_means { self.walls(true) } else { None }
    }

    fn walls(&mut self, count_breakable: bool) -> Option<String> {
        if self.are_joined(count_breakable)? {
            return None;
        }
        let world = self.map.world();
        let start = self.unbounded.start();
        let is_wall = |cell| world.grid().tile(cell).and_then(|name| world.role(name)) == Some(Role::Wall);
        Some(match (self.unbounded.goals(), self.spec.via.is_empty()) {
            (&[goal], _) if count_breakable && is_wall(goal) => format!("the goal {goal} is on a wall"),
            (_, false) => format!("the goal or a via cell is walled off from the start {start}"),
            (&[goal], true) => format!("the goal {goal} is walled off from the start {start}"),
            (_, true) => format!("every goal is walled off from the start {start}"),
        })
    }

    /// Whether a traveler whom only walls hinder has a route. `None` if that is not known.
    fn are_joined(&mut self, count_breakable: bool) -> Option<bool> {
        let start = self.unbounded.start();
        let mut open = vec![start];
        if let Some(Start::Resume(state)) = &self.spec.start {
            open.extend(state.opened());
        }
        let bare = bare_world(&uncovered(self.map, &Cover::ALL)?, count_breakable, &open).ok()?;
        let query = Query::new(start).to_any(self.unbounded.goals().iter().copied()).via(self.spec.via.iter().copied());
        match self.cost(&bare, &query)? {
            Outcome::Found(_) => Some(true),
            Outcome::NoRoute => Some(false),
            Outcome::LimitReached(_) => None,
        }
    }

    /// What is left where no wall is to blame. It takes the proof that `no_resource_helps` by itself.
    fn rules(&mut self, no_resource_helps: bool) -> Option<String> {
        if !no_resource_helps {
            return None;
        }
        let world = self.map.world();
        let resources = world.rules().get_resources();
        let mut richest = self.unbounded.clone();
        for (name, resource) in resources {
            richest = richest.set(name, resource.get_max().unwrap_or(u32::MAX));
        }
        if let Some(Outcome::Found(cost)) = self.cost(world, &richest) {
            return Some(if self.spec.max_cost.is_some_and(|most| cost.as_f64() > most) {
                format!("it needs both more of its resources and a higher {}", self.spelling.of("max-cost"))
            } else {
                "more of one resource is not enough; it needs more of several".to_owned()
            });
        }
        if let Some(reason) = self.max_to_blame() {
            return Some(reason);
        }
        let mut suspects: Vec<String> = self.rules_in_play().into_iter().map(str::to_owned).collect();
        let covers = Cover::ALL.into_iter().filter(|cover| cover.is_on(self.map));
        suspects.extend(covers.map(|cover| self.spelling.of(cover.option())));
        let such_as = if suspects.is_empty() { String::new() } else { format!("; look at {}", suspects.join(", ")) };
        Some(format!("the rules bar every way that the walls leave{such_as}"))
    }

    /// A resource that runs out even if it starts full.
    fn max_to_blame(&mut self) -> Option<String> {
        let world = self.map.world();
        for (name, resource) in world.rules().get_resources() {
            let Some(max) = resource.get_max() else { continue };
            let roomier =
                world.with_rules(&world.rules().clone().resource(name, resource.clone().max(u32::MAX))).ok()?;
            if self.has_route(&roomier, &self.unbounded.clone().set(name, u32::MAX)) {
                return Some(format!("it needs more {name} than its max of {max}"));
            }
        }
        None
    }

    /// The keys that can bar a way.
    fn rules_in_play(&self) -> Vec<&'static str> {
        let world = self.map.world();
        let rules = world.rules();
        let movement = rules.get_movement();
        let tiles: Vec<Tile> = world.grid().kinds().iter().filter_map(|name| rules.get_tile(name)).collect();
        let some_tile = |has_it: fn(&Tile) -> bool| tiles.iter().any(has_it);
        let closes = !rules.get_closures().is_empty()
            || !self.spec.closures.is_empty()
            || world.grid().closing_steps().is_some();
        let keys = [
            ("turns", *movement.get_turns() != Turns::new()),
            ("climb", *movement.get_climb() != Climb::new()),
            ("enter and leave", some_tile(|tile| tile.get_enter().is_some() || tile.get_leave().is_some())),
            ("slippery", some_tile(Tile::get_slippery)),
            ("during", some_tile(|tile| tile.get_during().is_some())),
            ("when", some_tile(|tile| !tile.get_when().is_empty())),
            ("closures", closes),
            ("each resource's max", rules.get_resources().values().any(|resource| resource.get_max().is_some())),
            ("the avoided cells", !self.spec.avoid.is_empty()),
        ];
        keys.into_iter().filter_map(|(key, is_in_play)| is_in_play.then_some(key)).collect()
    }
}
