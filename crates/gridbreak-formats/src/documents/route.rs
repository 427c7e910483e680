//! Saved routes.

use gridbreak::{Action, Cell};
use serde::Deserialize;

use crate::error::Error;
use crate::input::serde_errors::locate_json;
use crate::input::text::{decode, numbered_lines};

#[derive(Deserialize)]
struct Saved {
    route: Option<Vec<SavedStep>>,
    best: Option<Box<Saved>>,
    closest: Option<Box<Saved>>,
}

#[derive(Deserialize)]
struct SavedStep {
    row: usize,
    col: usize,
    action: Option<SavedAction>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedAction {
    Start,
    Move,
    Jump,
    Wait,
}

/// Reads the JSON that `gridbreak solve` prints, or lines of `ROW,COL`, for
/// [`World::check_actions`](gridbreak::World::check_actions).
///
/// # Errors
/// If the text is neither, or holds no route.
pub fn parse_route(bytes: &[u8]) -> Result<Vec<(Cell, Option<Action>)>, Error> {
    let text = decode(bytes)?;
    let steps = if text.trim_start().starts_with('{') { from_json(&text)? } else { from_lines(&text)? };
    if steps.is_empty() { Err(Error::at(1, 1, "the input holds no route")) } else { Ok(steps) }
}

fn from_json(text: &str) -> Result<Vec<(Cell, Option<Action>)>, Error> {
    let Saved { route, best, closest } = serde_json::from_str(text).map_err(|error| locate_json(&error, 1))?;
    let action = |saved| match saved {
        SavedAction::Start => Action::Start,
        SavedAction::Move => Action::Move,
        SavedAction::Jump => Action::Jump,
        SavedAction::Wait => Action::Wait,
    };
    let steps = route.or_else(|| best.or(closest)?.route).unwrap_or_default();
    Ok(steps.iter().map(|step| (Cell::new(step.row, step.col), step.action.map(action))).collect())
}

fn from_lines(text: &str) -> Result<Vec<(Cell, Option<Action>)>, Error> {
    let mut steps = Vec::new();
    for (number, line) in numbered_lines(text) {
        let words = line.split(|c: char| c.is_whitespace() || ",;()[]\"".contains(c)).filter(|word| !word.is_empty());
        match words.take(3).collect::<Vec<_>>()[..] {
            [] => {}
            [row, col] if steps.is_empty() && row.eq_ignore_ascii_case("row") && col.eq_ignore_ascii_case("col") => {}
            [row, col] if let (Ok(row), Ok(col)) = (row.parse(), col.parse()) => {
                steps.push((Cell::new(row, col), None));
            }
            _ => return Err(Error::at(number, 1, "expected a cell as ROW,COL, in whole numbers from 0")),
        }
    }
    Ok(steps)
}
