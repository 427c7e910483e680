//! Hunting on an operating system: the only code in this crate that uses a clock, processes, threads or files.

mod compile;
pub(crate) mod host;
mod java;
mod process;
pub(crate) mod program;
mod runner;
mod streams;
