//! An input in a form that is easy to build and change.

use gridbreak::{Cell, Solver};

use crate::case::limits::read_within_limits;
use crate::case::write::write_input;
use crate::problem::declaration::{Ends, Problem};
use crate::problem::input::{Header, Input, Size};
use crate::read::reader::read_input;
use crate::read::strictness::Strictness;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Case {
    /// Rows of the problem's own symbols.
    pub cells: Vec<Vec<u8>>,
    pub header: Header,
}

impl From<Input> for Case {
    fn from(input: Input) -> Self {
        let mut case = Self::filled(input.size(), 0);
        for cell in case.all_cells() {
            // A problem's tiles are named by their symbols.
            if let Some(name) = input.grid.tile(cell) {
                case.put(cell, name.as_bytes()[0]);
            }
        }
        case.header = input.header;
        case
    }
}

impl Case {
    pub(crate) fn filled(size: Size, symbol: u8) -> Self {
        Self { cells: vec![vec![symbol; size.cols]; size.rows], header: Header::default() }
    }

    /// The statement's samples.
    pub(crate) fn samples(problem: &Problem) -> Vec<Self> {
        let mut samples = Vec::new();
        for text in problem.samples.split("\n\n") {
            if let Ok(input) = read_input(problem, text.as_bytes(), Strictness::Forgiving) {
                samples.push(Self::from(input));
            }
        }
        samples
    }

    pub(crate) fn rows(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn cols(&self) -> usize {
        self.cells.first().map_or(0, Vec::len)
    }

    pub(crate) fn size(&self) -> Size {
        Size { rows: self.rows(), cols: self.cols() }
    }

    pub(crate) fn area(&self) -> usize {
        self.size().area()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows() && cell.col < self.cols()
    }

    pub(crate) fn get(&self, cell: Cell) -> u8 {
        self.cells[cell.row][cell.col]
    }

    pub(crate) fn put(&mut self, cell: Cell, symbol: u8) {
        self.cells[cell.row][cell.col] = symbol;
    }

    /// Row by row. The iterator does not borrow the case, so cells can be changed along the way.
    pub(crate) fn all_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols();
        (0..self.area()).map(move |index| Cell::new(index / cols, index % cols))
    }

    /// The cells that hold a symbol, row by row.
    pub(crate) fn find(&self, symbol: u8) -> Vec<Cell> {
        self.all_cells().filter(|&cell| self.get(cell) == symbol).collect()
    }

    pub(crate) fn transposed(&self) -> Self {
        let column = |col: usize| self.cells.iter().map(|row| row[col]).collect();
        let cells = (0..self.cols()).map(column).collect();
        let header = self.header.with_cells_moved(|cell| Cell::new(cell.col, cell.row));
        Self { cells, header }
    }

    /// Mends what an edit can break: endpoints on walls, numbers out of range, items on walls or on one cell.
    pub(crate) fn repair(&mut self, problem: &Problem) {
        let size = self.size();
        let mut must_be_open = problem.endpoints_on_floor(size, &self.header);
        must_be_open.extend(self.header.items.iter().map(|item| item.cell));
        for cell in must_be_open {
            if self.get(cell) == problem.wall() {
                self.put(cell, problem.floor());
            }
        }

        let header = &mut self.header;
        header.budget = match problem.budget() {
            Some(budget) => budget.clamp(header.budget, size),
            None => 0,
        };
        header.extra = match problem.extra() {
            Some(extra) => extra.clamp(header.extra, size),
            None => 0,
        };

        header.items.sort_unstable();
        header.items.dedup_by_key(|item| item.cell);
        for item in &mut header.items {
            item.amount = item.amount.clamp(1, size.area() as u32);
        }
    }

    /// Whether the statement allows it. Statements are unclear about a start that is the goal, so that is left out.
    pub(crate) fn is_valid(&self, problem: &Problem) -> bool {
        let starts_on_goal = matches!(problem.ends, Ends::Header { .. }) && self.header.start == self.header.goal;
        !starts_on_goal && read_within_limits(problem, self.text(problem).as_bytes()).is_ok()
    }

    /// What the judge expects; `None` if the case cannot be read, or its search reaches a limit.
    pub(crate) fn answer(&self, problem: &Problem, solver: &mut Solver) -> Option<String> {
        match problem.judge(self.text(problem).as_bytes(), solver) {
            Ok(Ok(answer)) => Some(answer),
            Ok(Err(_)) | Err(_) => None,
        }
    }

    /// The input, laid out exactly as the statement has it.
    pub(crate) fn text(&self, problem: &Problem) -> String {
        write_input(problem, &self.cells, &self.header)
    }
}
