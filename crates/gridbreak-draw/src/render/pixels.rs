//! Scenes to pixels, with a font of our own so that pictures are the same everywhere.

use std::io;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::scene::{Color, Point, Raster, Scene, Shape, text_width};

pub(crate) fn render(scene: &Scene) -> io::Result<Pixmap> {
    let font = Face::parse(dejavu::sans_mono::regular(), 0).map_err(io::Error::other)?;
    let mut pixmap =
        Pixmap::new(scene.size.0 as u32, scene.size.1 as u32).ok_or_else(|| io::Error::other("an empty picture"))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    for shape in &scene.shapes {
        // A shape with no extent has no path, and nothing to draw.
        let _ = draw(&mut pixmap, shape, &font);
    }
    Ok(pixmap)
}

fn paint([red, green, blue]: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

fn draw(pixmap: &mut Pixmap, shape: &Shape, font: &Face<'_>) -> Option<()> {
    let mut path = PathBuilder::new();
    let fill = match *shape {
        Shape::Rect { at, size, fill } => {
            path.push_rect(Rect::from_xywh(at.0, at.1, size.0, size.1)?);
            fill
        }
        Shape::Disc { center, radius, fill } => {
            path.push_circle(center.0, center.1, radius);
            fill
        }
        Shape::Text { at, size, color, ref text } => {
            let mut pen = Pen { path: &mut path, at, scale: size / f32::from(font.units_per_em()) };
            for symbol in text.chars() {
                font.outline_glyph(font.glyph_index(symbol).unwrap_or(GlyphId(0)), &mut pen);
                pen.at.0 += text_width(symbol.encode_utf8(&mut [0; 4]), size);
            }
            color
        }
        Shape::Line { ref points, width, color, dashed } => {
            path.move_to(points.first()?.0, points.first()?.1);
            points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
            let dash = StrokeDash::new(vec![width * 0.1, width * 2.0], 0.0).filter(|_| dashed);
            let stroke =
                Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, dash, ..Stroke::default() };
            pixmap.stroke_path(&path.finish()?, &paint(color), &stroke, Transform::identity(), None);
            return Some(());
        }
        Shape::Cells { at, size, ref raster } => {
            stamp(pixmap, at, size, raster);
            return Some(());
        }
    };
    pixmap.fill_path(&path.finish()?, &paint(fill), FillRule::Winding, Transform::identity(), None);
    Some(())
}

fn stamp(pixmap: &mut Pixmap, at: Point, size: Point, raster: &Raster) {
    let (stride, width, height) = (pixmap.width() as usize, size.0 as usize, size.1 as usize);
    let lines = pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(stride).skip(at.1 as usize).take(height);
    for (y, line) in lines.enumerate() {
        let source = &raster.pixels[y * raster.rows() / height * raster.cols..];
        for (x, pixel) in line.iter_mut().skip(at.0 as usize).take(width).enumerate() {
            pixel[..3].copy_from_slice(&raster.palette[usize::from(source[x * raster.cols / width])]);
        }
    }
}

/// Places a glyph's outline, whose y axis points up.
struct Pen<'a> {
    path: &'a mut PathBuilder,
    at: Point,
    scale: f32,
}

impl Pen<'_> {
    fn place(&self, x: f32, y: f32) -> Point {
        (self.at.0 + x * self.scale, self.at.1 - y * self.scale)
    }
}

impl OutlineBuilder for Pen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.move_to(to.0, to.1);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.place(x, y);
        self.path.line_to(to.0, to.1);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.place(x1, y1), self.place(x, y));
        self.path.quad_to(control.0, control.1, to.0, to.1);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.place(x1, y1), self.place(x2, y2), self.place(x, y));
        self.path.cubic_to(first.0, first.1, second.0, second.1, to.0, to.1);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
