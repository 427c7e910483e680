//! `NumPy` files, ESRI grids and `GeoTIFF`s.

use gridbreak::Cell;
use gridbreak_formats::MapReader;

use crate::support::{assert_says, read, reader_with, shown_costs, shown_layer};

const ESRI: &str = "ncols 3\nnrows 2\nxllcorner 500\nyllcorner 200\ncellsize 30\n0 1 0\n0 0 -9999\n";

fn npy(descr: &str, fortran_order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': {descr}, 'fortran_order': {fortran_order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\0", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

/// GDAL wrote these, but for the picture.
fn tiff(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/rasters/{name}.tif", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Of the files with 37 rows of 53, where 0 is no data.
fn number_at(row: usize, col: usize) -> usize {
    (row * 7 + col * col / 40) % 10
}

#[test]
fn an_array_has_any_type_and_order() {
    let big_endian: Vec<u8> = [0.0, 1.0, 0.0, 0.0, 0.0, 1.0].into_iter().flat_map(f64::to_be_bytes).collect();
    let wide_text: Vec<u8> = ".#...#".chars().flat_map(|symbol| u32::from(symbol).to_le_bytes()).collect();
    for bytes in [
        npy("'|b1'", "False", "(2, 3)", &[0, 1, 0, 0, 0, 1]),
        npy("'|u1'", "True", "(2, 3)", &[0, 0, 1, 0, 0, 1]),
        npy("'>f8'", "False", "(1, 2, 3)", &big_endian),
        npy("'<U1'", "False", "(2, 3)", &wide_text),
        npy("'<U3'", "False", "(2,)", &wide_text),
    ] {
        assert_eq!(read(bytes), ".#./..#");
    }
}

#[test]
fn a_narrow_height_is_the_decimal_that_it_stands_for() {
    let data: Vec<u8> = [0.1, 0.4, f32::NAN].into_iter().flat_map(f32::to_le_bytes).collect();
    let reader = reader_with(&[("h.npy", &npy("'<f4'", "False", "(1, 3)", &data))]).height_map("h.npy");
    assert_eq!(shown_layer(reader.parse(b"..."), |map| map.world.grid().heights()), "0.1 0.4 X");
}

#[test]
fn an_array_that_is_no_map_is_refused_before_memory_is_taken() {
    for (bytes, part) in [
        (npy("'<f8'", "False", "(16000, 16000)", &[0; 8]), "cut short"),
        (npy("'<f8'", "False", "(99999999999999999999, 9)", &[]), "2-D array"),
        (npy("'|u1'", "False", "(1, 2, 3)", &[0; 5]), "cut short"),
        (npy("'|u1'", "False", "(2, 2, 3)", &[0; 12]), "shape is [2, 2, 3]"),
        (npy("'|u1'", "False", "(0, 3)", &[]), "no cells"),
        (npy("'|O'", "False", "(1, 1)", &[0; 8]), "Python objects"),
        (npy("[('x', '<f8')]", "False", "(1, 1)", &[0; 8]), "records"),
        (npy("'|u1'", "False", "(1, 2)", &[0, 7]), "cell 0,1: unknown tile \"7\""),
        (b"\x93NUMPY\x02\0\xff\xff\xff\xff{".to_vec(), "header claims"),
    ] {
        assert_says(&read(bytes), &[part]);
    }
}

#[test]
fn an_esri_grid_has_its_place_in_the_world() {
    assert_eq!(read(ESRI), ".#./..X");
    let by_center = ESRI.replace("xllcorner 500", "xllcenter 515").replace("yllcorner 200", "YLLCENTER 215");
    for text in [ESRI, &by_center] {
        let frame = MapReader::new().parse(text.as_bytes()).unwrap().frame.unwrap();
        assert_eq!(frame.center_of(Cell::new(0, 2)), (575.0, 245.0));
        assert_eq!(frame.cell_at(500.0, 229.0), Some(Cell::new(1, 0)));
    }
}

#[test]
fn the_unit_of_an_esri_grid_is_in_the_file_beside_it() {
    let side_under = |projection: &[u8], text: &str| {
        let map = reader_with(&[("a.asc", text.as_bytes()), ("a.prj", projection)]).read("a.asc").unwrap();
        map.frame.unwrap().meters_between(Cell::new(0, 0), Cell::new(1, 0)).round()
    };
    let in_feet = br#"PROJCS["a",GEOGCS["b",UNIT["Degree",0.017]],UNIT["Foot_US",0.3048006]]"#;
    let at_the_equator = ESRI.replace("200", "-1").replace("30", "1");
    let with_heights = [&in_feet[..], br#",VERTCS["c",UNIT["Meter",1.0]]"#].concat();
    for (projection, text, side) in [
        (&in_feet[..], ESRI, 9),
        (&with_heights, ESRI, 9),
        (b"Projection STATEPLANE\nUnits FEET\nZunits NO\n", ESRI, 9),
        (br#"PROJCS["a",UNIT["Kilometer",1000.0]]"#, ESRI, 30_000),
        (br#"PROJCS["WGS_1984_Web_Mercator_Auxiliary_Sphere"]"#, &ESRI.replace("200", "8399738"), 15),
        (br#"GEOGCS["b"]"#, &at_the_equator, 110_574),
        (b"Projection GEOGRAPHIC\nUnits DD\n", &at_the_equator, 110_574),
    ] {
        assert_eq!(side_under(projection, text) as u32, side, "{}", projection.escape_ascii());
    }
}

#[test]
fn the_faults_of_an_esri_grid_name_their_place() {
    for (text, parts) in [
        (ESRI.replace(" -9999", ""), ["line 7", "ends after 5"]),
        (ESRI.replace("-9999", "0 0"), ["line 7, column 7", "one number more"]),
        (ESRI.replace("-9999", "x"), ["line 7, column 5", "not a number"]),
        (ESRI.replace("cellsize 30", "cellsize 0"), ["line 5", "above 0"]),
        (ESRI.replace("nrows 2", "nrows 999999999"), ["line 1", "too large"]),
    ] {
        assert_says(&read(text), &parts);
    }
}

#[test]
fn a_geotiff_has_its_numbers_however_it_is_stored() {
    let shown_number = |number| if number == 0 { "X".to_owned() } else { format!("{number}") };
    let row_text = |row| (0..53).map(|col| shown_number(number_at(row, col))).collect::<Vec<_>>().join(" ");
    let expected = (0..37).map(row_text).collect::<Vec<_>>().join("/");
    for name in ["lzw-tiles", "palette-big-endian", "floats-at-points", "four-bits-in-degrees"] {
        assert_eq!(shown_costs(MapReader::new().costs(true).parse(&tiff(name))), expected, "{name}");
    }
}

#[test]
fn a_geotiff_has_its_place_in_the_world() {
    for name in ["lzw-tiles", "floats-at-points"] {
        let map = MapReader::new().costs(true).parse(&tiff(name)).unwrap();
        assert_eq!(map.frame.unwrap().center_of(Cell::new(1, 2)), (500_075.0, 4_099_955.0), "{name}");
        assert!(map.notes.is_empty());
    }
    let map = MapReader::new().costs(true).parse(&tiff("four-bits-in-degrees")).unwrap();
    assert_eq!(map.frame.unwrap().cell_at(127.0025, 59.9985), Some(Cell::new(1, 2)));
    assert_says(&map.notes[0], &["55.83 m wide", "111.41 m high"]);
}

#[test]
fn a_geotiff_that_is_cut_short_is_refused() {
    let bytes = tiff("lzw-tiles");
    assert_says(&shown_costs(MapReader::new().costs(true).parse(&bytes[..bytes.len() - 200])), &["cut short"]);
}

#[test]
fn what_a_geotiff_leaves_out_or_masks_has_no_data() {
    let costs_of = |name| shown_costs(MapReader::new().costs(true).parse(&tiff(name)));
    let row = "X ".repeat(16) + "3 3 3 3";
    assert_eq!(costs_of("sparse-tiles"), format!("{row}/{row}"));
    assert_eq!(costs_of("sparse-strips"), "0 0/3 3/0 0");
    assert_eq!(costs_of("masked-and-scaled"), "2 X 4/5 6 X");
}

#[test]
fn the_lengths_of_a_geotiff_are_those_on_the_ground() {
    for (name, decimeters) in [("feet-by-name", 91), ("web-mercator", 150)] {
        let frame = MapReader::new().parse(&tiff(name)).unwrap().frame.unwrap();
        assert_eq!((frame.meters_between(Cell::new(0, 0), Cell::new(0, 1)) * 10.0) as u32, decimeters, "{name}");
    }
}

#[test]
fn a_black_and_white_tiff_is_a_picture() {
    assert_eq!(read(tiff("black-and-white")), ".#./..#");
}
