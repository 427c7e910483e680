//! Any bytes as a saved route, and as a file of queries.
#![no_main]

use gridbreak::{Grid, Rules, World};
use gridbreak_formats::Queries;
use gridbreak_formats::internal::parse_claims;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let grid = Grid::from_rows([".#.", "..X"]).unwrap();
    let world = World::new(grid, &Rules::walls(1)).unwrap();

    // A route may be illegal, but checking it is never an error.
    if let Ok(steps) = parse_claims(bytes) {
        let query = world.query().unwrap();
        let _verdict = world.check_claims(&query, steps).unwrap();
    }

    // Each query or error uses up some input, so the stream ends.
    let queries = Queries::new(bytes, world.grid()).unwrap();
    assert!(queries.count() <= bytes.len());
});
