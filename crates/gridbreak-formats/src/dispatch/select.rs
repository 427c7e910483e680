//! Hands the bytes of a map to the reader of their format.

use std::borrow::Cow;
use std::path::Path;

use super::{detect, foreign};
use crate::error::Error;
use crate::input::files::Files;
use crate::input::text::{decode, has_malformed_bytes};
use crate::map::draft::Draft;
use crate::readers::format::Format;
use crate::readers::legend::Legend;
use crate::readers::numbers::Numbers;
use crate::readers::options::{DEFAULT_NEIGHBORS, Options};
use crate::readers::table::Dialect;
use crate::readers::text::Style;
use crate::readers::{array, esri, geotiff, json, ldtk, micromouse, movingai, npy, picture, ros, table, text, tiled};

/// One map to be read, with all that bears on how.
pub(super) struct Request<'a> {
    pub bytes: &'a [u8],
    pub path: Option<&'a Path>,
    /// The user's choice, which outranks detection.
    pub format: Option<Format>,
    pub options: &'a Options,
    pub files: &'a Files,
}

impl Request<'_> {
    pub(super) fn read(&self) -> Result<Draft, Error> {
        self.options.check_agreement()?;
        let (format, draft) = self.read_any().map_err(|error| self.unless_foreign(error))?;
        self.options.check_all_apply_to(format)?;
        let values = match self.options.numbers {
            Numbers::Costs if draft.grid.costs().is_none() => "costs",
            Numbers::Heights if draft.grid.heights().is_none() => "heights",
            _ => return Ok(draft),
        };
        Err(Error::new(format!("the map is read as {format}, and has no number that could be one of its {values}")))
    }

    /// A reader's complaint about a file that is no map at all would only mislead.
    fn unless_foreign(&self, error: Error) -> Error {
        let is_about_this_file = error.file().is_none() && error.rule_path().is_empty() && error.io_kind().is_none();
        foreign::describe(self.path, self.bytes).filter(|_| is_about_this_file).map_or(error, Error::new)
    }

    fn read_any(&self) -> Result<(Format, Draft), Error> {
        let rules = self.options.rules_or_walls(DEFAULT_NEIGHBORS);
        let mut legend = Legend::new(&rules, self.options.numbers);
        if let Some(format) = self.binary_format() {
            rules.validate()?;
            return Ok((format, self.read_binary(format, legend)?));
        }

        let text = self.text()?;
        // Text that had to be changed is a copy.
        legend.has_malformed_bytes = matches!(text, Cow::Owned(_)) && has_malformed_bytes(self.bytes);
        let format = self.format.or_else(|| detect::text_format(self.path, &text, &rules));
        // A Tiled map may set `hex`, so its reader checks the rules once they are whole.
        if format != Some(Format::Tiled) {
            rules.validate()?;
        }
        Ok((format.unwrap_or(Format::Text), self.read_text(format, &text, legend)?))
    }

    fn binary_format(&self) -> Option<Format> {
        match self.format {
            None => detect::binary_format(self.path, self.bytes),
            Some(Format::Image | Format::Npy | Format::GeoTiff) => self.format,
            Some(Format::Micromouse) if micromouse::is_binary(self.bytes) => self.format,
            Some(_) => None,
        }
    }

    fn read_binary(&self, format: Format, legend: Legend<'_>) -> Result<Draft, Error> {
        match format {
            Format::Npy => Ok(Draft::new(npy::read(self.bytes, legend)?, legend.rules.clone())),
            Format::GeoTiff => geotiff::read(self.bytes, legend),
            Format::Micromouse => micromouse::read_binary(self.bytes, legend),
            _ => picture::read(self.bytes, legend),
        }
    }

    fn text(&self) -> Result<Cow<'_, str>, Error> {
        let text = decode(self.bytes)?;
        // Spaces are not trimmed, since they may be floor.
        if text.trim_matches(['\r', '\n']).is_empty() {
            return Err(Error::at(1, 1, "the input is empty"));
        }
        Ok(text)
    }

    fn read_text(&self, format: Option<Format>, text: &str, legend: Legend<'_>) -> Result<Draft, Error> {
        let links = self.files.beside(self.path);
        let options = self.options;
        let grid = match format {
            // These bring more than a grid: tiles of their own, endpoints, a frame or notes.
            Some(Format::MovingAi) => return movingai::read(text, legend, options),
            Some(Format::Ros) => return ros::read(text, links, legend, options),
            Some(Format::Tiled) if is_table(text) => return table::read(text, Dialect::TiledExport, legend, options),
            Some(Format::Tiled) => return tiled::read(text, links, legend, options),
            Some(Format::Ldtk) => return ldtk::read(text, links, legend, options),
            Some(Format::Esri) => return esri::read(text, links, legend),
            Some(Format::Micromouse) => return micromouse::read_drawing(text, legend),
            Some(Format::Csv) => return table::read(text, Dialect::Csv, legend, options),
            Some(Format::Tsv) => return table::read(text, Dialect::Tsv, legend, options),

            Some(Format::Json) => json::read(text, legend).map_err(|error| array::with_advice(text, error))?,
            Some(Format::Array) => array::read(text, legend)?,
            Some(Format::Chars) => text::read(text, Style::Chars, legend)?,
            Some(Format::Spaced) => text::read(text, Style::Spaced, legend)?,
            Some(Format::Text) => text::read(text, Style::Pasted, legend)?,
            // A binary format never gets here.
            Some(Format::Image | Format::Npy | Format::GeoTiff) | None => text::read(text, Style::Unstated, legend)?,
        };
        Ok(Draft::new(grid, legend.rules.clone()))
    }
}

fn is_table(text: &str) -> bool {
    !text.trim_start().starts_with(['<', '{']) && text.contains(',')
}
