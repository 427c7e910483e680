//! Scenes to SVG.

use std::fmt::Write;
use std::io;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::render::png;
use crate::scene::color::Color;
use crate::scene::geometry::{Point, Size};
use crate::scene::shapes::{Line, Raster, Scene, Shape, Text};

/// Up to this many cells are drawn as shapes, which stay sharp in every viewer. More are an embedded PNG, which is
/// far smaller.
const MOST_DRAWN_CELLS: usize = 16_384;

pub(crate) fn render(scene: &Scene) -> io::Result<String> {
    let Size { width, height } = scene.size;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    );
    for shape in &scene.shapes {
        svg.push_str(&element(shape)?);
        svg.push('\n');
    }
    svg.push_str("</svg>\n");
    Ok(svg)
}

fn element(shape: &Shape) -> io::Result<String> {
    let element = match shape {
        Shape::Rect { at, size, fill } => rect(*at, *size, *fill),
        Shape::Disc { center, radius, fill } => circle(*center, *radius, *fill),
        Shape::Polygon { corners, fill } => format!(r#"<polygon points="{}" fill="{}"/>"#, listed(corners), hex(*fill)),
        Shape::Line(line) => polyline(line),
        Shape::Strokes { strokes, width, color } => path(strokes, *width, *color),
        Shape::Text(shown) => text(shown),
        Shape::Cells { at, size, raster } if raster.pixels.len() > MOST_DRAWN_CELLS => image(*at, *size, raster)?,
        Shape::Cells { at, size, raster } => cells_as_paths(*at, *size, raster),
    };
    Ok(element)
}

fn hex([red, green, blue]: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn rect(Point { x, y }: Point, Size { width, height }: Size, fill: Color) -> String {
    let fill = hex(fill);
    format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{fill}"/>"#)
}

fn circle(Point { x, y }: Point, radius: f32, fill: Color) -> String {
    let fill = hex(fill);
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}"/>"#)
}

fn listed(points: &[Point]) -> String {
    let points: Vec<_> = points.iter().map(|point| format!("{},{}", tenths(point.x), tenths(point.y))).collect();
    points.join(" ")
}

fn path(strokes: &[Vec<Point>], width: f32, color: Color) -> String {
    let strokes: Vec<_> = strokes.iter().map(|points| listed(points)).collect();
    format!(r#"<path d="M{}" fill="none" stroke="{}" stroke-width="{width:.1}"/>"#, strokes.join("M"), hex(color))
}

fn polyline(line: &Line) -> String {
    let points = listed(&line.points);
    let color = hex(line.color);
    let width = line.width;
    let dashes = match line.dash_pattern() {
        Some([dash, gap]) => format!(r#" stroke-dasharray="{dash:.1} {gap:.1}""#),
        None => String::new(),
    };
    format!(r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{width:.1}"{dashes}/>"#)
}

/// Unlike `{:.1}`, this prints a whole number with no `.0`, which adds up over thousands of points.
fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

fn text(text: &Text) -> String {
    let Point { x, y } = text.at;
    let size = text.size;
    let fill = hex(text.color);
    let content = quick_xml::escape::escape(&text.content);
    format!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{fill}">{content}</text>"#)
}

fn image(Point { x, y }: Point, Size { width, height }: Size, raster: &Raster) -> io::Result<String> {
    let data = BASE64_STANDARD.encode(png::from_raster(raster)?);
    Ok(format!(
        "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" \
         style=\"image-rendering:pixelated\" href=\"data:image/png;base64,{data}\"/>"
    ))
}

/// One path for each color, in a group that is scaled so that a cell is one unit.
fn cells_as_paths(Point { x, y }: Point, size: Size, raster: &Raster) -> String {
    let scale_x = size.width / raster.cols as f32;
    let scale_y = size.height / raster.rows() as f32;
    let mut group =
        format!(r#"<g transform="translate({x} {y}) scale({scale_x} {scale_y})" shape-rendering="crispEdges">"#);
    for (path, &color) in paths_by_color(raster).iter().zip(&raster.palette) {
        if !path.is_empty() {
            let _ = write!(group, "\n<path fill=\"{}\" d=\"{path}\"/>", hex(color));
        }
    }
    group + "</g>"
}

/// For each color of the palette, a rectangle around each of its runs within a row.
fn paths_by_color(raster: &Raster) -> Vec<String> {
    let mut paths = vec![String::new(); raster.palette.len()];
    for (row, pixels) in raster.pixels.chunks(raster.cols).enumerate() {
        let mut col = 0;
        for run in pixels.chunk_by(|left, right| left == right) {
            let length = run.len();
            let _ = write!(paths[usize::from(run[0])], "M{col} {row}h{length}v1h-{length}z");
            col += length;
        }
    }
    paths
}
