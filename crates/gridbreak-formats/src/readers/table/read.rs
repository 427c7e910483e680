//! Turns the cells of a sheet into a grid.

use csv::StringRecord;
use gridbreak::Grid;

use super::extent::Extent;
use super::labels::Labels;
use super::sheet::{Sheet, is_blank};
use super::tiled_export;
use crate::error::Error;
use crate::map::draft::Draft;
use crate::readers::legend::{FLOOR, Legend};
use crate::readers::options::Options;
use crate::readers::text::{self, Style};
use crate::readers::tiler::{Tiler, wrong_row_length};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialect {
    /// Any separator. The cells show whether it is Tiled's export.
    Csv,
    Tsv,
    TiledExport,
}

pub(crate) fn read(text: &str, dialect: Dialect, legend: Legend<'_>, options: &Options) -> Result<Draft, Error> {
    // The comma comes last, since a table with either of the others may have commas in its numbers.
    let separators: &[u8] = if dialect == Dialect::Tsv { b"\t" } else { b"\t;," };
    let Some(sheet) = Sheet::new(text, separators, legend) else {
        return Ok(Draft::new(text::read(text, Style::Unstated, legend)?, legend.rules.clone()));
    };
    let labels = if dialect == Dialect::TiledExport { Labels::default() } else { Labels::of(&sheet, legend) };
    let extent = Extent::of(&sheet, labels, legend);
    let looks_exported =
        dialect != Dialect::TiledExport && text.contains("-1") && tiled_export::is_one(&sheet, &extent, legend)?;

    let grid = if looks_exported || (dialect == Dialect::TiledExport && !legend.numbers.are_values()) {
        read_cells(&sheet, &extent, legend, |tiler, cell| {
            tiler.push_cell(&tiled_export::tile_name(cell, options.rules.as_ref()))
        })?
    } else {
        read_cells(&sheet, &extent, legend, |tiler, cell| {
            tiler.push_cell(if cell.is_empty() && !legend.numbers.are_values() { FLOOR } else { cell })
        })?
    };

    let mut draft = Draft::new(grid, legend.rules.clone());
    if looks_exported {
        draft.note(tiled_export::NOTE);
    }
    if let Some(note) = labels.note(legend.numbers) {
        draft.note(note);
    }
    if extent.ends_in_blanks {
        let meaning = if legend.numbers.are_values() { "blocked" } else { "floor" };
        let size = format!("{}x{}", draft.grid.rows(), draft.grid.cols());
        draft.note(format!("the last row or column is blank, and is {meaning} like any empty cell; the map is {size}"));
    }
    Ok(draft)
}

fn read_cells(
    sheet: &Sheet<'_>,
    extent: &Extent,
    legend: Legend<'_>,
    push: impl Fn(&mut Tiler<'_>, &str) -> Result<(), Error>,
) -> Result<Grid, Error> {
    let mut tiler = Tiler::new(legend, extent.rows.len(), extent.cols.len()).map_err(|error| error.placed(1, 1))?;
    for record in sheet.records().take(extent.rows.end).skip(extent.rows.start) {
        if is_spacing(&record, extent) {
            continue;
        }
        for col in extent.cols.clone() {
            let place = |error: Error| error.placed(sheet.line_of(&record), col + 1);
            push(&mut tiler, cell_text(&record, col, extent).map_err(place)?).map_err(place)?;
        }
        tiler.end_row()?;
    }
    tiler.finish()
}

/// Whether a record only keeps rows apart. A blank one is a row if it has enough cells and they mean something.
fn is_spacing(record: &StringRecord, extent: &Extent) -> bool {
    let may_be_row = extent.empty_is_cell && record.len() >= extent.cols.end;
    is_blank(record) && !may_be_row
}

fn cell_text<'a>(record: &'a StringRecord, col: usize, extent: &Extent) -> Result<&'a str, Error> {
    let Some(cell) = record.get(col) else {
        let cells = record.len().saturating_sub(extent.cols.start);
        return Err(Error::new(wrong_row_length(cells, extent.cols.len())));
    };
    let trimmed = cell.trim();
    if !trimmed.is_empty() || extent.empty_is_cell {
        Ok(trimmed)
    } else if cell == " " {
        // One space can be the name of a tile.
        Ok(cell)
    } else {
        Err(Error::new("this cell is empty, but the table writes its floor out elsewhere"))
    }
}
