//! A query as one line of JSON.

use std::collections::BTreeMap;

use gridbreak::{Cell, Closure, Direction};
use serde::Deserialize;

use super::query_line::QueryLine;
use crate::error::Error;
use crate::input::serde_errors::locate_json;
use crate::input::text::NO_BREAK_SPACE;

type RowAndCol = [usize; 2];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"from\": [0, 0], \"to\": [5, 3]}")]
struct JsonQuery {
    from: Option<RowAndCol>,
    to: Option<Goals>,
    via: Option<Vias>,
    facing: Option<Direction>,
    #[serde(default)]
    closures: Vec<Closure>,
    #[serde(default)]
    set: BTreeMap<String, u32>,
    #[serde(default)]
    avoid: Vec<RowAndCol>,
    max_cost: Option<f64>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`to` is [row, col] or a list of those, in whole numbers from 0")]
enum Goals {
    One(RowAndCol),
    Many(Vec<RowAndCol>),
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`via` is [row, col] or a list of those, in whole numbers from 0")]
enum Vias {
    One(RowAndCol),
    Many(Vec<RowAndCol>),
}

pub(super) fn parse(line: usize, text: &str) -> Result<QueryLine, Error> {
    // Serde would also take an array, as the fields in their order.
    if !text.trim_start().starts_with('{') {
        return Err(Error::at(line, 1, "expected an object such as {\"from\": [0, 0], \"to\": [5, 3]}"));
    }
    let text = text.replace(NO_BREAK_SPACE, " ");
    let query: JsonQuery = serde_json::from_str(&text).map_err(|error| locate_json(&error, line))?;
    let goals = match query.to {
        None => Vec::new(),
        Some(Goals::One(goal)) => vec![goal],
        Some(Goals::Many(goals)) if goals.is_empty() => return Err(Error::at(line, 1, "`to` lists no goal")),
        Some(Goals::Many(goals)) => goals,
    };
    let via = match query.via {
        None => None,
        Some(Vias::One(cell)) => Some(vec![to_cell(cell)]),
        Some(Vias::Many(cells)) => Some(cells.into_iter().map(to_cell).collect()),
    };
    Ok(QueryLine {
        line,
        from: query.from.map(to_cell),
        to: goals.into_iter().map(to_cell).collect(),
        via,
        facing: query.facing,
        closures: query.closures,
        set: query.set.into_iter().collect(),
        avoid: query.avoid.into_iter().map(to_cell).collect(),
        max_cost: query.max_cost,
        expected: None,
    })
}

fn to_cell([row, col]: RowAndCol) -> Cell {
    Cell::new(row, col)
}
