//! CSV and TSV, as spreadsheets save them.

mod extent;
mod read;
mod sheet;

pub(crate) use self::read::{read_csv, read_tsv};
