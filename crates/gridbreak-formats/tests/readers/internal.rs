//! What gridbreak's other crates rely on.

use gridbreak::{Cell, Resource, Rules};
use gridbreak_formats::MapReader;
use gridbreak_formats::internal::{parse_draft, read_limited, rules_from_json};

#[test]
fn a_draft_can_be_changed_before_its_world_is_built() {
    let mut draft = parse_draft(&MapReader::new().radius(0.6), b"S#..\n....").unwrap();
    draft.rules = draft.rules.resource("fuel", Resource::new(3));
    draft.goals.push(Cell::new(1, 3));

    let map = draft.finish().unwrap();
    assert_eq!(map.world.resources(), ["breaks", "fuel"]);
    assert_eq!(map.world.grid().tile(Cell::new(0, 0)), Some("margin"));
    assert_eq!(map.starts, [Cell::new(0, 0)]);
    assert_eq!(map.goals, [Cell::new(1, 3)]);
}

#[test]
fn rules_come_back_from_their_json() {
    let json = serde_json::to_string(&Rules::walls(2)).unwrap();
    assert_eq!(rules_from_json(&json).unwrap(), Rules::walls(2));
}

#[test]
fn faults_in_json_rules_name_their_keys_and_no_line() {
    for (json, message) in [
        (r#"{"tiles": {"a": {"cots": 1}}}"#, "tiles.a.cots: unknown key `cots`; did you mean `cost`?"),
        (r#"{"tiles": {"~": {"cost": "1"}}}"#, r#"tiles."~".cost: invalid type: string "1", expected a number"#),
        (r#"{"movement": {"corners": "strcit"}}"#, "movement.corners: unknown value `strcit`; did you mean `strict`?"),
        (r#"{"movement": {"jumps": [{}]}}"#, "movement.jumps.0: missing key `offsets`"),
        ("7", "invalid type: integer `7`, expected a table, in braces"),
        ("{} {}", "trailing characters"),
    ] {
        assert_eq!(rules_from_json(json).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_stream_that_announces_too_much_is_not_read() {
    assert_eq!(read_limited(&b"abc"[..], 0).unwrap(), b"abc");
    let error = read_limited(std::io::empty(), u64::MAX).unwrap_err();
    assert_eq!(error.to_string(), "the input is larger than the limit of 1024 MiB");
}
