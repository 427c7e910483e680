//! Sheets, data frames and Tiled's export.

use gridbreak_formats::{Format, MapReader, parse_rules};

use crate::support::{assert_says, cost, picture, read, shown};

#[test]
fn the_labels_of_a_data_frame_are_no_cells() {
    for text in [
        ",0,1,2\n0,0,1,0\n1,0,0,1\n",
        "0,1,2\n0,1,0\n0,0,1\n",
        ",0,1,2\n7,0,1,0\n2,0,0,1\n",
        ",Unnamed: 0,0,1,2\n0,0,0,1,0\n1,1,0,0,1\n",
        "Unnamed: 0;0;1;2\n0;0;1;0\n1;0;0;1\n",
        ",a,b,c\n0,0,1,0\n1,0,0,1\n",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n",
        ",10.5,11,11.5\nnorth,0,1,0\nsouth,0,0,1\n",
    ] {
        assert_eq!(read(text), ".#./..#", "{text:?}");
    }
    assert_eq!(read("0,0,1\n1,0,0\n2,1,0\n"), ".#/../#.");
}

#[test]
fn a_row_of_tiles_that_counts_is_still_a_row() {
    assert_eq!(read("0,1\n1,0\n"), ".#/#.");
    let reader = MapReader::new().rules(parse_rules("tiles = { 0 = {}, 1 = {}, 2 = { cost = 2 } }").unwrap());
    let map = reader.parse(b"0,1,2\n0,0,0\n").unwrap();
    assert_eq!(picture(&map), "..~/...");
    assert_says(&map.notes[0], &["if it is a header"]);
}

#[test]
fn a_blank_last_row_or_column_is_floor_where_blank_is() {
    let map = MapReader::new().parse(b"S,1,E\n,1,\n,,\n").unwrap();
    assert_eq!(cost(&map), Some(6.0));
    assert_says(&map.notes[0], &["blank", "3x3"]);
    assert_eq!(read("S,,\n1,1,\nE,,\n"), ".../##./...");
    assert_eq!(read("S,0,\n1,1,\n,,\n"), "../##");
}

#[test]
fn tiled_exports_minus_one_for_an_empty_cell() {
    let map = MapReader::new().parse(b"-1,0,-1\n-1,-1,-2147483611\n").unwrap();
    assert_eq!(picture(&map), ".#./..#");
    assert_says(&map.notes[0], &["Tiled", "0 too"]);

    let mud = MapReader::new().rules(parse_rules("tiles.37.cost = 2").unwrap());
    assert_eq!(shown(mud.parse(b"-1,0,37,-2147483611\n")), ".X~~");
    assert_eq!(shown(mud.format(Format::Tiled).parse(b"0,37\n")), "X~");
}

#[test]
fn another_minus_one_is_not_taken_for_tileds() {
    let reader = MapReader::new().rules(parse_rules("tiles = { 0 = {}, -1 = { blocked = true } }").unwrap());
    assert_eq!(shown(reader.parse(b"0,-1\n")), ".X");
    assert_says(&read("-1,0,100\n"), &["ROS occupancy grid", "--rules"]);
}

#[test]
fn a_row_of_numbers_with_a_faulty_cell_is_no_title() {
    assert_says(&read("n/a,4,-1,-1\n-1,0,-1,7\n"), &["line 1, column 1", "n/a"]);
    assert_eq!(read("Level,3,2024\n0,1,0\n"), ".#.");
}
