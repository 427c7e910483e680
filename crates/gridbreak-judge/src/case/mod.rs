//! Inputs that can be edited and written back, and the checks that hold them to a statement.

pub(crate) mod editable;
pub(crate) mod limits;
mod repair;
mod validate;
pub(crate) mod write;
