//! Finds the map within a sheet, which may have labels, and empty rows and columns, around it.

use std::ops::Range;

use super::labels::Labels;
use super::sheet::{Sheet, is_blank};
use crate::readers::legend::{FLOOR, Legend, tile_name};
use crate::readers::numbers::number;

/// The records and the fields that hold the map.
pub(super) struct Extent {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// An empty cell means something: no data among values, and floor in a table that never writes that out.
    pub empty_is_cell: bool,
    /// The last row or column has only such cells, and so may not have been meant as one.
    pub ends_in_blanks: bool,
}

impl Extent {
    pub(super) fn of(sheet: &Sheet<'_>, labels: Labels, legend: Legend<'_>) -> Self {
        let mut first_row = usize::MAX;
        let mut first_col = usize::MAX;
        let mut end_row = 0;
        let mut end_col = 0;
        let mut writes_floor = false;
        let mut fewest_fields = usize::MAX;
        let mut end_of_full_records = 0;
        for (row, record) in sheet.records().enumerate().skip(labels.rows) {
            for (col, cell) in record.iter().enumerate().skip(labels.cols) {
                let cell = cell.trim();
                if cell.is_empty() {
                    continue;
                }
                first_row = first_row.min(row);
                first_col = first_col.min(col);
                end_row = row + 1;
                end_col = end_col.max(col + 1);
                writes_floor = writes_floor || is_floor(cell, legend);
            }
            if !is_blank(&record) {
                fewest_fields = fewest_fields.min(record.len());
            }
            if record.len() >= end_col.max(2) {
                end_of_full_records = row + 1;
            }
        }

        if end_row == 0 || (writes_floor && !legend.numbers.are_values()) {
            return Self {
                rows: first_row..end_row,
                cols: first_col..end_col,
                empty_is_cell: false,
                ends_in_blanks: false,
            };
        }
        // The empty cells on every side are cells like the others.
        let rows = labels.rows..end_row.max(end_of_full_records);
        let cols = labels.cols..end_col.max(fewest_fields);
        let ends_in_blanks = rows.end > end_row || cols.end > end_col;
        Self { rows, cols, empty_is_cell: true, ends_in_blanks }
    }
}

/// Tiled's export writes it as -1.
fn is_floor(cell: &str, legend: Legend<'_>) -> bool {
    if cell.is_ascii() {
        let is_tiled_floor = cell == "-1" && !legend.is_cell(cell);
        cell == FLOOR || number(cell) == Some(0.0) || is_tiled_floor
    } else {
        tile_name(legend.rules, cell).is_some_and(|name| name == FLOOR)
    }
}
