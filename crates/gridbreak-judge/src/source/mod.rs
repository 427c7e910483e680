//! What can be told of a solution from its text.

pub(crate) mod code;
pub(crate) mod form;
