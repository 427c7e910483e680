//! What users stored with a release must open in every later one. Never change the files in `fixtures/`.

use serde_json::Value;

use crate::binary::{quoted, root, run};

#[track_caller]
fn assert_rules_and_route_open_whole(folder: &str) {
    let map = format!("{folder}/map.txt --rules {folder}/rules.toml");
    let route = format!("{folder}/route.json");
    let saved: Value = serde_json::from_slice(&std::fs::read(root().join(&route)).unwrap()).unwrap();
    assert_eq!(run(&format!("solve {map} --json")).json()["cost"], saved["cost"]);
    let checked = run(&format!("check {map} {route} --json")).json();
    for (step, saved) in saved["route"].as_array().unwrap().iter().enumerate() {
        for (key, value) in saved.as_object().unwrap() {
            assert_eq!(&checked["route"][step][key], value);
        }
    }
}

#[test]
fn version_1_rules_and_routes_open_whole() {
    assert_rules_and_route_open_whole("fixtures/v1");
}

#[test]
fn rules_and_routes_with_links_switches_and_headings_open_whole() {
    assert_rules_and_route_open_whole("fixtures/v2");
}

#[test]
fn version_1_problem_files_answer_their_samples() {
    let files: Vec<_> =
        root().join("fixtures/problems-v1").read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 10);
    for file in files {
        // Reading a file checks its samples.
        run(&format!("problems {}", quoted(&file))).assert(0, &["Sample output:"]);
    }
}
