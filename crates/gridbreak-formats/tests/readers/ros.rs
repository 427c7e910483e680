//! ROS maps, read from files on disk.

use gridbreak::Cell;
use gridbreak_formats::{Error, Map, MapReader, Unknown, parse_rules};

use crate::support::{assert_says, read, reader_with, shown};

/// `image` is a plain PGM's width, height, white level and pixels. `settings` start on line 5 of the YAML file.
fn read_ros(reader: &MapReader, image: &str, settings: &str) -> Result<Map, Error> {
    let folder = tempfile::tempdir().unwrap();
    let yaml_path = folder.path().join("MAP.YAML");
    let yaml = format!("image: my map.pgm\nresolution: 0.1\norigin: [-1, 2, 0]\noccupied_thresh: 0.65\n{settings}\n");
    std::fs::write(&yaml_path, yaml).unwrap();
    std::fs::write(folder.path().join("my map.pgm"), format!("P2 {image}\n")).unwrap();
    reader.read(yaml_path)
}

/// One row: nearly white, the gray that ROS saves for unknown cells, a darker gray, and black.
fn read_shades(reader: &MapReader, settings: &str) -> String {
    shown(read_ros(reader, "4 1 255 254 205 100 0", settings))
}

#[test]
fn modes_and_thresholds_decide_the_tiles() {
    let reader = MapReader::new();
    assert_eq!(read_shades(&reader, "free_thresh: 0.196"), ".XX#");
    assert_eq!(read_shades(&reader, "free_thresh: 0.25\nnegate: 0"), "..X#");
    assert_eq!(read_shades(&reader, "free_thresh: 0.25\nnegate: true"), "##X.");
    assert_eq!(read_shades(&reader, "free_thresh: 0.196\nmode: scale"), "...#");
    assert_eq!(read_shades(&reader, "free_thresh: 0.196\nmode: raw"), "XX#.");
    assert_says(&read_shades(&reader, "free_thresh: 7"), &["line 5", "free_thresh"]);
}

#[test]
fn unknown_cells_are_what_the_user_says() {
    let reader = MapReader::new().unknown(Unknown::Wall);
    assert_eq!(read_shades(&reader, "free_thresh: 0.196"), ".###");
}

#[test]
fn a_yaml_fault_gives_its_position_once() {
    for settings in ["free_thresh: low", "free_thresh: [0.2\nmode: raw"] {
        let error = read_ros(&MapReader::new(), "1 1 1 1", settings).unwrap_err();
        assert!(error.position().is_some(), "{error}");
        assert!(!error.cause().contains("line"), "{error}");
    }
}

#[test]
fn the_frame_converts_between_cells_and_meters() {
    let map = read_ros(&MapReader::new(), "4 2 1 1 1 1 1 1 1 1 1", "free_thresh: 0.2").unwrap();
    let frame = map.frame.unwrap();
    assert_eq!(frame.cell_at(-0.7, 2.0), Some(Cell::new(1, 3)));
    assert_eq!(frame.cell_at(-0.6, 2.0), None);
    assert_eq!(frame.center_of(Cell::new(0, 0)), (-0.95, 2.15));
}

#[test]
fn a_color_counts_by_its_luma_and_raw_mode_ignores_alpha() {
    // Yellow, blue, and a transparent black.
    let image =
        b"P7\nWIDTH 3\nHEIGHT 1\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n\xff\xff\0\xff\0\0\xff\xff\0\0\0\0";
    let yaml = "image: a.pam\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.196\n";
    let reader = reader_with(&[("a.pam", image)]);
    assert_eq!(shown(reader.parse(yaml.as_bytes())), ".#X");
    assert_eq!(shown(reader.parse(format!("{yaml}mode: raw").as_bytes())), "X..");
}

#[test]
fn negate_takes_the_words_of_older_yaml() {
    assert_eq!(read_shades(&MapReader::new(), "free_thresh: 0.196\nnegate: no"), ".XX#");
    assert_eq!(read_shades(&MapReader::new(), "free_thresh: 0.196\nnegate: On"), "##X.");
    assert_says(&read_shades(&MapReader::new(), "free_thresh: 0.196\nnegate: maybe"), &["line 6", "negate"]);
}

#[test]
fn surprises_are_noted() {
    let notes = |reader: MapReader, settings| read_ros(&reader, "2 1 255 254 205", settings).unwrap().notes;
    let under = |rules| MapReader::new().rules(parse_rules(rules).unwrap());
    assert!(notes(MapReader::new(), "free_thresh: 0.196").is_empty());
    assert_says(&notes(MapReader::new(), "free_thresh: 0.25")[0], &["205", "0.196"]);
    assert_says(&notes(under(""), "free_thresh: 0.196")[0], &["8 neighbors", "means 4"]);
    assert!(notes(under("movement.neighbors = 4"), "free_thresh: 0.196").is_empty());
}

#[test]
fn deep_nests_are_refused_before_they_are_parsed() {
    assert_says(&read(format!("image: a\nresolution: {}", "[".repeat(20_000))), &["line 2", "brackets"]);
}
