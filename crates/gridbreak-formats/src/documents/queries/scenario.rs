//! A query as one line of a Moving AI `.scen` file.

use gridbreak::Cell;

use super::query_line::QueryLine;
use crate::error::Error;

const FIELD_NAMES: &str = "bucket, map, width, height, start x, start y, goal x, goal y and length";
const FIELD_COUNT: usize = 9;

struct Scenario {
    rows: usize,
    cols: usize,
    start: Cell,
    goal: Cell,
    length: f64,
}

pub(super) fn is_header(text: &str) -> bool {
    text.trim_start().starts_with("version")
}

pub(super) fn parse(line: usize, text: &str, (rows, cols): (usize, usize)) -> Result<QueryLine, Error> {
    let Some(scenario) = parse_fields(text) else {
        return Err(Error::at(line, 1, format!("expected {FIELD_NAMES}")));
    };
    if scenario.rows != rows || scenario.cols != cols {
        let stated = format!("{} rows of {}", scenario.rows, scenario.cols);
        return Err(Error::at(line, 1, format!("this scenario is for a map of {stated}, not {rows} of {cols}")));
    }
    Ok(QueryLine {
        line,
        from: Some(scenario.start),
        to: vec![scenario.goal],
        expected: Some(scenario.length),
        ..QueryLine::default()
    })
}

fn parse_fields(text: &str) -> Option<Scenario> {
    // Counted from the right, since the map's path may hold spaces.
    let last_words: Vec<&str> = text.split_whitespace().rev().take(FIELD_COUNT).collect();
    let [length, goal_y, goal_x, start_y, start_x, height, width, _map, _bucket] = last_words[..] else {
        return None;
    };
    Some(Scenario {
        rows: height.parse().ok()?,
        cols: width.parse().ok()?,
        start: parse_cell(start_x, start_y)?,
        goal: parse_cell(goal_x, goal_y)?,
        length: length.parse().ok()?,
    })
}

fn parse_cell(x: &str, y: &str) -> Option<Cell> {
    Some(Cell::from_xy(x.parse().ok()?, y.parse().ok()?))
}
