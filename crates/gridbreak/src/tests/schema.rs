//! `schema/rules.schema.json` is made from the types of the rules. `GRIDBREAK_BLESS=1` rewrites it.

use std::path::Path;

use schemars::Schema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde_json::Value;

use crate::rules::declared::Rules;

/// Editors do not know Rust's number formats, so an amount's range is spelled out.
fn spell_out_format(schema: &mut Schema) {
    if schema.remove("format").is_some_and(|format| format == "uint32") {
        schema.insert("maximum".to_owned(), u32::MAX.into());
    }
}

#[test]
fn the_schema_file_is_current() {
    let settings = SchemaSettings::draft2020_12().with_transform(RecursiveTransform(spell_out_format));
    let schema = settings.into_generator().into_root_schema_for::<Rules>();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../schema/rules.schema.json");
    if std::env::var_os("GRIDBREAK_BLESS").is_some() {
        std::fs::write(&path, serde_json::to_string_pretty(&schema).unwrap() + "\n").unwrap();
    }
    let stored: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    assert!(stored == schema.to_value(), "run the tests with GRIDBREAK_BLESS=1 to rewrite the schema");
}
