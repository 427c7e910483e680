//! Puts the errors of serde and its parsers in plain words.
//!
//! Places are asked of the errors themselves: lines and columns of each parser, and keys of `serde_path_to_error`.
//! The cause exists only as a message, since each parser turns it into text at once. No other module looks inside one.

use gridbreak::internal::{dotted_path, nearest_name};
use serde_path_to_error::Segment;

use super::misplaced::misplaced_key;
use crate::error::Error;

/// Serde's words, and a user's.
const PLAIN_WORDS: [(&str, &str); 12] = [
    ("expected u32", "expected a whole number from 0 to 4294967295"),
    ("expected usize", "expected a whole number from 0"),
    ("expected i32", "expected a whole number"),
    ("expected f64", "expected a number"),
    ("expected an array of length", "expected a list of"),
    ("expected a map", "expected a table"),
    ("expected a sequence", "expected a list"),
    ("invalid type: map", "invalid type: table"),
    ("invalid type: sequence", "invalid type: list"),
    ("invalid type: floating point", "invalid type: number"),
    ("wanted string or table", "expected a name in quotes"),
    ("missing field", "missing key"),
];

/// What a web page or a chat leaves in a line, where the parser's own words would not show it.
const TRACES_OF_PASTING: [(&[char], &str); 3] = [
    (&['\u{a0}', '\u{3000}'], "this line has a no-break or a wide space; type a plain one"),
    (&['“', '”', '‘', '’'], "this line has curly quotes; type straight ones"),
    (&['`'], "this line has the backticks of a code block; leave them out"),
];

const UNKNOWN_KEY: &str = "unknown field";

/// A JSON error in text that began on `first_line`.
pub fn locate_json(error: &serde_json::Error, first_line: usize) -> Error {
    let line = first_line + error.line().saturating_sub(1);
    let column = error.column().max(1);
    Error::at(line, column, json_cause(error))
}

pub(crate) fn locate_toml(error: &toml::de::Error, text: &str) -> Error {
    let offset = error.span().map_or(0, |span| span.start);
    let line_start = text.get(..offset).and_then(|before| before.rfind('\n')).map_or(0, |line_break| line_break + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let pasted = TRACES_OF_PASTING.iter().find(|(symbols, _)| line.contains(*symbols));
    Error::in_text(
        text,
        offset,
        pasted.map_or_else(|| explain_serde(error.message()), |(_, cause)| (*cause).to_owned()),
    )
}

/// The same for a value that is well formed but does not fit, with the keys that lead to it.
pub(crate) fn locate_toml_value(error: &serde_path_to_error::Error<toml::de::Error>, text: &str) -> Error {
    let message = error.inner().message();
    let keys: Vec<String> = error.path().iter().filter_map(key_name).collect();
    let mut cause = explain_serde(message);
    if !keys.is_empty() && !message.starts_with(UNKNOWN_KEY) {
        cause = format!("{}: {cause}", dotted_path(&keys));
    }
    Error::in_text(text, error.inner().span().map_or(0, |span| span.start), cause)
}

/// The same in a rules file, where it may be a key of the top level that stands below a header.
pub(crate) fn locate_rules_value(error: &serde_path_to_error::Error<toml::de::Error>, text: &str) -> Error {
    let located = locate_toml_value(error, text);
    let keys: Vec<String> = error.path().iter().filter_map(key_name).collect();
    let is_unknown_key = error.inner().message().starts_with(UNKNOWN_KEY);
    let (Some(key), Some((line, column))) = (misplaced_key(&keys, is_unknown_key), located.position()) else {
        return located;
    };
    // The key is spelled right, so a similar name from this table would mislead.
    let is_the_key = is_unknown_key && keys.last().is_some_and(|last| last == key);
    let cause = if is_the_key { format!("unknown key `{key}`") } else { located.cause().to_owned() };
    Error::at(
        line,
        column,
        format!("{cause} (if you mean the top-level key `{key}`, move it above the first [header])"),
    )
}

pub(crate) fn locate_yaml(error: &serde_norway::Error, text: &str) -> Error {
    let message = error.to_string();
    let Some(place) = error.location() else {
        return Error::at(1, 1, explain_serde(&message));
    };
    let cause = without_position(&message, place.line(), place.column());
    Error::in_text(text, place.index(), explain_serde(cause))
}

/// A JSON error that is placed by the keys that lead to it, with no line or column.
pub(crate) fn locate_by_keys(error: &serde_path_to_error::Error<serde_json::Error>) -> Error {
    let cause = json_cause(error.inner());
    let keys: Vec<String> = error.path().iter().filter_map(key_name).collect();
    if keys.is_empty() {
        return Error::new(cause);
    }
    Error::at_rule(&keys, cause)
}

fn key_name(segment: &Segment) -> Option<String> {
    match segment {
        Segment::Seq { index } => Some(index.to_string()),
        Segment::Map { key } => Some(key.clone()),
        Segment::Enum { .. } | Segment::Unknown => None,
    }
}

pub(crate) fn json_cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    explain_serde(without_position(&message, error.line(), error.column()))
}

/// The JSON and YAML parsers write the position into the message, and an [`Error`] would print it twice.
fn without_position(message: &str, line: usize, column: usize) -> &str {
    match message.rsplit_once(&format!(" at line {line} column {column}")) {
        Some((cause, _)) => cause,
        None => message,
    }
}

/// Puts serde's messages in a user's words, with the nearest valid name.
pub(crate) fn explain_serde(message: &str) -> String {
    if message.starts_with("unknown ") && message.contains('`') {
        return explain_unknown_name(message);
    }
    // What follows these words is the name of a Rust type.
    let mut explained = match message.rsplit_once("expected struct ") {
        Some((found, _type_name)) => format!("{found}expected a table, in braces"),
        None => message.to_owned(),
    };
    for (jargon, plain) in PLAIN_WORDS {
        explained = explained.replace(jargon, plain);
    }
    explained
}

/// Rewrites a message such as ``unknown field `cots`, expected one of `cost`, `spend` ``.
fn explain_unknown_name(message: &str) -> String {
    let message = message.replacen("unknown field", "unknown key", 1).replacen("unknown variant", "unknown value", 1);
    let mut quoted_names = message.split('`').skip(1).step_by(2);
    if let Some(name) = quoted_names.next()
        && let Some(nearest) = nearest_name(name, quoted_names)
        && let Some((fault, _choices)) = message.split_once(", expected")
    {
        return format!("{fault}; did you mean `{nearest}`?");
    }
    message
}
