//! A picture as a list of shapes, in pixels. Each renderer draws the same list.

pub(crate) type Color = [u8; 3];
pub(crate) type Point = (f32, f32);

// The Okabe-Ito colors, which stay apart under each kind of color blindness, and neutrals.
pub(crate) const BLUE: Color = [0x00, 0x72, 0xb2];
pub(crate) const SKY: Color = [0x56, 0xb4, 0xe9];
pub(crate) const GREEN: Color = [0x00, 0x9e, 0x73];
pub(crate) const ORANGE: Color = [0xe6, 0x9f, 0x00];
pub(crate) const VERMILION: Color = [0xd5, 0x5e, 0x00];
pub(crate) const PURPLE: Color = [0xcc, 0x79, 0xa7];
pub(crate) const INK: Color = [0x1f, 0x23, 0x28];
pub(crate) const GRAY: Color = [0x65, 0x6d, 0x76];
pub(crate) const PALE: Color = [0xf1, 0xf2, 0xf4];
pub(crate) const WHITE: Color = [0xff, 0xff, 0xff];

/// The advance of the monospace font, as a share of its size.
const ADVANCE: f32 = 0.602;

#[derive(Clone, Default)]
pub(crate) struct Scene {
    pub size: Point,
    pub shapes: Vec<Shape>,
}

#[derive(Clone)]
pub(crate) enum Shape {
    Rect {
        at: Point,
        size: Point,
        fill: Color,
    },
    Disc {
        center: Point,
        radius: f32,
        fill: Color,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        color: Color,
        dashed: bool,
    },
    /// `at` is the left end of the baseline.
    Text {
        at: Point,
        size: f32,
        color: Color,
        text: String,
    },
    Cells {
        at: Point,
        size: Point,
        raster: Raster,
    },
}

/// Pixels as indexes into a palette.
#[derive(Clone)]
pub(crate) struct Raster {
    pub cols: usize,
    pub pixels: Vec<u8>,
    pub palette: Vec<Color>,
}

impl Raster {
    pub(crate) fn rows(&self) -> usize {
        self.pixels.len() / self.cols
    }
}

pub(crate) fn text_width(text: &str, size: f32) -> f32 {
    // East Asian characters and emoji take about two columns.
    text.chars().map(|c| if c >= '\u{2e80}' { 2.0 } else { 1.0 }).sum::<f32>() * size * ADVANCE
}

impl Scene {
    pub(crate) fn rect(&mut self, at: Point, size: Point, fill: Color) {
        self.shapes.push(Shape::Rect { at, size, fill });
    }

    pub(crate) fn disc(&mut self, center: Point, radius: f32, fill: Color) {
        self.shapes.push(Shape::Disc { center, radius, fill });
    }

    pub(crate) fn line(&mut self, points: Vec<Point>, width: f32, color: Color) {
        self.shapes.push(Shape::Line { points, width, color, dashed: false });
    }

    pub(crate) fn text(&mut self, at: Point, size: f32, color: Color, text: &str) {
        self.shapes.push(Shape::Text { at, size, color, text: text.to_owned() });
    }

    pub(crate) fn centered_text(&mut self, (x, y): Point, size: f32, color: Color, text: &str) {
        self.text((x - text_width(text, size) / 2.0, y + size * 0.35), size, color, text);
    }
}
