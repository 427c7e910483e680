//! An input in a form that is easy to build and change.

use std::fmt::Write;

use gridbreak::{Cell, Solver};

use crate::problem::{Ends, Field, Header, Input, Line, Problem, Style};
use crate::read;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    pub cells: Vec<Vec<u8>>,
    pub header: Header,
}

impl From<Input> for Case {
    fn from(Input { grid, header, .. }: Input) -> Self {
        let symbol = |row, col| grid.tile(Cell::new(row, col)).map_or(0, |name| name.as_bytes()[0]);
        Self {
            cells: (0..grid.rows()).map(|row| (0..grid.cols()).map(|col| symbol(row, col)).collect()).collect(),
            header,
        }
    }
}

impl Case {
    pub(crate) fn filled((rows, cols): (usize, usize), symbol: u8) -> Self {
        Self { cells: vec![vec![symbol; cols]; rows], header: Header::default() }
    }

    pub(crate) fn samples(problem: &Problem) -> impl Iterator<Item = Self> {
        let parse = |text: &str| read::input(problem, text.as_bytes(), false).ok().map(Self::from);
        problem.samples.split("\n\n").filter_map(parse)
    }

    pub(crate) fn rows(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn cols(&self) -> usize {
        self.cells.first().map_or(0, Vec::len)
    }

    pub(crate) fn area(&self) -> usize {
        self.rows() * self.cols()
    }

    pub(crate) fn get(&self, cell: Cell) -> u8 {
        self.cells[cell.row][cell.col]
    }

    pub(crate) fn put(&mut self, cell: Cell, symbol: u8) {
        self.cells[cell.row][cell.col] = symbol;
    }

    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols();
        (0..self.area()).map(move |index| Cell::new(index / cols, index % cols))
    }

    pub(crate) fn last_cell(&self) -> Cell {
        Cell::new(self.rows() - 1, self.cols() - 1)
    }

    pub(crate) fn transposed(&self) -> Self {
        let cells = (0..self.cols()).map(|col| self.cells.iter().map(|row| row[col]).collect()).collect();
        Self { cells, header: self.header.moved(|cell| Cell::new(cell.col, cell.row)) }
    }

    /// Mends what a change of shape can break: endpoints on walls, items on one cell, numbers out of range.
    pub(crate) fn repair(&mut self, problem: &Problem) {
        let on_floor = match problem.ends {
            Ends::Corners { on_floor: true } => vec![Cell::new(0, 0), self.last_cell()],
            Ends::Header { on_floor: true } => vec![self.header.start, self.header.goal],
            _ => Vec::new(),
        };
        for cell in on_floor.into_iter().chain(self.header.items.iter().map(|&(cell, _)| cell)) {
            let symbol = &mut self.cells[cell.row][cell.col];
            *symbol = if *symbol == problem.wall() { problem.floor() } else { *symbol };
        }
        let (rows, cols, header) = (self.rows(), self.cols(), &mut self.header);
        for (value, amount) in [(&mut header.budget, problem.budget()), (&mut header.extra, problem.extra())] {
            *value = amount.map_or(0, |amount| (*value).clamp(amount.least, *amount.range(rows, cols).end()));
        }
        header.items.sort_unstable();
        header.items.dedup_by_key(|(cell, _)| *cell);
        header.items.iter_mut().for_each(|(_, amount)| *amount = (*amount).clamp(1, (rows * cols) as u32));
    }

    /// Whether the statement allows it. Where statements differ on a start that is the goal, it is left out.
    pub(crate) fn is_valid(&self, problem: &Problem) -> bool {
        let is_trivial = matches!(problem.ends, Ends::Header { .. }) && self.header.start == self.header.goal;
        !is_trivial && problem.check_limits(self.text(problem).as_bytes()).is_ok()
    }

    /// What the judge expects; `None` if the case cannot be read.
    pub(crate) fn answer(&self, problem: &Problem, solver: &mut Solver) -> Option<String> {
        problem.judge(self.text(problem).as_bytes(), solver).ok()?.ok()
    }

    /// The input, laid out exactly as the statement has it.
    pub(crate) fn text(&self, problem: &Problem) -> String {
        let mut text = String::new();
        for line in problem.lines {
            match line {
                Line::Numbers(fields) => {
                    text += &fields.iter().map(|field| self.value(field).to_string()).collect::<Vec<_>>().join(" ");
                }
                Line::Grid(style) => self.write_grid(*style, &mut text),
                Line::Items { .. } => {
                    text += &self.header.items.len().to_string();
                    for (cell, amount) in &self.header.items {
                        let _ = write!(text, "\n{} {} {amount}", cell.row + 1, cell.col + 1);
                    }
                }
            }
            text.push('\n');
        }
        text
    }

    fn value(&self, field: &Field) -> usize {
        let Header { budget, extra, start, goal, .. } = self.header;
        match field {
            Field::Rows | Field::Side => self.rows(),
            Field::Cols => self.cols(),
            Field::Budget(_) => budget as usize,
            Field::Extra(_) => extra as usize,
            Field::StartRow => start.row + 1,
            Field::StartCol => start.col + 1,
            Field::GoalRow => goal.row + 1,
            Field::GoalCol => goal.col + 1,
        }
    }

    fn write_grid(&self, style: Style, text: &mut String) {
        let (open, between_cells, between_rows, close) = match style {
            Style::Packed => ("", None, "\n", ""),
            Style::Spaced => ("", Some(' '), "\n", ""),
            Style::JsonNumbers => ("[[", Some(','), "],[", "]]"),
            Style::JsonStrings => ("[\"", None, "\",\"", "\"]"),
        };
        for (number, row) in self.cells.iter().enumerate() {
            text.push_str(if number == 0 { open } else { between_rows });
            for (col, &symbol) in row.iter().enumerate() {
                text.extend(between_cells.filter(|_| col > 0));
                text.push(symbol.into());
            }
        }
        text.push_str(close);
    }
}

impl Header {
    pub(crate) fn moved(&self, to: impl Fn(Cell) -> Cell) -> Self {
        let items = self.items.iter().map(|&(cell, amount)| (to(cell), amount)).collect();
        Self { start: to(self.start), goal: to(self.goal), items, ..*self }
    }
}
