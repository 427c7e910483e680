//! Reads a problem's input as it streams in, so a header never makes us take memory that rows do not fill.

use std::collections::HashSet;
use std::io::Read;
use std::ops::RangeInclusive;

use gridbreak::{Cell, Grid};
use gridbreak_formats::Error;
use gridbreak_formats::internal::{self, Lines, locate_json};

use crate::problem::{Field, Header, Input, Line, Problem, Style};
use crate::rows::Rows;

/// With `strict`, the statement's limits apply too.
pub(crate) fn input(problem: &Problem, source: impl Read, strict: bool) -> Result<Input, Error> {
    let mut reader =
        Reader { problem, strict, lines: Lines::new(source)?, rows: 0, cols: 0, header: Header::default() };
    let mut grid = None;
    for line in problem.lines {
        match line {
            Line::Numbers(fields) => reader.fields(fields)?,
            Line::Grid(Style::Packed | Style::Spaced) => grid = Some(reader.text_grid()?),
            Line::Grid(style) => grid = Some(reader.json_grid(*style)?),
            Line::Items { most } => reader.items(*most, grid.as_ref())?,
        }
    }
    if let Some(extra) = reader.lines.next_filled()? {
        return Err(Error::at(extra.number, 1, "an extra row: the input should have ended before this line"));
    }
    let grid = grid.ok_or_else(|| Error::new("the problem has no grid"))?;
    Ok(Input { grid, header: reader.header, any_route_will_do: false })
}

struct Reader<'a> {
    problem: &'a Problem,
    strict: bool,
    lines: Lines<'a>,
    rows: usize,
    cols: usize,
    header: Header,
}

/// A number of the input, with its line and column.
#[derive(Clone, Copy)]
struct Number(u64, usize, usize);

impl Number {
    fn within(self, name: &str, range: &RangeInclusive<u32>) -> Result<u32, Error> {
        let Self(value, line, column) = self;
        u32::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
            Error::at(
                line,
                column,
                format!("{name} is {value}, but it must be from {} to {}", range.start(), range.end()),
            )
        })
    }
}

impl Field {
    fn name(&self) -> &'static str {
        match self {
            Self::Rows => "the number of rows",
            Self::Cols => "the number of columns",
            Self::Side => "the side",
            Self::Budget(amount) | Self::Extra(amount) => amount.name,
            Self::StartRow => "the start's row",
            Self::StartCol => "the start's column",
            Self::GoalRow => "the goal's row",
            Self::GoalCol => "the goal's column",
        }
    }
}

fn next_line<'a>(lines: &'a mut Lines<'_>, expected: impl Fn() -> String) -> Result<internal::Line<'a>, Error> {
    let after = lines.number();
    lines.next_filled()?.ok_or_else(|| match after {
        0 => Error::at(1, 1, format!("the input is empty; expected {}", expected())),
        _ => Error::at(after + 1, 1, format!("the input ends here; expected {}", expected())),
    })
}

