//! What users stored with a release must open in every later one. Never change the files in `fixtures/`.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{root, run};

const MAP: &str = "fixtures/v1/map.txt --rules fixtures/v1/rules.toml";

#[test]
fn version_1_rules_and_routes_open_whole() {
    let saved: Value = serde_json::from_slice(&std::fs::read(root().join("fixtures/v1/route.json")).unwrap()).unwrap();
    assert_eq!(run(&format!("solve {MAP} --json")).json()["cost"], saved["cost"]);
    let checked = run(&format!("check {MAP} fixtures/v1/route.json --json")).json();
    for (step, saved) in saved["route"].as_array().unwrap().iter().enumerate() {
        saved.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(&checked["route"][step][key], value));
    }
}

/// Every key that a value has, as a path, with users' own names as `*`.
fn keys(value: &Value, path: &str, found: &mut BTreeSet<String>) {
    let names_things = ["resources", "tiles"].contains(&path.trim_start_matches('.'));
    let is_amounts = [".spend", ".needs", ".refill", ".gain"].iter().any(|key| path.ends_with(key));
    value.as_array().into_iter().flatten().for_each(|item| keys(item, path, found));
    for (key, value) in value.as_object().into_iter().flatten().filter(|_| !is_amounts) {
        let path = format!("{path}.{}", if names_things { "*" } else { key });
        keys(value, &path, found);
        found.insert(path);
    }
}

/// A value that has every key which a schema describes.
fn example(schema: &Value) -> Value {
    match (&schema["properties"], &schema["additionalProperties"], &schema["items"]) {
        (Value::Object(properties), ..) => {
            properties.iter().map(|(key, schema)| (key.clone(), example(schema))).collect()
        }
        (_, named @ Value::Object(_), _) => [("*", example(named))].into_iter().collect(),
        (.., items @ Value::Object(_)) => example(items),
        _ => Value::Null,
    }
}

#[test]
fn the_schema_has_exactly_the_keys_of_the_rules() {
    let schema = serde_json::from_slice(&std::fs::read(root().join("schema/rules.schema.json")).unwrap()).unwrap();
    let rules =
        serde_json::to_value(gridbreak_formats::read_rules(root().join("fixtures/v1/rules.toml")).unwrap()).unwrap();
    let [described, real] = [example(&schema), rules].map(|value| {
        let mut found = BTreeSet::new();
        keys(&value, "", &mut found);
        found
    });
    assert_eq!(described, real);
}
