//! Maps typed or pasted as text.
//!
//! A space can be floor, a separator, or a margin. It is floor only where nothing else explains it, and where
//! two readings remain, the map is refused with the format that picks each.

use gridbreak::{Grid, Rules};

use crate::error::Error;
use crate::input::text::numbered_lines;
use crate::readers::format::Format;
use crate::readers::tiles::{Tiler, as_number, ragged, tile_name};

#[derive(Clone, Copy)]
struct Row<'a> {
    line: usize,
    /// Of the first character of `text`.
    column: usize,
    text: &'a str,
}

impl<'a> Row<'a> {
    fn width(self) -> usize {
        if self.text.is_ascii() { self.text.len() } else { self.text.chars().count() }
    }

    fn indent(self) -> usize {
        self.text.chars().take_while(|symbol| symbol.is_whitespace()).count()
    }

    fn trimmed(self) -> Self {
        Self { column: self.column + self.indent(), text: self.text.trim(), ..self }
    }

    fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split_whitespace()
    }

    /// The column of a part of this row's text.
    fn column_of(self, part: &str) -> usize {
        self.column + self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()].chars().count()
    }

    fn has_gap(self) -> bool {
        let text = self.text.trim();
        if text.is_ascii() {
            memchr::memchr2(b' ', b'\t', text.as_bytes()).is_some()
        } else {
            text.contains(char::is_whitespace)
        }
    }
}

pub(crate) fn read(text: &str, style: Option<Format>, rules: &Rules) -> Result<Grid, Error> {
    let rows =
        numbered_lines(text).filter(|(_, text)| !text.is_empty()).map(|(line, text)| Row { line, column: 1, text });
    let rows: Vec<_> = rows.collect();
    let reader = Reader { rules, is_pasted: style.is_some() };
    match style {
        Some(Format::Chars) => reader.characters(&rows, rows.iter().map(|row| row.width()).max(), ""),
        Some(Format::Spaced) => reader.spaced(&filled(&rows), ""),
        _ => reader.below_any_header(&rows),
    }
}

fn filled<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    rows.iter().map(|row| row.trimmed()).filter(|row| !row.text.is_empty()).collect()
}

fn all_equal(mut values: impl Iterator<Item = usize>) -> bool {
    let first = values.next();
    values.all(|value| Some(value) == first)
}

/// The length that most rows have, so that the odd row is the one reported.
fn usual(lengths: impl Iterator<Item = usize>) -> usize {
    let lengths: Vec<_> = lengths.collect();
    let votes = |length: &usize| lengths.iter().filter(|&other| other == length).count();
    lengths.iter().take(3).rev().copied().max_by_key(votes).unwrap_or(0)
}

struct Reader<'a> {
    rules: &'a Rules,
    /// The user chose `text`, which settles doubts in favor of headers, margins and separators.
    is_pasted: bool,
}

