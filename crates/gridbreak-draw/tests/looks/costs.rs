//! The costs of the ground.

use std::collections::HashSet;

use gridbreak::{Cell, Grid, Resource, Rules, Tile, World};
use gridbreak_draw::{Conditions, Picture};

use crate::svg::{ORIGIN, Svg, assert_plainly_differ, lightness, solve, world};

fn strip(costs: Vec<f64>) -> Grid {
    Grid::from_rows([".".repeat(costs.len())]).unwrap().with_costs(costs).unwrap()
}

fn draw(grid: Grid) -> Svg {
    Svg::of_map(&World::new(grid, &Rules::new()).unwrap(), Conditions::NONE)
}

/// From 1 to 3.
fn slope(cells: u32) -> Vec<f64> {
    (0..cells).map(|cell| 1.0 + 2.0 * f64::from(cell) / f64::from(cells - 1)).collect()
}

#[test]
fn each_digit_has_a_plain_color_in_routes_and_trade_offs() {
    let world = World::new(strip((1..=9).map(f64::from).collect()), &Rules::new()).unwrap();
    let goals = [Cell::new(0, 8)];
    let route = solve(&world, ORIGIN, goals[0]);
    let points = [(0, &route)];
    let of_route = Picture::route(&world, ORIGIN, &goals, "Route", Some(&route));
    for picture in [of_route, Picture::tradeoff(&world, ORIGIN, &goals, "breaks", &points)] {
        let svg = Svg::of(&picture);
        let swatches: Vec<_> = (1..=9).map(|cost| svg.swatch(&format!("cost {cost}"))).collect();
        assert_eq!(svg.map()[0], swatches);
        assert_plainly_differ(&swatches);
    }
}

#[test]
fn tiles_that_differ_in_cost_differ_in_color() {
    let ground = |cost| Tile::new().cost(cost);
    let rules = Rules::new().resource("fuel", Resource::new(9)).tile("2", ground(2.0)).tile("3", ground(3.0));
    let rules = rules.tile("a", ground(2.0).spend("fuel", 1)).tile("b", ground(3.0).spend("fuel", 1));
    let svg = Svg::of_map(&world(&[".23ab"], &rules), Conditions::NONE);
    assert_plainly_differ(&svg.map()[0]);
    assert_eq!(svg.swatch("hazard b, cost 3"), svg.map()[0][4]);
}

#[test]
fn outliers_leave_the_scale_as_it_was() {
    let plain = draw(strip(slope(200)));
    assert_eq!([plain.count("ground cost"), plain.count("1"), plain.count("3")], [1, 1, 1]);
    assert_eq!(plain.map()[0].iter().collect::<HashSet<_>>().len(), 24);
    for outliers in [1, 60] {
        let spiked = draw(strip([slope(200), vec![1e5; outliers]].concat()));
        let colors = &spiked.map()[0];
        assert_eq!(colors[..200], plain.map()[0]);
        assert_eq!(colors[200], spiked.swatch("ground off the scale, cost up to 100000"));
        assert_plainly_differ(&colors[199..=200]);
    }
}

#[test]
fn a_pixel_of_several_cells_takes_their_middle_cost() {
    // Five cells to a pixel. Each has a cost of its own, so a plain vote would go to the wall.
    let row = "....#".repeat(1100);
    let costs = [2.0, 3.0, 4.0, 5.0, 1.0].repeat(1100);
    let svg = draw(Grid::from_rows([row]).unwrap().with_costs(costs).unwrap());
    assert_eq!(svg.map()[0], vec![svg.swatch("cost 4"); 1100]);

    let colors = draw(strip(slope(100_000))).map().remove(0);
    assert!(colors.is_sorted_by(|&left, &right| lightness(left) >= lightness(right)));
    assert_eq!(colors.iter().collect::<HashSet<_>>().len(), 23);
}

#[test]
fn hills_with_costs_show_both() {
    let grid = Grid::from_rows(["...", "..."]).unwrap().with_costs([1.0, 2.0, 3.0].repeat(2)).unwrap();
    let svg = draw(grid.with_heights([0.0, 30.0, 70.0].repeat(2)).unwrap());
    assert_eq!(svg.map()[0][2], svg.swatch("cost 3"));
    assert_eq!(svg.count("height, a line every 10"), 1);
}
