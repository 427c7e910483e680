//! Rules files.

use gridbreak_formats::parse_rules;

use crate::support::assert_says;

#[test]
fn rules_files_name_the_place_and_the_nearest_name() {
    for (text, parts) in [
        ("[movement]\nneighbours = 8\n", ["line 2, column 1", "did you mean `neighbors`?"]),
        (
            "[resources]\nhealth = {}\n[tiles]\n\"~\" = { spend = { helth = 1 } }\n",
            ["line 4, column 19", "did you mean \"health\"?"],
        ),
        (
            "[clock]\nphases = [\"day\"]\n[tiles]\na = { during = [\"day\", \"dya\"] }\n",
            ["line 4, column 24", "unknown phase"],
        ),
        ("[resources]\nhealth = { min = 1 }\n", ["line 2, column 1", "below its min"]),
        ("[resources]\nfuel = { start = -1 }\n", ["line 2, column 18", "a whole number from 0"]),
        ("[[movement.jumps]]\noffsets = [[1, 2, 3]]\n", ["line 2, column 1", "[row, col]"]),
        ("[movement]\ncorners = \"strcit\"\n", ["line 2, column 11", "did you mean `strict`?"]),
        ("portals = 1\nversion = 2\n", ["line 2, column 1", "not version 2"]),
        ("switches.red = false\ntiles.R.needs.red = 1\n", ["is a switch, not a resource", "`when`"]),
        ("resources.key = {}\ntiles.D.when.key = true\n", ["is a resource, not a switch", "`needs`"]),
        ("[tiles\n", ["line 1", "column 7"]),
    ] {
        assert_says(&parse_rules(text).unwrap_err().to_string(), &parts);
    }
}

#[test]
fn a_value_of_the_wrong_type_is_refused_in_plain_words() {
    for (text, cause) in [
        ("tiles.O.portal = true", "invalid type: boolean `true`, expected a table, such as {} or { cost = 0 }"),
        ("movement = 1.5", "invalid type: number `1.5`, expected a table, in braces"),
        ("links = [[]]", "invalid length 0, expected a table, in braces"),
        ("links = {}", "invalid type: table, expected a list"),
        ("switches = ['red']", "invalid type: list, expected a table"),
        ("movement.hex = true", "expected a name in quotes"),
    ] {
        let message = parse_rules(text).unwrap_err().to_string();
        assert!(message.ends_with(cause), "{message}");
    }
}

#[test]
fn a_top_level_key_below_a_header_gets_a_hint() {
    for (header, key, value) in [
        ("[tiles]", "links", "[{ from = [0, 0], to = [1, 1] }]"),
        ("[tiles]", "switches", "{ red = true }"),
        ("[tiles.a]", "links", "[]"),
        ("[movement]", "closures", "[]"),
        ("[resources]", "version", "1"),
        ("[switches]", "clock", "{ phases = ['day'] }"),
        ("[[links]]", "closures", "[]"),
    ] {
        let message = parse_rules(&format!("{header}\n{key} = {value}")).unwrap_err().to_string();
        assert_says(&message, &["line 2,", &format!("top-level key `{key}`, move it above the first [header]")]);
        assert!(!message.contains("did you mean"), "{message}");
    }
    for text in ["links = 1", "[markers]\ngoal = 1", "[tiles]\na = 1"] {
        assert!(!parse_rules(text).unwrap_err().to_string().contains("top-level"));
    }
    assert!(parse_rules("[tiles]\nlinks = { cost = 2 }").is_ok());
}

#[test]
fn what_pasting_leaves_is_named() {
    for (text, cause) in [("version =\u{a0}1", "no-break"), ("markers.start = “A”", "curly"), ("```toml", "code block")]
    {
        assert!(parse_rules(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}
