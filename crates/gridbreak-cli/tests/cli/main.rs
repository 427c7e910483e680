//! The binary, run as a user would.

mod binary;
mod commands;
mod corpus;
mod docs;
mod field;
mod files;
#[cfg(unix)]
mod functions;
mod grade;
mod hunt;
mod judging;
#[cfg(target_os = "linux")]
mod memory;
mod movement;
mod pictures;
mod reasons;
mod released;
