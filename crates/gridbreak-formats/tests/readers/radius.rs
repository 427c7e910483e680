//! The margin that a radius keeps around obstacles.

use gridbreak::Cell;
use gridbreak_formats::{MapReader, parse_rules};

use crate::support::{assert_says, shown};

const ROWS: [&str; 6] = ["..........", ".#........", "..........", ".......X..", "..........", ".........."];
const OBSTACLES: [(usize, usize); 2] = [(1, 1), (3, 7)];

/// Along one axis, from the center of one cell to the nearest edge of another.
fn gap(from: usize, to: usize) -> f64 {
    (from.abs_diff(to) as f64 - 0.5).max(0.0)
}

fn overlaps_an_obstacle(cell: Cell, radius: f64) -> bool {
    OBSTACLES.iter().any(|&(row, col)| gap(cell.row, row).hypot(gap(cell.col, col)) < radius)
}

#[test]
fn a_radius_blocks_exactly_the_cells_where_the_body_would_overlap() {
    for tenths in 0..45 {
        let radius = f64::from(tenths) / 10.0;
        let map = MapReader::new().radius(radius).parse(ROWS.join("\n").as_bytes()).unwrap();
        for (row, text) in ROWS.iter().enumerate() {
            for (col, _) in text.match_indices('.') {
                let cell = Cell::new(row, col);
                let is_margin = map.world.grid().tile(cell) == Some("margin");
                assert_eq!(is_margin, overlaps_an_obstacle(cell, radius), "{radius} at {cell}");
            }
        }
    }
}

#[test]
fn a_radius_and_a_size_exclude_each_other() {
    let reader = MapReader::new().radius(1.0).rules(parse_rules("movement.size = [1, 2]").unwrap());
    assert_says(&shown(reader.parse(b"...")), &["movement.size", "radius"]);
}
