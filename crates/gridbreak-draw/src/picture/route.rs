//! The picture of a route.

use std::collections::HashSet;

use gridbreak::{Action, Cell, Route, Step};

use crate::picture::board::{Board, MOST_VIA_MARKERS, Style};
use crate::picture::legend::Entry;
use crate::picture::levels;
use crate::picture::marker::{Marker, Tag};
use crate::picture::moment::Moment;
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
    let mut page = board.page();
    board.draw_with_tracks(&mut page.scene, &[], None);
    board.mark_endpoints(&mut page.scene);
    board.append_legend(&mut page, board.endpoint_entries());
    page.finish(heading)
}

/// Shows the route as far as the step `until`. The layout is that of the whole route, so that frames line up.
pub(super) fn draw(board: &Board<'_>, heading: &str, route: &Route, until: usize) -> Scene {
    let last_step = route.steps().len() - 1;
    let until = until.min(last_step);
    let now = route.step(until).unwrap_or(route.last());
    let is_under_way = until < last_step;

    let mut page = board.page();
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
    // A key or a door has a badge, whose letter another marker would cover.
    let is_bare = |step: Step<'_>| !board.has_badge(step.cell());
    let is_pickup = |step: Step<'_>, _| step.picked_up() && is_bare(step);
    let is_break = |step: Step<'_>, _| breaks_wall(board.world, step) && is_bare(step);
    let happenings = [
        Happening { marker: Marker::LeftLying, words: "left lying", is_at: &|_, number| left_lying.contains(&number) },
        Happening { marker: Marker::Wait, words: "wait", is_at: &|step, _| step.action() == Action::Wait },
        Happening { marker: Marker::Pickup, words: "picked up", is_at: &is_pickup },
        Happening { marker: Marker::Broken, words: "broken wall", is_at: &is_break },
    ];
    let mut marks = Vec::new();
    for happening in &happenings {
        if let Some(entry) = mark_steps(&mut marks, route, until, happening) {
            entries.push(entry);
        }
    }
    board.mark_pins(&mut page.scene, &marks);
    let taken = pickup_cells(route, until);
    board.mark_keys(&mut page.scene, moment.as_ref(), |cell| !taken.contains(&cell));
    // Every frame must have the same legend, and an animation begins with its keys still lying.
    if board.keys.has_any_key(board.world, |cell| moment.is_some() || !taken.contains(&cell)) {
        entries.push(Entry::new(Marker::Key { tag: Tag::BLANK, is_left: true }, "key not picked up"));
    }
    if is_under_way {
        board.mark(&mut page.scene, Marker::Traveler, now.cell());
    }
    board.append_legend(&mut page, entries);
    levels::append_charts(&mut page, board, route, until);

    let title = format!("{heading}: cost {} in {}", rounded(now.cost()), counted(until, "step"));
    match now.phase() {
        Some(phase) if is_under_way => page.finish(&format!("{title}, {}", label(phase))),
        _ => page.finish(&title),
    }
}

fn pickup_cells(route: &Route, until: usize) -> HashSet<Cell> {
    route.steps().take(until + 1).filter(|step| step.picked_up()).map(Step::cell).collect()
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
