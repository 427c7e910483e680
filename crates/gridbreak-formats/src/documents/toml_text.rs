//! The TOML that a user writes, and where each of its keys stands.

use std::path::Path;

use gridbreak::internal::dotted_path;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::Error;
use crate::input::files::Files;
use crate::input::limits::MAX_SETTINGS_BYTES;
use crate::input::serde_errors::{locate_toml, locate_toml_value};
use crate::input::text::{decode, has_malformed_bytes, may_be_malformed, not_utf8};

/// A TOML value that knows where it stands in the text.
type Node<'a> = Spanned<DeValue<'a>>;

/// The text of a TOML file.
///
/// # Errors
/// If it cannot be read, or has malformed bytes in a key or a string.
pub fn read_toml(path: &Path) -> Result<String, Error> {
    let bytes = Files::FileSystem.read(path, MAX_SETTINGS_BYTES)?;
    let text = decode(&bytes).map_err(|error| error.in_file(path))?.into_owned();
    if has_malformed_bytes(&bytes)
        && let Some(offset) = malformed_name(&text)
    {
        return Err(Error::in_text(&text, offset, not_utf8("this name")).in_file(path));
    }
    Ok(text)
}

/// Deserializes a whole text.
///
/// # Errors
/// The first fault, with its line and column, and the nearest valid name where there is one.
pub fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, Error> {
    let parser = toml::de::Deserializer::parse(text).map_err(|error| locate_toml(&error, text))?;
    serde_path_to_error::deserialize(parser).map_err(|error| locate_toml_value(&error, text))
}

/// A fault at the key that `keys` lead to.
pub fn at_toml_key(text: &str, keys: &[impl AsRef<str>], cause: &str) -> Error {
    let keys: Vec<String> = keys.iter().map(|key| key.as_ref().to_owned()).collect();
    Error::in_text(text, offset_of(text, &keys), format!("{}: {cause}", dotted_path(&keys)))
}

/// Where the first key or string with malformed bytes begins. Those in comments do no harm.
fn malformed_name(text: &str) -> Option<usize> {
    // Two such keys may have become the same, and a bare one is no key at all. Both are errors at the key.
    let (table, errors) = DeTable::parse_recoverable(text);
    let faults = errors.iter().filter_map(toml::de::Error::span);
    let mut offsets: Vec<usize> =
        faults.filter(|span| text.get(span.clone()).is_some_and(may_be_malformed)).map(|span| span.start).collect();
    add_malformed_names(&Spanned::new(table.span(), DeValue::Table(table.into_inner())), &mut offsets);
    offsets.into_iter().min()
}

fn add_malformed_names(node: &Node<'_>, offsets: &mut Vec<usize>) {
    match node.get_ref() {
        DeValue::String(name) if may_be_malformed(name) => offsets.push(node.span().start),
        DeValue::Table(table) => {
            for (key, value) in table {
                if may_be_malformed(key.get_ref()) {
                    offsets.push(key.span().start);
                }
                add_malformed_names(value, offsets);
            }
        }
        DeValue::Array(items) => items.iter().for_each(|item| add_malformed_names(item, offsets)),
        _ => {}
    }
}

/// Where the deepest part of `path` that the file spells out begins.
pub(super) fn offset_of(text: &str, path: &[String]) -> usize {
    let Ok(table) = DeTable::parse(text) else {
        return 0;
    };
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    let mut node = &root;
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
