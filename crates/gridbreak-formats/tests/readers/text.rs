//! Maps written as text: characters, tables, JSON and Moving AI.

use gridbreak_formats::{Format, MapReader, parse_rules};

use crate::support::{assert_says, read, shown};

fn read_as(format: Format, text: &str) -> String {
    shown(MapReader::new().format(format).parse(text.as_bytes()))
}

/// Little-endian, with exactly one byte order mark.
fn as_utf16(text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{}", text.trim_start_matches('\u{feff}'));
    marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn every_spelling_of_one_map() {
    for text in [
        ".#.\n..#\n",
        "S#.\r\n.E#",
        "\u{feff}010\r001\r",
        "\n  .#.  \n\n\t..#\n   \n",
        "\u{a0}\u{a0}.#.\n\u{a0}\u{a0}..#\n",
        "0 1 0\n0 0 1\n",
        "0\u{a0}1\u{a0}0\n001\n",
        ". # .\n. . #\n",
        "2 3\n010\n001\n",
        "2 3\n0 1 0\n0 0 1\n",
        "0.000e+00 1.000e+00 0.000e+00\n-0.0 0.0 1.0\n",
        "0,1,0\n0,0,1\n,,\n,,\n",
        "My level;;\n;;\n\"0\";\"1\";\"0\"\n0,0;0;1,0\n",
        "sep=;\r\n0;1;0;;\r\n\r\n0;0;1;;\r\n",
        ",,,\n,0,1,0\n,0,0,1\n",
        ",#,\n,,#\n",
        "⬜⬛⬜\n⬜⬜⬛\n",
        "⬜\u{fe0f} ⬛\u{fe0f} ⬜\n⬜ ⬜ 🧱\n",
        "░█░\n··▓\n",
        "□,■,□\n□,□,■\n",
        "FALSE\tTRUE\tFALSE\nFALSE\tFALSE\tTRUE\n",
        "[[0, 1.0, 0], [false, \".\", true]]",
        "[\".#.\", \"  #\"]",
        "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\nGTS\r\n..T\r\n\r\n",
    ] {
        assert_eq!(read(text), ".#./..#", "{text:?}");
        assert_eq!(read(as_utf16(text)), ".#./..#", "{text:?} in UTF-16");
    }
}

#[test]
fn spaces_are_floor_where_nothing_else_explains_them() {
    assert_eq!(read("#####\n#S E#\n#####\n"), "#####/#...#/#####");
    assert_eq!(read("   #####\n   #S E#  \n   #####\n"), "#####/#...#/#####");
    assert_eq!(read("S#E\n   \n"), ".#./...");
    assert_eq!(
        read("# header\n"),
        "line 1, column 3: unknown tile \"h\"; the rules have \" \", \"#\", \".\", \"0\", \"1\", \"E\", \"G\", \"S\", \"X\". Define it with --rules"
    );
}

#[test]
fn doubt_names_the_flag_that_settles_it() {
    assert_says(&read("# #\n# #\n"), &["--format chars", "--format spaced"]);
    assert_eq!(read_as(Format::Chars, "# #\n# #\n"), "#.#/#.#");
    assert_eq!(read_as(Format::Spaced, "# #\n# #\n"), "##/##");

    assert_says(&read("   \n # \n   \n"), &["margin", "--format chars"]);
    // A first column of spaces could as well be indentation.
    assert_says(&read(" # \n  #\n"), &["margin", "--format chars"]);
    assert_eq!(read_as(Format::Chars, " # \n  #\n"), ".#./..#");

    assert_says(&read(" S#\n #E\n"), &["margin", "--format text"]);
    assert_eq!(read_as(Format::Chars, " S#\n #E\n"), "..#/.#.");
    assert_eq!(read_as(Format::Text, " S#\n #E\n"), ".#/#.");

    assert_says(&read("S  #\n#\n#  E\n"), &["line 2, column 2", "too short", "--format chars"]);
    assert_eq!(read_as(Format::Chars, "S  #\n#\n#  E\n"), "...#/#.../#...");
}

#[test]
fn faults_name_their_line_and_column() {
    for (text, parts) in [
        ("", ["line 1, column 1", "empty"]),
        ("..\n.\0\n", ["line 2, column 2", "binary"]),
        ("...\n  .?.\n", ["line 2, column 4", "unknown tile \"?\""]),
        ("..\n...\n...\n", ["line 1, column 3", "too short"]),
        ("0 1 0\n0 1\n0 0 0\n", ["line 2, column 4", "too short"]),
        ("0 1\n0 2\n", ["line 2, column 3", "unknown tile \"2\""]),
        ("3 3\n010\n001\n", ["line 1", "the header says 3 rows of 3"]),
        ("2 3 1\n010\n001\n", ["line 1", "--problem"]),
        ("0,1,0\n\n0,,1\n", ["line 3, column 2", "empty"]),
        ("0,1,0\n0,1\n", ["line 2, column 3", "too short"]),
        ("[[0, 1],\n [0]]", ["line 2", "row 1: this row is too short"]),
        ("type octile\nheight 99999\nwidth 99999\nmap\n", ["line 4", "too large"]),
        ("type octile\nheight 16384\nwidth 1\nmap\n.\n", ["line 6", "ends after 1"]),
        (".\u{1b}\n", ["line 1, column 2", "\\u{1b}"]),
    ] {
        assert_says(&read(text), &parts);
    }
}

#[test]
fn an_emoji_is_one_cell_with_or_without_its_selector() {
    let rules =
        parse_rules("tiles = { \"⬛\u{fe0f}\" = { cost = 2 }, \"👨\u{200d}🚒\" = { blocked = true } }").unwrap();
    let text = "⬛⬛\u{fe0f}👨\u{200d}🚒\n⬜\u{fe0f}..\n";
    assert_eq!(shown(MapReader::new().rules(rules).parse(text.as_bytes())), "~~X/...");
    assert_eq!(read("█████\n█S E█\n█████\n"), "#####/#...#/#####");
}
