//! Any bytes as a map. The first byte picks the format and the options.
//!
//! `GRIDBREAK_FUZZ_FORMAT=esri` keeps the whole run on one reader.
#![no_main]

use std::io;
use std::path::Path;
use std::sync::LazyLock;

use gridbreak::{Rules, Tile};
use gridbreak_formats::{Format, MapReader};

const FORMATS: [Format; 16] = [
    Format::Text,
    Format::Chars,
    Format::Spaced,
    Format::Csv,
    Format::Tsv,
    Format::Json,
    Format::MovingAi,
    Format::Tiled,
    Format::Ros,
    Format::Image,
    Format::Array,
    Format::Npy,
    Format::Esri,
    Format::GeoTiff,
    Format::Ldtk,
    Format::Micromouse,
];

static ONLY_FORMAT: LazyLock<Option<Format>> =
    LazyLock::new(|| std::env::var("GRIDBREAK_FUZZ_FORMAT").ok().map(|name| name.parse().unwrap()));

// The parts of the first byte. A format's number past the end of the list leaves the format to be detected.
const FORMAT_BITS: u8 = 0b0001_1111;
const OWN_RULES_BIT: u8 = 0b0010_0000;
const RADIUS_BIT: u8 = 0b0100_0000;
const COSTS_BIT: u8 = 0b1000_0000;

/// Enough to use the world, and little enough to leave the time to the readers.
const MAX_WORK: u64 = 10_000;

/// Any image, tileset or template that a map names is one of these, so that no input reaches the file system.
fn linked_file(path: &Path) -> io::Result<Vec<u8>> {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("pgm") => Ok(b"P2 3 2 255 254 205 100 0 2 255\n".to_vec()),
        Some("tsx") => Ok(br#"<tileset><tile id="0" type="2"/></tileset>"#.to_vec()),
        Some("tx") => Ok(br#"<template><object name="start" gid="1" width="8"/></template>"#.to_vec()),
        _ => Err(io::ErrorKind::NotFound.into()),
    }
}

fn reader_for(choice: u8) -> MapReader {
    let mut reader = MapReader::new().resolver(linked_file).costs(choice & COSTS_BIT != 0);
    if let Some(format) = ONLY_FORMAT.or(FORMATS.get(usize::from(choice & FORMAT_BITS)).copied()) {
        reader = reader.format(format);
    }
    if choice & OWN_RULES_BIT != 0 {
        reader = reader.rules(Rules::new().tile("2", Tile::new()).tile("é", Tile::new()).tile("#ff0000", Tile::new()));
    }
    if choice & RADIUS_BIT != 0 {
        reader = reader.radius(1.5).inflation_radius(2.5);
    }
    reader
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let Ok(map) = reader_for(choice).parse(bytes) else { return };
    let Ok(query) = map.query() else { return };
    let _outcome = map.world.solve(&query.max_work(MAX_WORK));
});
