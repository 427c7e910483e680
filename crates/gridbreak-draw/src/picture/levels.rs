//! Charts of each resource along a route.

use gridbreak::Route;

use crate::picture::board::Board;
use crate::picture::chart::{Axis, Chart};
use crate::picture::page::Page;
use crate::picture::timeline;
use crate::scene::color::BLUE;
use crate::scene::geometry::Point;
use crate::words::label;

const CHART_HEIGHT: f32 = 46.0;
const LINE_WIDTH: f32 = 2.0;

/// The timeline of the keys, and a chart for each other resource that the traveler ever has, drawn as far as the step `until`.
pub(super) fn append_charts(page: &mut Page, board: &Board<'_>, route: &Route, until: usize) {
    let last_step = route.steps().len() - 1;
    let now = route.step(until).unwrap_or(route.last());
    let resources = now.levels().count();
    let peaks: Vec<u32> = (0..resources).map(|resource| levels_of(route, resource).max().unwrap_or(0)).collect();
    // The same for every chart, so that their steps line up.
    let label_chars = peaks.iter().max().unwrap_or(&0).to_string().len();

    let mut last_chart = timeline::append(page, board.world, &board.keys, route, until, label_chars);
    for (resource, (name, level)) in now.levels().enumerate() {
        let peak = peaks[resource];
        // The timeline does not tell how many of a key are held.
        let is_on_timeline = peak == 1 && board.keys.all.iter().any(|key| key.resource == name);
        if peak == 0 || is_on_timeline {
            continue;
        }
        let steps = Axis { low: 0.0, high: last_step as f64 };
        let amounts = Axis { low: 0.0, high: peak.into() };
        let chart = Chart::append(page, CHART_HEIGHT, label_chars, steps, amounts);
        chart.draw_frame(page, &format!("{}: {level}", label(name)), "0", &peak.to_string());

        let levels = levels_of(route, resource).take(until + 1);
        let points: Vec<_> = levels.enumerate().map(|(step, level)| chart.place(step as f64, level.into())).collect();
        page.scene.line(staircase(&points), LINE_WIDTH, BLUE);
        last_chart = Some(chart);
    }
    if let Some(chart) = last_chart {
        chart.draw_x_labels(page, "step 0", &format!("step {last_step}"));
    }
}

/// One resource's level after each step.
fn levels_of(route: &Route, resource: usize) -> impl Iterator<Item = u32> {
    route.steps().filter_map(move |step| {
        let (_name, level) = step.levels().nth(resource)?;
        Some(level)
    })
}

/// A line of level and upright segments through the points. A route can have millions of steps, so of each column of
/// pixels only the highest, the lowest and the last point are kept.
fn staircase(points: &[Point]) -> Vec<Point> {
    let mut line: Vec<Point> = Vec::new();
    for column in points.chunk_by(|left, right| left.x as u32 == right.x as u32) {
        let last = column[column.len() - 1];
        let mut top = last.y;
        let mut bottom = last.y;
        for point in column {
            top = top.min(point.y);
            bottom = bottom.max(point.y);
        }
        // The line comes in at the height where it left the previous column.
        let entry = line.last().unwrap_or(&column[0]).y;
        for y in [entry, top, bottom, last.y] {
            extend_line(&mut line, Point::new(last.x, y));
        }
    }
    line
}

/// Adds a point, and keeps none that the line does not need.
fn extend_line(line: &mut Vec<Point>, point: Point) {
    let is_as_high = |other: Point| other.y.total_cmp(&point.y).is_eq();
    if let [.., before, end] = line[..]
        && is_as_high(before)
        && is_as_high(end)
    {
        line.pop();
    }
    if line.last() != Some(&point) {
        line.push(point);
    }
}
