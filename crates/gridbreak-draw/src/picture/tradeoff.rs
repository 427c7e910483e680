//! The picture of a trade-off: its routes on the map, and its curve below.

use gridbreak::Route;

use super::board::Board;
use super::chart::Chart;
use super::marker::Marker;
use super::{Picture, legend};
use crate::scene::{BLUE, Color, GRAY, GREEN, ORANGE, PURPLE, SKY, Scene, VERMILION, WHITE};
use crate::{label, rounded};

/// A budget and its route.
type Point<'a> = (u32, &'a Route);

const COLORS: [Color; 6] = [SKY, ORANGE, GREEN, PURPLE, VERMILION, BLUE];
const MOST_DOTS: usize = 300;

/// Returns the title, and where the drawing ends.
pub(super) fn draw(
    scene: &mut Scene,
    picture: &Picture<'_>,
    board: &Board<'_>,
    resource: &str,
    points: &[Point<'_>],
) -> (String, f32) {
    let (resource, count) = (label(resource), points.len().min(COLORS.len()));
    // As many routes as there are colors, spread from the first to the last.
    let shown: Vec<_> = (0..count)
        .map(|at| (&points[at * (points.len() - 1) / (count - 1).max(1)], COLORS[COLORS.len() - count + at]))
        .collect();
    // Each is thinner than the one before, so that where they share cells, all still show.
    let width =
        |at: usize| board.line_width() * 0.6 + (count - 1 - at) as f32 * (board.scale * 0.6 / count as f32).max(0.7);
    let routes: Vec<_> = shown.iter().enumerate().map(|(at, &(point, color))| (point.1, color, width(at))).collect();
    board.draw(scene, board.raster(&[], |_| None), &routes, usize::MAX);
    board.mark_ends(scene, picture.start, picture.goals);
    let entry = |&(point, color): &(&Point<'_>, Color)| {
        (Marker::Line(color), format!("{resource} {}: cost {}", point.0, rounded(point.1.cost())))
    };
    let bottom = legend::draw(scene, board.bottom(), board.page_width, shown.iter().map(entry).chain(board.key()));
    let (Some(first), Some(last)) = (points.first(), points.last()) else { return ("No route".to_owned(), bottom) };

    let labels = [rounded(last.1.cost()), rounded(first.1.cost())];
    let mut chart = Chart::new(bottom, board.page_width, 160.0, labels[0].len().max(labels[1].len()));
    (chart.x, chart.y) = ((first.0.into(), last.0.into()), (last.1.cost().as_f64(), first.1.cost().as_f64()));
    chart.draw_frame(scene, "cost", labels);
    let place = |point: &Point<'_>| chart.place(point.0.into(), point.1.cost().as_f64());
    let dots: Vec<_> = points.iter().step_by(points.len().div_ceil(MOST_DOTS)).chain([last]).map(place).collect();
    scene.line(dots.windows(2).flat_map(|pair| [pair[0], (pair[1].0, pair[0].1), pair[1]]).collect(), 1.5, GRAY);
    dots.iter().for_each(|&dot| scene.disc(dot, 2.5, GRAY));
    for &(point, color) in &shown {
        scene.disc(place(point), 6.5, WHITE);
        scene.disc(place(point), 5.5, color);
    }
    let ends = [first, last].map(|point| format!("{resource} {}", point.0));
    (format!("What {resource} can buy"), chart.draw_axis(scene, &ends[0], &ends[1]))
}
