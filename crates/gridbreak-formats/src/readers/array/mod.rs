//! An array of rows pasted from a program or its output: Python, `NumPy`, C and their kin.

mod read;
mod tokens;

pub(crate) use self::read::{holds_one, read, with_advice};
