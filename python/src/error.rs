//! Errors as Python's exceptions.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// A `ValueError`.
pub fn invalid(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The fitting `OSError` or `MemoryError` if a file could not be read at all, and otherwise a `ValueError`.
pub fn unreadable(error: &gridbreak_formats::Error) -> PyErr {
    match error.io_kind() {
        Some(kind) => std::io::Error::new(kind, error.to_string()).into(),
        None => invalid(in_keywords(&error.to_string())),
    }
}

/// A reader's message, with the keywords of `World.from_file` for the flags that it names.
pub fn in_keywords(message: &str) -> String {
    const KEYWORDS: [(&str, &str); 5] = [
        (" --costs", " costs=True"),
        (" --cost-map", " cost_map="),
        (" --rules", " rules="),
        (" --layer", " layer="),
        (" --format ", " format="),
    ];
    KEYWORDS.iter().fold(message.to_owned(), |message, (flag, keyword)| message.replace(flag, keyword))
}
