//! A picture as a list of shapes, in pixels. Each renderer draws the same list.

pub(crate) mod color;
pub(crate) mod font;
pub(crate) mod geometry;
pub(crate) mod shapes;
