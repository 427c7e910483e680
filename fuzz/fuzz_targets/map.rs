//! Any bytes as a map. The first byte picks the format and the options.
#![no_main]

use gridbreak::{Rules, Tile};
use gridbreak_formats::{Format, MapReader};

const FORMATS: [Format; 10] = [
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
];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_first() else { return };
    let reader = FORMATS.get(usize::from(choice & 15)).copied().into_iter().fold(MapReader::new(), MapReader::format);
    let reader = if choice & 16 == 0 {
        reader
    } else {
        reader.rules(Rules::new().tile("2", Tile::new()).tile("é", Tile::new()))
    };
    let reader = if choice & 32 == 0 { reader } else { reader.radius(1.5) };
    if let Ok(map) = reader.parse(bytes)
        && let Ok(query) = map.query()
    {
        let _ = map.world.solve(&query.max_work(10_000));
    }
});
