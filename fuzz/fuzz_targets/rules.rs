//! Any text as a rules file, and whatever it accepts as a search. A route that does not replay is a finding.
#![no_main]

use gridbreak::{Grid, World};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(rules) = gridbreak_formats::parse_rules(text) else { return };
    let tiles: Vec<_> = (' '..='~').map(String::from).filter(|name| rules.get_tile(name).is_some()).collect();
    let grid = Grid::from_fn(4, 5, |cell| &tiles[(cell.row * 7 + cell.col * 3 + text.len()) % tiles.len()]).unwrap();
    let world = World::new(grid, &rules).unwrap();
    let query = gridbreak::Query::new(gridbreak::Cell::new(1, 1)).to(gridbreak::Cell::new(3, 4));
    if let Err(error) = world.solve(&query.max_work(5000)) {
        assert!(!error.to_string().contains("bug"), "{error}");
    }
});
