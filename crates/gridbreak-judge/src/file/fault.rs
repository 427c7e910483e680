//! A mistake in a problem's file.

use std::fmt::Display;

/// It is given its line by the keys that lead to it.
pub(super) struct Fault {
    pub keys: Vec<String>,
    pub cause: String,
}

impl Fault {
    pub(super) fn at(keys: &[&str], cause: impl Display) -> Self {
        Self { keys: keys.iter().map(|&key| key.to_owned()).collect(), cause: cause.to_string() }
    }
}

pub(super) fn ensure(holds: bool, keys: &[&str], cause: impl Display) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::at(keys, cause)) }
}
