//! ROS maps, read from files on disk.

use gridbreak::Cell;
use gridbreak_formats::{Error, Map, MapReader, Unknown};

use crate::support::{assert_says, shown};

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
