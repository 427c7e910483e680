//! The binary, run as a user would.

mod binary;
mod commands;
mod corpus;
mod docs;
mod field;
#[cfg(unix)]
mod hunt;
mod movement;
mod pictures;
mod released;
