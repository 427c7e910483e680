//! Other people's files with known answers. They are not in this repository: set `GRIDBREAK_CORPUS` to their
//! folder, and run the ignored tests.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use gridbreak::Cell;
use gridbreak_formats::MapReader;
use serde_json::{Value, json};

use crate::binary::{quoted, run};

/// Some scenario files give their lengths to two decimals.
const LENGTH_TOLERANCE: f64 = 0.011;

fn corpus(path: &str) -> PathBuf {
    let root = std::env::var_os("GRIDBREAK_CORPUS").expect("GRIDBREAK_CORPUS is not set");
    Path::new(&root).join(path)
}

/// The files that have an extension, at any depth below a folder of the corpus. There must be some.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    let mut folders = vec![corpus(folder)];
    while let Some(folder) = folders.pop() {
        for entry in folder.read_dir().unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|found| found == extension) {
                files.push(path);
            }
        }
    }
    assert!(!files.is_empty(), "the corpus has no .{extension} files in {folder}");
    files
}

/// Whether each cell of a map is a wall, row by row.
fn walls(path: &Path, layer: Option<&str>) -> Vec<Vec<bool>> {
    let mut reader = MapReader::new();
    if let Some(layer) = layer {
        reader = reader.layer(layer);
    }
    let map = reader.read(path).unwrap_or_else(|error| panic!("{error}"));
    let grid = map.world.grid();
    let mut rows = Vec::new();
    for row in 0..grid.rows() {
        rows.push((0..grid.cols()).map(|col| grid.tile(Cell::new(row, col)) == Some("#")).collect());
    }
    rows
}

fn count_walls(path: &str, layer: &str) -> usize {
    walls(&corpus(path), Some(layer)).into_iter().flatten().filter(|&is_wall| is_wall).count()
}

/// `null` if there is no route.
fn cost(map: &Path, rules: &Path) -> Value {
    let ran = run(&format!("solve {} --rules {} --json", quoted(map), quoted(rules)));
    ran.assert_answered();
    ran.json()["cost"].clone()
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn judge_cases() {
    for input in [files("judge", "in"), files("more-judge", "in")].concat() {
        let problem = input.parent().unwrap().file_name().unwrap().display();
        let expected = read_to_string(input.with_extension("out")).unwrap();
        let judged = run(&format!("judge {problem} {}", quoted(&input)));
        assert_eq!(judged.out.trim(), expected.trim(), "{}", input.display());
        run(&format!("validate {problem} {}", quoted(&input))).assert(0, &[]);
    }
}

/// A trap's rules begin with a comment that gives the cost, or says in words that there is no route.
fn stated_cost(rules: &Path) -> Option<u32> {
    let text = read_to_string(rules).unwrap();
    let comment = text.lines().next().unwrap();
    comment.trim_start_matches("# Answer: ").parse().ok()
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn traps() {
    for rules in files("traps", "toml") {
        assert_eq!(cost(&rules.with_extension("txt"), &rules), json!(stated_cost(&rules)));
    }
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn dungeons() {
    let walls_shut = corpus("dungeon/rules.toml");
    let walls_stay_open = tempfile::NamedTempFile::new().unwrap();
    let changed_rules = read_to_string(&walls_shut).unwrap().replace("solid = true", "solid = true, stays_open = true");
    std::fs::write(&walls_stay_open, changed_rules).unwrap();

    for (name, cost_if_shut, cost_if_open) in
        [("eight-potions", Some(182), Some(182)), ("no-key", None, None), ("vault", None, Some(160))]
    {
        let map = corpus(&format!("dungeon/{name}.txt"));
        assert_eq!(cost(&map, &walls_shut), json!(cost_if_shut), "{name}");
        assert_eq!(cost(&map, walls_stay_open.path()), json!(cost_if_open), "{name}");
    }
}

/// The last column of a scenario file, below its version line.
fn stated_lengths(scenarios: &Path) -> Vec<f64> {
    let mut lengths = Vec::new();
    for line in read_to_string(scenarios).unwrap().lines().skip(1) {
        if let Some(word) = line.split_whitespace().last() {
            lengths.push(word.parse().unwrap());
        }
    }
    lengths
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn moving_ai_scenarios() {
    for scenarios in files("movingai", "scen") {
        let map = scenarios.with_extension("");
        let answers = run(&format!("batch {} {}", quoted(&map), quoted(&scenarios))).json_lines();
        let lengths = stated_lengths(&scenarios);
        assert_eq!(answers.len(), lengths.len());
        for (answer, length) in answers.iter().zip(lengths) {
            let error = (answer["cost"].as_f64().unwrap() - length).abs();
            assert!(error <= LENGTH_TOLERANCE, "{}: {answer} is not {length}", scenarios.display());
        }
    }
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn tiled_twins_and_encodings() {
    for map in files("tiled/pytiled_parser", "tmx") {
        assert_eq!(walls(&map, None), walls(&map.with_extension("json"), None), "{}", map.display());
    }
    let encoded = |name| walls(&corpus(&format!("tiled/rs-tiled/tiled_{name}.tmx")), None);
    for name in ["base64", "base64_gzip", "base64_zlib", "base64_zstandard", "base64_external"] {
        assert_eq!(encoded(name), encoded("csv"), "{name}");
    }
    assert_eq!(encoded("xml").len(), 100);
    assert_eq!(encoded("flipped"), vec![vec![true; 2]; 2]);
    assert_eq!(count_walls("tiled/workadventure/office.tmj", "collisions"), 285);
    assert_eq!(count_walls("tiled/rs-tiled/tiled_group_layers.tmx", "tile-3"), 9);
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn ros_maps() {
    for map in files("ros", "yaml") {
        assert!(walls(&map, None).len() > 300, "{}", map.display());
    }
    let map = quoted(&corpus("ros/turtlebot3/map.yaml"));
    let meters = |flags: &str| {
        let reply = run(&format!("solve {map} --from-meters -2,-0.5 --to-meters 2,0.5 --json {flags}")).json();
        reply["meters"].as_f64().unwrap()
    };
    let point = meters("");
    let robot = meters("--radius 0.22");
    assert!(4.12 < point && point < robot && robot < 5.5, "{point} {robot}");
}
