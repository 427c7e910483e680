//! The header and the index that pandas and R write beside the cells.

use csv::StringRecord;

use super::sheet::{Sheet, is_blank};
use crate::readers::legend::Legend;
use crate::readers::numbers::{Numbers, number};

/// Fewer numbers than this are evenly spaced, or count from 0, by mere chance.
const LEAST_TELLING_COUNT: usize = 3;
/// Of a step between labels, for those that were rounded when they were written.
const STEP_TOLERANCE: f64 = 1e-3;
/// What pandas calls a column that has no name.
const UNNAMED: &str = "Unnamed";

/// How many records at the top, and fields at the left, are no cells.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Labels {
    pub rows: usize,
    pub cols: usize,
    /// The first row is kept as tiles, though it counts as a header does.
    is_doubtful: bool,
}

impl Labels {
    pub(super) fn of(sheet: &Sheet<'_>, legend: Legend<'_>) -> Self {
        let Some((top, first)) = sheet.records().enumerate().find(|(_, record)| !is_blank(record)) else {
            return Self::default();
        };
        let header: Vec<&str> = trimmed_fields(&first);
        let corner = header[0];
        if corner.is_empty() || !legend.is_cell(corner) {
            // Each time that a frame is read and saved again, its old index becomes a column.
            let cols = 1 + header[1..].iter().take_while(|name| name.starts_with(UNNAMED)).count();
            let names = &header[cols..];
            // The rows of a frame that was filtered or sorted keep their old numbers.
            let has_both =
                counts_tellingly(names) || (is_axis(names, legend) && is_axis(&first_fields(sheet, top + 1), legend));
            return if has_both { Self { rows: top + 1, cols, is_doubtful: false } } else { Self::default() };
        }

        // With one axis alone, only `0, 1, 2` and so on gives it away, and only if that is no row of tiles.
        let are_tiles =
            |labels: &[&str]| legend.numbers == Numbers::Tiles && labels.iter().all(|label| legend.is_cell(label));
        let is_lone_axis = |labels: &[&str]| counts_tellingly(labels) && !are_tiles(labels);
        if is_lone_axis(&header) {
            return Self { rows: top + 1, ..Self::default() };
        }
        if !matches!(corner, "0" | "1") {
            return Self::default();
        }
        let index = first_fields(sheet, top);
        let index: Vec<&str> = index.iter().map(String::as_str).collect();
        let is_under_corner = sheet.last_title().is_some_and(|title| names_all_but_first(&title, header.len()));
        let has_index = is_lone_axis(&index) || (is_under_corner && is_axis(&index, legend));
        Self { rows: 0, cols: has_index.into(), is_doubtful: counts_tellingly(&header) }
    }

    /// What a person should be told where numbers that look like labels could as well be values.
    pub(super) fn note(self, numbers: Numbers) -> Option<&'static str> {
        match (self.rows > 0, self.cols > 0) {
            _ if self.is_doubtful => Some(
                "the first row counts 0, 1, 2 and so on, and is read as tiles; if it is a header, save the table without",
            ),
            _ if numbers == Numbers::Tiles => None,
            (true, true) => Some("the first row and the first column are read as labels, and not as cells"),
            (true, false) => Some("the first row counts 0, 1, 2 and so on, so it is read as labels and not as cells"),
            (false, true) => Some("the first column counts the rows, so it is read as labels and not as cells"),
            (false, false) => None,
        }
    }
}

/// Without the empty ones at the end. The record must not be blank.
fn trimmed_fields(record: &StringRecord) -> Vec<&str> {
    let mut fields: Vec<&str> = record.iter().map(str::trim).collect();
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

fn first_fields(sheet: &Sheet<'_>, from: usize) -> Vec<String> {
    let records = sheet.records().skip(from).filter(|record| !is_blank(record));
    records.map(|record| record[0].trim().to_owned()).collect()
}

fn names_all_but_first(title: &StringRecord, fields: usize) -> bool {
    let mut names = title.iter().map(str::trim).take(fields);
    let has_corner = names.next().is_some_and(|corner| corner.is_empty() || corner.starts_with(UNNAMED));
    has_corner && fields > 1 && title.len() >= fields && names.all(|name| !name.is_empty())
}

/// Whether these are names, positions or coordinates.
fn is_axis(labels: &[impl AsRef<str>], legend: Legend<'_>) -> bool {
    let is_name = |label: &str| !label.is_empty() && number(label).is_none() && !legend.is_cell(label);
    let are_names = labels.iter().all(|label| is_name(label.as_ref()));
    let count_from_one = labels.len() > 1 && counts_from(1.0, labels);
    !labels.is_empty() && (are_names || counts_from(0.0, labels) || count_from_one || are_evenly_spaced(labels))
}

fn counts_tellingly(labels: &[&str]) -> bool {
    labels.len() >= LEAST_TELLING_COUNT && counts_from(0.0, labels)
}

fn counts_from(first: f64, labels: &[impl AsRef<str>]) -> bool {
    labels.iter().enumerate().all(|(position, label)| number(label.as_ref()) == Some(first + position as f64))
}

fn are_evenly_spaced(labels: &[impl AsRef<str>]) -> bool {
    let numbers: Option<Vec<f64>> = labels.iter().map(|label| number(label.as_ref())).collect();
    let Some(numbers) = numbers.filter(|numbers| numbers.len() >= LEAST_TELLING_COUNT) else { return false };
    let step = numbers[1] - numbers[0];
    numbers.array_windows().all(|[one, next]| (next - one - step).abs() < STEP_TOLERANCE * step.abs())
}
