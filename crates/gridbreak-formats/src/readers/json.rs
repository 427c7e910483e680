//! A JSON array of rows. A row is a string, or an array of numbers, strings or booleans.

use std::fmt;

use gridbreak::Grid;
use serde::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::Value;

use crate::error::Error;
use crate::input::limits::check_memory;
use crate::input::serde_errors::locate_json;
use crate::input::symbols::symbols;
use crate::readers::legend::Legend;
use crate::readers::tiler::{Tiler, wrong_row_length};

pub(crate) fn read(text: &str, legend: Legend<'_>) -> Result<Grid, Error> {
    // Checked here, since the parser would keep nothing of an error but its words.
    check_memory(text.len() * if legend.numbers.are_values() { 3 * size_of::<f64>() } else { 3 })?;
    parse(text, legend).map_err(|error| locate_json(&error, 1))
}

fn parse(text: &str, legend: Legend<'_>) -> Result<Grid, serde_json::Error> {
    let mut parser = serde_json::Deserializer::from_str(text);
    let grid = parser.deserialize_seq(RowsVisitor { legend })?;
    parser.end()?;
    Ok(grid)
}

/// Takes one row at a time, so that the parser can say where a faulty one ends.
struct RowsVisitor<'a> {
    legend: Legend<'a>,
}

impl<'de> Visitor<'de> for RowsVisitor<'_> {
    type Value = Grid;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut rows: A) -> Result<Grid, A::Error> {
        let Some(first_row) = rows.next_element()? else {
            return Err(de::Error::custom("the map has no rows"));
        };
        let first_cells = cells_of(first_row).map_err(in_row(0))?;
        let cols = first_cells.len();
        let mut tiler = Tiler::new(self.legend, 1, cols).map_err(in_row(0))?;
        push_row(&mut tiler, &first_cells, cols).map_err(in_row(0))?;

        let mut index = 1;
        while let Some(row) = rows.next_element()? {
            let cells = cells_of(row).map_err(in_row(index))?;
            push_row(&mut tiler, &cells, cols).map_err(in_row(index))?;
            index += 1;
        }
        tiler.finish().map_err(de::Error::custom)
    }
}

/// Hands our error to the parser, which adds the position.
fn in_row<E: de::Error>(index: usize) -> impl Fn(Error) -> E {
    move |error| E::custom(format!("row {index}: {}", error.cause()))
}

fn push_row(tiler: &mut Tiler<'_>, cells: &[String], cols: usize) -> Result<(), Error> {
    if cells.len() != cols {
        return Err(Error::new(wrong_row_length(cells.len(), cols)));
    }
    for cell in cells {
        tiler.push_cell(cell)?;
    }
    tiler.end_row()
}

fn cells_of(row: Value) -> Result<Vec<String>, Error> {
    match row {
        Value::String(text) => Ok(symbols(&text).map(String::from).collect()),
        Value::Array(cells) => cells.into_iter().map(cell_text).collect(),
        _ => Err(Error::new("a row is a string or an array")),
    }
}

fn cell_text(cell: Value) -> Result<String, Error> {
    match cell {
        Value::String(text) => Ok(text),
        Value::Number(_) | Value::Bool(_) | Value::Null => Ok(cell.to_string()),
        _ => Err(Error::new("a cell is a number, a string or a boolean")),
    }
}
