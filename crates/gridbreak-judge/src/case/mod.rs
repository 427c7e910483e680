//! Inputs that can be edited and written back, and the checks that hold them to a statement.

pub(crate) mod editable;
mod limits;
mod validate;
mod write;
