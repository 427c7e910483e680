//! Draws the results of [`gridbreak`] for the terminal and as pictures.
//!
//! This crate serves the `gridbreak` command and the Python package. Its API is not stable.
//!
//! A picture is made in two steps: `picture` lays a result out as a `scene`, which is a list of shapes, and `render`
//! writes any scene as SVG, PNG or GIF.

mod conditions;
mod events;
mod lattice;
mod names;
mod picture;
mod render;
mod roles;
mod scene;
mod survey;
pub mod terminal;
mod words;

pub use conditions::Conditions;
pub use events::{Event, events};
pub use picture::subject::Picture;
pub use words::{counted, label, rounded};
