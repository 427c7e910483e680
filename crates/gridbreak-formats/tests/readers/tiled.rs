//! Maps of the Tiled editor.

use std::io::Write;

use base64::prelude::*;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use gridbreak::Cell;
use gridbreak_formats::{MapReader, parse_rules};

use crate::support::{assert_says, picture, read, shown};

/// The large id is tile 2, flipped.
const CSV_LAYER: &str = "<layer name=\"b\"><data encoding=\"csv\">0,2147483650,0,\n0,0,3</data></layer>";

/// A map of 2 rows of 3.
fn tmx(attributes: &str, body: &str) -> String {
    let size = r#"width="3" height="2" tilewidth="16" tileheight="16""#;
    format!(r#"<map orientation="orthogonal" {size} {attributes}>{body}</map>"#)
}

fn zlib_layer(ids: impl IntoIterator<Item = u32>) -> String {
    let bytes: Vec<u8> = ids.into_iter().flat_map(u32::to_le_bytes).collect();
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&bytes).unwrap();
    let data = BASE64_STANDARD.encode(encoder.finish().unwrap());
    format!("<layer name=\"a\"><data encoding=\"base64\" compression=\"zlib\">\n {data}\n</data></layer>")
}

fn chunk_at(position: i32) -> String {
    format!(r#"<chunk x="{position}" y="{position}" width="1" height="1">1</chunk>"#)
}

/// An empty layer `a`, and a group `g` of the layer `b` and the markers. Tile 2 has the class `mud`, and a
/// collision shape that is named `start` but is no marker.
fn map_with_a_group() -> String {
    let tileset = r#"
        <tileset firstgid="2">
            <tile id="0" type="mud"><objectgroup><object name="start"/></objectgroup></tile>
            <tile id="1"><objectgroup><object/></objectgroup></tile>
        </tileset>"#;
    let markers = r#"
        <objectgroup>
            <object name="Start" x="17" y="20"/>
            <object name="goal" gid="1" x="32" y="16" width="16" height="16"/>
        </objectgroup>"#;
    let empty_layer = zlib_layer([0; 6]);
    tmx("", &format!(r#"{tileset}{empty_layer}<group name="g">{CSV_LAYER}{markers}</group>"#))
}

fn read_with_rules(rules: &str) -> String {
    let reader = MapReader::new().layer("b").rules(parse_rules(rules).unwrap());
    shown(reader.parse(map_with_a_group().as_bytes()))
}

#[test]
fn filled_cells_are_walls() {
    assert_eq!(read(tmx("", &zlib_layer([0, 7, 0, 0, 0, 7]))), ".#./..#");
}

#[test]
fn a_layer_is_chosen_by_name_path_or_group() {
    let text = map_with_a_group();
    assert_says(&read(&text), &["--layer", "\"a\", \"g/b\""]);
    for layer in ["b", "g/b", "g"] {
        let map = MapReader::new().layer(layer).parse(text.as_bytes()).unwrap();
        assert_eq!(picture(&map), ".#./..#");
        assert_eq!(map.starts, [Cell::new(1, 1)]);
        assert_eq!(map.goals, [Cell::new(0, 2)]);
    }
}

#[test]
fn rules_name_tiles_by_class_or_id() {
    assert_eq!(read_with_rules("tiles.mud.cost = 2"), ".~./..X");
    assert_eq!(read_with_rules("tiles = { 2 = {}, 3 = { cost = 2 } }"), ".../..~");
    assert_says(&read_with_rules("tiles.mdu.cost = 2"), &["cell 0,1", "unknown tile \"mud\""]);
}

#[test]
fn infinite_tiled_maps_are_cut_to_whole_chunks() {
    let json = r#"{"orientation": "orthogonal", "infinite": true, "tilewidth": 8, "tileheight": 8, "layers": [
        {"type": "tilelayer", "chunks": [{"x": -2, "y": -1, "width": 2, "height": 1, "data": [0, 5]}]},
        {"type": "objectgroup", "objects": [{"name": "start", "x": 4, "y": -4}]}]}"#;
    let map = MapReader::new().parse(json.as_bytes()).unwrap();
    let grid = map.world.grid();
    assert_eq!((grid.rows(), grid.cols()), (16, 32));
    assert_eq!(map.starts, [Cell::new(15, 16)]);
    assert_eq!(grid.find("#").collect::<Vec<_>>(), [Cell::new(15, 15)]);
}

#[test]
fn hostile_tiled_maps_are_refused() {
    let far_apart = chunk_at(-2_000_000_000) + &chunk_at(2_000_000_000);
    let scattered = format!(r#"<layer><data encoding="csv">{far_apart}</data></layer>"#);
    for (text, part) in [
        (tmx("", CSV_LAYER).replace("orthogonal", "staggered"), "staggered maps are not supported"),
        (tmx("", CSV_LAYER).replace("</map>", ""), "cut short"),
        (tmx("", CSV_LAYER).replace("\"3\"", "\"99999999\""), "too large"),
        (tmx("", &zlib_layer(std::iter::repeat_n(0, 1 << 20))), "more than the 6 tiles"),
        (tmx("", &zlib_layer(0..5)), "5 tiles where 6"),
        (tmx("infinite=\"1\"", &scattered), "too large"),
        (tmx("", &"<group>".repeat(100_000)), "nest too deeply"),
        ("<svg/>".to_owned(), "an SVG drawing"),
        ("<note/>".to_owned(), "not a Tiled map"),
    ] {
        assert_says(&read(text), &[part]);
    }
}
