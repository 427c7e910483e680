//! Stopping a program with everything that it started, and seeing what it takes.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub(super) use unix::{Family, adopt_orphans, inherited_memory, kill_strays};
#[cfg(windows)]
pub(super) use windows::{Family, adopt_orphans, inherited_memory, kill_strays};
