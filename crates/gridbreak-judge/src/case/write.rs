//! Writes an input exactly as its statement lays it out.

use std::fmt::Write;

use crate::problem::declaration::Problem;
use crate::problem::input::{Header, Item};
use crate::problem::layout::{Field, Line, Style};

/// `cells` holds rows of the problem's own symbols.
pub(super) fn write_input(problem: &Problem, cells: &[Vec<u8>], header: &Header) -> String {
    let mut text = String::new();
    for line in problem.lines {
        match line {
            Line::Numbers(fields) => {
                let numbers: Vec<_> = fields.iter().map(|field| value_of(field, cells, header).to_string()).collect();
                text.push_str(&numbers.join(" "));
            }
            Line::Grid(style) => write_grid(&mut text, cells, *style),
            Line::Items { .. } => write_items(&mut text, &header.items),
        }
        text.push('\n');
    }
    text
}

fn value_of(field: &Field, cells: &[Vec<u8>], header: &Header) -> usize {
    match field {
        Field::Rows | Field::Side => cells.len(),
        Field::Cols => cells.first().map_or(0, Vec::len),
        Field::Budget(_) => header.budget as usize,
        Field::Extra(_) => header.extra as usize,
        Field::StartRow => header.start.row + 1,
        Field::StartCol => header.start.col + 1,
        Field::GoalRow => header.goal.row + 1,
        Field::GoalCol => header.goal.col + 1,
    }
}

/// What goes around and between the symbols of a grid.
struct Punctuation {
    open: &'static str,
    between_cells: Option<char>,
    between_rows: &'static str,
    close: &'static str,
}

impl Punctuation {
    fn of(style: Style) -> Self {
        match style {
            Style::Packed => Self { open: "", between_cells: None, between_rows: "\n", close: "" },
            Style::Spaced => Self { open: "", between_cells: Some(' '), between_rows: "\n", close: "" },
            Style::JsonNumbers => Self { open: "[[", between_cells: Some(','), between_rows: "],[", close: "]]" },
            Style::JsonStrings => Self { open: "[\"", between_cells: None, between_rows: "\",\"", close: "\"]" },
        }
    }
}

fn write_grid(text: &mut String, cells: &[Vec<u8>], style: Style) {
    let punctuation = Punctuation::of(style);
    text.push_str(punctuation.open);
    for (row, symbols) in cells.iter().enumerate() {
        if row > 0 {
            text.push_str(punctuation.between_rows);
        }
        for (col, &symbol) in symbols.iter().enumerate() {
            if let Some(separator) = punctuation.between_cells
                && col > 0
            {
                text.push(separator);
            }
            text.push(symbol.into());
        }
    }
    text.push_str(punctuation.close);
}

fn write_items(text: &mut String, items: &[Item]) {
    text.push_str(&items.len().to_string());
    for Item { cell, amount } in items {
        let _ = write!(text, "\n{} {} {amount}", cell.row + 1, cell.col + 1);
    }
}
