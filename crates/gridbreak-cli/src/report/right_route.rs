//! The paragraph that draws a right route on a counterexample.

use gridbreak::{Route, World};
use gridbreak_draw::{Conditions, events, terminal};
use gridbreak_judge::{Language, Problem};

use crate::output;

/// More would push the drawing off the screen.
const MOST_EVENTS: usize = 20;

/// `None` if there is no route, or the map is too large for the terminal.
pub fn paragraph(language: Language, problem: &Problem, input: &str) -> Option<String> {
    let (map, max_cost) = problem.read_map(input.as_bytes()).ok()?;
    let mut query = map.query().ok().filter(|_| problem.asks_for_route())?;
    if let Some(max_cost) = max_cost {
        query = query.max_cost(max_cost);
    }
    let route = map.world.solve(&query).ok()?.found()?;
    // Where the whole border is the goal, drawing it all would hide the map.
    let goal = [route.last().cell()];
    let drawing = terminal::route(&map.world, Conditions::NONE, query.start(), &goal, Some(&route), output::width())?;
    match language {
        Language::En => Some(in_english(drawing.trim_end(), &map.world, &route)),
        Language::Ko => in_korean(drawing.trim_end()),
    }
}

fn in_english(drawing: &str, world: &World, route: &Route) -> String {
    let mut lines = vec!["A right route:".to_owned(), drawing.to_owned()];
    for event in events(world, route).take(MOST_EVENTS) {
        lines.push(format!("  step {} at {}: {}", event.step, event.cell, event.text));
    }
    lines.join("\n")
}

/// A drawing's key and a route's events come only in English, so the key is replaced and the events are left out.
fn in_korean(drawing: &str) -> Option<String> {
    let (rows, _key) = drawing.rsplit_once('\n')?;
    Some(format!("올바른 경로:\n{rows}\nS 출발   E 도착   * 경로   @ 부순 벽   w 대기"))
}
