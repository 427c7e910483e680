//! Rules, from the TOML that a user writes or the JSON that a program does.

use std::path::{Path, PathBuf};

use gridbreak::Rules;
use gridbreak::internal::dotted_path;
use toml::de::DeTable;

use crate::documents::toml_text::{offset_of, read_toml};
use crate::error::Error;
use crate::input::serde_errors::{json_cause, locate_by_keys, locate_rules_value, locate_toml};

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
        Self::parse(path, read_toml(path)?)
    }

    /// The same for a text that is at hand, which errors call `path`.
    ///
    /// # Errors
    /// As [`RulesFile::read`].
    pub fn parse(path: &Path, text: String) -> Result<Self, Error> {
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
    serde_path_to_error::deserialize(parser).map_err(|error| locate_rules_value(&error, text))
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

/// The keys that lead to a fault in rules, and its cause without them.
pub fn rule_fault(error: &Error) -> (&[String], &str) {
    let keys = error.rule_path();
    (keys, error.cause().strip_prefix(&format!("{}: ", dotted_path(keys))).unwrap_or(error.cause()))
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
