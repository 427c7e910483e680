//! Turns the cells of a sheet into a grid.

use csv::StringRecord;
use gridbreak::{Grid, Rules};

use super::extent::Extent;
use super::sheet::{Sheet, is_blank};
use crate::error::Error;
use crate::readers::text::{self, Style};
use crate::readers::tiler::{Tiler, wrong_row_length};

/// The comma comes last, since a table with either of the others may have commas in its numbers.
pub(crate) fn read_csv(text: &str, rules: &Rules) -> Result<Grid, Error> {
    read(text, b"\t;,", rules)
}

pub(crate) fn read_tsv(text: &str, rules: &Rules) -> Result<Grid, Error> {
    read(text, b"\t", rules)
}

fn read(text: &str, separators: &[u8], rules: &Rules) -> Result<Grid, Error> {
    let Some(sheet) = Sheet::new(text, separators, rules) else {
        return text::read(text, Style::Unstated, rules);
    };
    let extent = Extent::of(&sheet);
    let mut tiler = Tiler::new(rules, extent.rows.len(), extent.cols.len()).map_err(|error| error.placed(1, 1))?;
    for record in sheet.records().take(extent.rows.end).skip(extent.rows.start) {
        if is_spacing(&record, &extent) {
            continue;
        }
        for col in extent.cols.clone() {
            let place = |error: Error| error.placed(sheet.line_of(&record), col + 1);
            let cell = cell_text(&record, col, &extent).map_err(place)?;
            tiler.push_cell(cell).map_err(place)?;
        }
        tiler.end_row()?;
    }
    tiler.finish()
}

/// Whether a record only keeps rows apart. A blank one is a row if it has enough cells and they are floor.
fn is_spacing(record: &StringRecord, extent: &Extent) -> bool {
    let may_be_floor = extent.empty_is_floor && record.len() >= extent.cols.end;
    is_blank(record) && !may_be_floor
}

fn cell_text<'a>(record: &'a StringRecord, col: usize, extent: &Extent) -> Result<&'a str, Error> {
    let Some(cell) = record.get(col) else {
        let cells = record.len().saturating_sub(extent.cols.start);
        return Err(Error::new(wrong_row_length(cells, extent.cols.len())));
    };
    let trimmed = cell.trim();
    if !trimmed.is_empty() {
        Ok(trimmed)
    } else if extent.empty_is_floor {
        Ok(".")
    } else if cell == " " {
        // One space can be the name of a tile.
        Ok(cell)
    } else {
        Err(Error::new("this cell is empty, but the table writes its floor out elsewhere"))
    }
}
