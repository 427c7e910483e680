//! Files to bytes, and bytes to text. Nothing here knows what a map is.

pub(crate) mod files;
pub(crate) mod limits;
pub(crate) mod lines;
mod misplaced;
pub(crate) mod serde_errors;
pub(crate) mod symbols;
pub(crate) mod text;
