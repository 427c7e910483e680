//! Makes a failing case as small as it can, keeping it valid and failing in the same way.

mod crops;
mod edits;
pub(super) mod passes;
mod shrinker;
