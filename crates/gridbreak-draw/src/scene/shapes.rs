//! The shapes, and the list of them.

use crate::scene::color::Color;
use crate::scene::font::{MIDDLE_TO_BASELINE, text_width};
use crate::scene::geometry::{Point, Size};

/// Later shapes are drawn over earlier ones.
#[derive(Default)]
pub(crate) struct Scene {
    pub size: Size,
    pub shapes: Vec<Shape>,
}

/// `at` is the top left corner.
pub(crate) enum Shape {
    Rect { at: Point, size: Size, fill: Color },
    Disc { center: Point, radius: f32, fill: Color },
    Polygon { corners: Vec<Point>, fill: Color },
    Line(Line),
    Strokes { strokes: Vec<Vec<Point>>, width: f32, color: Color },
    Text(Text),
    Cells { at: Point, size: Size, raster: Raster },
}

/// Straight segments, with round ends and joins.
pub(crate) struct Line {
    pub points: Vec<Point>,
    pub width: f32,
    pub color: Color,
    pub pattern: Pattern,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pattern {
    Solid,
    Dotted,
    Dashed,
}

impl Line {
    /// The length of a dash, then that of a gap. A dot is a dash so short that only its round ends show.
    pub(crate) fn dash_pattern(&self) -> Option<[f32; 2]> {
        match self.pattern {
            Pattern::Solid => None,
            Pattern::Dotted => Some([self.width * 0.1, self.width * 2.0]),
            Pattern::Dashed => Some([self.width * 2.0, self.width * 2.2]),
        }
    }
}

pub(crate) struct Text {
    /// The left end of the baseline.
    pub at: Point,
    pub size: f32,
    pub color: Color,
    pub content: String,
}

/// Pixels, row by row, as indexes into a palette.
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

    /// For each color of the palette, whether some pixel has it.
    pub(crate) fn colors_in_use(&self) -> Vec<bool> {
        let mut in_use = vec![false; self.palette.len()];
        for &index in &self.pixels {
            in_use[usize::from(index)] = true;
        }
        in_use
    }
}

impl Scene {
    pub(crate) fn rect(&mut self, at: Point, size: Size, fill: Color) {
        self.shapes.push(Shape::Rect { at, size, fill });
    }

    pub(crate) fn disc(&mut self, center: Point, radius: f32, fill: Color) {
        self.shapes.push(Shape::Disc { center, radius, fill });
    }

    pub(crate) fn line(&mut self, points: Vec<Point>, width: f32, color: Color) {
        self.patterned_line(points, width, color, Pattern::Solid);
    }

    pub(crate) fn patterned_line(&mut self, points: Vec<Point>, width: f32, color: Color, pattern: Pattern) {
        self.shapes.push(Shape::Line(Line { points, width, color, pattern }));
    }

    /// Many solid lines as one shape, which takes far less of a file.
    pub(crate) fn strokes(&mut self, strokes: Vec<Vec<Point>>, width: f32, color: Color) {
        if !strokes.is_empty() {
            self.shapes.push(Shape::Strokes { strokes, width, color });
        }
    }

    pub(crate) fn polygon(&mut self, corners: Vec<Point>, fill: Color) {
        self.shapes.push(Shape::Polygon { corners, fill });
    }

    /// `at` is the left end of the baseline.
    pub(crate) fn text(&mut self, at: Point, size: f32, color: Color, content: &str) {
        self.shapes.push(Shape::Text(Text { at, size, color, content: content.to_owned() }));
    }

    pub(crate) fn centered_text(&mut self, center: Point, size: f32, color: Color, content: &str) {
        let left = center.x - text_width(content, size) / 2.0;
        let baseline = center.y + size * MIDDLE_TO_BASELINE;
        self.text(Point::new(left, baseline), size, color, content);
    }

    /// The raster is stretched to `size`, with no smoothing.
    pub(crate) fn cells(&mut self, at: Point, size: Size, raster: Raster) {
        self.shapes.push(Shape::Cells { at, size, raster });
    }
}
