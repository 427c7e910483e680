//! Heights, closing steps, and one map under the rules of several units.

use gridbreak::{Cell, Grid, Hex, Solver};
use gridbreak_api::{Layer, Layers, LoadedMap, MapSpec, Overrides, QuerySpec, Source};
use gridbreak_formats::{Error, Frame, parse_rules};

const CLIMBER: &str = "movement.climb = { max_up = 2, cost_up = 1 }";

fn load(rows: &str, rules: &str, layers: Layers) -> Result<LoadedMap, Error> {
    MapSpec { rules: Some(parse_rules(rules)?), layers, ..MapSpec::new(Source::Bytes(rows.as_bytes())) }.load()
}

fn under_default_rules(rows: &str) -> LoadedMap {
    MapSpec::new(Source::Bytes(rows.as_bytes())).load().unwrap()
}

fn one_row<T: Clone>(values: &[T]) -> Layer<T> {
    Layer { rows: 1, cols: values.len(), values: values.to_vec() }
}

fn heights(values: &[f64]) -> Layers {
    Layers { heights: Some(one_row(values)), ..Layers::default() }
}

fn closing_steps(values: &[u32]) -> Layers {
    Layers { closing_steps: Some(one_row(values)), ..Layers::default() }
}

fn for_unit(map: &LoadedMap, rules: &str) -> Result<LoadedMap, Error> {
    map.with_rules(Some(parse_rules(rules)?), Overrides::default())
}

/// Between the map's own endpoints.
fn cost(map: &LoadedMap) -> Option<f64> {
    let query = QuerySpec::default().into_query(map).unwrap();
    Solver::new().cost(map.world(), &query).unwrap().found().map(gridbreak::Cost::as_f64)
}

#[test]
fn heights_bound_a_climb_and_can_be_edited() {
    let mut map = load("...", CLIMBER, heights(&[-1.0, 1.0, 4.0])).unwrap();
    assert_eq!(cost(&map), None);
    map.set_height(Cell::new(0, 2), 1.5).unwrap();
    assert_eq!(cost(&map), Some(4.5));
    assert!(map.set_height(Cell::new(9, 9), 0.0).is_err());
}

#[test]
fn a_closing_step_is_the_first_that_may_not_end_on_its_cell() {
    let mut map = load("...", "", closing_steps(&[Grid::NEVER, 2, 2])).unwrap();
    assert_eq!(cost(&map), None);
    for (step, expected) in [(3, Some(2.0)), (1, None), (Grid::NEVER, Some(2.0))] {
        map.set_closing_step(Cell::new(0, 2), step).unwrap();
        assert_eq!(cost(&map), expected);
    }
}

#[test]
fn a_faulty_layer_is_named() {
    for (layers, cause) in [
        (heights(&[0.0]), "the shape of heights is (1, 1), but that of the map is (1, 2)"),
        (heights(&[0.0, f64::NAN]), "the height is NaN"),
        (closing_steps(&[1, 2, 3]), "the shape of closing_steps is (1, 3)"),
    ] {
        let message = load("..", "", layers).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn units_share_a_grid_until_one_edits_it() {
    let hiker = load("...", CLIMBER, heights(&[0.0, 2.0, 0.0])).unwrap();
    let mut goat = for_unit(&hiker, "movement.climb.cost_up = 0.5").unwrap();
    assert!(std::ptr::eq(hiker.world().grid(), goat.world().grid()));
    assert_eq!((cost(&hiker), cost(&goat)), (Some(4.0), Some(3.0)));

    goat.set_tile(Cell::new(0, 1), "E").unwrap();
    assert_eq!((cost(&hiker), cost(&goat)), (Some(4.0), Some(2.0)));
}

#[test]
fn overrides_alone_change_the_present_rules() {
    let map = under_default_rules("S#E");
    let breaker = map.with_rules(None, Overrides { breaks: Some(1), ..Overrides::default() }).unwrap();
    assert_eq!((cost(&map), cost(&breaker)), (None, Some(2.0)));
}

#[test]
fn a_unit_must_define_the_tiles_that_are_not_plain() {
    let walker = load("S~E", "tiles.'~'.cost = 5", Layers::default()).unwrap();
    assert!(for_unit(&walker, "").unwrap_err().to_string().contains("unknown tile \"~\""));
    assert_eq!(cost(&for_unit(&walker, "tiles.'~' = {}").unwrap()), Some(2.0));
}

#[test]
fn a_unit_inherits_the_tiles_of_a_format() {
    // Here S is swamp, G is ground, and T is the same as a wall.
    let terrain = under_default_rules("type octile\nheight 1\nwidth 5\nmap\n.GTS.\n");
    assert_eq!(cost(&for_unit(&terrain, "tiles.'#'.cost = 7").unwrap()), Some(10.0));
}

#[test]
fn a_unit_inherits_an_infinite_cost_and_the_marker_under_it() {
    let layers = Layers { cost: Some(one_row(&[f64::INFINITY, 1.0, 1.0])), ..Layers::default() };
    let unit = for_unit(&load("ES.", "", layers).unwrap(), "").unwrap();
    assert_eq!(unit.default_goals(), [Cell::new(0, 0)]);
    assert_eq!(cost(&unit), None);
}

#[test]
fn a_unit_inherits_hexagons_and_the_position_in_meters() {
    let world = load("..\n..", "movement.hex = 'even-r'", Layers::default()).unwrap().world().clone();
    let frame = Some(Frame::new(2.0, [0.0; 3], 2, 2));
    let unit = for_unit(&LoadedMap::restore(world, vec![], vec![], frame, None), "movement.cost = 3").unwrap();
    assert_eq!(unit.world().rules().get_movement().get_hex(), Some(Hex::EvenR));
    assert_eq!(cost(&unit), Some(3.0));
    assert_eq!(unit.frame(), frame);
}

#[test]
fn a_unit_inherits_markers_only_where_the_default_ones_mark_nothing() {
    let start_of_unit = |rows, rules| {
        let map = load(rows, "markers.start = 'a'\ntiles = { S = {}, b = {} }", Layers::default()).unwrap();
        for_unit(&map, rules).unwrap().default_start().unwrap()
    };
    assert_eq!(start_of_unit(".abE", ""), Cell::new(0, 1));
    assert_eq!(start_of_unit(".aSE", ""), Cell::new(0, 2));
    assert_eq!(start_of_unit(".abE", "markers.start = 'b'"), Cell::new(0, 2));
}