impl Reader<'_> {
    /// A line with one number for each name.
    fn numbers(&mut self, names: &[&str]) -> Result<Vec<Number>, Error> {
        let line = next_line(&mut self.lines, || names.join(", "))?;
        let text = line.text();
        let column = |word: &str| text[..word.as_ptr().addr() - text.as_ptr().addr()].chars().count() + 1;
        let fault = |column, cause: &str| {
            Error::at(line.number, column, format!("{cause}; this line should hold {}", names.join(", ")))
        };
        let (mut words, mut numbers) = (text.split_whitespace(), Vec::new());
        for name in names {
            let word = words
                .next()
                .ok_or_else(|| fault(text.trim_end().chars().count() + 1, &format!("{name} is missing")))?;
            let shown: String = word.chars().take(24).collect();
            let problem =
                if word.bytes().all(|byte| byte.is_ascii_digit()) { "too large" } else { "not a whole number from 0" };
            let value = word.parse().map_err(|_| fault(column(word), &format!("{shown:?} is {problem}")))?;
            numbers.push(Number(value, line.number, column(word)));
        }
        words.next().map_or(Ok(numbers), |extra| Err(fault(column(extra), "there is more than expected")))
    }

    fn fields(&mut self, fields: &[Field]) -> Result<(), Error> {
        let problem = self.problem;
        for (field, number) in fields.iter().zip(self.numbers(&fields.iter().map(Field::name).collect::<Vec<_>>())?) {
            let range = match field {
                Field::Rows | Field::Side if self.strict => problem.rows.clone(),
                Field::Cols if self.strict => problem.cols.clone(),
                Field::Rows | Field::Cols | Field::Side => 1..=Grid::MAX_CELLS as u32,
                Field::Budget(amount) | Field::Extra(amount) if self.strict => amount.range(self.rows, self.cols),
                // With no health, the traveler is dead before the first move.
                Field::Budget(amount) if amount.name == "H" => 1..=u32::MAX,
                Field::Budget(_) | Field::Extra(_) => 0..=u32::MAX,
                Field::StartRow | Field::GoalRow => 1..=self.rows as u32,
                Field::StartCol | Field::GoalCol => 1..=self.cols as u32,
            };
            let value = number.within(field.name(), &range)?;
            let (count, header) = (value as usize, &mut self.header);
            match field {
                Field::Rows => self.rows = count,
                Field::Cols => self.cols = count,
                Field::Side => (self.rows, self.cols) = (count, count),
                Field::Budget(_) => header.budget = value,
                Field::Extra(_) => header.extra = value,
                Field::StartRow => header.start.row = count - 1,
                Field::StartCol => header.start.col = count - 1,
                Field::GoalRow => header.goal.row = count - 1,
                Field::GoalCol => header.goal.col = count - 1,
            }
            Grid::check_size(self.rows.max(1), self.cols.max(1))
                .map_err(|error| Error::at(number.1, number.2, error))?;
        }
        Ok(())
    }

    fn text_grid(&mut self) -> Result<Grid, Error> {
        let mut rows = Rows::new(self.problem, self.cols, self.strict)?;
        for row in 1..=self.rows {
            let line = next_line(&mut self.lines, || format!("row {row} of {}", self.rows))?;
            rows.push(line.bytes).map_err(|(column, cause)| Error::at(line.number, column, cause))?;
        }
        rows.finish(self.lines.number())
    }

    fn json_grid(&mut self, style: Style) -> Result<Grid, Error> {
        // The grid is one argument, but a pasted one may be spread over lines.
        let (mut text, mut depth, mut first) = (String::new(), 0, None);
        while first.is_none() || depth > 0 {
            let line = next_line(&mut self.lines, || "a grid in brackets".to_owned())?;
            let lines_so_far = line.number - *first.get_or_insert(line.number);
            text.extend(std::iter::repeat_n('\n', lines_so_far - memchr::memchr_iter(b'\n', text.as_bytes()).count()));
            text.push_str(&line.text().replace('\u{a0}', " "));
            depth += line.bytes.iter().map(|&byte| i64::from(byte == b'[') - i64::from(byte == b']')).sum::<i64>();
        }
        let first = first.unwrap_or(1);
        let to_symbol = |cell: u8| if cell < 10 { char::from(b'0' + cell) } else { char::REPLACEMENT_CHARACTER };
        let parsed: Result<Vec<String>, _> = match style {
            Style::JsonStrings => serde_json::from_str(&text),
            _ => serde_json::from_str::<Vec<Vec<u8>>>(&text)
                .map(|rows| rows.into_iter().map(|row| row.into_iter().map(to_symbol).collect()).collect()),
        };
        let parsed = parsed.map_err(|error| locate_json(&error, first))?;
        (self.rows, self.cols) = (parsed.len(), parsed.first().map_or(0, |row| row.chars().count()));
        Grid::check_size(self.rows, self.cols).map_err(|error| Error::at(first, 1, error))?;
        if self.strict {
            Number(self.rows as u64, first, 1).within(Field::Rows.name(), &self.problem.rows)?;
            Number(self.cols as u64, first, 1).within(Field::Cols.name(), &self.problem.cols)?;
        }
        let mut rows = Rows::new(self.problem, self.cols, self.strict)?;
        for (number, row) in (1..).zip(&parsed) {
            rows.push(row.as_bytes())
                .map_err(|(cell, cause)| Error::at(first, 1, format!("row {number}, cell {cell}: {cause}")))?;
        }
        rows.finish(first)
    }

    fn items(&mut self, most: u32, grid: Option<&Grid>) -> Result<(), Error> {
        let (rows, cols, name) = (self.rows as u32, self.cols as u32, "the number of medicines");
        let (counts, amounts) = if self.strict { (1..=most, 1..=rows * cols) } else { (0..=rows * cols, 0..=u32::MAX) };
        let mut used = HashSet::new();
        for _ in 0..self.numbers(&[name])?[0].within(name, &counts)? {
            let numbers = self.numbers(&["the row", "the column", "the energy"])?;
            let (row, col) =
                (numbers[0].within("the row", &(1..=rows))?, numbers[1].within("the column", &(1..=cols))?);
            let cell = Cell::new(row as usize - 1, col as usize - 1);
            if grid.and_then(|grid| grid.kind(cell)) == Some(1) || !used.insert(cell) {
                return Err(Error::at(numbers[0].1, numbers[0].2, "a medicine must lie on a free cell of its own"));
            }
            self.header.items.push((cell, numbers[2].within("the energy", &amounts)?));
        }
        Ok(())
    }
}
