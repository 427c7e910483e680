//! The binary, run as a user would.

mod binary;
mod commands;
mod corpus;
mod docs;
mod field;
mod files;
#[cfg(unix)]
mod hunt;
#[cfg(target_os = "linux")]
mod memory;
mod movement;
mod pictures;
mod reasons;
mod released;
