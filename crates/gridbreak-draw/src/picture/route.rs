//! The picture of a route.

use gridbreak::{Action, Route, Step};

use super::board::Board;
use super::chart::Chart;
use super::marker::Marker;
use super::{Picture, legend};
use crate::events::breaks_wall;
use crate::scene::{BLUE, Point, Scene};
use crate::{counted, label, rounded};

/// Of each kind. More would hide the route.
const MOST_MARKERS: usize = 400;
const CHART_HEIGHT: f32 = 46.0;

/// Returns the title, and where the drawing ends.
pub(super) fn draw(
    scene: &mut Scene,
    picture: &Picture<'_>,
    board: &Board<'_>,
    heading: &str,
    route: Option<&Route>,
    until: usize,
) -> (String, f32) {
    let lines = Vec::from_iter(route.map(|route| (route, BLUE, board.line_width())));
    board.draw(scene, board.raster(&[], |_| None), &lines, until);
    board.mark_ends(scene, picture.start, picture.goals);
    let mut key = vec![(Marker::Start, "start".to_owned()), (Marker::Goal, "goal".to_owned())];
    let Some(route) = route else {
        return (
            heading.to_owned(),
            legend::draw(scene, board.bottom(), board.page_width, key.into_iter().chain(board.key())),
        );
    };

    key.push((Marker::Line(BLUE), "route".to_owned()));
    key.extend(
        route.steps().any(|step| step.action() == Action::Jump).then(|| (Marker::Jump(BLUE), "jump".to_owned())),
    );
    let happens = |marker, step: Step<'_>| match marker {
        Marker::Broken => breaks_wall(picture.world, step),
        Marker::Pickup => step.picked_up(),
        _ => step.action() == Action::Wait,
    };
    for (marker, word) in [(Marker::Wait, "wait"), (Marker::Pickup, "picked up"), (Marker::Broken, "broken wall")] {
        let steps: Vec<_> = route.steps().enumerate().filter(|&(_, step)| happens(marker, step)).collect();
        let stride = steps.len().div_ceil(MOST_MARKERS).max(1);
        steps
            .iter()
            .step_by(stride)
            .filter(|&&(number, _)| number <= until)
            .for_each(|(_, step)| board.mark(scene, marker, step.cell()));
        key.extend(
            (!steps.is_empty())
                .then(|| (marker, if stride > 1 { format!("{word} (1 in {stride} shown)") } else { word.to_owned() })),
        );
    }
    let last = route.steps().len() - 1;
    let now = route.step(until).unwrap_or(route.last());
    if until < last {
        board.mark(scene, Marker::Traveler, now.cell());
    }
    let mut bottom = legend::draw(scene, board.bottom(), board.page_width, key.into_iter().chain(board.key()));

    let peaks: Vec<_> = (0..now.levels().count()).map(|resource| levels(route, resource).max().unwrap_or(0)).collect();
    let gutter = peaks.iter().max().map_or(1, |peak| peak.to_string().len());
    let mut lowest = None;
    for (resource, (name, level)) in now.levels().enumerate().filter(|&(resource, _)| peaks[resource] > 0) {
        let mut chart = Chart::new(bottom, board.page_width, CHART_HEIGHT, gutter);
        (chart.x, chart.y) = ((0.0, last as f64), (0.0, peaks[resource].into()));
        chart.draw_frame(scene, &format!("{}: {level}", label(name)), ["0".to_owned(), peaks[resource].to_string()]);
        scene.line(staircase(&chart, levels(route, resource).take(until.saturating_add(1))), 2.0, BLUE);
        (bottom, lowest) = (chart.bottom(), Some(chart));
    }
    let bottom = lowest.map_or(bottom, |chart| chart.draw_axis(scene, "step 0", &format!("step {last}")));
    let phase = now.phase().filter(|_| until < last).map(|phase| format!(", {}", label(phase))).unwrap_or_default();
    (format!("{heading}: cost {} in {}{phase}", rounded(now.cost()), counted(until.min(last), "step")), bottom)
}

fn levels(route: &Route, resource: usize) -> impl Iterator<Item = u32> {
    route.steps().filter_map(move |step| Some(step.levels().nth(resource)?.1))
}

/// Levels as a line, with at most the lowest, highest and last of each column of pixels.
fn staircase(chart: &Chart, levels: impl Iterator<Item = u32>) -> Vec<Point> {
    let placed: Vec<_> = levels.enumerate().map(|(step, level)| chart.place(step as f64, level.into())).collect();
    let mut points = Vec::<Point>::new();
    for column in placed.chunk_by(|a, b| a.0 as u32 == b.0 as u32) {
        let (x, last) = column[column.len() - 1];
        let (high, low) = column.iter().fold((last, last), |(high, low), &(_, y)| (high.min(y), low.max(y)));
        for y in [points.last().map_or(column[0].1, |before| before.1), high, low, last] {
            if matches!(points[..], [.., a, b] if [a.1, b.1].iter().all(|other| other.total_cmp(&y).is_eq())) {
                points.pop();
            }
            points.extend((points.last() != Some(&(x, y))).then_some((x, y)));
        }
    }
    points
}
