//! Where problems come from: the built-in files, and the user's own.

mod built_in;
mod own;
