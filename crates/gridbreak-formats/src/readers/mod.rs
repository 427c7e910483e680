//! One reader for each map format, and what they share.

pub(crate) mod format;
pub(crate) mod json;
pub(crate) mod movingai;
pub(crate) mod options;
pub(crate) mod picture;
pub(crate) mod ros;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod tile_names;
pub(crate) mod tiled;
pub(crate) mod tiler;
