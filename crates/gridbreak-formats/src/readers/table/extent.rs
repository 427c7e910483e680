//! Finds the map within a sheet, which may have empty rows and columns around it.

use std::ops::Range;

use super::sheet::Sheet;
use crate::readers::tile_names::number;

/// The records and the fields that hold the map.
pub(super) struct Extent {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
    /// The table never writes its floor out as `.` or `0`.
    pub empty_is_floor: bool,
}

impl Extent {
    pub(super) fn of(sheet: &Sheet<'_>) -> Self {
        let mut first_row = usize::MAX;
        let mut first_col = usize::MAX;
        let mut end_row = 0;
        let mut end_col = 0;
        let mut writes_floor = false;
        for (row, record) in sheet.records().enumerate() {
            for (col, cell) in record.iter().enumerate() {
                let cell = cell.trim();
                if cell.is_empty() {
                    continue;
                }
                first_row = first_row.min(row);
                first_col = first_col.min(col);
                end_row = row + 1;
                end_col = end_col.max(col + 1);
                writes_floor = writes_floor || is_floor(cell);
            }
        }

        if writes_floor {
            Self { rows: first_row..end_row, cols: first_col..end_col, empty_is_floor: false }
        } else {
            // The empty cells above and to the left are floor like the others.
            Self { rows: 0..end_row, cols: 0..end_col, empty_is_floor: true }
        }
    }
}

fn is_floor(cell: &str) -> bool {
    cell == "." || number(cell) == Some(0.0)
}
