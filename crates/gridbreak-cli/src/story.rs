//! A route, told to a person.

use gridbreak::{Action, Cell, Query, Route, Step, World};
use gridbreak_api::{LoadedMap, length_in_meters};
use gridbreak_draw::{Conditions, counted, events, label, rounded, terminal};
use gridbreak_formats::Frame;

use crate::output;

/// Longer lists are cut, and left to `--json`.
const MOST_LINES: usize = 30;

/// The map with a route on it, or a line that says why it is left out.
pub fn drawing(world: &World, query: &Query, conditions: &Conditions, route: Option<&Route>) -> String {
    let drawn = terminal::route(world, conditions, query.start(), query.goals(), route, output::width());
    drawn.unwrap_or_else(|| too_large(world)) + "\n"
}

pub fn too_large(world: &World) -> String {
    let grid = world.grid();
    format!("The map is {}x{}, too large to show here; --picture FILE.png draws it.\n", grid.rows(), grid.cols())
}

/// The cost, the events, and what is left at the end.
pub fn tell(map: &LoadedMap, route: &Route) -> String {
    let mut lines = vec![summary(route)];
    let events = events(map.world(), route);
    lines.extend(listed(events.map(|event| format!("step {} at {}: {}", event.step, event.cell, event.text))));
    if ever_holds_anything(route) {
        lines.push(left_at_the_end(route));
    }
    if let Some(frame) = map.frame() {
        lines.extend(on_the_ground(route, &frame));
    }
    lines.join("\n") + "\n"
}

fn summary(route: &Route) -> String {
    let end = route.last().cell();
    let start = route.cells().next().unwrap_or(end);
    let steps = counted(route.steps().len() - 1, "step");
    format!("Cost {}: {steps} from {start} to {end}.", rounded(route.cost()))
}

fn ever_holds_anything(route: &Route) -> bool {
    route.steps().any(|step| step.levels().any(|(_name, level)| level > 0))
}

fn left_at_the_end(route: &Route) -> String {
    let levels: Vec<_> = route.last().levels().map(|(name, level)| format!("{} {level}", label(name))).collect();
    format!("Left at the end: {}.", levels.join(", "))
}

/// The length and the corners of a route, in meters.
fn on_the_ground(route: &Route, frame: &Frame) -> Vec<String> {
    let mut lines = vec![format!("{:.2} m, through these points (x, y):", length_in_meters(route, frame))];
    // A millimeter, or on the equator a tenth of a meter.
    let decimals = if frame.georeference().meters_per_unit.is_some() { 3 } else { 6 };
    let points = corners(route).into_iter().map(|cell| frame.center_of(cell));
    lines.extend(listed(points.map(|(x, y)| format!("{x:.decimals$}, {y:.decimals$}"))));
    lines
}

/// An indented line for each of the first items, and one that counts the rest.
fn listed(mut items: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = items.by_ref().take(MOST_LINES).map(|item| format!("  {item}")).collect();
    let more = items.count();
    if more > 0 {
        lines.push(format!("  and {more} more; --json has every step"));
    }
    lines
}

/// The ends of a route and of its links, and the cells where it turns.
fn corners(route: &Route) -> Vec<Cell> {
    let steps: Vec<_> = route.steps().filter(|step| step.action() != Action::Wait).collect();
    let mut corners = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let is_end = index == 0 || index == steps.len() - 1;
        if is_end || !goes_straight_through(steps[index - 1].cell(), *step, steps[index + 1]) {
            corners.push(step.cell());
        }
    }
    corners
}

fn goes_straight_through(before: Cell, arrival: Step<'_>, departure: Step<'_>) -> bool {
    let is_end_of_link = arrival.action() == Action::Link || departure.action() == Action::Link;
    !is_end_of_link && is_midway(before, arrival.cell(), departure.cell())
}

fn is_midway(before: Cell, cell: Cell, after: Cell) -> bool {
    before.row + after.row == 2 * cell.row && before.col + after.col == 2 * cell.col
}
