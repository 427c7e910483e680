//! Which features a task is seen to use, and what the planner says of its choice.

use super::lineup::every_name;
use crate::query::task::Task;
use crate::space::Space;
use crate::space::features::{Feature, FeatureSet};
use crate::{Cell, Corners, Grid, Jump, Movement, Resource, Rules, Solver, Stats, Tile, World};

fn world(rows: &[&str], rules: &Rules) -> World {
    World::new(Grid::from_rows(rows).unwrap(), rules).unwrap()
}

fn features(rules: &Rules) -> FeatureSet {
    let world = world(&["S.a.b.E"], rules);
    Space::new(&Task::new(&world, &world.query().unwrap()).unwrap()).features
}

fn stats(world: &World) -> Stats {
    let mut solver = Solver::new();
    assert!(solver.solve(world, &world.query().unwrap()).is_ok());
    solver.stats()
}

#[test]
fn only_rules_that_can_matter_are_features() {
    use Feature::*;
    let base = || {
        let rules = Rules::new().resource("gold", Resource::new(1)).resource("key", Resource::new(0));
        rules.clock(["day", "night"]).tile("a", Tile::new()).tile("b", Tile::new())
    };
    let key = || Tile::new().refill("key", 1);
    let jump = || Jump::new([[0, 2]]);
    for (rules, expected) in [
        (base(), &[][..]),
        (base().movement(Movement::new().corners(Corners::Free).wait(true)), &[]),
        (base().movement(Movement::new().neighbors(8).corners(Corners::Free)), &[Diagonals, CutCorners]),
        (base().movement(Movement::new().jump(jump().spend("gold", 2))), &[]),
        (base().movement(Movement::new().jump(jump().spend("gold", 1))), &[Jumps, MoveSpend]),
        (base().movement(Movement::new().spend("gold", 2)), &[UnaffordableMoves]),
        (base().movement(Movement::new().wait(true)).tile("a", Tile::new().during(["day"])), &[Clock, Waiting]),
        (base().tile("a", Tile::new().cost(2.0)), &[TileCosts]),
        (base().tile("a", Tile::new().cost(2.0).spend("gold", 2)), &[]),
        (base().tile("a", Tile::new().spend("gold", 1).stays_open(true)), &[TileSpend, StaysOpen]),
        (base().tile("a", Tile::new().needs("gold", 1)), &[]),
        (base().tile("a", key()), &[]),
        (base().tile("a", key().once(true)).goal_needs("key", 1), &[Pickups, OncePickups, Needs]),
        (
            base().resource("key", Resource::new(1).shields("gold")).tile("a", Tile::new().spend("gold", 1)),
            &[Shields, SeveralResources, TileSpend],
        ),
    ] {
        assert_eq!(features(&rules), FeatureSet::of(expected), "{rules:?}");
    }
}

#[test]
fn every_faster_engine_says_why_it_declined() {
    let mut world = world(&["S#.", ".#E"], &Rules::walls(1).movement(Movement::new().neighbors(8)));
    world.set_cost(Cell::new(0, 2), 2.0).unwrap();
    let stats = stats(&world);
    let diagonals = "it does not support diagonal moves";
    let costs = "it does not support a cost for each cell";
    let spending = "it does not support tiles that spend a resource";
    assert_eq!(stats.engine, "labels");
    assert_eq!(
        stats.declined().collect::<Vec<_>>(),
        [
            ("probe", diagonals),
            ("sweep", diagonals),
            ("queue", diagonals),
            ("jump points", costs),
            ("raster", spending),
            ("plain", spending),
            ("runs", spending),
            ("dense", spending),
            ("keys", "there is nothing to pick up"),
            ("waypoints", diagonals),
            ("refills", "it does not support tiles that stay open"),
            ("evened", diagonals),
            ("unspent", "it needs rules for turns"),
        ]
    );
}

#[test]
fn the_engines_that_declined_are_exactly_the_faster_ones() {
    let eight = || Movement::new().neighbors(8);
    for (rows, rules, engine) in [
        (["S..", "..E"], Rules::walls(0), "probe"),
        (["S#E", "..."], Rules::walls(0), "queue"),
        (["S#E", "..."], Rules::walls(0).movement(eight()), "jump points"),
        (["S#E", "..."], Rules::walls(0).movement(eight().corners(Corners::Loose)), "plain"),
        (["S#E", "..."], Rules::walls(1).movement(eight()), "labels"),
    ] {
        let stats = stats(&world(&rows, &rules));
        let faster: Vec<_> = every_name().into_iter().take_while(|&name| name != engine).collect();
        assert_eq!(stats.engine, engine);
        assert_eq!(stats.declined().map(|(name, _)| name).collect::<Vec<_>>(), faster);
    }
}
