//! Everything that rules hold can be read back.

use std::collections::BTreeMap;

use super::random::{Dice, any_rules, seeds};
use crate::{Jump, Movement, Resource, Rules, Tile};

fn with_amounts<T>(mut builder: T, method: fn(T, String, u32) -> T, amounts: &BTreeMap<String, u32>) -> T {
    for (name, &amount) in amounts {
        builder = method(builder, name.clone(), amount);
    }
    builder
}

fn copy_of_movement(movement: &Movement) -> Movement {
    let mut copy = Movement::new()
        .neighbors(movement.get_neighbors())
        .cost(movement.get_cost())
        .corners(movement.get_corners())
        .wait(movement.get_wait())
        .wait_cost(movement.get_wait_cost());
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
        .stays_open(tile.get_stays_open());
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
    with_amounts(copy, Rules::goal_needs, rules.get_goal_needs())
}

#[test]
fn rules_can_be_rebuilt_from_their_getters() {
    for seed in seeds(200) {
        let rules = any_rules(&mut Dice::new(seed)).rules().start_markers(["@"]).goal_markers([">", "<"]);
        assert_eq!(copy_of(&rules), rules);
        assert_eq!(rules.get_version(), 1);
    }
}
