//! Maps of the Tiled editor, as TMX or JSON.

mod data;
mod document;
mod read;
mod xml;

pub(crate) use self::read::read;
