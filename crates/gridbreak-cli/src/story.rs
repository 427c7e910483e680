//! A route, told to a person.

use gridbreak::{Cell, Query, Route};
use gridbreak_draw::{counted, events, label, rounded, terminal};
use gridbreak_formats::{Frame, Map};

use crate::output;

/// Longer lists are cut, and left to `--json`.
const MOST_LINES: usize = 30;

/// The map with a route on it, or a line that says why it is left out.
pub fn drawing(map: &Map, query: &Query, route: Option<&Route>) -> String {
    let drawn = terminal::route(&map.world, query.start(), query.goals(), route, output::width());
    drawn.unwrap_or_else(|| too_large(map)) + "\n"
}

pub fn too_large(map: &Map) -> String {
    let grid = map.world.grid();
    format!("The map is {}x{}, too large to show here; --picture FILE.png draws it.\n", grid.rows(), grid.cols())
}

/// The cost, the events, and what is left at the end.
pub fn tell(map: &Map, route: &Route) -> String {
    let (start, end) = (route.step(0).unwrap_or(route.last()).cell(), route.last().cell());
    let steps = counted(route.steps().len() - 1, "step");
    let mut lines = vec![format!("Cost {}: {steps} from {start} to {end}.", rounded(route.cost()))];
    lines.extend(listed(
        events(&map.world, route).map(|event| format!("step {} at {}: {}", event.step, event.cell, event.text)),
    ));
    let levels: Vec<_> = route.last().levels().map(|(name, level)| format!("{} {level}", label(name))).collect();
    if route.steps().any(|step| step.levels().any(|(_, level)| level > 0)) {
        lines.push(format!("Left at the end: {}.", levels.join(", ")));
    }
    if let Some(frame) = &map.frame {
        lines.push(format!("{:.2} m, through these points (x, y):", meters(frame, route)));
        let points = corners(route).into_iter().map(|cell| frame.center_of(cell));
        lines.extend(listed(points.map(|(x, y)| format!("{x:.3}, {y:.3}"))));
    }
    lines.join("\n") + "\n"
}

fn listed(mut items: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<_> = items.by_ref().take(MOST_LINES).map(|item| format!("  {item}")).collect();
    lines.extend(
        Some(items.count()).filter(|&more| more > 0).map(|more| format!("  and {more} more; --json has every step")),
    );
    lines
}

/// The ends of a route and the cells where it turns.
fn corners(route: &Route) -> Vec<Cell> {
    let mut cells: Vec<_> = route.cells().collect();
    cells.dedup();
    let goes_straight = |at: usize| match (at.checked_sub(1).map(|before| cells[before]), cells[at], cells.get(at + 1))
    {
        (Some(a), b, Some(c)) => (a.row + c.row, a.col + c.col) == (2 * b.row, 2 * b.col),
        _ => false,
    };
    (0..cells.len()).filter(|&at| !goes_straight(at)).map(|at| cells[at]).collect()
}

/// The length of a route on the ground, to the micrometer.
pub fn meters(frame: &Frame, route: &Route) -> f64 {
    let length = |(a, b): (Cell, Cell)| (a.row.abs_diff(b.row) as f64).hypot(a.col.abs_diff(b.col) as f64);
    let cells = route.cells().zip(route.cells().skip(1)).map(length).fold(0.0, |sum, length| sum + length);
    (cells * frame.resolution() * 1e6).round() / 1e6
}
