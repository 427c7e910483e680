//! Reads an input, line by line as its problem lays it out.

use std::collections::HashSet;
use std::io::Read;
use std::ops::RangeInclusive;

use gridbreak::{Cell, Grid};
use gridbreak_formats::Error;
use gridbreak_formats::internal::Lines;

use crate::problem::declaration::Problem;
use crate::problem::input::{Cells, Header, Input, Item};
use crate::problem::layout::{Cases, Line, List, Owner, Role};
use crate::problem::scope::Scope;
use crate::problem::size::{COLS, FLOORS, ROWS, Size};
use crate::read::grid::{GridReader, all_floor};
use crate::read::json_grid::JsonGrid;
use crate::read::numbers::{Written, numbers_on, read_numbers};
use crate::read::strictness::Strictness;

/// Gives the cases of an input one at a time, so that only one is held.
pub(crate) struct Reader<'a> {
    problem: &'a Problem,
    strictness: Strictness,
    lines: Lines<'a>,
    cases_read: u32,
    /// Unless a line marks the end.
    cases_expected: u32,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(problem: &'a Problem, source: impl Read + 'a, strictness: Strictness) -> Result<Self, Error> {
        let mut lines = Lines::new(source)?;
        let cases_expected = match problem.layout.cases {
            Cases::One => 1,
            Cases::Counted { most } => {
                let allowed = if strictness == Strictness::Strict { 1..=most } else { 0..=u32::MAX };
                read_numbers(&mut lines, &["the number of cases"], false)?[0].within(&allowed)?
            }
            Cases::Until { .. } => u32::MAX,
        };
        Ok(Self { problem, strictness, lines, cases_read: 0, cases_expected })
    }

    /// `None` after the last case, once it is known that nothing follows. It must not be called again then.
    pub(crate) fn next_case(&mut self) -> Result<Option<Input>, Error> {
        let Self { problem, strictness, .. } = *self;
        if self.cases_read == self.cases_expected {
            return self.finish();
        }
        let size = [FLOORS, ROWS, COLS].map(|axis| *problem.lengths(axis).start()).into();
        let header = Header::new(problem.numbers.len());
        let mut case = CaseReader {
            problem,
            strictness,
            size,
            header,
            item: Item::NONE,
            item_count: 0,
            cells: None,
            line: self.lines.number() + 1,
        };
        let mut layout = problem.layout.lines.as_slice();
        if let (Cases::Until { end, most }, [Line::Numbers { numbers, .. }, rest @ ..]) =
            (&problem.layout.cases, layout)
        {
            let labels = case.labels(numbers);
            let written = match self.lines.next_filled()? {
                Some(line) => numbers_on(line, &labels, false)?,
                // The last line of a sample is easily missed when it is copied.
                None if self.cases_read > 0 => return Ok(None),
                None => read_numbers(&mut self.lines, &labels, false)?,
            };
            if written.iter().map(|number| number.value).eq(end.iter().copied()) {
                return self.finish();
            }
            if strictness == Strictness::Strict && self.cases_read == *most {
                return Err(written[0].error(format!("there are too many cases; the most is {most}")));
            }
            case.store_all(numbers, written)?;
            layout = rest;
        }
        for line in layout {
            case.read(line, &mut self.lines)?;
        }
        self.cases_read += 1;
        case.finish().map(Some)
    }

    fn finish(&mut self) -> Result<Option<Input>, Error> {
        match self.lines.next_filled()? {
            Some(extra) => {
                Err(Error::at(extra.number, 1, "an extra row: the input should have ended before this line"))
            }
            None => Ok(None),
        }
    }

    pub(crate) fn all_cases(mut self) -> Result<Vec<Input>, Error> {
        std::iter::from_fn(|| self.next_case().transpose()).collect()
    }
}

struct CaseReader<'a> {
    problem: &'a Problem,
    strictness: Strictness,
    /// A length is the least allowed until it has been read.
    size: Size,
    header: Header,
    /// The one whose line is being read.
    item: Item,
    item_count: u32,
    cells: Option<Cells>,
    line: usize,
}

impl<'a> CaseReader<'a> {
    fn read(&mut self, line: &Line, lines: &mut Lines<'_>) -> Result<(), Error> {
        match (line, &self.problem.layout.list) {
            (Line::Numbers { numbers, in_brackets }, _) => {
                self.store_all(numbers, read_numbers(lines, &self.labels(numbers), *in_brackets)?)
            }
            (Line::Grid, _) if self.problem.layout.style.is_json() => self.read_json_grid(lines),
            (Line::Grid, _) => {
                self.line = lines.number() + 1;
                self.cells = Some(self.grid_reader()?.read_text(lines, self.size)?);
                Ok(())
            }
            (Line::List, Some(list)) => self.read_list(list, lines),
            (Line::List, None) => Ok(()),
        }
    }

