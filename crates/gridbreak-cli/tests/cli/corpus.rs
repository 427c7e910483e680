//! Other people's files with known answers. They are not in this repository: set `GRIDBREAK_CORPUS` to their
//! folder, and run the ignored tests.

use std::fs::read_to_string;
use std::path::{Path, PathBuf};

use gridbreak_formats::MapReader;
use serde_json::{Value, json};

use crate::{quoted, run};

fn corpus(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("GRIDBREAK_CORPUS").expect("GRIDBREAK_CORPUS is not set")).join(path)
}

/// The files below a folder that have an extension.
fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let nested = paths.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
    nested.filter(|path| path.extension().is_some_and(|other| other == extension)).collect()
}

fn some_files(folder: &str, extension: &str) -> Vec<PathBuf> {
    Some(files(&corpus(folder), extension)).filter(|files| !files.is_empty()).expect("the corpus has such files")
}

fn walls(path: &Path, layer: Option<&str>) -> Vec<Vec<bool>> {
    let reader = layer.into_iter().fold(MapReader::new(), MapReader::layer);
    let map = reader.read(path).unwrap_or_else(|error| panic!("{error}"));
    let grid = map.world.grid();
    (0..grid.rows())
        .map(|row| (0..grid.cols()).map(|col| grid.tile(gridbreak::Cell::new(row, col)) == Some("#")).collect())
        .collect()
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn judge_cases() {
    for input in some_files("judge", "in") {
        let problem = input.parent().unwrap().file_name().unwrap().display();
        let expected = read_to_string(input.with_extension("out")).unwrap();
        assert_eq!(
            run(&format!("judge {problem} {}", quoted(&input))).out.trim(),
            expected.trim(),
            "{}",
            input.display()
        );
        run(&format!("validate {problem} {}", quoted(&input))).assert(0, &[]);
    }
}

fn cost(map: &Path, rules: &Path) -> Value {
    let ran = run(&format!("solve {} --rules {} --json", quoted(map), quoted(rules)));
    assert!(ran.code < 2, "{ran:?}");
    ran.json()["cost"].clone()
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn traps_and_dungeons() {
    for rules in some_files("traps", "toml") {
        let answer = read_to_string(&rules)
            .unwrap()
            .lines()
            .next()
            .unwrap()
            .trim_start_matches("# Answer: ")
            .parse::<u32>()
            .ok();
        assert_eq!(cost(&rules.with_extension("txt"), &rules), json!(answer));
    }
    let (shut, open) = (corpus("dungeon/rules.toml"), tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&open, read_to_string(&shut).unwrap().replace("solid = true", "solid = true, stays_open = true"))
        .unwrap();
    for (name, costs) in
        [("eight-potions", json!([182, 182])), ("no-key", json!([null, null])), ("vault", json!([null, 160]))]
    {
        assert_eq!(
            json!([&shut, open.path()].map(|rules| cost(&corpus(&format!("dungeon/{name}.txt")), rules))),
            costs
        );
    }
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn moving_ai_scenarios() {
    for scenarios in some_files("movingai", "scen") {
        let answers =
            run(&format!("batch {} {}", quoted(&scenarios.with_extension("")), quoted(&scenarios))).json_lines();
        let text = read_to_string(&scenarios).unwrap();
        let lengths: Vec<f64> =
            text.lines().skip(1).filter_map(|line| line.split_whitespace().last()?.parse().ok()).collect();
        assert_eq!(answers.len(), lengths.len());
        for (answer, length) in answers.iter().zip(lengths) {
            assert!(
                (answer["cost"].as_f64().unwrap() - length).abs() <= 0.011,
                "{}: {answer} is not {length}",
                scenarios.display()
            );
        }
    }
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn tiled_twins_and_encodings() {
    for map in some_files("tiled/pytiled_parser", "tmx") {
        assert_eq!(walls(&map, None), walls(&map.with_extension("json"), None), "{}", map.display());
    }
    let encoded = |name| walls(&corpus(&format!("tiled/rs-tiled/tiled_{name}.tmx")), None);
    for name in ["base64", "base64_gzip", "base64_zlib", "base64_zstandard", "base64_external"] {
        assert_eq!(encoded(name), encoded("csv"), "{name}");
    }
    assert_eq!((encoded("xml").len(), encoded("flipped")), (100, vec![vec![true; 2]; 2]));
    for (path, layer, count) in
        [("workadventure/office.tmj", "collisions", 285), ("rs-tiled/tiled_group_layers.tmx", "tile-3", 9)]
    {
        assert_eq!(
            walls(&corpus("tiled").join(path), Some(layer)).concat().iter().filter(|&&is_wall| is_wall).count(),
            count
        );
    }
}

#[test]
#[ignore = "needs GRIDBREAK_CORPUS"]
fn ros_maps() {
    for map in some_files("ros", "yaml") {
        assert!(walls(&map, None).len() > 300, "{}", map.display());
    }
    let solve = |flags| {
        run(&format!(
            "solve {} --from-meters -2,-0.5 --to-meters 2,0.5 --json {flags}",
            quoted(&corpus("ros/turtlebot3/map.yaml"))
        ))
    };
    let [point, robot] = ["", "--radius 0.22"].map(|flags| solve(flags).json()["meters"].as_f64().unwrap());
    assert!(4.12 < point && point < robot && robot < 5.5, "{point} {robot}");
}
