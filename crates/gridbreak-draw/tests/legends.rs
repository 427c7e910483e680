//! A legend explains what its picture shows, once, and nothing else.

use std::collections::HashSet;

use gridbreak::{Cell, Grid, Query, Rules, Solver, Tile, World};
use gridbreak_draw::Picture;

const ORIGIN: Cell = Cell::new(0, 0);

fn world(rows: &[&str], rules: &Rules) -> World {
    World::new(Grid::from_rows(rows.iter().copied()).unwrap(), rules).unwrap()
}

fn reach_svg(world: &World, query: &Query) -> String {
    let reach = Solver::new().reach(world, query).unwrap().found().unwrap();
    Picture::reach(world, &[ORIGIN], &reach).svg().unwrap()
}

#[test]
fn a_heat_map_lists_only_the_colors_that_it_leaves_in_view() {
    let world = world(&["..f.#"], &Rules::new().tile("f", Tile::new().cost(2.0)));
    let whole = reach_svg(&world, &Query::new(ORIGIN));
    assert!(whole.contains("blocked #") && !whole.contains("terrain") && !whole.contains("not reached"));
    let part = reach_svg(&world, &Query::new(ORIGIN).max_cost(1.0));
    assert!(part.contains("terrain") && part.contains("not reached"));
}

#[test]
fn the_bar_of_costs_spans_only_those_on_the_map() {
    let world = world(&["..."], &Rules::new());
    let from_five = reach_svg(&world, &Query::from_sources([(ORIGIN, 5.0)]));
    assert!(from_five.contains(">cost 5<") && !from_five.contains(">cost 0<"));
    // The map is one group of cells, and a bar is another.
    assert_eq!(from_five.matches("<g ").count(), 2);
    assert_eq!(reach_svg(&world, &Query::new(ORIGIN).max_cost(0.0)).matches("<g ").count(), 1);
}

fn map_svg(world: &World) -> String {
    Picture::route(world, ORIGIN, &[], "Map", None).svg().unwrap()
}

#[test]
fn ice_is_listed_once() {
    let world = world(&["._."], &Rules::new().tile("_", Tile::new().slippery(true)));
    for svg in [map_svg(&world), reach_svg(&world, &Query::new(ORIGIN))] {
        assert_eq!(svg.matches(">ice").count() + svg.matches("slippery").count(), 1);
    }
}

/// The colors of a legend's swatches.
fn swatches(svg: &str) -> HashSet<&str> {
    let rects = svg.split('<').filter(|element| element.starts_with("rect") && element.contains("width=\"13.0\""));
    rects.map(|rect| rect.split_once("fill=\"").unwrap().1.split_once('"').unwrap().0).collect()
}

#[test]
fn each_cost_of_terrain_has_a_color_of_its_own() {
    let mut rules = Rules::new().tile("r", Tile::new().cost(0.5)).tile("f", Tile::new().cost(2.0));
    for digit in 2..=9 {
        rules = rules.tile(digit.to_string(), Tile::new().cost(digit.into()));
    }
    let svg = map_svg(&world(&[".r23456789f"], &rules));
    assert_eq!(swatches(&svg).len(), 9);
    assert!(svg.contains(">terrain r, cost 0.5<") && svg.contains(">terrain 3, cost 3<"));
}

#[test]
fn terrain_on_hills_is_told_apart_by_its_texture() {
    let rules = Rules::new().tile("f", Tile::new().cost(2.0)).tile("m", Tile::new().cost(3.0));
    let svg = map_svg(&world(&[".fmh"], &rules.tile("h", Tile::new().height(1.0))));
    assert!(svg.contains(">terrain f, cost 2<") && svg.contains(">terrain m, cost 3<"));
}
