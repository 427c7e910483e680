//! Writes an input exactly as its statement lays it out, and the answer to it.

use std::fmt::Write;

use gridbreak::Solver;

use crate::case::editable::Case;
use crate::problem::declaration::Problem;
use crate::problem::layout::{Cases, Line};
use crate::problem::scope::Scope;

pub(crate) fn write_input(problem: &Problem, cases: &[Case]) -> String {
    let mut text = String::new();
    if let Cases::Counted { .. } = problem.layout.cases {
        write_numbers(&mut text, [cases.len() as u64], false);
    }
    for case in cases {
        write_case(&mut text, problem, case);
    }
    if let Cases::Until { end, .. } = &problem.layout.cases {
        write_numbers(&mut text, end.iter().copied(), false);
    }
    text
}

/// `None` if the rules cannot answer a case, or its search reaches a limit.
pub(crate) fn write_answer(problem: &Problem, cases: &[Case], solver: &mut Solver) -> Option<String> {
    let mut text = String::new();
    for (number, case) in (1..).zip(cases) {
        case.solve(problem, solver)?.write(&mut text, &problem.output, number);
    }
    Some(text)
}

fn write_case(text: &mut String, problem: &Problem, case: &Case) {
    let scope = Scope::of_numbers(problem, case.size, &case.header);
    for line in &problem.layout.lines {
        match (line, &problem.layout.list) {
            (Line::Numbers { numbers, in_brackets }, _) => {
                write_numbers(text, numbers.iter().map(|&number| scope.number(number).into()), *in_brackets);
            }
            (Line::Grid, _) => write_grid(text, problem, case),
            (Line::List, Some(list)) => {
                for &item in &case.header.items {
                    write_numbers(
                        text,
                        list.numbers.iter().map(|&number| Scope { item, ..scope }.number(number).into()),
                        false,
                    );
                }
            }
            (Line::List, None) => {}
        }
    }
}

fn write_numbers(text: &mut String, numbers: impl IntoIterator<Item = u64>, in_brackets: bool) {
    let numbers: Vec<String> = numbers.into_iter().map(|number| number.to_string()).collect();
    let _ =
        if in_brackets { writeln!(text, "[{}]", numbers.join(",")) } else { writeln!(text, "{}", numbers.join(" ")) };
}

fn write_grid(text: &mut String, problem: &Problem, case: &Case) {
    let punctuation = problem.layout.style.punctuation();
    let names = problem.alphabet.names();
    for floor in case.cells.chunks(case.size.rows * case.size.cols) {
        text.push_str(punctuation.open);
        for (row, symbols) in floor.chunks(case.size.cols).enumerate() {
            for (col, &symbol) in symbols.iter().enumerate() {
                match (row, col) {
                    (0, 0) => {}
                    (_, 0) => text.push_str(punctuation.between_rows),
                    _ => text.push_str(punctuation.between_cells),
                }
                match names.get(symbol as usize) {
                    Some(name) => text.push_str(name),
                    None => text.push_str(&symbol.to_string()),
                }
            }
        }
        text.push_str(punctuation.close);
        text.push_str(if problem.layout.has_blank_after_floor { "\n\n" } else { "\n" });
    }
}
