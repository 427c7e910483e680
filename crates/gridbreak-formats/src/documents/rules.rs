//! Rules, from the TOML that a user writes or the JSON that a program does.

use std::path::Path;

use gridbreak::Rules;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::Error;
use crate::input::files::Files;
use crate::input::limits::MAX_SETTINGS_BYTES;
use crate::input::serde_errors::{json_cause, locate_by_keys, locate_toml};
use crate::input::text::decode;

/// A TOML value that knows where it stands in the text.
type Node<'a> = Spanned<DeValue<'a>>;

/// Reads and checks a rules file.
///
/// # Errors
/// As [`parse_rules`], or if the file cannot be read.
pub fn read_rules(path: impl AsRef<Path>) -> Result<Rules, Error> {
    let path = path.as_ref();
    let bytes = Files::FileSystem.read(path, MAX_SETTINGS_BYTES)?;
    let text = decode(&bytes).map_err(|error| error.in_file(path))?;
    parse_rules(&text).map_err(|error| error.in_file(path))
}

/// Parses and checks the TOML of a rules file.
///
/// # Errors
/// The first fault, with its line and column, and the nearest valid name where there is one.
pub fn parse_rules(text: &str) -> Result<Rules, Error> {
    let table = DeTable::parse(text).map_err(|error| locate_toml(&error, text))?;
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));

    // A later version may have keys that this one does not know, so its number is checked first.
    if let Some(only_version) = only_the_version(&root) {
        validate(&only_version, &root, text)?;
    }
    let rules = toml::from_str(text).map_err(|error| locate_toml(&error, text))?;
    validate(&rules, &root, text)?;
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

/// Rules that say nothing but the file's version.
fn only_the_version(root: &Node<'_>) -> Option<Rules> {
    let version = root.get_ref().get("version")?.get_ref().as_integer()?;
    toml::from_str(&format!("version = {version}")).ok()
}

/// Checks the rules, and places a fault at the key that it is about.
fn validate(rules: &Rules, root: &Node<'_>, text: &str) -> Result<(), Error> {
    rules.validate().map_err(|error| {
        let path = error.rule_path().unwrap_or_default();
        Error::in_text(text, offset_of(root, path), &error)
    })
}

/// Where the deepest part of `path` that the file spells out begins.
fn offset_of(root: &Node<'_>, path: &[String]) -> usize {
    let mut node = root;
    let mut offset = 0;
    for key in path {
        let Some((child_offset, child)) = find_child(node, key) else {
            break;
        };
        offset = child_offset;
        node = child;
    }
    offset
}

/// The entry of a table or the item of an array that `key` names, and where it begins.
fn find_child<'n, 't>(node: &'n Node<'t>, key: &str) -> Option<(usize, &'n Node<'t>)> {
    match node.get_ref() {
        DeValue::Table(table) => {
            let (name, value) = table.iter().find(|(name, _)| name.get_ref() == key)?;
            Some((name.span().start, value))
        }
        DeValue::Array(items) => {
            let index: usize = key.parse().ok()?;
            let item = items.get(index)?;
            Some((item.span().start, item))
        }
        _ => None,
    }
}
