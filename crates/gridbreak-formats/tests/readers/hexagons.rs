//! Hexagonal maps of the Tiled editor.

use gridbreak::{Cell, Hex};
use gridbreak_formats::{Map, MapReader, parse_rules};
use serde_json::{Value, json};

use crate::support::{assert_says, picture, read, shown};

const LAYOUTS: [(&str, &str, Hex); 4] =
    [("y", "odd", Hex::OddR), ("y", "even", Hex::EvenR), ("x", "odd", Hex::OddQ), ("x", "even", Hex::EvenQ)];

const TMX: &str = r#"<map orientation="hexagonal" width="3" height="2" tilewidth="14" tileheight="12"
    hexsidelength="6" staggeraxis="y" staggerindex="even">
    <layer name="walls"><data encoding="csv">0,268435457,0,0,0,1</data></layer>
    <objectgroup><object name="start" gid="1" x="14" y="21" width="14" height="12"/></objectgroup>
</map>"#;

/// A map of 4 rows of 4, with a goal at each of these pixels. A hexagon is 20 pixels along its line and 40 across, so
/// the nearest center is not always the right one. Its tips are 15 long, and lines are 25 apart.
fn with_goals(axis: &str, index: &str, pixels: &[(f64, f64)]) -> Value {
    let (width, height) = if axis == "y" { (20, 40) } else { (40, 20) };
    let objects: Vec<Value> = pixels.iter().map(|(x, y)| json!({"name": "goal", "x": x, "y": y})).collect();
    json!({
        "orientation": "hexagonal", "width": 4, "height": 4, "tilewidth": width, "tileheight": height,
        "hexsidelength": 10, "staggeraxis": axis, "staggerindex": index,
        "layers": [{"type": "tilelayer", "data": vec![0; 16]}, {"type": "objectgroup", "objects": objects}],
    })
}

fn load(document: &Value) -> Map {
    MapReader::new().parse(document.to_string().as_bytes()).unwrap()
}

/// The pixels just inside the six corners of a hexagon of [`with_goals`].
fn corners(axis: &str, index: &str, row: i32, col: i32) -> Vec<(f64, f64)> {
    let (line, place) = if axis == "y" { (row, col) } else { (col, row) };
    let is_shifted = (line % 2 != 0) == (index == "odd");
    let center_along = f64::from(20 * place + if is_shifted { 20 } else { 10 });
    let center_across = f64::from(25 * line + 20);
    let mut pixels = Vec::new();
    for (along, across) in [(0.0, -19.0), (9.5, -5.0), (9.5, 5.0), (0.0, 19.0), (-9.5, 5.0), (-9.5, -5.0)] {
        let along = center_along + along;
        let across = center_across + across;
        pixels.push(if axis == "y" { (along, across) } else { (across, along) });
    }
    pixels
}

fn read_with_rules(rules: &str) -> String {
    shown(MapReader::new().rules(parse_rules(rules).unwrap()).parse(TMX.as_bytes()))
}

#[test]
fn tmx_gives_the_layout_the_tiles_and_a_tile_object() {
    let map = MapReader::new().parse(TMX.as_bytes()).unwrap();
    assert_eq!(map.world.rules().get_movement().get_hex(), Some(Hex::EvenR));
    assert_eq!(picture(&map), ".#./..#");
    assert_eq!(map.starts, [Cell::new(1, 1)]);
}

#[test]
fn an_object_marks_the_hexagon_whose_outline_holds_it() {
    for (axis, index, layout) in LAYOUTS {
        for row in 0..4 {
            for col in 0..4 {
                let map = load(&with_goals(axis, index, &corners(axis, index, row, col)));
                assert_eq!(map.world.rules().get_movement().get_hex(), Some(layout));
                assert_eq!(map.goals, [Cell::new(row as usize, col as usize); 6], "{layout}");
            }
        }
    }
}

#[test]
fn the_cut_of_an_infinite_map_keeps_odd_lines_odd() {
    for (axis, index, layout) in LAYOUTS {
        let mut document = with_goals(axis, index, &corners(axis, index, -3, -1));
        document["infinite"] = json!(true);
        let chunk = json!({"x": -1, "y": -3, "width": 1, "height": 1, "data": [1]});
        document["layers"][0] = json!({"type": "tilelayer", "chunks": [chunk]});
        let map = load(&document);
        assert_eq!(map.world.rules().get_movement().get_hex(), Some(layout));
        assert_eq!(map.world.grid().find("#").collect::<Vec<_>>(), [Cell::new(13, 15)]);
        assert_eq!(map.goals, [Cell::new(13, 15); 6], "{layout}");
    }
}

#[test]
fn rules_must_agree_with_the_map() {
    assert_eq!(read_with_rules("movement.cost = 2"), ".X./..X");
    assert_eq!(read_with_rules("movement.hex = 'even-r'"), ".X./..X");
    assert_says(&read_with_rules("movement.hex = 'odd-r'"), &["movement.hex", "\"even-r\", not \"odd-r\""]);
    assert_says(&read_with_rules("movement.neighbors = 4"), &["movement.neighbors", "the map is hexagonal"]);
    assert_says(&read_with_rules("tiles.a.enter = ['up']"), &["tiles.a.enter", "the map is hexagonal"]);

    let reader = MapReader::new().rules(parse_rules("movement.hex = 'odd-r'").unwrap());
    let square = TMX.replace("hexagonal", "orthogonal");
    assert_says(&shown(reader.parse(square.as_bytes())), &["movement.hex", "orthogonal, not hexagonal"]);
}

#[test]
fn options_for_square_cells_are_refused() {
    assert_says(&shown(MapReader::new().neighbors(4).parse(TMX.as_bytes())), &["six neighbors"]);
    assert_says(&shown(MapReader::new().radius(1.0).parse(TMX.as_bytes())), &["radius needs square cells"]);
}

#[test]
fn faulty_geometry_is_refused() {
    for (right, wrong, part) in [
        ("staggeraxis=\"y\"", "staggeraxis=\"z\"", "`staggeraxis`"),
        ("\"even\"", "\"both\"", "`staggerindex`"),
        ("\"6\"", "\"-6\"", "`hexsidelength`"),
        ("\"6\"", "\"NaN\"", "`hexsidelength`"),
        ("tilewidth=\"14\"", "", "`tilewidth`"),
        ("y=\"21\"", "y=\"-1e300\"", "outside the map"),
    ] {
        assert_says(&read(TMX.replace(right, wrong)), &[part]);
    }
}
