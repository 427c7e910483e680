//! One line of steps for all the keys of a route: above it each is picked up, and below it each is used.

use std::collections::HashSet;

use gridbreak::{Route, Step, World};

use crate::picture::badges::LEGIBLE_RADIUS;
use crate::picture::chart::{Axis, Chart};
use crate::picture::keys::{Key, Keys};
use crate::picture::marker::Marker;
use crate::picture::page::Page;
use crate::roles::kind_at;
use crate::scene::color::{BLUE, GRAY};
use crate::scene::geometry::Point;

/// On each side of the line. With more, only the first of each marker is shown.
const MOST_ROWS: usize = 4;
// In pixels.
const PITCH: f32 = 2.0 * LEGIBLE_RADIUS + 3.0;
const STALK: f32 = 14.0;
const PADDING: f32 = 6.0;
const LINE_WIDTH: f32 = 2.0;
const DOT_RADIUS: f32 = 2.0;

#[derive(Clone, Copy)]
struct Event {
    step: usize,
    marker: Marker,
}

/// Draws as far as the step `until`, leaving room for `label_chars` characters as the charts do.
/// Returns the frame, if any key is picked up or used.
pub(super) fn append(
    page: &mut Page,
    world: &World,
    keys: &Keys,
    route: &Route,
    until: usize,
    label_chars: usize,
) -> Option<Chart> {
    let (mut pickups, mut uses) = events(world, keys, route);
    if pickups.is_empty() && uses.is_empty() {
        return None;
    }
    let per_row = (Chart::width_on(page, label_chars) / PITCH) as usize - 1;
    let mut title =
        if uses.is_empty() { "keys: picked up" } else { "keys: picked up (above), used (below)" }.to_owned();
    if pickups.len().max(uses.len()) > MOST_ROWS * per_row {
        keep_firsts(&mut pickups, MOST_ROWS * per_row);
        keep_firsts(&mut uses, MOST_ROWS * per_row);
        title.push_str(", the first times only");
    }

    let height_of = |events: &[Event]| match events.len().div_ceil(per_row) {
        0 => PADDING,
        rows => PADDING + STALK + rows as f32 * PITCH,
    };
    let last_step = route.steps().len() - 1;
    let steps = Axis { low: 0.0, high: last_step as f64 };
    let height = height_of(&pickups) + height_of(&uses);
    let chart = Chart::append(page, height, label_chars, steps, Axis { low: 0.0, high: 0.0 });
    chart.draw_background(page, &title);

    let line_y = page.bottom - height_of(&uses);
    let on_line = |step: usize| Point::new(chart.place(step as f64, 0.0).x, line_y);
    page.scene.line(vec![on_line(0), on_line(last_step)], 1.0, GRAY);
    page.scene.line(vec![on_line(0), on_line(until)], LINE_WIDTH, BLUE);
    let ends = [on_line(0).x + PADDING / 2.0, on_line(last_step).x - PADDING / 2.0];
    let mut badges = Vec::new();
    for (events, downward) in [(&pickups, -1.0), (&uses, 1.0)] {
        let rows = events.len().div_ceil(per_row);
        for row in 0..rows {
            let in_row: Vec<_> = events.iter().skip(row).step_by(rows).collect();
            let lefts = spread(in_row.iter().map(|event| on_line(event.step).x).collect(), ends);
            let y = line_y + downward * (STALK + (row as f32 + 0.5) * PITCH);
            for (event, x) in in_row.into_iter().zip(lefts).filter(|(event, _)| event.step <= until) {
                let foot = on_line(event.step);
                page.scene.line(vec![foot, Point::new(x, y - downward * LEGIBLE_RADIUS)], 1.0, GRAY);
                page.scene.disc(foot, DOT_RADIUS, BLUE);
                badges.push((event.marker, Point::new(x, y)));
            }
        }
    }
    for (marker, center) in badges {
        marker.draw(&mut page.scene, center, LEGIBLE_RADIUS);
    }
    Some(chart)
}

/// The pickups and the uses, in order. A door counts the first time that it is entered, and whenever it takes a key.
fn events(world: &World, keys: &Keys, route: &Route) -> (Vec<Event>, Vec<Event>) {
    let mut pickups = Vec::new();
    let mut uses = Vec::new();
    let door_kinds: HashSet<usize> = keys.all.iter().flat_map(|key| key.doors.iter().copied()).collect();
    let mut entered = HashSet::new();
    let mut before = None;
    for (number, step) in route.steps().enumerate() {
        let kind = kind_at(world, step.cell());
        let level_before = |key: &Key| before.and_then(|before: Step<'_>| before.level(&key.resource));
        if step.picked_up() {
            let tile = world.grid().tile(step.cell()).and_then(|name| world.rules().get_tile(name)).unwrap_or_default();
            for key in keys.all.iter().filter(|key| tile.gives().any(|given| given == key.resource)) {
                if step.level(&key.resource) > level_before(key) {
                    let own = keys.marker_of(kind).filter(|marker| key.markers.contains(marker));
                    pickups.push(Event { step: number, marker: own.unwrap_or(key.markers[0]) });
                }
            }
        }
        if number > 0 && door_kinds.contains(&kind) {
            // Ground that needs a key has no badge, and counts once for all its cells.
            let door = (kind, keys.has_badge(kind).then_some(step.cell()));
            if entered.insert(door) || step.paid() {
                let key = keys.all.iter().find(|key| key.doors.contains(&kind));
                let marker = keys.marker_of(kind).or_else(|| key?.markers.last().copied());
                uses.extend(marker.map(|marker| Event { step: number, marker }));
            }
        }
        before = Some(step);
    }
    (pickups, uses)
}

fn keep_firsts(events: &mut Vec<Event>, most: usize) {
    let mut seen = Vec::new();
    events.retain(|event| {
        let is_first = seen.len() < most && !seen.contains(&event.marker);
        if is_first {
            seen.push(event.marker);
        }
        is_first
    });
}

/// Moves rising positions apart, so that badges on them do not overlap, and keeps them between the ends.
fn spread(mut positions: Vec<f32>, [left_end, right_end]: [f32; 2]) -> Vec<f32> {
    let mut least = left_end;
    for position in &mut positions {
        *position = position.max(least);
        least = *position + PITCH;
    }
    let mut most = right_end;
    for position in positions.iter_mut().rev() {
        *position = position.min(most);
        most = *position - PITCH;
    }
    positions
}
