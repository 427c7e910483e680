//! Any bytes as a saved route, and as a file of queries.
#![no_main]

use gridbreak::{Grid, Rules, World};
use gridbreak_formats::{Queries, parse_route};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let world = World::new(Grid::from_rows([".#.", "..X"]).unwrap(), &Rules::walls(1)).unwrap();
    if let Ok(steps) = parse_route(bytes) {
        let _ = world.check_actions(&world.query().unwrap(), steps).unwrap();
    }
    assert!(Queries::new(bytes, world.grid()).unwrap().count() <= bytes.len());
});
