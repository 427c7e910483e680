//! Places and sizes, in pixels from the top left.

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    pub width: f32,
    pub height: f32,
}
