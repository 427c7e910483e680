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
