use std::fmt::Write;
use std::io;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::encode_png;
use crate::scene::{Color, Point, Raster, Scene, Shape};

/// Up to this many cells are drawn as shapes, which stay sharp in every viewer. More are an embedded PNG.
const MOST_DRAWN_CELLS: usize = 16_384;

fn hex([red, green, blue]: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn short(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

pub(crate) fn render(scene: &Scene) -> io::Result<String> {
    let (width, height) = scene.size;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    );
    for shape in &scene.shapes {
        let element = match *shape {
            Shape::Rect { at: (x, y), size: (width, height), fill } => {
                format!(
                    "<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" fill=\"{}\"/>",
                    hex(fill)
                )
            }
            Shape::Disc { center: (x, y), radius, fill } => {
                format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" fill=\"{}\"/>", hex(fill))
            }
            Shape::Line { ref points, width, color, dashed } => {
                let points: Vec<_> = points.iter().map(|&(x, y)| format!("{},{}", short(x), short(y))).collect();
                let dashes = if dashed {
                    format!(" stroke-dasharray=\"{:.1} {:.1}\"", width * 0.1, width * 2.0)
                } else {
                    String::new()
                };
                format!(
                    "<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{width:.1}\"{dashes}/>",
                    points.join(" "),
                    hex(color)
                )
            }
            Shape::Text { at: (x, y), size, color, ref text } => {
                let text = quick_xml::escape::escape(text);
                format!("<text x=\"{x:.1}\" y=\"{y:.1}\" font-size=\"{size:.1}\" fill=\"{}\">{text}</text>", hex(color))
            }
            Shape::Cells { at, size, ref raster } => cells(at, size, raster)?,
        };
        svg.extend([element.as_str(), "\n"]);
    }
    Ok(svg + "</svg>\n")
}

fn cells((x, y): Point, (width, height): Point, raster: &Raster) -> io::Result<String> {
    let (rows, cols) = (raster.rows(), raster.cols);
    if raster.pixels.len() > MOST_DRAWN_CELLS {
        let data =
            BASE64_STANDARD.encode(encode_png((cols as u32, rows as u32), &raster.pixels, Some(&raster.palette))?);
        return Ok(format!(
            "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" \
             style=\"image-rendering:pixelated\" href=\"data:image/png;base64,{data}\"/>"
        ));
    }
    let mut paths = vec![String::new(); raster.palette.len()];
    for (row, pixels) in raster.pixels.chunks(cols).enumerate() {
        let mut col = 0;
        for run in pixels.chunk_by(|a, b| a == b) {
            let _ = write!(paths[usize::from(run[0])], "M{col} {row}h{0}v1h-{0}z", run.len());
            col += run.len();
        }
    }
    let scale = (width / cols as f32, height / rows as f32);
    let mut group =
        format!("<g transform=\"translate({x} {y}) scale({} {})\" shape-rendering=\"crispEdges\">", scale.0, scale.1);
    for (path, &color) in paths.iter().zip(&raster.palette).filter(|(path, _)| !path.is_empty()) {
        let _ = write!(group, "\n<path fill=\"{}\" d=\"{path}\"/>", hex(color));
    }
    Ok(group + "</g>")
}
