//! Puts the errors of serde and its parsers in plain words.

use crate::error::Error;

/// A JSON error in text that began on `first_line`.
pub fn locate_json(error: &serde_json::Error, first_line: usize) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    Error::at(first_line + error.line().saturating_sub(1), error.column().max(1), explain_serde(cause))
}

/// Puts serde's messages in a user's words, with the nearest valid name.
pub fn explain_serde(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    if let (true, Some(name)) = (message.starts_with("unknown "), quoted.next()) {
        let likeness = |other: &&str| strsim::jaro(&name.to_lowercase(), other);
        let nearest = quoted.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|near| likeness(near) > 0.7);
        let message =
            message.replacen("unknown field", "unknown key", 1).replacen("unknown variant", "unknown value", 1);
        return match (nearest, message.split_once(", expected")) {
            (Some(nearest), Some((head, _))) => format!("{head}; did you mean `{nearest}`?"),
            _ => message,
        };
    }
    [
        ("expected u32", "expected a whole number from 0 to 4294967295"),
        ("expected usize", "expected a whole number from 0"),
        ("expected i32", "expected a whole number"),
        ("expected f64", "expected a number"),
        ("expected struct ", "expected a table for "),
        ("expected a map", "expected a table"),
        ("expected a sequence", "expected a list"),
        ("missing field", "missing key"),
    ]
    .iter()
    .fold(message.to_owned(), |message, (jargon, plain)| message.replace(jargon, plain))
}
