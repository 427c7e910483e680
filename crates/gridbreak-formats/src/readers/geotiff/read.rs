//! Turns the samples of the band into a grid.

use gridbreak::Grid;
use tiff::ColorType;
use tiff::decoder::DecodingResult;
use tiff::tags::Tag;

use super::decode::{as_plain_samples, damaged, open, packed_sample, read_samples, shows_zero_as_white};
use super::gaps::Gaps;
use super::position::{Position, position_of};
use super::scale::Scale;
use crate::error::Error;
use crate::input::limits::check_unpacked_size;
use crate::map::draft::Draft;
use crate::readers::legend::{FLOOR, Legend, WALL};
use crate::readers::numbers::{Numbers, is_no_data};
use crate::readers::tiler::{Tiler, at_cell};

/// Classic TIFF and `BigTIFF`, in both byte orders.
pub(crate) const MAGICS: [&[u8]; 4] = [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"];

const IS_PICTURE: &str = "the TIFF is black and white and has no position, so it is read as a picture: black is a wall";
const IS_NO_PICTURE: &str =
    "a TIFF is read as numbers, so all but 0 is avoided, which is all but black; in a PNG it is black that is avoided";

pub(crate) fn read(file: &[u8], legend: Legend<'_>) -> Result<Draft, Error> {
    let bytes = as_plain_samples(file, 0).map_err(|error| damaged(&error))?;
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
    let gaps = Gaps::of(&mut tiff, file, no_data.is_some()).map_err(|error| damaged(&error))?;
    let scale = Scale::of(&mut tiff).filter(|_| legend.numbers.are_values());
    let position = position_of(&mut tiff, rows, cols);
    let is_plain = matches!(position, Ok(None));
    let is_picture = is_plain && bits == 1 && !legend.numbers.are_values();
    let black = is_picture.then(|| shows_zero_as_white(file).into());

    let band = Band { tiler, rows, cols, no_data: no_data.unwrap_or(f64::NAN), gaps, scale, black };
    let mut draft = Draft::new(band.read(&samples, bits)?, legend.rules.clone());
    match position {
        Ok(Some(Position { frame, doubt })) => {
            draft.frame = Some(frame);
            doubt.into_iter().for_each(|doubt| draft.note(doubt));
        }
        Ok(None) if is_picture => draft.note(IS_PICTURE),
        Ok(None)
            if legend.numbers == Numbers::Mask
                && matches!(&samples, DecodingResult::U8(all) if all.contains(&u8::MAX)) =>
        {
            draft.note(IS_NO_PICTURE);
        }
        Ok(None) => {}
        Err(cause) => draft.note(format!("{cause}, so the map has no position in the world")),
    }
    if let Some(Scale { factor, offset }) = scale {
        draft.note(format!("as the file says, each number is multiplied by {factor}, and {offset} is added"));
    }
    Ok(draft)
}

struct Band<'a> {
    tiler: Tiler<'a>,
    rows: usize,
    cols: usize,
    no_data: f64,
    gaps: Gaps,
    scale: Option<Scale>,
    /// The sample that is a wall, if the file is a picture.
    black: Option<u8>,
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

    /// Each row begins with a byte of its own.
    fn packed(self, bytes: &[u8], bits: usize) -> Result<Grid, Error> {
        let cols = self.cols;
        let rows = bytes.chunks_exact((cols * bits).div_ceil(8));
        let samples: Vec<u8> = rows.flat_map(|row| (0..cols).map(move |col| packed_sample(row, col, bits))).collect();
        match self.black {
            Some(black) => {
                self.cells(&samples, |tiler, sample| tiler.push_plain(if sample == black { WALL } else { FLOOR }))
            }
            None => self.numbers(&samples, f64::from),
        }
    }

    fn numbers<T: Copy>(self, samples: &[T], widen: impl Fn(T) -> f64) -> Result<Grid, Error> {
        let Self { no_data, scale, .. } = self;
        self.cells(samples, |tiler, sample| match (widen(sample), scale) {
            (number, _) if is_no_data(number, no_data) => tiler.push_number(f64::NAN),
            (number, Some(scale)) => tiler.push_number(scale.apply(number)),
            (number, None) => tiler.push_number(number),
        })
    }

    fn narrow<T: Copy>(self, samples: &[T], widen: impl Fn(T) -> f32) -> Result<Grid, Error> {
        // The code is written in decimals, and the samples hold the nearest float to it.
        let no_data = f64::from(self.no_data.clamp(f32::MIN.into(), f32::MAX.into()) as f32);
        let scale = self.scale;
        self.cells(samples, |tiler, sample| match (widen(sample), scale) {
            (number, _) if is_no_data(number.into(), no_data) => tiler.push_number(f64::NAN),
            (number, Some(scale)) => tiler.push_number(scale.apply(number.into())),
            (number, None) => tiler.push_narrow(number),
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
                let is_gap = self.gaps.contains(row, col);
                let pushed = if is_gap { self.tiler.push_number(f64::NAN) } else { push(&mut self.tiler, sample) };
                pushed.map_err(|error| at_cell(row, col, error))?;
            }
            self.tiler.end_row()?;
        }
        self.tiler.finish()
    }
}
