//! Maps whose files are held in memory.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

use gridbreak::Cell;
use gridbreak_formats::{Map, MapReader, parse_rules};

const ROS_YAML: &str = "image: floor.pgm\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.6\nfree_thresh: 0.2\n";
const ROS_IMAGE: &str = "P2 2 1 255 255 0\n";
const TILED_MAP: &str = r#"
    <map orientation="orthogonal" width="2" height="1">
        <tileset firstgid="1" source="../art/ground.tsx"/>
        <layer><data encoding="csv">0,1</data></layer>
    </map>"#;
const TILESET: &str = r#"<tileset><tile id="0" type="mud"/></tileset>"#;

fn reader_of(files: &[(&str, &str)]) -> MapReader {
    let mut by_path = HashMap::new();
    for &(path, text) in files {
        by_path.insert(PathBuf::from(path), text.as_bytes().to_vec());
    }
    MapReader::new().resolver(move |path| by_path.get(path).cloned().ok_or(ErrorKind::NotFound.into()))
}

fn tiled_reader(tileset: &str) -> MapReader {
    let rules = parse_rules("tiles.mud.cost = 2").unwrap();
    reader_of(&[("levels/one.tmx", TILED_MAP), ("levels/../art/ground.tsx", tileset)]).rules(rules)
}

fn second_tile(map: &Map) -> &str {
    map.world.grid().tile(Cell::new(0, 1)).unwrap()
}

#[test]
fn a_ros_map_and_its_image_come_from_the_resolver() {
    let reader = reader_of(&[("site/map.yaml", ROS_YAML), ("site/floor.pgm", ROS_IMAGE)]);
    assert_eq!(second_tile(&reader.read("site/map.yaml").unwrap()), "#");
}

#[test]
fn a_map_with_no_path_names_its_files_as_they_are_written() {
    let reader = reader_of(&[("floor.pgm", ROS_IMAGE)]);
    assert_eq!(second_tile(&reader.parse(ROS_YAML.as_bytes()).unwrap()), "#");
    assert_eq!(second_tile(&reader.read_from(ROS_YAML.as_bytes()).unwrap()), "#");
}

#[test]
fn tilesets_come_from_the_resolver() {
    assert_eq!(second_tile(&tiled_reader(TILESET).read("levels/one.tmx").unwrap()), "mud");
}

#[test]
fn a_missing_file_is_named_with_the_resolvers_reason() {
    let error = reader_of(&[("site/map.yaml", ROS_YAML)]).read("site/map.yaml").unwrap_err();
    assert_eq!(error.file(), Some(Path::new("site/floor.pgm")));
    assert_eq!(error.io_kind(), Some(ErrorKind::NotFound));
}

#[test]
fn the_file_system_is_not_consulted() {
    let folder = tempfile::tempdir().unwrap();
    let on_disk = folder.path().join("on-disk.txt");
    std::fs::write(&on_disk, "..").unwrap();
    assert_eq!(reader_of(&[]).read(&on_disk).unwrap_err().io_kind(), Some(ErrorKind::NotFound));

    // On disk, the image's path leads to a folder.
    let yaml = folder.path().join("map.yaml");
    let image = folder.path().join("floor.pgm");
    std::fs::create_dir(&image).unwrap();
    let reader = reader_of(&[(yaml.to_str().unwrap(), ROS_YAML), (image.to_str().unwrap(), ROS_IMAGE)]);
    assert_eq!(second_tile(&reader.read(&yaml).unwrap()), "#");

    let without_resolver = MapReader::new();
    std::fs::write(&yaml, ROS_YAML).unwrap();
    assert_eq!(without_resolver.read(&yaml).unwrap_err().cause(), "not a regular file");
}

#[test]
fn size_limits_hold_for_resolved_files() {
    let padded = TILESET.to_owned() + &" ".repeat(16 << 20);
    let error = tiled_reader(&padded).read("levels/one.tmx").unwrap_err();
    assert_eq!(error.cause(), "the input is larger than the limit of 16 MiB");
    assert_eq!(error.file(), Some(Path::new("levels/../art/ground.tsx")));
}

#[test]
fn a_reader_can_cross_threads_and_panics() {
    fn assert_traits<T: Clone + Default + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    assert_traits::<MapReader>();
}
