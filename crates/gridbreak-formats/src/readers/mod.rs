//! One reader for each map format, and what they share.

pub(crate) mod array;
pub(crate) mod editor;
pub(crate) mod esri;
pub(crate) mod format;
pub(crate) mod geotiff;
pub(crate) mod json;
pub(crate) mod ldtk;
pub(crate) mod legend;
pub(crate) mod micromouse;
pub(crate) mod movingai;
pub(crate) mod npy;
pub(crate) mod numbers;
pub(crate) mod options;
pub(crate) mod picture;
pub(crate) mod projection;
pub(crate) mod ros;
pub(crate) mod table;
pub(crate) mod text;
pub(crate) mod tiled;
pub(crate) mod tiler;
