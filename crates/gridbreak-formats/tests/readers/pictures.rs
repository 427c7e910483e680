//! Pictures as maps.

use std::io::Cursor;

use gridbreak::Cell;
use gridbreak_formats::{MapReader, parse_rules};
use image::{ImageFormat, Rgb, RgbImage};

use crate::support::{assert_says, picture, read, shown};

/// A pixel for each letter: black, red, a darker red, blue, or else white. Each is a square of `scale` pixels.
fn painted(rows: &[&str], scale: u32, format: ImageFormat) -> Vec<u8> {
    let image = RgbImage::from_fn(rows[0].len() as u32 * scale, rows.len() as u32 * scale, |x, y| {
        Rgb(match rows[(y / scale) as usize].as_bytes()[(x / scale) as usize] {
            b'#' => [0, 0, 0],
            b'r' => [255, 0, 0],
            b'R' => [180, 20, 30],
            b'b' => [0x20, 0x60, 0xf0],
            _ => [255, 255, 255],
        })
    });
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn pictures_are_dark_for_walls() {
    assert_eq!(read(b"P5\n# a comment\n3 2\n255\n\xff\x00\x80\xc8\xff\x7f"), ".#./..#");
    assert_eq!(read("P2 3 2 15\n15 0 9\n15 15 2\n"), ".#./..#");
    assert_says(&read(b"P5 3 2 255\n\xff"), &["cut short"]);
    assert_says(&read(b"P5 16000 16000 255\n\xff"), &["cut short"]);
    assert_says(&read(b"P5 99999 99999 255\n\xff"), &["too large"]);
}

#[test]
fn every_picture_format_gives_one_map() {
    let expected = read(painted(&[".#.", "..#"], 8, ImageFormat::Png));
    assert_eq!(expected.matches('#').count(), 128);
    for format in [ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::Jpeg] {
        let bytes = painted(&[".#.", "..#"], 8, format);
        assert_eq!(read(&bytes), expected, "{format:?}");
        assert_says(&read(&bytes[..bytes.len() - 20]), &["cut short"]);
    }
}

#[test]
fn a_colored_patch_that_holds_an_endpoint_is_floor() {
    let bytes = painted(&["rRb.r", "r.#..", "..#.b"], 1, ImageFormat::Png);
    let map = MapReader::new().parse(&bytes).unwrap();
    assert_eq!(picture(&map), "..#.#/..#../..#..");
    assert_says(&map.notes[0], &["has colors", "--rules"]);
    assert_eq!(shown(MapReader::new().endpoints([Cell::new(0, 4)]).parse(&bytes)), "###../#.#../..#.#");
}

#[test]
fn a_dot_has_no_margin_and_colored_walls_are_no_dot() {
    assert_eq!(shown(MapReader::new().radius(1.0).parse(&painted(&["r...#.."], 1, ImageFormat::Png))), "...X#X.");
    assert_eq!(read(painted(&["bbbb", "b..b", "b..r"], 1, ImageFormat::Png)), "####/#..#/#...");
}

#[test]
fn rules_name_tiles_and_markers_by_color() {
    let rules = r##"
        markers.start = "#ff0000"
        tiles = { "#2060F0" = { cost = 3 }, "#00ff00" = {} }"##;
    let reader = MapReader::new().rules(parse_rules(rules).unwrap());
    let map = reader.parse(&painted(&["rrrb#."], 1, ImageFormat::Png)).unwrap();
    assert_eq!(picture(&map), "...~X.");
    assert_eq!(map.starts, [Cell::new(0, 1)]);
    assert_eq!(map.notes, ["no pixel has exactly the color #00ff00, which the rules name"]);
}

#[test]
fn the_rim_of_a_markers_dot_is_floor() {
    let reader = MapReader::new().rules(parse_rules("markers.start = \"#ff0000\"").unwrap());
    let map = reader.parse(&painted(&["RrR#b."], 1, ImageFormat::Png)).unwrap();
    assert_eq!(picture(&map), "...XX.");
    assert_says(&map.notes[0], &["\"#b4141e\", \"#2060f0\""]);
}