impl Reader<'_> {
    fn below_any_header(&self, rows: &[Row<'_>]) -> Result<Grid, Error> {
        let Some(at) = rows.iter().position(|row| !row.text.trim().is_empty()) else { return self.body(rows) };
        let (header, rest) = (rows[at].trimmed(), &rows[at + 1..]);
        let numbers: Option<Vec<usize>> = header.words().take(4).map(|word| word.parse().ok()).collect();
        let is_row = header.words().all(|word| tile_name(self.rules, word).is_some());
        let fault = |cause: String| Err(Error::at(header.line, header.column, cause));
        match numbers.as_deref() {
            Some(&[height, width]) => match self.body(rest) {
                Ok(grid) if (grid.rows(), grid.cols()) == (height, width) => {
                    if is_row && !self.is_pasted && self.body(rows).is_ok() {
                        return fault(
                            "this line could be the size or a row; choose with --format text or --format spaced".into(),
                        );
                    }
                    Ok(grid)
                }
                _ if is_row => self.body(rows),
                Ok(grid) => fault(format!(
                    "the header says {height} rows of {width}, but the map has {} rows of {}",
                    grid.rows(),
                    grid.cols()
                )),
                Err(_) if filled(rest).is_empty() => fault("no rows follow this header".into()),
                Err(error) => Err(error),
            },
            Some([_, _, _]) if filled(rest).first().is_some_and(|row| !row.has_gap()) => self
                .body(rows)
                .or_else(|_| fault("this looks like the header of a judge problem; name it with --problem".into())),
            _ => self.body(rows),
        }
    }

    fn body(&self, rows: &[Row<'_>]) -> Result<Grid, Error> {
        let trimmed = filled(rows);
        let has = |symbol: u8| trimmed.iter().any(|row| memchr::memchr(symbol, row.text.as_bytes()).is_some());
        let space_is_tile = self.rules.get_tile(" ").is_some();
        let is_numeric = || trimmed.iter().all(|row| row.words().all(|word| as_number(word).is_some()));
        let has_gaps = trimmed.iter().any(|row| row.has_gap());
        // A map that draws its floor with something else is unlikely to draw it with spaces too.
        let has_other_floor = has(b'.') || has(b'0') || has(b'1') && is_numeric();
        let space_may_be_floor = space_is_tile && !has_other_floor;
        let hint = if space_is_tile { "; if spaces are floor, use --format chars" } else { "" };
        let ambiguous = |what: &str, format: Format| {
            let cause = format!("the spaces could be floor or {what}; choose with --format chars or --format {format}");
            Err(Error::at(rows[0].line, 1, cause))
        };

        let is_one_cell = |word: &str| word.chars().nth(1).is_none() || tile_name(self.rules, word).is_some();
        let is_even = || all_equal(trimmed.iter().map(|row| row.words().count()));
        // No number is written as `001`: that is three cells.
        let is_run = |word: &str| matches!(word.as_bytes(), [b'0', b'0'..=b'9', ..]);
        let is_spaced = has_gaps && !trimmed.iter().any(|row| row.words().any(is_run));
        if is_spaced && (trimmed.iter().all(|row| row.words().all(is_one_cell)) || is_numeric() && is_even()) {
            if !space_may_be_floor || self.is_pasted && is_even() {
                return self.spaced(&trimmed, hint);
            } else if is_even() {
                return ambiguous("separators", Format::Spaced);
            }
        }
        if !has_gaps && trimmed.first().is_some_and(|row| row.text.contains("e+")) && is_numeric() {
            return self.spaced(&trimmed, "");
        }
        if has_gaps && (!space_is_tile || is_numeric()) {
            return self.squeezed(&trimmed);
        }

        let is_box = |rows: &[Row<'_>]| all_equal(rows.iter().map(|row| row.width()));
        let has_margins = trimmed.len() != rows.len() || trimmed.iter().zip(rows).any(|(a, b)| a.text != b.text);
        if !space_is_tile || !has_margins {
            return self.characters(&trimmed, None, if has_gaps || space_may_be_floor { hint } else { "" });
        }
        let is_walled_in = || {
            let is_wall = |text: &str| text.chars().all(|symbol| "#1X".contains(symbol));
            let sides =
                trimmed.iter().all(|row| row.text.starts_with(['#', '1', 'X']) && row.text.ends_with(['#', '1', 'X']));
            let holds_something = trimmed.iter().any(|row| !row.words().all(is_wall));
            sides
                && holds_something
                && [trimmed.first(), trimmed.last()].into_iter().flatten().all(|row| is_wall(row.text))
        };
        let shared_indent = rows.iter().map(|row| row.indent()).min().unwrap_or(0);
        match (is_box(&trimmed), is_box(rows)) {
            (true, _) if !space_may_be_floor || is_walled_in() || self.is_pasted => {
                self.characters(&trimmed, None, hint)
            }
            (true, false) if all_equal(trimmed.iter().map(|row| row.column)) => self.characters(&trimmed, None, hint),
            (_, true)
                if shared_indent == 0
                    && (space_may_be_floor || has_gaps || rows.iter().any(|row| row.text.trim_end() == row.text)) =>
            {
                self.characters(rows, None, hint)
            }
            (_, true) if space_may_be_floor && !self.is_pasted => ambiguous("a margin", Format::Text),
            (_, true) if space_may_be_floor => {
                let cut =
                    |row: &Row<'_>| row.text.char_indices().nth(shared_indent).map_or(row.text.len(), |(at, _)| at);
                let rows: Vec<_> = rows
                    .iter()
                    .map(|row| Row { column: shared_indent + 1, text: &row.text[cut(row)..], ..*row })
                    .collect();
                self.characters(&rows, None, hint)
            }
            _ => self.characters(if space_may_be_floor { rows } else { &trimmed }, None, hint),
        }
    }

    /// One character for each cell. With `fill_to`, short rows get spaces.
    fn characters(&self, rows: &[Row<'_>], fill_to: Option<usize>, hint: &str) -> Result<Grid, Error> {
        let cols = fill_to.unwrap_or_else(|| usual(rows.iter().map(|row| row.width())));
        let mut tiler = Tiler::new(self.rules, rows.len(), cols).map_err(|error| error.placed(1, 1))?;
        for &row in rows {
            match row.width() {
                width if width == cols => tiler.push_chars(row.line, row.column, row.text)?,
                width if fill_to.is_some() => {
                    tiler.push_chars(row.line, row.column, &(row.text.to_owned() + &" ".repeat(cols - width)))?;
                }
                width => return Err(Error::at(row.line, row.column + width.min(cols), ragged(width, cols) + hint)),
            }
        }
        tiler.finish()
    }

    /// One character for each cell, with all white space left out.
    fn squeezed(&self, rows: &[Row<'_>]) -> Result<Grid, Error> {
        self.cells(rows, "", |row| Box::new(row.text.matches(|symbol: char| !symbol.is_whitespace())))
    }

    fn spaced(&self, rows: &[Row<'_>], hint: &str) -> Result<Grid, Error> {
        self.cells(rows, hint, |row| Box::new(row.words()))
    }

    fn cells<'t>(
        &self,
        rows: &[Row<'t>],
        hint: &str,
        split: fn(Row<'t>) -> Box<dyn Iterator<Item = &'t str> + 't>,
    ) -> Result<Grid, Error> {
        let cols = usual(rows.iter().take(9).map(|&row| split(row).count()));
        let mut tiler = Tiler::new(self.rules, rows.len(), cols).map_err(|error| error.placed(1, 1))?;
        for &row in rows {
            let mut count = 0;
            for cell in split(row) {
                tiler.push_word(cell).map_err(|error| error.placed(row.line, row.column_of(cell)))?;
                count += 1;
            }
            if count != cols {
                let column = split(row).nth(cols).map_or(row.column + row.width(), |extra| row.column_of(extra));
                return Err(Error::at(row.line, column, ragged(count, cols) + hint));
            }
            tiler.end_row()?;
        }
        tiler.finish()
    }
}
