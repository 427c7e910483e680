//! A route on its map.

use std::collections::HashSet;

use gridbreak::{Action, Cell, Route, Step, World};

use crate::conditions::Conditions;
use crate::lattice::Lattice;
use crate::roles::{breaks_wall, steps_that_leave_pickups_for_good};
use crate::survey::cells;
use crate::terminal::glyph::{BROKEN, GOAL, Glyph, LEFT_LYING, LINK_TAKEN, ROUTE_STYLE, START, WAITED, WALKED, arrow};
use crate::terminal::map::{Map, is_landmark, key_lines};
use crate::terminal::sheet::Sheet;
use crate::terminal::via;

/// What a step drew, which a later mark may cover.
struct Mark {
    cell: Cell,
    glyph: Glyph,
    /// For the key.
    entry: &'static str,
}

/// The map with its endpoints, a route if there is one, and a key; `None` if it does not fit in `width`.
pub fn route(
    world: &World,
    conditions: &Conditions,
    start: Cell,
    goals: &[Cell],
    route: Option<&Route>,
    width: usize,
) -> Option<String> {
    let mut map = Map::new(world, conditions, width)?;
    let mut sheet = Sheet::new(&map.survey, 1, width)?;
    map.mark_bodies(&[start, route.map_or(start, |route| route.last().cell())]);
    let walked = route.map(|route| walk(&mut map, route)).unwrap_or_default();
    let are_numbered = via::mark_by_number(&mut map, &conditions.via);
    for &goal in goals {
        map.set(goal, GOAL)?;
    }
    map.set(start, START)?;

    if are_numbered {
        via::list_by_number(&mut map, &conditions.via);
    }
    map.drop_hidden_notes();
    let mut key = vec!["S start"];
    if goals.iter().any(|&goal| goal != start) {
        key.push("E goal");
    }
    let shown: HashSet<_> =
        walked.iter().filter(|mark| map.get(mark.cell) == mark.glyph).map(|mark| mark.entry).collect();
    for mark in &walked {
        if shown.contains(mark.entry) && !key.contains(&mark.entry) {
            key.push(mark.entry);
        }
    }

    for cell in cells(world) {
        let Glyph { symbol, style } = map.get(cell);
        sheet.write(cell, &symbol.to_string(), style);
    }
    Some(sheet.finish() + &key.join("   ") + "\n" + &key_lines(&map.notes, width))
}

/// Draws the route.
fn walk(map: &mut Map<'_>, route: &Route) -> Vec<Mark> {
    let world = map.survey.world;
    let lattice = Lattice::of(world);
    let has_arrows =
        map.is_special() || route.last().state().vias_passed() > 0 || route.steps().any(|step| step.facing().is_some());
    let left_lying = steps_that_leave_pickups_for_good(route);
    let mut marks = Vec::new();
    for (number, step) in route.steps().enumerate() {
        let cell = step.cell();
        let next = route.step(number + 1);
        let old = map.get(cell);
        // A break, a pickup left lying, a wait or a link stays in view when the route comes by again.
        let (glyph, entry) = if old == BROKEN || breaks_wall(world, step) {
            (BROKEN, "@ broken wall")
        } else if old == LEFT_LYING || left_lying.contains(&number) {
            (LEFT_LYING, "? left lying")
        } else if is_landmark(map.survey.at(cell)) {
            (Glyph { symbol: old.symbol, style: ROUTE_STYLE.invert() }, if has_arrows { "→ route" } else { "* route" })
        } else if old == LINK_TAKEN || step.action() == Action::Link || next.is_some_and(is_link) {
            (LINK_TAKEN, "% link taken")
        } else if old == WAITED || step.action() == Action::Wait {
            (WAITED, "w wait")
        } else if !has_arrows {
            (WALKED, "* route")
        } else if next.is_some_and(|next| next.action() == Action::Jump) {
            (WALKED, "* jump")
        } else {
            // The last cell, or one before a wait, points the way that the traveler came.
            let onward = next.and_then(|next| lattice.direction(cell, next.cell()));
            let before = route.step(number.saturating_sub(1)).unwrap_or(step);
            let direction = onward.or_else(|| lattice.direction(before.cell(), cell));
            (Glyph { symbol: direction.map_or(WALKED.symbol, arrow), style: ROUTE_STYLE }, "→ route")
        };
        map.set(cell, glyph);
        marks.push(Mark { cell, glyph, entry });
    }
    marks
}

fn is_link(step: Step<'_>) -> bool {
    step.action() == Action::Link
}
