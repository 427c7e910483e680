//! Everything that rules hold can be read back.

use std::collections::BTreeMap;

use super::random::everyday::everyday_rules;
use super::random::{Dice, seeds};
use crate::{Climb, Closure, Jump, Link, Movement, Portal, Resource, Rules, Tile, Turns};

fn with_amounts<T>(mut builder: T, method: fn(T, String, u32) -> T, amounts: &BTreeMap<String, u32>) -> T {
    for (name, &amount) in amounts {
        builder = method(builder, name.clone(), amount);
    }
    builder
}

fn with_any<T, V>(builder: T, method: fn(T, V) -> T, value: Option<V>) -> T {
    value.into_iter().fold(builder, method)
}

fn copy_of_climb(climb: &Climb) -> Climb {
    let copy = Climb::new().cost_up(climb.get_cost_up()).cost_down(climb.get_cost_down());
    let copy = with_any(copy, Climb::max_up, climb.get_max_up());
    with_any(copy, Climb::max_down, climb.get_max_down())
}

fn copy_of_turns(turns: &Turns) -> Turns {
    let mut copy = with_any(Turns::new(), Turns::cost, turns.get_cost().map(<[_]>::to_vec));
    copy = with_any(copy, Turns::min_run, turns.get_min_run());
    copy = with_any(copy, Turns::max_run, turns.get_max_run());
    with_amounts(copy, Turns::spend, turns.get_spend())
}

fn copy_of_portal(portal: &Portal) -> Portal {
    let copy = with_amounts(Portal::new().cost(portal.get_cost()), Portal::needs, portal.get_needs());
    with_amounts(copy, Portal::spend, portal.get_spend())
}

fn copy_of_link(link: &Link) -> Link {
    let copy = Link::new(link.get_from(), link.get_to()).both_ways(link.get_both_ways()).cost(link.get_cost());
    let copy = with_amounts(copy, Link::needs, link.get_needs());
    with_amounts(copy, Link::spend, link.get_spend())
}

fn copy_of_movement(movement: &Movement) -> Movement {
    let (rows, cols) = movement.get_size();
    let mut copy = Movement::new()
        .cost(movement.get_cost())
        .wait(movement.get_wait())
        .wait_cost(movement.get_wait_cost())
        .size(rows, cols)
        .average_cost(movement.get_average_cost())
        .climb(copy_of_climb(movement.get_climb()))
        .turns(copy_of_turns(movement.get_turns()));
    copy = match movement.get_hex() {
        Some(layout) => copy.hex(layout),
        None => copy.neighbors(movement.get_neighbors()).corners(movement.get_corners()),
    };
    if let Some(amounts) = movement.get_diagonal_spend() {
        copy = with_amounts(copy, Movement::diagonal_spend, amounts);
    }
    if let Some(cost) = movement.get_diagonal_cost() {
        copy = copy.diagonal_cost(cost);
    }
    for jump in movement.get_jumps() {
        copy =
            copy.jump(with_amounts(Jump::new(jump.get_offsets()).cost(jump.get_cost()), Jump::spend, jump.get_spend()));
    }
    with_amounts(copy, Movement::spend, movement.get_spend())
}

fn copy_of_resource(resource: &Resource) -> Resource {
    let mut copy = Resource::new(99).start(resource.get_start()).min(resource.get_min());
    if let Some(max) = resource.get_max() {
        copy = copy.max(max);
    }
    if let Some(shielded) = resource.get_shields() {
        copy = copy.shields(shielded);
    }
    copy
}

fn copy_of_tile(tile: &Tile) -> Tile {
    let mut copy = Tile::new()
        .blocked(tile.get_blocked())
        .cost(tile.get_cost())
        .once(tile.get_once())
        .stays_open(tile.get_stays_open())
        .during_waits(tile.get_during_waits())
        .optional(tile.get_optional())
        .walls(tile.get_walls().to_vec())
        .height(tile.get_height())
        .slippery(tile.get_slippery())
        .toggle(tile.get_toggle());
    copy = with_any(copy, Tile::enter, tile.get_enter().map(<[_]>::to_vec));
    copy = with_any(copy, Tile::leave, tile.get_leave().map(<[_]>::to_vec));
    copy = with_any(copy, Tile::portal, tile.get_portal().map(copy_of_portal));
    for (switch, &is_on) in tile.get_when() {
        copy = copy.when(switch, is_on);
    }
    if let Some(solid) = tile.get_solid() {
        copy = copy.solid(solid);
    }
    if let Some(phases) = tile.get_during() {
        copy = copy.during(phases);
    }
    copy = with_amounts(copy, Tile::spend, tile.get_spend());
    copy = with_amounts(copy, Tile::needs, tile.get_needs());
    copy = with_amounts(copy, Tile::refill, tile.get_refill());
    with_amounts(copy, Tile::gain, tile.get_gain())
}

fn copy_of(rules: &Rules) -> Rules {
    let mut copy = Rules::new()
        .movement(copy_of_movement(rules.get_movement()))
        .start_markers(rules.get_start_markers())
        .goal_markers(rules.get_goal_markers());
    if let Some(phases) = rules.get_clock() {
        copy = copy.clock(phases);
    }
    for (name, resource) in rules.get_resources() {
        copy = copy.resource(name, copy_of_resource(resource));
    }
    for (name, tile) in rules.get_tiles() {
        copy = copy.tile(name, copy_of_tile(tile));
    }
    for link in rules.get_links() {
        copy = copy.link(copy_of_link(link));
    }
    for (name, &is_on) in rules.get_switches() {
        copy = copy.switch(name, is_on);
    }
    for closure in rules.get_closures() {
        let from_then_on = Closure::new(closure.get_cell()).from(closure.get_from());
        copy = copy.closure(with_any(from_then_on, Closure::until, closure.get_until()));
    }
    with_amounts(copy, Rules::goal_needs, rules.get_goal_needs())
}

#[test]
fn rules_can_be_rebuilt_from_their_getters() {
    for seed in seeds(200) {
        let rules = everyday_rules(&mut Dice::new(seed)).rules().start_markers(["@"]).goal_markers([">", "<"]);
        assert_eq!(copy_of(&rules), rules);
        assert_eq!(rules.get_version(), 1);
    }
}
