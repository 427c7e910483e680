//! What users stored with a release must open in every later one. Never change the files in `fixtures/`.

use serde_json::Value;

use crate::binary::{root, run};

const MAP: &str = "fixtures/v1/map.txt --rules fixtures/v1/rules.toml";

#[test]
fn version_1_rules_and_routes_open_whole() {
    let saved: Value = serde_json::from_slice(&std::fs::read(root().join("fixtures/v1/route.json")).unwrap()).unwrap();
    assert_eq!(run(&format!("solve {MAP} --json")).json()["cost"], saved["cost"]);
    let checked = run(&format!("check {MAP} fixtures/v1/route.json --json")).json();
    for (step, saved) in saved["route"].as_array().unwrap().iter().enumerate() {
        for (key, value) in saved.as_object().unwrap() {
            assert_eq!(&checked["route"][step][key], value);
        }
    }
}
