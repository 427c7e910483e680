//! `gridbreak field`.

use serde_json::json;

use crate::binary::{BAD_INPUT, feed, quoted};

#[test]
fn a_field_has_costs_and_next_cells_and_needs_no_start() {
    let expected = json!({"cost": [[2, null], [1, 0]], "next": [[[1, 0], null], [[1, 1], null]]});
    assert_eq!(feed("field - --json", "SX\nSE").json(), expected);
    feed("field -", "SX\nSE").assert(0, &["3 cells can reach a goal; the farthest costs 2."]);
    feed("field - --from 0,0", "SE").assert(BAD_INPUT, &["takes no start"]);
}

#[test]
fn next_is_left_out_where_the_cell_is_not_the_whole_state() {
    assert_eq!(feed("field - --json --breaks 1", ".#.#E").json().get("next"), None);
    assert_eq!(feed("field - --json --via 0,0", "..E").json(), json!({"cost": [[2, 3, 4]]}));
}

#[test]
fn a_field_stops_at_a_limit() {
    let ran = feed("field - --json --max-work 0", (".".repeat(100) + "\n").repeat(100));
    assert_eq!(ran.code, 3);
    assert_eq!(ran.json(), json!({"status": "limit_reached"}));
}

#[test]
fn a_field_is_drawn_but_not_animated() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("field.svg");
    feed(&format!("field - --picture {}", quoted(&path)), "..E").assert(0, &[]);
    assert!(std::fs::read_to_string(path).unwrap().contains("<svg"));
    feed("field - --picture field.gif", "..E").assert(BAD_INPUT, &["only a route"]);
}
