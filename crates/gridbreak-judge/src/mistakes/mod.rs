//! Known mistakes on the core problems, each as a program that makes it.

pub(crate) mod mistake;
pub(crate) mod model;
pub(crate) mod predict;
mod rain;
mod walls;
