//! Maps of the Tiled editor, as TMX or JSON.
//!
//! `parse` reads either into a `document`, and `read` makes a draft of that with the help of the other modules.

mod area;
mod canvas;
mod data;
mod document;
mod hexagons;
mod layers;
mod objects;
mod outline;
mod parse;
mod placement;
mod read;
mod tilesets;
mod xml;

pub(crate) use self::read::read;