    fn finish(self) -> Result<Input, Error> {
        let cells = match self.cells {
            Some(cells) => cells,
            None => all_floor(&self.problem.alphabet, self.size)?,
        };
        Ok(Input { size: self.size, cells, header: self.header, line: self.line })
    }

    fn labels(&self, numbers: &[usize]) -> Vec<&'a str> {
        numbers.iter().map(|&number| self.problem.numbers[number].label()).collect()
    }

    fn store_all(&mut self, numbers: &[usize], written: Vec<Written<'_>>) -> Result<(), Error> {
        for (&number, written) in numbers.iter().zip(written) {
            self.store(number, written.within(&self.allowed_values(number))?);
            // Checked after each number, so that the error points at the side which made the map too large.
            Grid::check_size(self.size.height(), self.size.cols).map_err(|error| written.error(error))?;
        }
        Ok(())
    }

    fn allowed_values(&self, number: usize) -> RangeInclusive<u32> {
        let possible = match self.problem.numbers[number].role {
            Role::Length(_) | Role::Side => 1..=Grid::MAX_CELLS as u32,
            Role::Coordinate { axis, base, .. } => base..=base + self.size.sides()[axis] as u32 - 1,
            Role::ItemCount => 0..=Grid::MAX_CELLS as u32,
            Role::ItemAmount | Role::Amount => 0..=u32::MAX,
        };
        if self.strictness == Strictness::Forgiving {
            return possible;
        }
        let stated =
            Scope { item: self.item, ..Scope::of_numbers(self.problem, self.size, &self.header) }.range(number);
        *stated.start()..=*stated.end().min(possible.end())
    }

    fn store(&mut self, number: usize, value: u32) {
        match self.problem.numbers[number].role {
            Role::Length(FLOORS) => self.size.floors = value as usize,
            Role::Length(ROWS) => self.size.rows = value as usize,
            Role::Length(_) => self.size.cols = value as usize,
            Role::Side => self.size = Size { rows: value as usize, cols: value as usize, ..self.size },
            Role::Coordinate { of, axis, base } => {
                let Cell { row, col } = match of {
                    Owner::Start => &mut self.header.start,
                    Owner::Goal => &mut self.header.goal,
                    Owner::Item => &mut self.item.cell,
                };
                *(if axis == ROWS { row } else { col }) = (value - base) as usize;
            }
            Role::ItemCount => self.item_count = value,
            Role::ItemAmount => self.item.amount = value,
            Role::Amount => self.header.amounts[number] = value,
        }
    }

    fn grid_reader(&self) -> Result<GridReader<'a>, Error> {
        GridReader::new(self.problem, self.size.cols, self.strictness)
    }

    /// The array gives the map its size, unless a line before it has.
    fn read_json_grid(&mut self, lines: &mut Lines<'_>) -> Result<(), Error> {
        let json = JsonGrid::read(lines, self.problem.layout.style)?;
        self.line = json.line;
        let size = Size { floors: 1, rows: json.rows.len(), cols: json.cols };
        Grid::check_size(size.rows, size.cols).map_err(|error| Error::at(json.line, 1, error))?;
        for (number, declared) in self.problem.numbers.iter().enumerate() {
            for axis in [ROWS, COLS].into_iter().filter(|&axis| declared.is_length_along(axis)) {
                let stated = self.size.sides()[axis] as u32;
                let allowed = if self.is_on_a_line(number) { stated..=stated } else { self.allowed_values(number) };
                Written { name: declared.label(), value: size.sides()[axis] as u64, line: json.line, column: 1 }
                    .within(&allowed)?;
            }
        }
        if self.strictness == Strictness::Strict && self.problem.is_square() && size.rows != size.cols {
            return Err(Error::at(json.line, 1, "the grid must be square"));
        }
        self.size = size;
        self.cells = Some(self.grid_reader()?.read_json(&json)?);
        Ok(())
    }

    fn is_on_a_line(&self, number: usize) -> bool {
        self.problem
            .layout
            .lines
            .iter()
            .any(|line| matches!(line, Line::Numbers { numbers, .. } if numbers.contains(&number)))
    }

    fn read_list(&mut self, list: &List, lines: &mut Lines<'_>) -> Result<(), Error> {
        let labels = self.labels(&list.numbers);
        let mut taken = HashSet::new();
        for _ in 0..self.item_count {
            let written = read_numbers(lines, &labels, false)?;
            let first = written[0];
            self.store_all(&list.numbers, written)?;
            let symbol = self.cells.as_ref().map(|cells| cells.get(self.size, self.item.cell));
            if symbol.is_some_and(|symbol| self.problem.alphabet.is_wall(symbol)) || !taken.insert(self.item.cell) {
                return Err(first.error(format!("each {:?} must lie on a free cell of its own", list.tile)));
            }
            self.header.items.push(self.item);
        }
        Ok(())
    }
}
