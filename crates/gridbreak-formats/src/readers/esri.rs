//! The ASCII grids of ESRI: a header of keys and numbers, and then every cell's number, from the top left.

use std::iter::Peekable;

use crate::error::Error;
use crate::input::files::Links;
use crate::input::limits::MAX_SETTINGS_BYTES;
use crate::map::draft::Draft;
use crate::map::frame::{Frame, Georeference};
use crate::readers::legend::Legend;
use crate::readers::numbers::{is_no_data, number_or_no_data};
use crate::readers::projection::read_projection;
use crate::readers::tiler::Tiler;

const KEYS: [&str; 10] =
    ["ncols", "nrows", "xllcorner", "xllcenter", "yllcorner", "yllcenter", "cellsize", "dx", "dy", "nodata_value"];
/// What the format takes for no data where the header does not say.
const USUAL_NO_DATA: f64 = -9999.0;
/// No grid in meters has cells this small, and also lies where longitudes and latitudes do.
const LARGEST_CELL_IN_DEGREES: f64 = 0.01;

pub(crate) fn is_one(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let has_key = words.next().is_some_and(|word| key_number(word).is_some());
    has_key && words.next().is_some_and(|word| value_of(word).is_some())
}

pub(crate) fn read(text: &str, links: Links<'_>, legend: Legend<'_>) -> Result<Draft, Error> {
    let mut words = text.split_whitespace().peekable();
    let header = Header::read(text, &mut words)?;
    let (rows, cols) = (header.count("nrows")?, header.count("ncols")?);
    let mut tiler = Tiler::new(legend, rows, cols).map_err(|error| error.placed(1, 1))?;
    let no_data = header.get("nodata_value").unwrap_or(USUAL_NO_DATA);
    let size = format!("the header says {rows} rows of {cols}");
    for row in 0..rows {
        for col in 0..cols {
            let Some(word) = words.next() else {
                let cause = format!("{size}, but the file ends after {} numbers", row * cols + col);
                return Err(Error::in_text(text, text.trim_end().len(), cause));
            };
            let number = value_of(word).ok_or_else(|| at_word(text, word, &format!("{word:.40} is not a number")))?;
            let number = if is_no_data(number, no_data) { f64::NAN } else { number };
            tiler.push_number(number).map_err(|error| at_word(text, word, error.cause()))?;
        }
        tiler.end_row()?;
    }
    if let Some(word) = words.next() {
        return Err(at_word(text, word, &format!("{size}, and this is one number more")));
    }

    let mut draft = Draft::new(tiler.finish()?, legend.rules.clone());
    let (origin, [cell_width, cell_height]) = header.position()?;
    let mut georeference = Georeference::in_meters(cell_height);
    if let Some(projection) = links.read_companion("prj", MAX_SETTINGS_BYTES) {
        read_projection(&String::from_utf8_lossy(&projection), &mut georeference);
    } else if cell_width < LARGEST_CELL_IN_DEGREES && origin[0].abs() <= 360.0 && origin[1].abs() <= 90.0 {
        georeference.meters_per_unit = None;
        draft.note("there is no .prj file beside the grid, and by their size its coordinates are taken for degrees");
    }
    draft.frame = Some(Frame::new(cell_width, origin, rows, cols).with_georeference(georeference));
    Ok(draft)
}

/// A grid never groups thousands, so a comma marks the decimals.
fn value_of(word: &str) -> Option<f64> {
    number_or_no_data(word).or_else(|| word.replacen(',', ".", 1).parse().ok())
}

fn key_number(word: &str) -> Option<usize> {
    KEYS.iter().position(|key| key.eq_ignore_ascii_case(word))
}

/// `word` must be a slice of `text`.
fn at_word(text: &str, word: &str, cause: &str) -> Error {
    Error::in_text(text, word.as_ptr().addr() - text.as_ptr().addr(), cause)
}

struct Header<'a> {
    text: &'a str,
    /// For each of [`KEYS`], its value and the word that spells that.
    values: [Option<(f64, &'a str)>; KEYS.len()],
}

impl<'a> Header<'a> {
    fn read(text: &'a str, words: &mut Peekable<impl Iterator<Item = &'a str>>) -> Result<Self, Error> {
        let mut values = [None; KEYS.len()];
        while let Some(key) = words.next_if(|word| value_of(word).is_none()) {
            let Some(number) = key_number(key) else {
                return Err(at_word(text, key, &format!("unknown key {key:.40}; the keys are {}", KEYS.join(", "))));
            };
            let value = words.next().and_then(|word| Some((value_of(word)?, word)));
            values[number] = Some(value.ok_or_else(|| at_word(text, key, &format!("{key} needs a number")))?);
        }
        Ok(Self { text, values })
    }

    fn entry(&self, key: &str) -> Option<(f64, &'a str)> {
        self.values[key_number(key)?]
    }

    fn get(&self, key: &str) -> Option<f64> {
        self.entry(key).map(|(value, _)| value)
    }

    fn checked(&self, key: &str, must_be: &str, is_valid: fn(f64) -> bool) -> Result<f64, Error> {
        let (value, word) = self.entry(key).ok_or_else(|| Error::at(1, 1, format!("the header lacks {key}")))?;
        if is_valid(value) { Ok(value) } else { Err(at_word(self.text, word, &format!("{key} must be {must_be}"))) }
    }

    fn count(&self, key: &str) -> Result<usize, Error> {
        Ok(self.checked(key, "a whole number from 1", |value| value >= 1.0 && value.fract() == 0.0)? as usize)
    }

    /// The pose of the bottom-left corner, and the width and the height of a cell.
    fn position(&self) -> Result<([f64; 3], [f64; 2]), Error> {
        let side = |own_key: &'static str| {
            let key = if self.get(own_key).is_some() { own_key } else { "cellsize" };
            self.checked(key, "above 0", |value| value.is_normal() && value > 0.0)
        };
        let (width, height) = (side("dx")?, side("dy")?);
        let edge = |corner: &str, center: &str, side: f64| match self.get(center) {
            Some(_) => Ok(self.checked(center, "finite", f64::is_finite)? - side / 2.0),
            None => self.checked(corner, "finite", f64::is_finite),
        };
        Ok(([edge("xllcorner", "xllcenter", width)?, edge("yllcorner", "yllcenter", height)?, 0.0], [width, height]))
    }
}
