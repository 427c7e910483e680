//! Works out the format of a map, and hands the map to its reader.

mod detect;
mod foreign;
pub(crate) mod map_reader;
mod select;
