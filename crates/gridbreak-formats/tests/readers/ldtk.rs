//! Projects of the `LDtk` editor.

use gridbreak::Cell;
use gridbreak_formats::{MapReader, parse_rules};

use crate::support::{assert_says, picture, read, reader_with, shown, shown_costs};

const DEFINITIONS: &str = r#""jsonVersion": "1.5.3", "defs": {"layers": [{"__type": "IntGrid", "identifier": "Ground",
    "intGridValues": [{"value": 1, "identifier": "wall"}, {"value": 3, "identifier": "mud"}, {"value": 4, "identifier": null}]}]}"#;

/// A level of 2 rows of 3, with a start that stands on the bottom of its cell.
fn level(name: &str, cells: &str) -> String {
    format!(
        r#"{{"identifier": "{name}", "layerInstances": [
            {{"__identifier": "Things", "__type": "Entities", "__gridSize": 8, "entityInstances": [
                {{"__identifier": "Start", "px": [24, 32], "__pivot": [0.5, 1], "width": 16, "height": 16}}]}},
            {{"__identifier": "Ground", "__type": "IntGrid", "__cWid": 3, "__cHei": 2, "__gridSize": 16, {cells}}}]}}"#
    )
}

fn project(levels: &[String]) -> String {
    format!(r#"{{{DEFINITIONS}, "levels": [{}]}}"#, levels.join(", "))
}

fn cave() -> String {
    level("Cave", r#""intGridCsv": [0, 1, 0, 0, 0, 3]"#)
}

#[test]
fn values_are_walls_and_entities_mark_the_ends() {
    let map = MapReader::new().parse(project(&[cave()]).as_bytes()).unwrap();
    assert_eq!(picture(&map), ".#./..#");
    assert_eq!(map.starts, [Cell::new(1, 1)]);
    assert_says(&map.notes[0], &["\"mud\"", "--rules"]);
    assert_eq!(read(cave()), ".#./..#");
    assert_eq!(
        read(project(&[level("Old", r#""intGrid": [{"coordId": 1, "v": 0}, {"coordId": 5, "v": 2}]"#)])),
        ".#./..#"
    );
}

#[test]
fn rules_name_values_by_identifier_or_number() {
    let text = project(&[cave()]);
    let under = |rules| shown(MapReader::new().rules(parse_rules(rules).unwrap()).parse(text.as_bytes()));
    assert_eq!(under("tiles = { wall = { blocked = true }, mud = { cost = 2 } }"), ".X./..~");
    assert_eq!(under("tiles = { 1 = {}, 3 = { cost = 2 } }"), ".../..~");
    assert_eq!(shown_costs(MapReader::new().costs(true).parse(text.as_bytes())), "1 1 1/1 1 3");
}

#[test]
fn a_level_is_chosen_by_any_part_of_its_path() {
    let text = project(&[cave(), level("Hall", r#""intGridCsv": [1, 0, 0, 0, 0, 0]"#)]);
    assert_says(&read(&text), &["--layer", "\"Cave/Ground\", \"Hall/Ground\""]);
    for layer in ["Hall", "Hall/Ground"] {
        assert_eq!(shown(MapReader::new().layer(layer).parse(text.as_bytes())), "#../...");
    }
    let of_worlds =
        format!(r#"{{{DEFINITIONS}, "levels": [], "worlds": [{{"identifier": "W", "levels": [{}]}}]}}"#, cave());
    assert_eq!(shown(MapReader::new().layer("W").parse(of_worlds.as_bytes())), ".#./..#");
}

#[test]
fn a_level_may_have_a_file_of_its_own() {
    let text =
        project(
            &[r#"{"identifier": "Cave", "layerInstances": null, "externalRelPath": "game/Cave.ldtkl"}"#.to_owned()],
        );
    let reader = reader_with(&[("a/game.ldtk", text.as_bytes()), ("a/game/Cave.ldtkl", cave().as_bytes())]);
    assert_eq!(shown(reader.read("a/game.ldtk")), ".#./..#");
}

#[test]
fn a_false_size_is_refused() {
    assert_says(&read(project(&[level("A", r#""intGridCsv": [0]"#)])), &["1 values where 6"]);
    assert_says(&read(project(&[cave()]).replace("\"__cWid\": 3", "\"__cWid\": 999999999")), &["too large"]);
}

#[test]
fn rules_may_name_the_entity_that_is_the_start() {
    let reader = MapReader::new().rules(parse_rules("markers.start = \"Player\"").unwrap());
    assert_eq!(reader.parse(cave().replace("Start", "Player").as_bytes()).unwrap().starts, [Cell::new(1, 1)]);
}

#[test]
fn values_without_names_are_noted_too() {
    assert_says(&MapReader::new().parse(cave().as_bytes()).unwrap().notes[0], &["\"1\", \"3\""]);
}
