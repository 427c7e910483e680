//! Rules files.

use std::path::Path;

use gridbreak::Rules;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::Error;
use crate::input::files::Files;
use crate::input::limits::MAX_SETTINGS_BYTES;
use crate::input::serde_errors::{json_cause, locate_by_keys, locate_toml};
use crate::input::text::decode;

/// Reads and checks a rules file.
///
/// # Errors
/// As [`parse_rules`], or if the file cannot be read.
pub fn read_rules(path: impl AsRef<Path>) -> Result<Rules, Error> {
    let bytes = Files::FileSystem.read(path.as_ref(), MAX_SETTINGS_BYTES)?;
    decode(&bytes).and_then(|text| parse_rules(&text)).map_err(|error| error.in_file(path))
}

/// Parses and checks the TOML of a rules file.
///
/// # Errors
/// The first fault, with its line and column, and the nearest valid name where there is one.
pub fn parse_rules(text: &str) -> Result<Rules, Error> {
    let from_toml = |error| locate_toml(&error, text);
    let table = DeTable::parse(text).map_err(from_toml)?;
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    let from_rules =
        |error: gridbreak::Error| Error::in_text(text, offset_of(&root, error.rule_path().unwrap_or(&[])), &error);
    // A later version may have keys that this one does not know, so its number is looked at first.
    if let Some(version) = root.get_ref().get("version").and_then(|version| version.get_ref().as_integer()) {
        let alone: Rules = toml::from_str(&format!("version = {version}")).unwrap_or_default();
        alone.validate().map_err(from_rules)?;
    }
    let rules: Rules = toml::from_str(text).map_err(from_toml)?;
    rules.validate().map_err(from_rules)?;
    Ok(rules)
}

/// Deserializes rules from JSON that a program wrote, without checking them.
///
/// # Errors
/// The first fault. It names the keys that lead to it, since nobody sees the lines of this JSON.
pub fn rules_from_json(json: &str) -> Result<Rules, Error> {
    let mut parser = serde_json::Deserializer::from_str(json);
    let rules = serde_path_to_error::deserialize(&mut parser).map_err(|error| locate_by_keys(&error))?;
    parser.end().map_err(|error| Error::new(json_cause(&error)))?;
    Ok(rules)
}

/// Where the deepest part of `path` that the file spells out begins.
fn offset_of(root: &Spanned<DeValue<'_>>, path: &[String]) -> usize {
    let (mut value, mut offset) = (root, 0);
    for key in path {
        let next = match value.get_ref() {
            DeValue::Table(table) => {
                table.iter().find(|(name, _)| name.get_ref() == key).map(|(name, value)| (name.span().start, value))
            }
            DeValue::Array(items) => {
                key.parse().ok().and_then(|at: usize| items.get(at)).map(|item| (item.span().start, item))
            }
            _ => None,
        };
        let Some(found) = next else { break };
        (offset, value) = found;
    }
    offset
}
