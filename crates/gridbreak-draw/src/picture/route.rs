//! The picture of a route.

use gridbreak::{Action, Cell, Route, Step};

use crate::picture::board::{Board, MOST_VIA_MARKERS, Style};
use crate::picture::legend::{self, Entry};
use crate::picture::levels;
use crate::picture::marker::Marker;
use crate::picture::moment::Moment;
use crate::picture::page::Page;
use crate::picture::track::{Track, travel_entries};
use crate::roles::{breaks_wall, steps_that_leave_pickups_for_good};
use crate::scene::color::BLUE;
use crate::scene::shapes::Scene;
use crate::words::{counted, label, rounded};

/// Of each kind. More would hide the route.
const MOST_MARKERS: usize = 400;

/// A kind of step that gets a marker.
struct Happening<'a> {
    marker: Marker,
    words: &'static str,
    /// Takes a step and its number.
    is_at: &'a dyn Fn(Step<'_>, usize) -> bool,
}

/// For when there is no route.
pub(super) fn draw_bare_map(board: &Board<'_>, heading: &str) -> Scene {
    let mut page = Page::new(board.layout.size);
    board.draw_with_tracks(&mut page.scene, &[], None);
    board.mark_endpoints(&mut page.scene);
    let mut entries = board.endpoint_entries();
    entries.extend(board.legend());
    legend::append(&mut page, &entries);
    page.finish(heading)
}

/// Shows the route as far as the step `until`. The layout is that of the whole route, so that frames line up.
pub(super) fn draw(board: &Board<'_>, heading: &str, route: &Route, until: usize) -> Scene {
    let last_step = route.steps().len() - 1;
    let until = until.min(last_step);
    let now = route.step(until).unwrap_or(route.last());
    let is_under_way = until < last_step;

    let mut page = Page::new(board.layout.size);
    let track = Track::new(board.layout.lattice, route, until, BLUE, board.line_width());
    let moment = (board.style == Style::Animation).then(|| Moment::after(now));
    board.draw_with_tracks(&mut page.scene, &[track], moment.as_ref());
    board.outline_body(&mut page.scene, now.cell());
    let mut entries = board.endpoint_entries();
    if board.style == Style::Animation && last_step > 0 {
        entries.push(Entry::new(Marker::Traveler, "traveler"));
    }
    entries.push(Entry::new(Marker::Line(BLUE), "route"));
    entries.extend(travel_entries(&[route], BLUE));
    let left_lying = steps_that_leave_pickups_for_good(route);
    let happenings = [
        Happening { marker: Marker::LeftLying, words: "left lying", is_at: &|_, number| left_lying.contains(&number) },
        Happening { marker: Marker::Wait, words: "wait", is_at: &|step, _| step.action() == Action::Wait },
        Happening { marker: Marker::Pickup, words: "picked up", is_at: &|step, _| step.picked_up() },
        Happening { marker: Marker::Broken, words: "broken wall", is_at: &|step, _| breaks_wall(board.world, step) },
    ];
    let mut marks = Vec::new();
    for happening in &happenings {
        if let Some(entry) = mark_steps(&mut marks, route, until, happening) {
            entries.push(entry);
        }
    }
    board.mark_endpoints_and(&mut page.scene, &marks);
    if is_under_way {
        board.mark(&mut page.scene, Marker::Traveler, now.cell());
    }
    entries.extend(board.legend());
    legend::append(&mut page, &entries);
    levels::append_charts(&mut page, route, until);

    let title = format!("{heading}: cost {} in {}", rounded(now.cost()), counted(until, "step"));
    match now.phase() {
        Some(phase) if is_under_way => page.finish(&format!("{title}, {}", label(phase))),
        _ => page.finish(&title),
    }
}

/// Marks where something happens up to the step `until`. Returns its entry for the legend, if it ever happens.
fn mark_steps(
    marks: &mut Vec<(Marker, Cell)>,
    route: &Route,
    until: usize,
    happening: &Happening<'_>,
) -> Option<Entry> {
    let Happening { marker, words, is_at } = *happening;
    let steps: Vec<_> = route.steps().enumerate().filter(|&(number, step)| is_at(step, number)).collect();
    if steps.is_empty() {
        return None;
    }
    let stride = steps.len().div_ceil(MOST_MARKERS);
    for (number, step) in steps.into_iter().step_by(stride) {
        if number <= until {
            marks.push((marker, step.cell()));
        }
    }
    Some(Entry::sampled(marker, words, stride))
}

/// The via cells that a route passes. A step's state is costly to build, so each cell is found by bisection.
pub(super) fn via_cells(route: &Route) -> Vec<Cell> {
    let count = route.last().state().vias_passed().min(MOST_VIA_MARKERS);
    if count == 0 {
        return Vec::new();
    }
    let steps: Vec<_> = route.steps().collect();
    let first_past = |via| steps.partition_point(|step| step.state().vias_passed() <= via);
    (0..count).map(|via| steps[first_past(via)].cell()).collect()
}
