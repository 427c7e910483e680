//! The lines of `[input]`, and the function that takes them as arguments.

use crate::file::fault::{Fault, ensure};
use crate::file::numbers::words;
use crate::file::schema::{self, File};
use crate::problem::declaration::{Argument, Function, Site};
use crate::problem::layout::{Cases, Layout, Line, List, Number, Style};

const LINES: [&str; 2] = ["input", "lines"];
/// Where a statement gives no cap.
const USUAL_MOST_CASES: u32 = 100_000;

impl From<schema::Style> for Style {
    fn from(style: schema::Style) -> Self {
        match style {
            schema::Style::Packed => Self::Packed,
            schema::Style::Spaced => Self::Spaced,
            schema::Style::JsonNumbers => Self::JsonNumbers,
            schema::Style::JsonStrings => Self::JsonStrings,
            schema::Style::JsonChars => Self::JsonChars,
        }
    }
}

pub(super) fn layout(file: &File, numbers: &[Number]) -> Result<Layout, Fault> {
    let positions = |line: &str| -> Vec<usize> {
        words(line).filter_map(|name| numbers.iter().position(|number| number.name == name)).collect()
    };
    let mut lines = Vec::new();
    for text in &file.input.lines {
        let line = match text.trim() {
            "grid" => Line::Grid,
            "list" => Line::List,
            text => Line::Numbers { numbers: positions(text), in_brackets: text.starts_with('[') },
        };
        ensure(words(text).next().is_some(), &LINES, "a line is empty")?;
        ensure(!lines.contains(&line), &LINES, format_args!("{text:?} is there twice"))?;
        lines.push(line);
    }
    ensure(!lines.is_empty(), &LINES, "there is no line")?;

    let list = file.list.as_ref().map(|list| List {
        count: positions(&list.count)[0],
        numbers: positions(&list.line),
        tile: list.tile.clone(),
    });
    if let Some(list) = &list {
        ensure(lines.contains(&Line::List), &LINES, "there is no \"list\" line")?;
        ensure(
            list.numbers.iter().all(|&number| number > list.count),
            &["list", "count"],
            "it must come before the list",
        )?;
        ensure(
            !lines.iter().skip_while(|line| **line != Line::List).any(|line| *line == Line::Grid),
            &LINES,
            "the grid must come before the list",
        )?;
    }
    let style = Style::from(file.grid.style);
    if file.grid.floors.is_some() {
        ensure(!style.is_json() && list.is_none(), &["grid", "floors"], "floors go with neither JSON nor a list")?;
    }
    ensure(
        !style.is_json() || !file.grid.blank_after_floor,
        &["grid", "blank_after_floor"],
        "a grid in JSON is one line",
    )?;
    let cases = file.input.cases.as_ref().map_or(Ok(Cases::One), |cases| several_cases(cases, &lines[0]))?;
    Ok(Layout { lines, style, has_blank_after_floor: file.grid.blank_after_floor, cases, list })
}

fn several_cases(cases: &schema::Cases, first_line: &Line) -> Result<Cases, Fault> {
    let most = cases.most.unwrap_or(USUAL_MOST_CASES);
    ensure(most > 0, &["input", "cases", "most"], "it must be 1 or more")?;
    let Some(until) = &cases.until else { return Ok(Cases::Counted { most }) };
    let end: Vec<u64> = until.split_whitespace().map(str::parse).collect::<Result<_, _>>().unwrap_or_default();
    let fits = matches!(first_line, Line::Numbers { numbers, in_brackets: false } if numbers.len() == end.len());
    ensure(fits, &["input", "cases", "until"], "expected as many whole numbers as the first line of a case has")?;
    Ok(Cases::Until { end, most })
}

pub(super) fn function(function: &schema::Function, layout: &Layout) -> Result<Function, Fault> {
    let name = &function.name;
    // It is written into source code.
    let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '_');
    ensure(is_plain, &["function", "name"], "expected a name of ASCII letters, digits and underscores")?;
    ensure(matches!(layout.cases, Cases::One), &["function"], "a function gets one case")?;
    let arguments: Option<Vec<_>> = layout.lines.iter().map(|line| Argument::of(line, layout.style)).collect();
    let cause = "each line must be one argument: a number, numbers in brackets, or a grid in JSON";
    let site = match function.site {
        schema::Site::LeetCode => Site::LeetCode,
        schema::Site::Programmers => Site::Programmers,
    };
    Ok(Function { name: name.clone(), site, arguments: arguments.ok_or_else(|| Fault::at(&["function"], cause))? })
}
