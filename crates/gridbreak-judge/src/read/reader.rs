//! Reads an input, line by line as its problem lays it out.

use std::collections::HashSet;
use std::io::Read;
use std::ops::RangeInclusive;

use gridbreak::{Cell, Grid};
use gridbreak_formats::Error;
use gridbreak_formats::internal::Lines;

use crate::problem::declaration::{Problem, WALL_KIND};
use crate::problem::input::{Header, Input, Item, Size};
use crate::problem::layout::{Field, Line, Style};
use crate::read::json_grid::JsonGrid;
use crate::read::numbers::{Number, read_numbers};
use crate::read::rows::RowCollector;
use crate::read::strictness::Strictness;
use crate::read::text::required_line;

pub(crate) fn read_input(problem: &Problem, source: impl Read, strictness: Strictness) -> Result<Input, Error> {
    let lines = Lines::new(source)?;
    let mut reader = Reader { problem, strictness, lines, size: Size { rows: 0, cols: 0 }, header: Header::default() };
    let mut grid = None;
    for line in problem.lines {
        match line {
            Line::Numbers(fields) => reader.read_fields(fields)?,
            Line::Grid(Style::Packed | Style::Spaced) => grid = Some(reader.read_text_grid()?),
            Line::Grid(style) => grid = Some(reader.read_json_grid(*style)?),
            Line::Items { most } => reader.read_items(*most, grid.as_ref())?,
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
    strictness: Strictness,
    lines: Lines<'a>,
    /// A side is zero until it has been read.
    size: Size,
    header: Header,
}

impl Reader<'_> {
    fn is_strict(&self) -> bool {
        self.strictness == Strictness::Strict
    }

    fn read_fields(&mut self, fields: &[Field]) -> Result<(), Error> {
        let names: Vec<_> = fields.iter().map(Field::name).collect();
        let numbers = read_numbers(&mut self.lines, &names)?;
        for (field, number) in fields.iter().zip(numbers) {
            let value = number.within(&self.allowed_values(field))?;
            self.store(field, value);
            // Checked after each number, so that the error points at the side which made the map too large.
            Grid::check_size(self.size.rows.max(1), self.size.cols.max(1)).map_err(|error| number.error(error))?;
        }
        Ok(())
    }

    fn allowed_values(&self, field: &Field) -> RangeInclusive<u32> {
        match field {
            Field::Rows | Field::Side if self.is_strict() => self.problem.rows.clone(),
            Field::Cols if self.is_strict() => self.problem.cols.clone(),
            Field::Rows | Field::Cols | Field::Side => 1..=Grid::MAX_CELLS as u32,
            Field::Budget(amount) | Field::Extra(amount) if self.is_strict() => amount.range(self.size),
            Field::Budget(amount) | Field::Extra(amount) => amount.least_forgiven..=u32::MAX,
            Field::StartRow | Field::GoalRow => 1..=self.size.rows as u32,
            Field::StartCol | Field::GoalCol => 1..=self.size.cols as u32,
        }
    }

    fn store(&mut self, field: &Field, value: u32) {
        let count = value as usize;
        match field {
            Field::Rows => self.size.rows = count,
            Field::Cols => self.size.cols = count,
            Field::Side => self.size = Size { rows: count, cols: count },
            Field::Budget(_) => self.header.budget = value,
            Field::Extra(_) => self.header.extra = value,
            Field::StartRow => self.header.start.row = count - 1,
            Field::StartCol => self.header.start.col = count - 1,
            Field::GoalRow => self.header.goal.row = count - 1,
            Field::GoalCol => self.header.goal.col = count - 1,
        }
    }

    fn read_text_grid(&mut self) -> Result<Grid, Error> {
        let Size { rows, cols } = self.size;
        let mut collector = RowCollector::new(self.problem, cols, self.strictness)?;
        for row in 1..=rows {
            let line = required_line(&mut self.lines, || format!("row {row} of {rows}"))?;
            collector.push(line.bytes).map_err(|fault| Error::at(line.number, fault.column, fault.cause))?;
        }
        collector.finish(self.lines.number())
    }

    /// The array gives the map its size. Errors in its rows point at the line where it begins.
    fn read_json_grid(&mut self, style: Style) -> Result<Grid, Error> {
        let json = JsonGrid::read(&mut self.lines, style)?;
        self.size = json.size();
        Grid::check_size(self.size.rows, self.size.cols).map_err(|error| Error::at(json.line, 1, error))?;
        for (field, side) in [(Field::Rows, self.size.rows), (Field::Cols, self.size.cols)] {
            let number = Number { name: field.name(), value: side as u64, line: json.line, column: 1 };
            number.within(&self.allowed_values(&field))?;
        }

        let mut collector = RowCollector::new(self.problem, self.size.cols, self.strictness)?;
        for (number, row) in (1..).zip(&json.rows) {
            if let Err(fault) = collector.push(row.as_bytes()) {
                return Err(Error::at(json.line, 1, format!("row {number}, cell {}: {}", fault.column, fault.cause)));
            }
        }
        collector.finish(json.line)
    }

    fn read_items(&mut self, most: u32, grid: Option<&Grid>) -> Result<(), Error> {
        let area = self.size.area() as u32;
        let allowed_counts = if self.is_strict() { 1..=most } else { 0..=area };
        let allowed_amounts = if self.is_strict() { 1..=area } else { 0..=u32::MAX };
        let count = read_numbers(&mut self.lines, &["the number of medicines"])?[0].within(&allowed_counts)?;

        let mut taken = HashSet::new();
        for _ in 0..count {
            let numbers = read_numbers(&mut self.lines, &["the row", "the column", "the energy"])?;
            let row = numbers[0].within(&(1..=self.size.rows as u32))?;
            let col = numbers[1].within(&(1..=self.size.cols as u32))?;
            let cell = Cell::new(row as usize - 1, col as usize - 1);
            let is_wall = grid.is_some_and(|grid| grid.kind(cell) == Some(WALL_KIND));
            if is_wall || !taken.insert(cell) {
                return Err(numbers[0].error("a medicine must lie on a free cell of its own"));
            }
            let amount = numbers[2].within(&allowed_amounts)?;
            self.header.items.push(Item { cell, amount });
        }
        Ok(())
    }
}
