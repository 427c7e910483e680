//! Looks for an input that a program gets wrong, then shrinks and explains it, or grades a program on fixed tests.
//!
//! Nothing here needs an operating system. The program, the clock and any threads come through [`host::Host`].

pub(crate) mod answers;
mod diagnose;
pub(crate) mod error;
pub(crate) mod grade;
pub(crate) mod host;
pub(crate) mod killing_set;
pub(crate) mod overrides;
pub(crate) mod report;
mod search;
pub(crate) mod session;
mod shrink;
mod trial;
pub(crate) mod verdict;
