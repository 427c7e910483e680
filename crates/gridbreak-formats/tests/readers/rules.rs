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
