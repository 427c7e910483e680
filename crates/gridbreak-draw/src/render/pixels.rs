//! Scenes to pixels.

use std::io;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform};

use crate::render::glyphs::Font;
use crate::scene::color::Color;
use crate::scene::geometry::{Point, Size};
use crate::scene::shapes::{Line, Pattern, Raster, Scene, Shape};

pub(crate) fn render(scene: &Scene) -> io::Result<Pixmap> {
    let font = Font::load()?;
    let Some(mut pixmap) = Pixmap::new(scene.size.width as u32, scene.size.height as u32) else {
        return Err(io::Error::other("an empty picture"));
    };
    pixmap.fill(tiny_skia::Color::WHITE);
    for shape in &scene.shapes {
        match shape {
            Shape::Rect { at, size, fill } => fill_path(&mut pixmap, rect_path(*at, *size), *fill),
            Shape::Disc { center, radius, fill } => {
                fill_path(&mut pixmap, PathBuilder::from_circle(center.x, center.y, *radius), *fill);
            }
            Shape::Text(text) => fill_path(&mut pixmap, font.outline(text), text.color),
            Shape::Polygon { corners, fill } => fill_path(&mut pixmap, path_through(corners), *fill),
            Shape::Line(line) => stroke_line(&mut pixmap, line),
            Shape::Strokes { strokes, width, color } => {
                for points in strokes {
                    let line = Line { points: points.clone(), width: *width, color: *color, pattern: Pattern::Solid };
                    stroke_line(&mut pixmap, &line);
                }
            }
            Shape::Cells { at, size, raster } => stretch_raster(&mut pixmap, *at, *size, raster),
        }
    }
    Ok(pixmap)
}

fn paint([red, green, blue]: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// A shape with no extent has no path, and nothing to draw.
fn fill_path(pixmap: &mut Pixmap, path: Option<Path>, color: Color) {
    if let Some(path) = path {
        pixmap.fill_path(&path, &paint(color), FillRule::Winding, Transform::identity(), None);
    }
}

fn rect_path(at: Point, size: Size) -> Option<Path> {
    Rect::from_xywh(at.x, at.y, size.width, size.height).map(PathBuilder::from_rect)
}

fn path_through(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    for point in rest {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

fn stroke_line(pixmap: &mut Pixmap, line: &Line) {
    let Some(path) = path_through(&line.points) else { return };
    let mut stroke =
        Stroke { width: line.width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    if let Some(pattern) = line.dash_pattern() {
        stroke.dash = StrokeDash::new(pattern.to_vec(), 0.0);
    }
    pixmap.stroke_path(&path, &paint(line.color), &stroke, Transform::identity(), None);
}

/// Each pixel takes the color of the raster's nearest one, so that cells keep sharp edges.
fn stretch_raster(pixmap: &mut Pixmap, at: Point, size: Size, raster: &Raster) {
    let width = size.width as usize;
    let height = size.height as usize;
    let page_width = pixmap.width() as usize;
    let (rgba_pixels, _) = pixmap.data_mut().as_chunks_mut::<4>();
    let covered_rows = rgba_pixels.chunks_mut(page_width).skip(at.y as usize).take(height);
    for (y, page_row) in covered_rows.enumerate() {
        let raster_row = y * raster.rows() / height;
        let indexes = &raster.pixels[raster_row * raster.cols..];
        let covered_pixels = page_row.iter_mut().skip(at.x as usize).take(width);
        for (x, pixel) in covered_pixels.enumerate() {
            let index = indexes[x * raster.cols / width];
            pixel[..3].copy_from_slice(&raster.palette[usize::from(index)]);
        }
    }
}
