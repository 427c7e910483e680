//! A JSON array of rows. A row is a string, or an array of numbers, strings or booleans.

use std::fmt;

use gridbreak::{Grid, Rules};
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::Value;

use crate::error::Error;
use crate::input::serde_errors::locate_json;
use crate::readers::tiler::{Tiler, wrong_row_length};

pub(crate) fn read(text: &str, rules: &Rules) -> Result<Grid, Error> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let grid = parser.deserialize_seq(Rows(rules)).and_then(|grid| parser.end().map(|()| grid));
    grid.map_err(|error| locate_json(&error, 1))
}

/// Takes one row at a time, so that the parser can say where a faulty one ends.
struct Rows<'a>(&'a Rules);

impl<'de> Visitor<'de> for Rows<'_> {
    type Value = Grid;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Grid, A::Error> {
        let (mut started, mut number) = (None, 0);
        while let Some(row) = rows.next_element::<Value>()? {
            let fault = |error: Error| de::Error::custom(format!("row {number}: {}", error.cause()));
            let cells = cells_of(row).map_err(fault)?;
            let (tiler, cols) = match &mut started {
                Some(started) => started,
                None => started.insert((Tiler::new(self.0, 1, cells.len()).map_err(fault)?, cells.len())),
            };
            if cells.len() != *cols {
                return Err(fault(Error::new(wrong_row_length(cells.len(), *cols))));
            }
            cells.iter().try_for_each(|cell| tiler.push_cell(cell)).and_then(|()| tiler.end_row()).map_err(fault)?;
            number += 1;
        }
        let (tiler, _) = started.ok_or_else(|| de::Error::custom("the map has no rows"))?;
        tiler.finish().map_err(de::Error::custom)
    }
}

fn cells_of(row: Value) -> Result<Vec<String>, Error> {
    let cell_text = |cell| match cell {
        Value::String(text) => Ok(text),
        Value::Number(_) | Value::Bool(_) => Ok(cell.to_string()),
        _ => Err(Error::new("a cell is a number, a string or a boolean")),
    };
    match row {
        Value::String(text) => Ok(text.chars().map(String::from).collect()),
        Value::Array(cells) => cells.into_iter().map(cell_text).collect(),
        _ => Err(Error::new("a row is a string or an array")),
    }
}
