//! A scene, put to the library through its public builders.

use super::{
    Amounts, Closed, Diagonal, HEALTH, Kind, Leap, RESOURCES, SHIELD, SWITCHES, Scene, Slope, Stairs, Steering, amount,
};
use crate::{Climb, Closure, Corners, Grid, Jump, Link, Movement, Portal, Query, Resource, Rules, Tile, Turns, World};

impl Scene {
    /// The name of each resource that the rules declare, with the one of `RESOURCES` that it behaves as.
    pub fn declared(&self) -> Vec<(String, usize)> {
        let mut declared = Vec::new();
        for (resource, name) in RESOURCES.into_iter().enumerate() {
            if self.mirrored.is_none() || self.uses(resource) {
                declared.push((name.to_owned(), resource));
            }
        }
        // Their names come first, which moves the real resources to the far end of a label.
        for (number, &resource) in self.mirrored.iter().flatten().enumerate() {
            declared.push((format!("a{number}"), resource));
        }
        declared
    }

    fn uses(&self, resource: usize) -> bool {
        let mut mentions = vec![self.held, self.fare, self.goal_needs];
        mentions.extend(self.jump.as_ref().map(|jump| jump.spend));
        mentions.extend(self.layer.as_ref().map(|&(layered, _)| amount(layered, 1)));
        mentions.extend(self.kinds.values().flat_map(|kind| [kind.spend, kind.needs, kind.refill, kind.gain]));
        let is_mentioned = mentions.iter().any(|amounts| amounts[resource] > 0);
        is_mentioned || (resource == HEALTH && self.uses(SHIELD))
    }

    /// Calls a builder's `method` for each declared resource that has an amount.
    fn with_amounts<T>(&self, mut builder: T, method: fn(T, String, u32) -> T, amounts: Amounts) -> T {
        for (name, resource) in self.declared() {
            if amounts[resource] > 0 {
                builder = method(builder, name, amounts[resource] as u32);
            }
        }
        builder
    }

    pub fn rules(&self) -> Rules {
        let mut rules = self.with_amounts(Rules::new().movement(self.movement()), Rules::goal_needs, self.goal_needs);
        if self.phases > 0 {
            rules = rules.clock((0..self.phases).map(|phase| phase.to_string()));
        }
        for (name, resource) in self.declared() {
            rules = rules.resource(name, self.resource(resource));
        }
        for (&symbol, kind) in &self.kinds {
            rules = rules.tile(symbol, self.tile(kind));
        }
        for &stairs in &self.stairs {
            rules = rules.link(self.link(stairs));
        }
        for (name, &is_on) in SWITCHES.into_iter().zip(self.switches.iter().flatten()) {
            rules = rules.switch(name, is_on);
        }
        for closed in self.closed.iter().filter(|closed| !closed.is_in_query) {
            rules = rules.closure(closure(closed));
        }
        rules
    }

    fn movement(&self) -> Movement {
        let mut movement = self.with_amounts(Movement::new().cost(self.straight), Movement::spend, self.fare);
        if let Some(Diagonal { cost, clear_sides }) = self.diagonal {
            let corners = [Corners::Free, Corners::Loose, Corners::Strict][clear_sides];
            movement = movement.neighbors(8).diagonal_cost(cost).corners(corners);
        }
        if let Some(Leap { offsets, cost, spend }) = &self.jump {
            movement = movement.jump(self.with_amounts(Jump::new(offsets.clone()).cost(*cost), Jump::spend, *spend));
        }
        if let Some(cost) = self.wait {
            movement = movement.wait(true).wait_cost(cost);
        }
        if let Some(layout) = self.hex {
            movement = movement.hex(layout);
        }
        if let Some((rows, cols)) = self.size {
            movement = movement.size(rows as u32, cols as u32);
        }
        if let Some(fare) = self.diagonal_fare {
            movement = self.with_amounts(movement, Movement::diagonal_spend, fare);
        }
        if let Some(Slope { max_up, max_down, cost_up, cost_down }) = self.slope {
            let climb = Climb::new().max_up(max_up).max_down(max_down);
            movement = movement.climb(climb.cost_up(cost_up).cost_down(cost_down));
        }
        if let Some(steering) = &self.steering {
            movement = movement.turns(self.turns(steering));
        }
        movement.average_cost(self.average_cost)
    }

