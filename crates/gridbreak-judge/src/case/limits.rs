//! Holds an input to its statement's limits, whatever its white space.

use std::fmt::Display;

use gridbreak::Cell;
use gridbreak_formats::Error;

use crate::problem::declaration::{FLOOR_KIND, Problem};
use crate::problem::input::Input;
use crate::problem::layout::{Line, Style};
use crate::read::reader::read_input;
use crate::read::strictness::Strictness;

/// Reads an input, and refuses it for the first limit that it breaks.
pub(super) fn read_within_limits(problem: &Problem, bytes: &[u8]) -> Result<Input, Error> {
    let input = read_input(problem, bytes, Strictness::Strict)?;
    for cell in problem.endpoints_on_floor(input.size(), &input.header) {
        if input.grid.kind(cell) != Some(FLOOR_KIND) {
            let floor = char::from(problem.floor());
            return Err(error_at_cell(problem, cell, format!("the start and the goal must be {floor:?}")));
        }
    }
    if let Err(cause) = (problem.extra_check)(&input) {
        return Err(error_at_cell(problem, Cell::new(0, 0), cause));
    }
    Ok(input)
}

/// Points at where a cell is in a clean input. For a grid on one line, that is where the line begins.
fn error_at_cell(problem: &Problem, cell: Cell, cause: impl Display) -> Error {
    for (number, line) in (1..).zip(problem.lines) {
        let Line::Grid(style) = line else { continue };
        return match style {
            Style::Packed => Error::at(number + cell.row, cell.col + 1, cause),
            Style::Spaced => Error::at(number + cell.row, 2 * cell.col + 1, cause),
            Style::JsonNumbers | Style::JsonStrings => Error::at(number, 1, cause),
        };
    }
    Error::at(1, 1, cause)
}
