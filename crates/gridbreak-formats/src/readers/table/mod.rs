//! CSV and TSV, as spreadsheets, data frames and Tiled save them.

mod extent;
mod labels;
mod read;
mod sheet;
mod tiled_export;

pub(crate) use self::read::{Dialect, read};