    fn resource(&self, number: usize) -> Resource {
        let mut resource = Resource::new(self.held[number] as u32).min(self.min[number] as u32);
        if let Some(max) = self.max {
            resource = resource.max(max as u32);
        }
        if number == SHIELD { resource.shields(RESOURCES[HEALTH]) } else { resource }
    }

    fn tile(&self, kind: &Kind) -> Tile {
        let mut tile = Tile::new().blocked(kind.blocked).solid(kind.solid).once(kind.once).stays_open(kind.stays_open);
        tile = tile.cost(kind.cost.unwrap_or(1.0));
        tile = self.with_amounts(tile, Tile::spend, kind.spend);
        tile = self.with_amounts(tile, Tile::needs, kind.needs);
        tile = self.with_amounts(tile, Tile::refill, kind.refill);
        tile = self.with_amounts(tile, Tile::gain, kind.gain);
        tile = with_switches(with_ways(tile, kind), kind).optional(kind.optional).during_waits(kind.during_waits);
        if let Some(toll) = kind.portal {
            let portal = self.with_amounts(Portal::new().cost(toll.cost), Portal::needs, toll.needs);
            tile = tile.portal(self.with_amounts(portal, Portal::spend, toll.spend));
        }
        match &kind.during {
            Some(phases) => tile.during(phases.iter().map(usize::to_string)),
            None => tile,
        }
    }

    pub fn world(&self) -> World {
        let mut grid = Grid::from_rows(&self.rows).unwrap();
        if let Some(costs) = &self.costs {
            grid = grid.with_costs(costs.clone()).unwrap();
        }
        if let Some((resource, amounts)) = &self.layer {
            grid = grid.with_spend(RESOURCES[*resource], amounts.clone()).unwrap();
        }
        if let Some(heights) = &self.heights {
            grid = grid.with_heights(heights.clone()).unwrap();
        }
        if let Some(steps) = &self.closing_steps {
            grid = grid.with_closing_steps(steps.clone()).unwrap();
        }
        World::new(grid, &self.rules()).unwrap()
    }

    pub fn query(&self) -> Query {
        let query = self.with_conditions(Query::new(self.start())).to_any(self.goals.clone()).via(self.vias.clone());
        self.with_facing(query)
    }

    pub fn with_facing(&self, query: Query) -> Query {
        match self.facing {
            Some(direction) => query.facing(direction),
            None => query,
        }
    }

    /// Adds what holds wherever the traveler starts.
    pub fn with_conditions(&self, query: Query) -> Query {
        let closures = self.closed.iter().filter(|closed| closed.is_in_query).map(closure);
        let query = query.avoid(self.avoid.clone()).closures(closures);
        match self.max_cost {
            Some(cost) => query.max_cost(cost.into()),
            None => query,
        }
    }

    fn link(&self, Stairs { from, to, both_ways, toll }: Stairs) -> Link {
        let link = Link::new(from, to).both_ways(both_ways).cost(toll.cost);
        let link = self.with_amounts(link, Link::needs, toll.needs);
        self.with_amounts(link, Link::spend, toll.spend)
    }

    fn turns(&self, steering: &Steering) -> Turns {
        let turns = Turns::new().cost(steering.costs.clone()).min_run(steering.min_run);
        let turns = self.with_amounts(turns, Turns::spend, steering.spend);
        match steering.max_run {
            Some(moves) => turns.max_run(moves),
            None => turns,
        }
    }
}

fn closure(closed: &Closed) -> Closure {
    let closure = Closure::new(closed.cell).from(closed.from);
    match closed.until {
        Some(step) => closure.until(step),
        None => closure,
    }
}

fn with_ways(mut tile: Tile, kind: &Kind) -> Tile {
    if let Some(directions) = &kind.enter {
        tile = tile.enter(directions.clone());
    }
    if let Some(directions) = &kind.leave {
        tile = tile.leave(directions.clone());
    }
    tile.walls(kind.walls.clone()).height(kind.height).slippery(kind.slippery)
}

fn with_switches(mut tile: Tile, kind: &Kind) -> Tile {
    for (name, wanted) in SWITCHES.into_iter().zip(kind.when) {
        if let Some(is_on) = wanted {
            tile = tile.when(name, is_on);
        }
    }
    let flipped = SWITCHES.into_iter().zip(kind.toggle).filter(|&(_, flips)| flips);
    tile.toggle(flipped.map(|(name, _)| name))
}
