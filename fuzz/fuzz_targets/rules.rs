//! Any text as a rules file, and whatever it accepts as a search. A route that does not replay is a finding.
#![no_main]

use gridbreak::{Cell, ErrorKind, Grid, Query, Rules, World};

/// Enough for most searches of so small a map, and little enough to keep each run short.
const MAX_WORK: u64 = 5000;

/// A small grid that mixes the tiles whose names are one ASCII character. `shift` varies the mix.
fn mixed_grid(rules: &Rules, shift: usize) -> Grid {
    let symbols = (' '..='~').map(String::from);
    let tiles: Vec<String> = symbols.filter(|name| rules.get_tile(name).is_some()).collect();
    let tile_at = |cell: Cell| &tiles[(cell.row * 7 + cell.col * 3 + shift) % tiles.len()];
    Grid::from_fn(4, 5, tile_at).unwrap()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rules) = gridbreak_formats::parse_rules(text) else { return };
    let world = match World::new(mixed_grid(&rules, text.len()), &rules) {
        Ok(world) => world,
        // A link or a closure may lie off this map.
        Err(error) => return assert!(error.rule_path().is_some(), "{error}"),
    };
    let query = Query::new(Cell::new(1, 1)).to(Cell::new(3, 4)).max_work(MAX_WORK);
    // A query may be refused, as for a blocked start. A failed replay is an internal error.
    if let Err(error) = world.solve(&query) {
        assert_ne!(error.kind(), ErrorKind::Internal, "{error}");
    }
});
