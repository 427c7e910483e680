//! The map formats, with their names and extensions.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

/// A map format. Parses from and prints as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Pasted text: characters or spaced cells, with margins and a leading `ROWS COLS` line ignored.
    Text,
    /// Every character is a cell, spaces included. Short rows are filled with spaces.
    Chars,
    /// Cells separated by white space, with no header.
    Spaced,
    /// A table separated by commas, semicolons or tabs.
    Csv,
    /// A table separated by tabs.
    Tsv,
    /// A JSON array of rows.
    Json,
    /// A Moving AI `.map`.
    MovingAi,
    /// A Tiled map as TMX or JSON, or a layer that it exported as CSV.
    Tiled,
    /// The YAML file of a ROS map.
    Ros,
    /// A PNG, PGM, BMP, GIF or JPEG picture.
    Image,
    /// An array of rows as Python, `NumPy`, C or their kin write it.
    Array,
    /// A `NumPy` `.npy` file.
    Npy,
    /// An ESRI ASCII grid.
    Esri,
    /// A TIFF raster of one band.
    GeoTiff,
    /// An `LDtk` project or level.
    Ldtk,
    /// A maze of posts and thin walls.
    Micromouse,
}

const NAMES: [(&str, Format); 16] = [
    ("text", Format::Text),
    ("chars", Format::Chars),
    ("spaced", Format::Spaced),
    ("csv", Format::Csv),
    ("tsv", Format::Tsv),
    ("json", Format::Json),
    ("movingai", Format::MovingAi),
    ("tiled", Format::Tiled),
    ("ros", Format::Ros),
    ("image", Format::Image),
    ("array", Format::Array),
    ("npy", Format::Npy),
    ("esri", Format::Esri),
    ("geotiff", Format::GeoTiff),
    ("ldtk", Format::Ldtk),
    ("micromouse", Format::Micromouse),
];

impl Format {
    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_lowercase().as_str() {
            "csv" => Some(Self::Csv),
            "tsv" => Some(Self::Tsv),
            "json" => Some(Self::Json),
            "tmx" | "tmj" => Some(Self::Tiled),
            "yaml" | "yml" => Some(Self::Ros),
            "png" | "pgm" | "pbm" | "ppm" | "pnm" => Some(Self::Image),
            "ldtk" | "ldtkl" => Some(Self::Ldtk),
            _ => None,
        }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        for (known, format) in NAMES {
            if known.eq_ignore_ascii_case(name) {
                return Ok(format);
            }
        }
        if let Some(format) = Self::of_extension(name) {
            return Ok(format);
        }
        // These extensions never decide a file's format, since its contents do.
        match name.to_lowercase().as_str() {
            "bmp" | "gif" | "jpg" | "jpeg" => return Ok(Self::Image),
            "tif" | "tiff" => return Ok(Self::GeoTiff),
            "asc" => return Ok(Self::Esri),
            _ => {}
        }
        let names = NAMES.map(|(known, _)| known).join(", ");
        Err(Error::new(format!("unknown format {name:?}; the formats are {names}")))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, format) in NAMES {
            if format == *self {
                f.write_str(name)?;
            }
        }
        Ok(())
    }
}
