//! From the TOML of a problem's file to the problem.

mod alphabet;
pub(crate) mod compile;
mod fault;
mod layout;
mod numbers;
mod question;
mod schema;
