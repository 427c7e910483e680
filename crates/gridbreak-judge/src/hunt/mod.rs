//! Looks for an input that a program gets wrong, then shrinks and explains it.
//!
//! Nothing here needs an operating system. The program, the clock and any threads come through [`host::Host`].

mod diagnose;
pub(crate) mod error;
pub(crate) mod host;
pub(crate) mod report;
mod search;
pub(crate) mod session;
mod shrink;
mod trial;
pub(crate) mod verdict;
