//! Text as outlines, in a font of our own so that pictures are the same everywhere.

use std::io;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::scene::font::text_width;
use crate::scene::geometry::Point;
use crate::scene::shapes::Text;

/// Every font's first glyph is the box that stands for a character it lacks.
const MISSING_GLYPH: GlyphId = GlyphId(0);

pub(super) struct Font(Face<'static>);

impl Font {
    pub(super) fn load() -> io::Result<Self> {
        Face::parse(dejavu::sans_mono::regular(), 0).map(Self).map_err(io::Error::other)
    }

    /// `None` if the text is blank.
    pub(super) fn outline(&self, text: &Text) -> Option<Path> {
        let Self(face) = self;
        let scale = text.size / f32::from(face.units_per_em());
        let mut pen = Pen { path: PathBuilder::new(), origin: text.at, scale };
        for symbol in text.content.chars() {
            face.outline_glyph(face.glyph_index(symbol).unwrap_or(MISSING_GLYPH), &mut pen);
            pen.origin.x += text_width(&symbol.to_string(), text.size);
        }
        pen.path.finish()
    }
}

/// Places a glyph's outline, whose y axis points up.
struct Pen {
    path: PathBuilder,
    /// Where the glyph begins on the baseline.
    origin: Point,
    /// Pixels to a unit of the font.
    scale: f32,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Point {
        Point::new(self.origin.x + x * self.scale, self.origin.y - y * self.scale)
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let control = self.place(x1, y1);
        let to = self.place(x, y);
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let first = self.place(x1, y1);
        let second = self.place(x2, y2);
        let to = self.place(x, y);
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
