//! Maps whose numbers are costs.

use gridbreak_formats::MapReader;

use crate::support::{assert_says, cost, read, shown_costs};

fn read_costs(bytes: impl AsRef<[u8]>) -> String {
    shown_costs(MapReader::new().costs(true).parse(bytes.as_ref()))
}

#[test]
fn every_text_format_holds_costs() {
    for text in [
        "2 0.5 nan\n10 3 4\n",
        "# slope in percent\n2.0e+00 5.0e-01 inf\n1.0e+01 3 4\n",
        "2 3\n02 0.5 -1\n10 03 04\n",
        "2,0.5,\n10,3,4\n",
        "2;0,500;NA\n10;3;4\n",
        ",0,1,2\n0,2,0.5,#\n1,10,3,4\n",
        "[[2, 0.5, null], [10, 3, 4]]",
        "[[2, 0.5, NaN], [10, 3, 4]]",
        "c = [[2, 0.5, float('inf')], [10, 3, 4]]",
        "c = [[2, .5, np.inf], [10, 3, 4]]",
        "NCOLS 3\nNROWS 2\nXLLCORNER 0\nYLLCORNER 0\nCELLSIZE 1\nNODATA_VALUE 99\n2 0,5 99 10\n3 4\n",
    ] {
        assert_eq!(read_costs(text), "2 0.5 X/10 3 4", "{text:?}");
    }
}

#[test]
fn digits_are_costs_beside_markers_and_walls() {
    assert_eq!(read_costs("S3#\n1.E\n"), "1 3 X/1 1 1");
    assert_eq!(cost(&MapReader::new().costs(true).parse(b"131\n192\n421\n").unwrap()), Some(7.0));
}

#[test]
fn the_shades_of_a_picture_are_as_it_stores_them() {
    assert_eq!(read_costs("P2 3 1 9\n1 5 9\n"), "1 5 9");
    assert_eq!(read_costs("P2 2 1 1000\n1 999\n"), "1 999");
    assert_says(&read_costs("P3 2 1 255\n9 9 9 255 0 0\n"), &["cell 0,1", "color"]);
}

#[test]
fn faults_name_their_place_and_what_would_help() {
    assert_says(&read("131\n192\n"), &["line 1, column 2", "--costs", "--rules"]);
    assert_says(&read("..k\n"), &["line 1, column 3", "--rules"]);
    for (text, parts) in [
        ("1 2\n3 2e9\n", ["line 2, column 3", "scale the map down"]),
        ("12 30\n7 x\n", ["line 2, column 3", "unknown tile \"x\""]),
        ("1;1,500\n", ["line 1, column 2", "decimals or thousands"]),
        ("1.5\n2.5\n", ["line 1", "--format spaced"]),
        ("S.#\n..E\n", ["has no number", "costs"]),
    ] {
        assert_says(&read_costs(text), &parts);
    }
}
