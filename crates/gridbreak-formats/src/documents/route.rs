//! Saved routes.

use gridbreak::{Action, Cell, Claim};
use serde::Deserialize;

use crate::error::Error;
use crate::input::serde_errors::locate_json;
use crate::input::text::{decode, numbered_lines};

/// What may stand around the numbers of a cell, besides white space.
const PUNCTUATION: [char; 7] = [',', ';', '(', ')', '[', ']', '"'];

/// What `gridbreak solve` prints. A reply with no route of its own may hold the best or the closest one.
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
    picked_up: Option<bool>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedAction {
    Start,
    Move,
    Jump,
    Link,
    Wait,
}

/// Reads the JSON that `gridbreak solve` prints, or lines of `ROW,COL`, for
/// [`World::check_actions`](gridbreak::World::check_actions).
///
/// # Errors
/// If the text is neither, or holds no route.
pub fn parse_route(bytes: &[u8]) -> Result<Vec<(Cell, Option<Action>)>, Error> {
    let claims = parse_claims(bytes)?;
    Ok(claims.into_iter().map(|claim| (claim.cell, claim.action)).collect())
}

/// [`parse_route`], keeping what each step says about an optional pickup.
///
/// # Errors
/// As [`parse_route`].
pub fn parse_claims(bytes: &[u8]) -> Result<Vec<Claim>, Error> {
    let text = decode(bytes)?;
    let is_json = text.trim_start().starts_with('{');
    let steps = if is_json { from_json(&text)? } else { from_lines(&text)? };
    if steps.is_empty() {
        return Err(Error::at(1, 1, "the input holds no route"));
    }
    Ok(steps)
}

fn from_json(text: &str) -> Result<Vec<Claim>, Error> {
    let saved: Saved = serde_json::from_str(text).map_err(|error| locate_json(&error, 1))?;
    let mut steps = Vec::new();
    for step in saved.into_route().unwrap_or_default() {
        let mut claim = Claim::new(Cell::new(step.row, step.col));
        claim.action = step.action.map(SavedAction::to_action);
        claim.picked_up = step.picked_up;
        steps.push(claim);
    }
    Ok(steps)
}

impl Saved {
    fn into_route(self) -> Option<Vec<SavedStep>> {
        if self.route.is_some() {
            return self.route;
        }
        let second_choice = self.best.or(self.closest)?;
        second_choice.route
    }
}

impl SavedAction {
    fn to_action(self) -> Action {
        match self {
            Self::Start => Action::Start,
            Self::Move => Action::Move,
            Self::Jump => Action::Jump,
            Self::Link => Action::Link,
            Self::Wait => Action::Wait,
        }
    }
}

fn from_lines(text: &str) -> Result<Vec<Claim>, Error> {
    let mut steps = Vec::new();
    for (number, line) in numbered_lines(text) {
        // `numpy.savetxt` writes its header as a comment.
        let line = line.split('#').next().unwrap_or(line);
        // A third word is enough to refuse the line.
        let words: Vec<&str> = words_of(line).take(3).collect();
        let is_heading = steps.is_empty() && names_the_columns(&words);
        if words.is_empty() || is_heading {
            continue;
        }
        let Some(cell) = parse_cell(&words) else {
            return Err(Error::at(number, 1, "expected a cell as ROW,COL, in whole numbers from 0"));
        };
        steps.push(Claim::new(cell));
    }
    Ok(steps)
}

fn words_of(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |symbol: char| symbol.is_whitespace() || PUNCTUATION.contains(&symbol);
    line.split(is_separator).filter(|word| !word.is_empty())
}

fn names_the_columns(words: &[&str]) -> bool {
    matches!(words, [first, second] if first.eq_ignore_ascii_case("row") && second.eq_ignore_ascii_case("col"))
}

fn parse_cell(words: &[&str]) -> Option<Cell> {
    let [row, col] = words else {
        return None;
    };
    Some(Cell::new(parse_index(row)?, parse_index(col)?))
}

/// `numpy.savetxt` writes even whole numbers as floats.
fn parse_index(word: &str) -> Option<usize> {
    let as_float = || {
        let number: f64 = word.parse().ok()?;
        (number >= 0.0 && number.fract() == 0.0).then_some(number as usize)
    };
    word.parse().ok().or_else(as_float)
}
