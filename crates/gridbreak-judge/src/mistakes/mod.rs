//! Known mistakes, each as a program that makes it.

mod board;
pub(crate) mod family;
mod fire;
mod keys;
pub(crate) mod mistake;
pub(crate) mod model;
pub(crate) mod predict;
mod rain;
mod slides;
mod sources;
mod turns;
mod walls;
mod weights;
