//! Turns the samples of the band into a grid.

use gridbreak::Grid;
use tiff::ColorType;
use tiff::decoder::DecodingResult;
use tiff::tags::Tag;

use super::decode::{as_plain_samples, damaged, open, read_samples};
use super::position::frame_of;
use crate::error::Error;
use crate::input::limits::check_unpacked_size;
use crate::map::draft::Draft;
use crate::readers::legend::Legend;
use crate::readers::numbers::is_no_data;
use crate::readers::tiler::{Tiler, at_cell};

/// Classic TIFF and `BigTIFF`, in both byte orders.
pub(crate) const MAGICS: [&[u8]; 4] = [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"];

pub(crate) fn read(bytes: &[u8], legend: Legend<'_>) -> Result<Draft, Error> {
    let bytes = as_plain_samples(bytes).map_err(|error| damaged(&error))?;
    let mut tiff = open(&bytes).map_err(|error| damaged(&error))?;
    let (cols, rows) = tiff.dimensions().map_err(|error| damaged(&error))?;
    let (rows, cols) = (rows as usize, cols as usize);
    let bits = match tiff.colortype().map_err(|error| damaged(&error))? {
        ColorType::Gray(bits @ (1 | 2 | 4 | 8 | 16 | 32 | 64)) => usize::from(bits),
        ColorType::Gray(bits) => {
            return Err(Error::new(format!("the raster has samples of {bits} bits; save it with 16 or 32")));
        }
        _ => {
            let advice = "pick one with `gdal_translate -b 1`, or if it is a picture, save it as PNG";
            return Err(Error::new(format!("the TIFF has several bands, and a map has one; {advice}")));
        }
    };
    let tiler = Tiler::new(legend, rows, cols)?;
    check_unpacked_size(rows, cols, bits, bytes.len())?;
    let no_data = tiff.get_tag_ascii_string(Tag::GdalNodata).ok().and_then(|code| code.trim().parse().ok());
    let samples = read_samples(&mut tiff, bits).map_err(|error| damaged(&error))?;

    let grid = Band { tiler, rows, cols, no_data: no_data.unwrap_or(f64::NAN) }.read(&samples, bits)?;
    let mut draft = Draft::new(grid, legend.rules.clone());
    match frame_of(&mut tiff, rows, cols) {
        Ok(frame) => draft.frame = frame,
        Err(cause) => draft.note(format!("{cause}, so the map has no position in the world")),
    }
    Ok(draft)
}

struct Band<'a> {
    tiler: Tiler<'a>,
    rows: usize,
    cols: usize,
    no_data: f64,
}

impl Band<'_> {
    fn read(self, samples: &DecodingResult, bits: usize) -> Result<Grid, Error> {
        match samples {
            DecodingResult::U8(packed) if bits < 8 => self.packed(packed, bits),
            DecodingResult::U8(samples) => self.numbers(samples, f64::from),
            DecodingResult::U16(samples) => self.numbers(samples, f64::from),
            DecodingResult::U32(samples) => self.numbers(samples, f64::from),
            DecodingResult::U64(samples) => self.numbers(samples, |sample| sample as f64),
            DecodingResult::I8(samples) => self.numbers(samples, f64::from),
            DecodingResult::I16(samples) => self.numbers(samples, f64::from),
            DecodingResult::I32(samples) => self.numbers(samples, f64::from),
            DecodingResult::I64(samples) => self.numbers(samples, |sample| sample as f64),
            DecodingResult::F16(samples) => self.narrow(samples, f32::from),
            DecodingResult::F32(samples) => self.narrow(samples, f32::from),
            DecodingResult::F64(samples) => self.numbers(samples, f64::from),
        }
    }

    /// Each row begins with a byte of its own, and each byte with its highest bits.
    fn packed(self, bytes: &[u8], bits: usize) -> Result<Grid, Error> {
        let (cols, per_byte) = (self.cols, 8 / bits);
        let rows = bytes.chunks(cols.div_ceil(per_byte));
        let sample = |row: &[u8], col: usize| row[col / per_byte] << (col % per_byte * bits) >> (8 - bits);
        let samples: Vec<u8> = rows.flat_map(|row| (0..cols).map(move |col| sample(row, col))).collect();
        self.numbers(&samples, f64::from)
    }

    fn numbers<T: Copy>(self, samples: &[T], widen: impl Fn(T) -> f64) -> Result<Grid, Error> {
        let no_data = self.no_data;
        self.cells(samples, |tiler, sample| {
            let number = widen(sample);
            tiler.push_number(if is_no_data(number, no_data) { f64::NAN } else { number })
        })
    }

    fn narrow<T: Copy>(self, samples: &[T], widen: impl Fn(T) -> f32) -> Result<Grid, Error> {
        // The code is written in decimals, and the samples hold the nearest float to it.
        let no_data = f64::from(self.no_data.clamp(f32::MIN.into(), f32::MAX.into()) as f32);
        self.cells(samples, |tiler, sample| {
            let number = widen(sample);
            tiler.push_narrow(if is_no_data(number.into(), no_data) { f32::NAN } else { number })
        })
    }

    fn cells<T: Copy>(
        mut self,
        samples: &[T],
        push: impl Fn(&mut Tiler<'_>, T) -> Result<(), Error>,
    ) -> Result<Grid, Error> {
        if samples.len() != self.rows * self.cols {
            return Err(Error::new("the TIFF is damaged: its samples do not fit its size"));
        }
        for (row, samples) in samples.chunks(self.cols).enumerate() {
            for (col, &sample) in samples.iter().enumerate() {
                push(&mut self.tiler, sample).map_err(|error| at_cell(row, col, error))?;
            }
            self.tiler.end_row()?;
        }
        self.tiler.finish()
    }
}
