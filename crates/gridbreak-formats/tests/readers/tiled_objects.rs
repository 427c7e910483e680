//! What the tilesets and the objects of a Tiled map say.

use gridbreak::Cell;
use gridbreak_formats::{MapReader, parse_rules};

use crate::support::{assert_says, picture, read, reader_with, shown};

const EMPTY_LAYER: &str = r#"<layer name="floor"><data encoding="csv">0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>"#;
const TILESET: &str = r#"<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"/>"#;

/// A map of 4 rows of 4.
fn tmx(body: &str) -> String {
    format!(r#"<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">{body}</map>"#)
}

fn first_row(name: &str, ids: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{ids},0,0,0,0,0,0,0,0,0,0,0,0</data></layer>"#)
}

fn collides(id: u32, value: &str) -> String {
    format!(
        r#"<tile id="{id}"><properties><property name="collides" type="bool" value="{value}"/></properties></tile>"#
    )
}

fn start_of(reader: &MapReader, body: &str) -> Vec<Cell> {
    reader.parse(tmx(&format!("{EMPTY_LAYER}{body}")).as_bytes()).unwrap().starts
}

fn walls_of(objects: &str) -> String {
    let text = tmx(&format!(r#"{TILESET}{EMPTY_LAYER}<objectgroup name="walls">{objects}</objectgroup>"#));
    shown(MapReader::new().layer("walls").parse(text.as_bytes()))
}

#[test]
fn only_colliding_tiles_are_walls_in_a_tileset_that_marks_them() {
    let shape = r#"<tile id="1"><objectgroup><object x="0" y="0" width="8" height="8"/></objectgroup></tile>"#;
    for tiles in [collides(1, "true") + &collides(2, "false"), shape.to_owned()] {
        let tilesets = format!(r#"<tileset firstgid="1" name="t">{tiles}</tileset><tileset firstgid="9"/>"#);
        let map = MapReader::new().parse(tmx(&(tilesets + &first_row("a", "1,2,3,9"))).as_bytes()).unwrap();
        assert_eq!(picture(&map), ".#.#/..../..../....");
        assert_says(&map.notes[0], &["\"t\"", "collides"]);
    }
}

#[test]
fn decoration_hides_no_wall_of_a_lower_layer() {
    let tileset = format!(r#"<tileset firstgid="1">{}</tileset>"#, collides(1, "true"));
    let text = tmx(&[tileset, first_row("low", "2,1,0,0"), first_row("high", "1,2,1,0")].concat());
    assert_eq!(shown(MapReader::new().layer("high,low").parse(text.as_bytes())), "##../..../..../....");
}

#[test]
fn a_tileset_in_another_file_is_read_or_missed() {
    let text = tmx(&(r#"<tileset firstgid="1" source="t.tsx"/>"#.to_owned() + &first_row("a", "1,2,0,0")));
    let tileset = format!("<tileset>{}</tileset>", collides(1, "true"));
    assert_eq!(&shown(reader_with(&[("t.tsx", tileset.as_bytes())]).parse(text.as_bytes()))[..4], ".#..");
    let alone = reader_with(&[]).parse(text.as_bytes()).unwrap();
    assert_eq!(&picture(&alone)[..4], "##..");
    assert_says(&alone.notes[0], &["t.tsx", "every tile"]);
}

#[test]
fn json_of_every_age_marks_collisions_and_classes() {
    for tileset in [
        r#""tiles": [{"id": 0, "type": "mud"}, {"id": 1, "properties": [{"name": "collides", "value": true}]}]"#,
        r#""tiles": {"0": {"type": "mud"}}, "tileproperties": {"1": {"collides": "true"}}"#,
        r#""tiles": {"0": {"type": "mud"}, "1": {"objectgroup": {"objects": [{"x": 1, "properties": {}}]}}}"#,
    ] {
        let text = format!(
            r#"{{"orientation": "orthogonal", "width": 3, "height": 1, "tilesets": [{{"firstgid": 1, {tileset}}}],
                "layers": [{{"type": "tilelayer", "data": [1, 2, 3]}}]}}"#
        );
        assert_eq!(read(&text), ".#.");
        assert_eq!(
            shown(MapReader::new().rules(parse_rules("tiles.mud.cost = 2").unwrap()).parse(text.as_bytes())),
            "~X."
        );
    }
}

#[test]
fn a_tile_object_stands_on_its_alignment() {
    for (alignment, x, y) in [
        ("topleft", 16, 32),
        ("top", 24, 32),
        ("center", 24, 40),
        ("right", 32, 40),
        ("bottomright", 32, 48),
        ("unspecified", 16, 48),
    ] {
        let tileset = TILESET.replace("/>", &format!(r#" objectalignment="{alignment}"/>"#));
        let body =
            format!(r#"{tileset}<objectgroup><object name="start" gid="2147483649" x="{x}" y="{y}"/></objectgroup>"#);
        assert_eq!(start_of(&MapReader::new(), &body), [Cell::new(2, 1)], "{alignment}");
    }
}

#[test]
fn a_shape_marks_the_cell_under_its_middle() {
    for body in [
        r#"<objectgroup><object name="start" x="32" y="48"><polygon points="0,0 -16,0 -16,-16"/></object></objectgroup>"#,
        r#"<objectgroup><object name="start" x="0" y="40"><polyline points="0,0 48,0"/></object></objectgroup>"#,
        r#"<objectgroup><object name="start" x="32" y="32" width="16" height="16" rotation="90"/></objectgroup>"#,
        r#"<group offsetx="16"><objectgroup offsety="32"><object name="start" x="8" y="8"/></objectgroup></group>"#,
    ] {
        assert_eq!(start_of(&MapReader::new(), body), [Cell::new(2, 1)], "{body}");
    }
}

#[test]
fn an_object_inherits_from_its_template() {
    let as_xml = br#"<template><tileset firstgid="1" source="t.tsx"/><object name="start" gid="1" width="16" height="16"/></template>"#;
    let as_json =
        br#"{"type": "template", "object": {"name": "start", "polygon": [{"x": 0, "y": 0}, {"x": -8, "y": -8}]}}"#;
    let tileset = br#"<tileset objectalignment="bottomright"/>"#;
    let reader = reader_with(&[("art/a.tx", as_xml), ("art/a.tj", as_json), ("art/t.tsx", tileset)]);
    for template in ["art/a.tx", "art/a.tj"] {
        let body = format!(
            r#"<objectgroup><object template="{template}" x="32" y="48"/><object template="{template}" name="guard"/></objectgroup>"#
        );
        assert_eq!(start_of(&reader, &body), [Cell::new(2, 1)], "{template}");
    }
    let text = tmx(&format!(r#"{EMPTY_LAYER}<objectgroup><object template="lost.tx"/></objectgroup>"#));
    assert_says(&reader.parse(text.as_bytes()).unwrap().notes[0], &["lost.tx", "template"]);
}

#[test]
fn an_object_is_a_wall_on_every_cell_that_it_overlaps() {
    for (object, expected) in [
        (r#"<object x="16" y="0" width="16" height="32"/>"#, ".#../.#../..../...."),
        (r#"<object x="15" y="17" width="2" height="2"/>"#, "..../##../..../...."),
        (r#"<object x="-99" y="48" width="999" height="99"/>"#, "..../..../..../####"),
        (r#"<object x="64" y="0" width="32" height="16" rotation="90"/>"#, "...#/...#/..../...."),
        (r#"<object x="0" y="0"><polygon points="0,0 64,0 0,64"/></object>"#, "####/###./##../#..."),
        (r#"<object x="0" y="0"><polygon points="0,0 64,0 64,64 48,64 48,16 0,16"/></object>"#, "####/...#/...#/...#"),
        (r#"<object x="12" y="12" width="40" height="40"><ellipse/></object>"#, ".##./####/####/.##."),
        (r#"<object x="16" y="16"><polyline points="0,0 32,0"/></object>"#, "..../.##./..../...."),
        (r#"<object x="16" y="16"><polyline points="0,0 0,32"/></object>"#, "..../.#../.#../...."),
        (r#"<object gid="1" x="0" y="32"/>"#, "..../#.../..../...."),
        (r#"<object x="8" y="8"><point/></object><object name="goal" width="16" height="16"/>"#, "..../..../..../...."),
    ] {
        assert_eq!(walls_of(object), expected, "{object}");
    }
}

#[test]
fn rules_name_objects_by_class_or_name() {
    let objects = r#"<object type="mud" width="32" height="16"/><object name="k" x="40" y="8"/><object x="48" width="9" height="9"/>"#;
    let reader = MapReader::new().rules(parse_rules("tiles = { mud = { cost = 2 }, k = { cost = 3 } }").unwrap());
    assert_eq!(&shown(reader.parse(tmx(&format!("<objectgroup>{objects}</objectgroup>")).as_bytes()))[..4], "~~~X");
}

#[test]
fn a_mark_on_an_unused_tile_leaves_a_layer_of_walls_as_it_is() {
    let tileset = format!(r#"<tileset firstgid="1" name="t">{}</tileset>"#, collides(5, "true"));
    let map = MapReader::new().parse(tmx(&format!("{tileset}{}", first_row("a", "1,0,2,0"))).as_bytes()).unwrap();
    assert_eq!(picture(&map), "#.#./..../..../....");
    assert_says(&map.notes[0], &["every filled cell is a wall"]);
    assert_eq!(read(tmx(&(tileset + &EMPTY_LAYER.replace('0', "1")))), "..../..../..../....");
}

#[test]
fn an_object_may_say_that_it_does_not_collide() {
    let property = r#"<properties><property name="collides" type="bool" value="false"/></properties>"#;
    let objects = format!(
        r#"<object x="0" y="0" width="16" height="16">{property}</object><object x="16" y="0" width="16" height="16"/>"#
    );
    assert_eq!(walls_of(&objects), ".#../..../..../....");
}
