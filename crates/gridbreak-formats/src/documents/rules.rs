//! Rules, from the TOML that a user writes or the JSON that a program does.

use std::path::{Path, PathBuf};

use gridbreak::Rules;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::Error;
use crate::input::files::Files;
use crate::input::limits::MAX_SETTINGS_BYTES;
use crate::input::serde_errors::{json_cause, locate_by_keys, locate_toml, locate_toml_value};
use crate::input::text::{decode, has_malformed_bytes, may_be_malformed, not_utf8};

/// A TOML value that knows where it stands in the text.
type Node<'a> = Spanned<DeValue<'a>>;

/// A rules file that keeps its text, so that a fault found later, against a map, can be given its line.
///
/// Its rules are checked only when a world is built, since the map may complete them: a hexagonal Tiled map decides
/// which directions there are.
#[derive(Clone, Debug)]
pub struct RulesFile {
    path: PathBuf,
    text: String,
    rules: Rules,
}

impl RulesFile {
    /// Reads the file.
    ///
    /// # Errors
    /// If it cannot be read, is no TOML, or has an unknown key or a value of the wrong type.
    pub fn read(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let bytes = Files::FileSystem.read(path, MAX_SETTINGS_BYTES)?;
        let text = decode(&bytes).map_err(|error| error.in_file(path))?.into_owned();
        if has_malformed_bytes(&bytes)
            && let Some(offset) = malformed_name(&text)
        {
            return Err(Error::in_text(&text, offset, not_utf8("this name")).in_file(path));
        }
        let rules = parse_unchecked(&text).map_err(|error| error.in_file(path))?;
        Ok(Self { path: path.to_owned(), text, rules })
    }

    /// What the file says.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Gives an error about these rules the file's name and the key's line. Any other error is returned as it is.
    pub fn locate(&self, error: Error) -> Error {
        if error.rule_path().is_empty() {
            return error;
        }
        at_its_key(&error, &self.text).in_file(&self.path)
    }
}

/// Reads and checks a rules file.
///
/// # Errors
/// As [`parse_rules`], or if the file cannot be read.
pub fn read_rules(path: impl AsRef<Path>) -> Result<Rules, Error> {
    let file = RulesFile::read(path)?;
    validate(&file.rules, &file.text).map_err(|error| error.in_file(&file.path))?;
    Ok(file.rules)
}

/// Parses and checks the TOML of a rules file.
///
/// # Errors
/// The first fault, with its line and column, and the nearest valid name where there is one.
pub fn parse_rules(text: &str) -> Result<Rules, Error> {
    let rules = parse_unchecked(text)?;
    validate(&rules, text)?;
    Ok(rules)
}

fn parse_unchecked(text: &str) -> Result<Rules, Error> {
    let table = DeTable::parse(text).map_err(|error| locate_toml(&error, text))?;

    // A later version may have keys that this one does not know, so its number is checked first.
    if let Some(only_version) = only_the_version(table.get_ref()) {
        validate(&only_version, text)?;
    }
    let parser = toml::de::Deserializer::from(table);
    serde_path_to_error::deserialize(parser).map_err(|error| locate_toml_value(&error, text))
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

/// Rules that say nothing but the file's version.
fn only_the_version(table: &DeTable<'_>) -> Option<Rules> {
    let version = table.get("version")?.get_ref().as_integer()?;
    toml::from_str(&format!("version = {version}")).ok()
}

fn validate(rules: &Rules, text: &str) -> Result<(), Error> {
    rules.validate().map_err(|error| at_its_key(&error.into(), text))
}

/// Places a fault in the rules at the key that it is about.
fn at_its_key(error: &Error, text: &str) -> Error {
    Error::in_text(text, offset_of(text, error.rule_path()), error.cause())
}

/// Where the deepest part of `path` that the file spells out begins.
fn offset_of(text: &str, path: &[String]) -> usize {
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
