//! CSV and TSV, as spreadsheets save them.

use csv::StringRecord;
use gridbreak::{Grid, Rules};

use crate::error::Error;
use crate::input::text::numbered_lines;
use crate::readers::text;
use crate::readers::tile_names::{shortest_form, tile_name};
use crate::readers::tiler::{Tiler, wrong_row_length};

/// Reads a table whose separator is one of `separators`, with the earlier preferred.
pub(crate) fn read(text: &str, separators: &[u8], rules: &Rules) -> Result<Grid, Error> {
    let lines_with = |&separator: &u8| {
        numbered_lines(text).take(64).filter(|(_, line)| line.contains(char::from(separator))).count()
    };
    let separator =
        separators.iter().copied().rev().max_by_key(lines_with).filter(|separator| lines_with(separator) > 0);
    let is_quoted = text.contains('"');
    let Some(separator) = separator.or(is_quoted.then_some(b',')) else {
        return text::read(text, text::Style::Unstated, rules);
    };
    let all_records = || {
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder.delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes());
        reader.into_records().filter_map(Result::ok)
    };
    let is_blank = |record: &StringRecord| record.iter().all(|cell| cell.trim().is_empty());
    let preamble = all_records().take_while(|record| is_blank(record) || is_title(record, rules));
    let (count, has_title) =
        preamble.fold((0, false), |(count, titled), record| (count + 1, titled || !is_blank(&record)));
    let records = || all_records().skip(if has_title { count } else { 0 });

    // A first reading finds the box that the filled cells lie in.
    let (mut first_col, mut end_col, mut end_row, mut has_floor) = (usize::MAX, 0, 0, false);
    let mut first_row = None;
    for (row, record) in records().enumerate() {
        for (col, cell) in record.iter().map(str::trim).enumerate().filter(|(_, cell)| !cell.is_empty()) {
            (first_col, end_col, end_row) = (first_col.min(col), end_col.max(col + 1), row + 1);
            has_floor = has_floor || cell == "." || shortest_form(cell).is_some_and(|number| number == "0");
            first_row.get_or_insert(row);
        }
    }
    // In a table that never spells out its floor, the empty cells are the floor.
    let (first_row, first_col) = if has_floor { (first_row.unwrap_or(0), first_col) } else { (0, 0) };
    let mut tiler = Tiler::new(rules, end_row - first_row, end_col - first_col).map_err(|error| error.placed(1, 1))?;
    for record in records().take(end_row).skip(first_row) {
        if is_blank(&record) && (has_floor || record.len() < end_col) {
            continue;
        }
        for col in first_col..end_col {
            let pushed = match record.get(col).map(|cell| (cell, cell.trim())) {
                None => Err(Error::new(wrong_row_length(record.len().saturating_sub(first_col), end_col - first_col))),
                Some((_, "")) if !has_floor => tiler.push_cell("."),
                Some((" ", _)) => tiler.push_cell(" "),
                Some((_, "")) => Err(Error::new("this cell is empty, but the table writes its floor out elsewhere")),
                Some((_, cell)) => tiler.push_cell(cell),
            };
            pushed.map_err(|error| error.placed(line_of(text, &record), col + 1))?;
        }
        tiler.end_row()?;
    }
    tiler.finish()
}

/// A line above the grid: words, none of which is a tile.
fn is_title(record: &StringRecord, rules: &Rules) -> bool {
    let mut cells = record.iter().map(str::trim).filter(|cell| !cell.is_empty());
    let is_word = |cell: &str| {
        cell.chars().nth(1).is_some() && cell.contains(char::is_alphabetic) && shortest_form(cell).is_none()
    };
    cells.clone().all(|cell| tile_name(rules, cell).is_none()) && cells.any(is_word)
}

/// The reader gives where the last record ended, which is before any empty lines.
fn line_of(text: &str, record: &StringRecord) -> usize {
    let start = record.position().map_or(0, |position| position.byte() as usize);
    let skipped = text.as_bytes()[start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
    memchr::memchr_iter(b'\n', &text.as_bytes()[..start + skipped]).count() + 1
}
