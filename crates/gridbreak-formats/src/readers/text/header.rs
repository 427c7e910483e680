//! A first line of numbers, which may be the map's size, a judge problem's header, or just a row.

use gridbreak::Grid;

use super::row::Row;
use super::spaces::{self, Doubts};
use crate::error::Error;
use crate::readers::legend::Legend;
use crate::readers::numbers::number_or_no_data;

/// A judge problem's header has the rows, the columns and a budget.
const MOST_HEADER_NUMBERS: usize = 3;

/// Reads the map below its `ROWS COLS` line if it has one, and whole if not.
pub(super) fn read_below_any(rows: &[Row<'_>], legend: Legend<'_>, doubts: Doubts) -> Result<Grid, Error> {
    let rows = below_comments(rows, legend);
    let Some(first) = rows.iter().position(|row| !row.is_blank()) else {
        return spaces::read(rows, legend, doubts);
    };
    let map = HeadedMap { header: rows[first].trimmed(), below: &rows[first + 1..], whole: rows, legend, doubts };
    match map.header_numbers().as_deref() {
        Some(&[height, width]) => map.read_with_size(height, width),
        Some([_, _, _]) if map.has_packed_rows_below() => map.read_unless_judge_input(),
        _ => map.read_whole(),
    }
}

/// `numpy.savetxt` writes its header after `# `. Only above a row of numbers is that taken for a comment.
fn below_comments<'r, 'a>(rows: &'r [Row<'a>], legend: Legend<'_>) -> &'r [Row<'a>] {
    let is_prose =
        |word: &str| word.chars().filter(|symbol| symbol.is_alphabetic()).nth(1).is_some() && !legend.is_cell(word);
    let is_comment = |row: &&Row<'_>| row.text.starts_with("# ") && row.words().any(is_prose);
    let below = &rows[rows.iter().take_while(is_comment).count()..];
    let has_numbers = |row: &Row<'_>| row.has_gap() && row.words().all(|word| number_or_no_data(word).is_some());
    if below.len() < rows.len() && below.first().is_some_and(has_numbers) { below } else { rows }
}

/// A map whose first line may be a header.
struct HeadedMap<'a> {
    header: Row<'a>,
    below: &'a [Row<'a>],
    whole: &'a [Row<'a>],
    legend: Legend<'a>,
    doubts: Doubts,
}

impl HeadedMap<'_> {
    /// The header's words, if they are whole numbers. It looks no further than it must to tell a longer line.
    fn header_numbers(&self) -> Option<Vec<usize>> {
        let mut numbers = Vec::new();
        for word in self.header.words().take(MOST_HEADER_NUMBERS + 1) {
            numbers.push(word.parse().ok()?);
        }
        Some(numbers)
    }

    fn read_with_size(&self, height: usize, width: usize) -> Result<Grid, Error> {
        match spaces::read(self.below, self.legend, self.doubts) {
            Ok(grid) if grid.rows() == height && grid.cols() == width => {
                self.check_header_is_no_row()?;
                Ok(grid)
            }
            _ if self.header_holds_only_tiles() => self.read_whole(),
            Ok(grid) => {
                let actual = format!("{} rows of {}", grid.rows(), grid.cols());
                Err(self.header.fault(&format!("the header says {height} rows of {width}, but the map has {actual}")))
            }
            Err(_) if self.first_row_below().is_none() => Err(self.header.fault("no rows follow this header")),
            Err(error) => Err(error),
        }
    }

    /// The header fits the rows below it, but it may fit as one more row too.
    fn check_header_is_no_row(&self) -> Result<(), Error> {
        if self.doubts == Doubts::Refuse && self.header_holds_only_tiles() && self.read_whole().is_ok() {
            let cause = "this line could be the size or a row; choose with --format text or --format spaced";
            return Err(self.header.fault(cause));
        }
        Ok(())
    }

    fn read_unless_judge_input(&self) -> Result<Grid, Error> {
        let cause = "this looks like the header of a judge problem; name it with --problem";
        self.read_whole().map_err(|_| self.header.fault(cause))
    }

    fn read_whole(&self) -> Result<Grid, Error> {
        spaces::read(self.whole, self.legend, self.doubts)
    }

    fn header_holds_only_tiles(&self) -> bool {
        self.header.words().all(|word| self.legend.is_cell(word))
    }

    /// Whether the header has spaces between its cells and the next row has none.
    fn has_packed_rows_below(&self) -> bool {
        self.first_row_below().is_some_and(|row| !row.has_gap())
    }

    fn first_row_below(&self) -> Option<&Row<'_>> {
        self.below.iter().find(|row| !row.is_blank())
    }
}
