//! The `.npy` file of a `NumPy` array.

use std::io;

use gridbreak::Grid;
use npyz::half::f16;
use npyz::{DType, Deserialize, NpyFile, NpyHeader, Order, TypeChar, TypeStr};

use crate::error::Error;
use crate::input::limits::check_memory;
use crate::input::symbols::symbols;
use crate::readers::legend::Legend;
use crate::readers::tiler::{Tiler, at_cell, wrong_row_length};

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";

/// `NumPy` itself refuses a longer header. The library takes memory for whatever length is claimed.
const MAX_HEADER_BYTES: usize = 10_000;
/// The header of a plain array has a pair of braces and one of parentheses. The library is slow on deeper nests.
const MOST_BRACKETS: usize = 2;
/// A number with more digits is past any limit, and could overflow the library's product of the shape.
const MOST_DIGITS: usize = 9;
const MOST_DIMENSIONS: usize = 3;
const PLAIN_ARRAY: &str = "a map is a 2-D array of numbers, booleans or strings";

pub(crate) fn read(bytes: &[u8], legend: Legend<'_>) -> Result<Grid, Error> {
    check_header(bytes)?;
    let mut data = bytes;
    let header = NpyHeader::from_reader(&mut data).map_err(|error| damaged(&error))?;
    let DType::Plain(dtype) = header.dtype() else { return Err(unsupported("records")) };
    if dtype.uses_pickled_array() {
        return Err(unsupported("Python objects"));
    }
    let needed = header.len().saturating_mul(dtype.num_bytes().unwrap_or(usize::MAX).max(1) as u64);
    if needed > data.len() as u64 {
        return Err(Error::new(format!("the array is cut short: it has {} of its {needed} bytes", data.len())));
    }
    check_memory(needed as usize)?;
    Array { file: NpyFile::with_header(header, data), legend }.read(&dtype)
}

/// Refuses a header that the library should not be given.
fn check_header(bytes: &[u8]) -> Result<(), Error> {
    let (length, rest) = match bytes.strip_prefix(MAGIC) {
        Some([1, _, low, high, rest @ ..]) => (u16::from_le_bytes([*low, *high]).into(), rest),
        Some([_, _, a, b, c, d, rest @ ..]) => (u32::from_le_bytes([*a, *b, *c, *d]) as usize, rest),
        _ => return Err(Error::new("this is not a .npy file, or it is cut short")),
    };
    let Some(header) = rest.get(..length).filter(|_| length <= MAX_HEADER_BYTES) else {
        return Err(Error::new(format!("the array's header claims {length} bytes, which it cannot have")));
    };
    if header.iter().filter(|byte| b"[({".contains(byte)).count() > MOST_BRACKETS {
        return Err(unsupported("records"));
    }
    let shape = header.split(|&byte| byte == b'(' || byte == b')').nth(1).unwrap_or_default();
    let sizes: Vec<&[u8]> =
        shape.split(|&byte| byte == b',').map(<[u8]>::trim_ascii).filter(|size| !size.is_empty()).collect();
    let digits: usize = sizes.iter().map(|size| size.len()).sum();
    let is_plain = sizes.iter().all(|size| size.iter().all(u8::is_ascii_digit));
    if !is_plain || sizes.len() > MOST_DIMENSIONS || digits > 2 * MOST_DIGITS {
        return Err(Error::new(format!(
            "the array's shape is ({:.80}), but {PLAIN_ARRAY}",
            String::from_utf8_lossy(shape)
        )));
    }
    Ok(())
}

struct Array<'a> {
    file: NpyFile<&'a [u8]>,
    legend: Legend<'a>,
}

impl Array<'_> {
    fn read(self, dtype: &TypeStr) -> Result<Grid, Error> {
        match (dtype.type_char(), dtype.size_field()) {
            (TypeChar::Bool, 1) => self.numbers(|truth: bool| u8::from(truth).into()),
            (TypeChar::Uint, 1) => self.numbers::<u8>(f64::from),
            (TypeChar::Uint, 2) => self.numbers::<u16>(f64::from),
            (TypeChar::Uint, 4) => self.numbers::<u32>(f64::from),
            (TypeChar::Uint, 8) => self.numbers(|number: u64| number as f64),
            (TypeChar::Int, 1) => self.numbers::<i8>(f64::from),
            (TypeChar::Int, 2) => self.numbers::<i16>(f64::from),
            (TypeChar::Int, 4) => self.numbers::<i32>(f64::from),
            (TypeChar::Int, 8) => self.numbers(|number: i64| number as f64),
            (TypeChar::Float, 2) => self.cells(|tiler, number: &f16| tiler.push_narrow(number.to_f32())),
            (TypeChar::Float, 4) => self.cells(|tiler, &number| tiler.push_narrow(number)),
            (TypeChar::Float, 8) => self.numbers(|number: f64| number),
            (TypeChar::UnicodeStr | TypeChar::ByteStr, _) if self.file.shape().len() == 1 => self.rows_of_text(),
            (TypeChar::UnicodeStr | TypeChar::ByteStr, _) => self.cells(|tiler, text: &String| tiler.push_cell(text)),
            _ => Err(unsupported(&format!("values of the type {dtype}"))),
        }
    }

    fn numbers<T: Deserialize + Copy>(self, to_number: impl Fn(T) -> f64) -> Result<Grid, Error> {
        self.cells(|tiler, &item| tiler.push_number(to_number(item)))
    }

    fn cells<T: Deserialize>(self, push: impl Fn(&mut Tiler<'_>, &T) -> Result<(), Error>) -> Result<Grid, Error> {
        // A raster with one band often keeps an axis for it.
        let (&[rows, cols] | &[1, rows, cols] | &[rows, cols, 1]) = self.file.shape() else {
            return Err(Error::new(format!("the array's shape is {:?}, but {PLAIN_ARRAY}", self.file.shape())));
        };
        let (rows, cols) = (rows as usize, cols as usize);
        let mut tiler = Tiler::new(self.legend, rows, cols)?;
        let (row_stride, col_stride) = if self.file.order() == Order::C { (cols, 1) } else { (1, rows) };
        let items: Vec<T> = self.file.into_vec().map_err(|error| damaged(&error))?;
        for row in 0..rows {
            for col in 0..cols {
                push(&mut tiler, &items[row * row_stride + col * col_stride])
                    .map_err(|error| at_cell(row, col, error))?;
            }
            tiler.end_row()?;
        }
        tiler.finish()
    }

    fn rows_of_text(self) -> Result<Grid, Error> {
        Grid::check_size(self.file.len() as usize, 1)?;
        let rows: Vec<String> = self.file.into_vec().map_err(|error| damaged(&error))?;
        let cols = symbols(&rows[0]).count();
        let mut tiler = Tiler::new(self.legend, rows.len(), cols)?;
        for (row, text) in rows.iter().enumerate() {
            let cells = symbols(text).count();
            if cells != cols {
                return Err(Error::new(format!("row {row}: {}", wrong_row_length(cells, cols))));
            }
            for (col, symbol) in symbols(text).enumerate() {
                tiler.push_cell(symbol).map_err(|error| at_cell(row, col, error))?;
            }
            tiler.end_row()?;
        }
        tiler.finish()
    }
}

fn unsupported(contents: &str) -> Error {
    Error::new(format!("the array holds {contents}, but {PLAIN_ARRAY}"))
}

fn damaged(error: &io::Error) -> Error {
    Error::new(format!("the array is damaged: {:.200}", error.to_string()))
}
