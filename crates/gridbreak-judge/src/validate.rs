//! Checks an input against a statement, to the byte.

use gridbreak::Cell;
use gridbreak_formats::Error;

use crate::case::Case;
use crate::problem::{Ends, Input, Line, Problem, Style};
use crate::read;

impl Problem {
    /// Checks an input strictly against the statement's format and limits.
    ///
    /// # Errors
    /// The first thing that the statement does not allow.
    pub fn validate(&self, bytes: &[u8]) -> Result<(), Error> {
        let clean = Case::from(self.check_limits(bytes)?).text(self);
        let same = clean.bytes().zip(bytes).take_while(|(expected, found)| expected == *found).count();
        if same == clean.len().max(bytes.len()) {
            return Ok(());
        }
        let describe = |byte: Option<&u8>| match byte {
            None => "the end of the input".to_owned(),
            Some(b'\n') => "the end of the line".to_owned(),
            Some(b'\r') => "a carriage return".to_owned(),
            Some(0x80..) => "a byte order mark or another character outside ASCII".to_owned(),
            Some(&byte) => format!("{:?}", char::from(byte)),
        };
        let (expected, found) = (describe(clean.as_bytes().get(same)), describe(bytes.get(same)));
        let column = clean[..same].rsplit('\n').next().map_or(0, str::len) + 1;
        Err(Error::at(clean[..same].matches('\n').count() + 1, column, format!("expected {expected}, found {found}")))
    }

    pub(crate) fn check_limits(&self, bytes: &[u8]) -> Result<Input, Error> {
        let input = read::input(self, bytes, true)?;
        let on_floor = match self.ends {
            Ends::Corners { on_floor: true } => {
                vec![Cell::new(0, 0), Cell::new(input.grid.rows() - 1, input.grid.cols() - 1)]
            }
            Ends::Header { on_floor: true } => vec![input.header.start, input.header.goal],
            _ => Vec::new(),
        };
        if let Some(&cell) = on_floor.iter().find(|&&cell| input.grid.kind(cell) != Some(0)) {
            let (line, column) = self.position_of(cell);
            return Err(Error::at(
                line,
                column,
                format!("the start and the goal must be {:?}", char::from(self.floor())),
            ));
        }
        let (line, column) = self.position_of(Cell::new(0, 0));
        (self.also)(&input).map_or(Ok(input), |cause| Err(Error::at(line, column, cause)))
    }

    /// Where a cell is in a clean input. For a grid on one line, that is where the line begins.
    fn position_of(&self, cell: Cell) -> (usize, usize) {
        let place = |(number, line): (usize, &Line)| match line {
            Line::Grid(Style::Packed) => Some((number + cell.row, cell.col + 1)),
            Line::Grid(Style::Spaced) => Some((number + cell.row, 2 * cell.col + 1)),
            Line::Grid(_) => Some((number, 1)),
            _ => None,
        };
        (1..).zip(self.lines).find_map(place).unwrap_or((1, 1))
    }
}
