//! Map and query specs.

use gridbreak::{Cell, Rules, Solver};
use gridbreak_api::{Layer, Layers, LoadedMap, MapSpec, Overrides, Place, Point, QuerySpec, Source, Start, TileArray};
use gridbreak_formats::QueryLine;

fn text(rows: &str) -> MapSpec<'_> {
    MapSpec::new(Source::Bytes(rows.as_bytes()))
}

fn costs(rows: usize, cols: usize, values: &[f64]) -> Layers {
    Layers { cost: Some(Layer { rows, cols, values: values.to_vec() }), ..Layers::default() }
}

fn fault(spec: MapSpec<'_>) -> String {
    spec.load().unwrap_err().to_string()
}

#[test]
fn endpoints_default_to_the_markers_and_then_to_the_corners() {
    let mut map = text(".S\nE.").load().unwrap();
    assert_eq!(map.default_start().unwrap(), Cell::new(0, 1));
    assert_eq!(map.default_goals(), [Cell::new(1, 0)]);

    map.set_tile(Cell::new(0, 1), ".").unwrap();
    map.set_tile(Cell::new(1, 0), "#").unwrap();
    assert_eq!(map.default_start().unwrap(), Cell::new(0, 0));
    assert_eq!(map.default_goals(), [Cell::new(1, 1)]);
}

#[test]
fn several_starts_matter_only_to_a_query_that_relies_on_them() {
    let map = text("SS").load().unwrap().named("two.txt");
    let error = QuerySpec::default().into_query(&map).unwrap_err();
    assert_eq!(error.to_string(), "two.txt: there are several start markers, at 0,0 and 0,1");

    let spec = QuerySpec { start: Some(Cell::new(0, 1).into()), ..QuerySpec::default() };
    assert!(spec.into_query(&map).is_ok());
}

#[test]
fn a_marker_under_an_infinite_cost_is_kept_and_can_be_stored() {
    let layers = costs(2, 2, &[1.0, f64::INFINITY, 1.0, 1.0]);
    let map = MapSpec { layers, ..text("SE\n..") }.load().unwrap();
    assert_eq!(map.world().grid().tile(Cell::new(0, 1)), Some("impassable"));
    assert_eq!(map.default_goals(), [Cell::new(0, 1)]);

    let restored = LoadedMap::restore(map.world().clone(), map.hidden_starts(), map.hidden_goals(), None, None);
    assert_eq!(restored.default_goals(), [Cell::new(0, 1)]);
}

#[test]
fn overrides_keep_the_rest_of_the_rules() {
    let rules = gridbreak_formats::parse_rules("movement.cost = 2\nresources.fuel = { start = 1, max = 9 }").unwrap();
    let resources = vec![("fuel".to_owned(), 5), ("keys".to_owned(), 1)];
    let overrides = Overrides { breaks: None, resources, neighbors: Some(8) };
    let map = MapSpec { rules: Some(rules), overrides, ..text("..") }.load().unwrap();

    let expected = "movement = { cost = 2, neighbors = 8 }\n\
        resources = { fuel = { start = 5, max = 9 }, keys = { start = 1 } }";
    assert_eq!(map.world().rules(), &gridbreak_formats::parse_rules(expected).unwrap());
}

#[test]
fn parts_that_do_not_fit_are_errors() {
    let overrides = Overrides { breaks: Some(1), ..Overrides::default() };
    assert!(fault(MapSpec { rules: Some(Rules::new()), overrides, ..text("..") }).contains("breaks"));

    let array = |kinds: &[u16]| {
        MapSpec::new(Source::Tiles(TileArray { rows: 1, cols: 2, names: vec![".".to_owned()], kinds: kinds.to_vec() }))
    };
    assert!(fault(array(&[0])).contains("1x2 cells"));
    assert!(fault(array(&[0, 7])).contains("no name"));
    assert!(fault(MapSpec { layers: costs(2, 2, &[f64::INFINITY; 4]), ..array(&[0, 0]) }).contains("shape"));
    assert!(fault(MapSpec { layers: costs(1, 2, &[f64::INFINITY; 3]), ..array(&[0, 0]) }).contains("3 values"));
}

#[test]
fn a_field_with_an_empty_list_of_sources_says_so() {
    let map = text(".E").load().unwrap();
    let spec = QuerySpec { start: Some(Start::Sources(Vec::new())), ..QuerySpec::default() };
    let error = Solver::new().field(map.world(), &spec.into_field_query(&map).unwrap()).unwrap_err();
    assert_eq!(error.cause(), "the query has no source");
}

#[test]
fn points_need_a_frame() {
    let start = Start::At(Place::Point(Point { x: 0.0, y: 0.0 }));
    let spec = QuerySpec { start: Some(start), ..QuerySpec::default() };
    let error = spec.check_points(&text("..").load().unwrap()).unwrap_err();
    assert!(error.cause().contains("only ROS maps"));
}

#[test]
fn a_line_replaces_endpoints_and_adds_to_lists() {
    let flags = QuerySpec {
        start: Some(Cell::new(0, 0).into()),
        goals: Some(vec![Place::Cell(Cell::new(1, 1))]),
        amounts: vec![("fuel".to_owned(), 1)],
        avoid: vec![Cell::new(2, 2)],
        max_cost: Some(9.0),
        ..QuerySpec::default()
    };
    assert_eq!(flags.with_line(QueryLine::default()), flags);

    let mut line = QueryLine::default();
    line.to = vec![Cell::new(3, 3)];
    line.set = vec![("fuel".to_owned(), 2)];
    line.avoid = vec![Cell::new(4, 4)];
    line.max_cost = Some(20.0);
    let expected = QuerySpec {
        goals: Some(vec![Place::Cell(Cell::new(3, 3))]),
        amounts: vec![("fuel".to_owned(), 1), ("fuel".to_owned(), 2)],
        avoid: vec![Cell::new(2, 2), Cell::new(4, 4)],
        max_cost: Some(20.0),
        ..flags.clone()
    };
    assert_eq!(flags.with_line(line), expected);
}
