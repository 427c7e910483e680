//! Hands the bytes of a map to the reader of their format.

use std::borrow::Cow;
use std::path::Path;

use gridbreak::Rules;

use super::detect;
use crate::error::Error;
use crate::input::files::Files;
use crate::input::text::decode;
use crate::map::draft::Draft;
use crate::readers::format::Format;
use crate::readers::options::{DEFAULT_NEIGHBORS, Options};
use crate::readers::text::Style;
use crate::readers::{json, movingai, picture, ros, table, text, tiled};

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
        let rules = self.options.rules_or_walls(DEFAULT_NEIGHBORS);

        let (format, draft) = if self.is_picture() {
            rules.validate()?;
            let grid = picture::read(self.bytes)?;
            (Format::Image, Draft::new(grid, rules))
        } else {
            let text = self.text()?;
            let format = self.format.or_else(|| detect::text_format(self.path, &text, &rules));
            // A Tiled map may set `hex`, so its reader checks the rules once they are whole.
            if format != Some(Format::Tiled) {
                rules.validate()?;
            }
            (format.unwrap_or(Format::Text), self.read_text_as(format, &text, rules)?)
        };
        self.options.check_all_apply_to(format)?;
        Ok(draft)
    }

    fn is_picture(&self) -> bool {
        match self.format {
            Some(format) => format == Format::Image,
            None => detect::is_picture(self.path, self.bytes),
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

    fn read_text_as(&self, format: Option<Format>, text: &str, rules: Rules) -> Result<Draft, Error> {
        let links = self.files.beside(self.path);
        let grid = match format {
            // These bring more than a grid: tiles of their own, endpoints or a frame.
            Some(Format::MovingAi) => return movingai::read(text, self.options),
            Some(Format::Ros) => return ros::read(text, links, self.options),
            Some(Format::Tiled) => return tiled::read(text, links, self.options),

            Some(Format::Json) => json::read(text, &rules)?,
            Some(Format::Csv) => table::read_csv(text, &rules)?,
            Some(Format::Tsv) => table::read_tsv(text, &rules)?,
            Some(Format::Chars) => text::read(text, Style::Chars, &rules)?,
            Some(Format::Spaced) => text::read(text, Style::Spaced, &rules)?,
            Some(Format::Text) => text::read(text, Style::Pasted, &rules)?,
            // A picture never gets here.
            Some(Format::Image) | None => text::read(text, Style::Unstated, &rules)?,
        };
        Ok(Draft::new(grid, rules))
    }
}
