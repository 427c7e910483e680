//! Many queries for one map: JSON Lines, or a Moving AI `.scen` file.

use std::collections::BTreeMap;
use std::io::Read;

use gridbreak::{Cell, Grid};
use serde::Deserialize;

use crate::error::Error;
use crate::input::lines::{Line, Lines};
use crate::input::serde_errors::locate_json;

/// One line of a file of queries. What it leaves out comes from the caller or the map.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct QueryLine {
    /// The line's number, from 1.
    pub line: usize,
    /// The start.
    pub from: Option<Cell>,
    /// The goals.
    pub to: Vec<Cell>,
    /// Starting amounts.
    pub set: Vec<(String, u32)>,
    /// Cells to avoid.
    pub avoid: Vec<Cell>,
    /// The most that the route may cost.
    pub max_cost: Option<f64>,
    /// The length that a `.scen` file publishes.
    pub expected: Option<f64>,
}

/// Reads queries as they arrive. A faulty line yields an error, and the lines after it are still read.
pub struct Queries<'a> {
    lines: Lines<'a>,
    size: (usize, usize),
    is_scenario: Option<bool>,
    failed: bool,
}

impl<'a> Queries<'a> {
    /// Starts reading the queries for `grid`.
    ///
    /// # Errors
    /// If the source cannot be read.
    pub fn new(source: impl Read + 'a, grid: &Grid) -> Result<Self, Error> {
        Ok(Self { lines: Lines::new(source)?, size: (grid.rows(), grid.cols()), is_scenario: None, failed: false })
    }

    /// Whether the next line has already arrived, so that reading it will not wait.
    pub fn is_ready(&self) -> bool {
        self.lines.is_ready()
    }
}

impl Iterator for Queries<'_> {
    type Item = Result<QueryLine, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.failed {
            let line = match self.lines.next_filled() {
                Ok(line) => line?,
                Err(error) => {
                    self.failed = true;
                    return Some(Err(error));
                }
            };
            let text = line.text();
            match self.is_scenario {
                None if text.trim_start().starts_with("version") => self.is_scenario = Some(true),
                Some(true) => return Some(scenario(line.number, &text, self.size)),
                _ => {
                    self.is_scenario = Some(false);
                    return Some(json(line));
                }
            }
        }
        None
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object such as {\"from\": [0, 0], \"to\": [5, 3]}")]
struct JsonQuery {
    from: Option<[usize; 2]>,
    to: Option<Goals>,
    #[serde(default)]
    set: BTreeMap<String, u32>,
    #[serde(default)]
    avoid: Vec<[usize; 2]>,
    max_cost: Option<f64>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`to` is [row, col] or a list of those, in whole numbers from 0")]
enum Goals {
    One([usize; 2]),
    Many(Vec<[usize; 2]>),
}

fn json(line: Line<'_>) -> Result<QueryLine, Error> {
    let text = line.text();
    if !text.trim_start().starts_with('{') {
        return Err(Error::at(line.number, 1, "expected an object such as {\"from\": [0, 0], \"to\": [5, 3]}"));
    }
    let query: JsonQuery =
        serde_json::from_str(&text.replace('\u{a0}', " ")).map_err(|error| locate_json(&error, line.number))?;
    let cell = |[row, col]: [usize; 2]| Cell::new(row, col);
    let to = match query.to {
        None => Vec::new(),
        Some(Goals::One(goal)) => vec![cell(goal)],
        Some(Goals::Many(goals)) if goals.is_empty() => return Err(Error::at(line.number, 1, "`to` lists no goal")),
        Some(Goals::Many(goals)) => goals.into_iter().map(cell).collect(),
    };
    let (set, avoid) = (query.set.into_iter().collect(), query.avoid.into_iter().map(cell).collect());
    Ok(QueryLine {
        line: line.number,
        from: query.from.map(cell),
        to,
        set,
        avoid,
        max_cost: query.max_cost,
        expected: None,
    })
}

fn scenario(line: usize, text: &str, (rows, cols): (usize, usize)) -> Result<QueryLine, Error> {
    // Counted from the right, since the map's path may hold spaces.
    let mut words = text.split_whitespace().rev();
    let expected = words.next().and_then(|length| length.parse().ok());
    let numbers: Option<Vec<usize>> = words.by_ref().take(6).map(|word| word.parse().ok()).collect();
    match (numbers.as_deref(), expected, words.count()) {
        (Some(&[goal_y, goal_x, y, x, height, width]), Some(_), 2..) if (height, width) == (rows, cols) => {
            let (from, to) = (Some(Cell::from_xy(x, y)), vec![Cell::from_xy(goal_x, goal_y)]);
            Ok(QueryLine { line, from, to, expected, ..QueryLine::default() })
        }
        (Some(&[.., height, width]), Some(_), 2..) => Err(Error::at(
            line,
            1,
            format!("this scenario is for a map of {height} rows of {width}, not {rows} of {cols}"),
        )),
        _ => {
            Err(Error::at(line, 1, "expected bucket, map, width, height, start x, start y, goal x, goal y and length"))
        }
    }
}
