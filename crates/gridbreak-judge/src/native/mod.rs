//! Hunting on an operating system: the only code in this crate that uses a clock, processes or threads.

mod as_on_linux;
mod c_family;
mod compile;
mod function;
pub(crate) mod host;
mod java;
mod open;
mod process;
pub(crate) mod program;
mod runner;
mod runtime;
mod streams;
mod tools;
