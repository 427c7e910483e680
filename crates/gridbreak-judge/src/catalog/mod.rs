//! The built-in problems. Each is a format, rules over the library, and an output convention.

mod atcoder;
mod baekjoon;
mod common;
mod leetcode;
pub(crate) mod list;
