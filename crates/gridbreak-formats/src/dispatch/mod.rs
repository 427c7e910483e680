//! Works out the format of a map, and hands the map to its reader.

pub(crate) mod map_reader;
