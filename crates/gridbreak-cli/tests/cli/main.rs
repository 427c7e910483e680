//! The binary, run as a user would.

mod binary;
mod commands;
mod corpus;
mod docs;
#[cfg(unix)]
mod hunt;
mod movement;
mod pictures;
mod released;
