//! The ways to cut rows of text into cells. A `hint` is added to the error for a row of the wrong length.

use gridbreak::Grid;

use super::row::Row;
use crate::error::Error;
use crate::readers::legend::Legend;
use crate::readers::tiler::{Tiler, wrong_row_length};

pub(super) const NO_HINT: &str = "";

/// The usual length is that of one of this many first rows. Three are enough to outvote one odd row.
const CANDIDATE_ROWS: usize = 3;
/// Splitting a row is slow, so only this many rows vote on the number of their cells.
const VOTING_SPLIT_ROWS: usize = 9;

/// Each character is a cell.
pub(super) fn characters(rows: &[Row<'_>], legend: Legend<'_>, hint: &str) -> Result<Grid, Error> {
    let widths: Vec<usize> = rows.iter().map(|row| row.width()).collect();
    let cols = usual_length(&widths);
    let mut tiler = start_grid(legend, rows.len(), cols)?;
    for (row, width) in rows.iter().zip(widths) {
        if width != cols {
            let column = row.column + width.min(cols);
            return Err(Error::at(row.line, column, wrong_row_length(width, cols) + hint));
        }
        tiler.push_row_of_chars(row.line, row.column, row.text)?;
    }
    tiler.finish()
}

/// Each character is a cell, and short rows are filled with spaces.
pub(super) fn padded_characters(rows: &[Row<'_>], legend: Legend<'_>) -> Result<Grid, Error> {
    let cols = rows.iter().map(|row| row.width()).max().unwrap_or(0);
    let mut tiler = start_grid(legend, rows.len(), cols)?;
    for row in rows {
        let padding = " ".repeat(cols - row.width());
        let padded = row.text.to_owned() + &padding;
        tiler.push_row_of_chars(row.line, row.column, &padded)?;
    }
    tiler.finish()
}

/// Each character that is not white space is a cell.
pub(super) fn symbols(rows: &[Row<'_>], legend: Legend<'_>) -> Result<Grid, Error> {
    split_by(Row::symbols, rows, legend, NO_HINT)
}

/// Each word is a cell.
pub(super) fn words(rows: &[Row<'_>], legend: Legend<'_>, hint: &str) -> Result<Grid, Error> {
    split_by(Row::words, rows, legend, hint)
}

fn split_by<'a, Cells: Iterator<Item = &'a str>>(
    split: fn(Row<'a>) -> Cells,
    rows: &[Row<'a>],
    legend: Legend<'_>,
    hint: &str,
) -> Result<Grid, Error> {
    let counts: Vec<usize> = rows.iter().take(VOTING_SPLIT_ROWS).map(|&row| split(row).count()).collect();
    let cols = usual_length(&counts);
    let mut tiler = start_grid(legend, rows.len(), cols)?;
    for &row in rows {
        let mut count = 0;
        for cell in split(row) {
            tiler.push_cell(cell).map_err(|error| error.placed(row.line, row.column_of(cell)))?;
            count += 1;
        }
        if count != cols {
            let column = match split(row).nth(cols) {
                Some(first_extra) => row.column_of(first_extra),
                None => row.column + row.width(),
            };
            return Err(Error::at(row.line, column, wrong_row_length(count, cols) + hint));
        }
        tiler.end_row()?;
    }
    tiler.finish()
}

fn start_grid(legend: Legend<'_>, rows: usize, cols: usize) -> Result<Tiler<'_>, Error> {
    Tiler::new(legend, rows, cols).map_err(|error| error.placed(1, 1))
}

/// The length that most rows have, so that the odd row is the one reported. In a tie, the earlier row wins.
fn usual_length(lengths: &[usize]) -> usize {
    let mut usual = 0;
    let mut most_votes = 0;
    for &candidate in lengths.iter().take(CANDIDATE_ROWS) {
        let votes = lengths.iter().filter(|&&length| length == candidate).count();
        if votes > most_votes {
            usual = candidate;
            most_votes = votes;
        }
    }
    usual
}
