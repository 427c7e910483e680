//! The way in to every map format.

use std::io::{self, Read};
use std::path::Path;

use gridbreak::Rules;

use super::select::Request;
use crate::error::Error;
use crate::input::files::Files;
use crate::input::limits::{MAX_MAP_BYTES, read_limited};
use crate::map::draft::Draft;
use crate::map::loaded::Map;
use crate::readers::format::Format;
use crate::readers::options::{Options, Unknown};

/// Reads a map in any format, which it detects from the name and the contents.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct MapReader {
    format: Option<Format>,
    options: Options,
    radius: Option<f64>,
    files: Files,
}

impl MapReader {
    /// A reader that uses each format's default rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format, whatever the name and contents suggest.
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Reads this layer or group of a Tiled map.
    pub fn layer(mut self, name: impl Into<String>) -> Self {
        self.options.layer = Some(name.into());
        self
    }

    /// Uses these rules in place of [`Rules::walls`].
    pub fn rules(mut self, rules: Rules) -> Self {
        self.options.rules = Some(rules);
        self
    }

    /// Moves to 4 or 8 neighbors, in place of the format's default. Not for use with [`MapReader::rules`].
    pub fn neighbors(mut self, neighbors: u32) -> Self {
        self.options.neighbors = Some(neighbors);
        self
    }

    /// Says what the unknown cells of a ROS map are.
    pub fn unknown(mut self, unknown: Unknown) -> Self {
        self.options.unknown = Some(unknown);
        self
    }

    /// Blocks every cell where a disc of this radius would overlap a wall or a blocked cell. It is in meters
    /// on a ROS map, and in cells on any other. Not for hexagons, or a `size` of several cells.
    pub fn radius(mut self, radius: f64) -> Self {
        self.radius = Some(radius);
        self
    }

    /// Gets every file from `resolve`, and none from the file system: the map that [`MapReader::read`] is given,
    /// a ROS map's image, and a Tiled map's tilesets.
    ///
    /// A file that a map names is asked for as the map's folder joined with that name, `..` and all. The limits on
    /// the size of a file hold for what `resolve` returns.
    ///
    /// ```
    /// use std::io::ErrorKind;
    ///
    /// use gridbreak_formats::MapReader;
    ///
    /// let reader = MapReader::new().resolver(|path| match path.to_str() {
    ///     Some("level.csv") => Ok(b"0,1,0\n0,0,0\n".to_vec()),
    ///     _ => Err(ErrorKind::NotFound.into()),
    /// });
    /// assert_eq!(reader.read("level.csv")?.world.grid().cols(), 3);
    /// # Ok::<(), gridbreak_formats::Error>(())
    /// ```
    pub fn resolver(mut self, resolve: impl Fn(&Path) -> io::Result<Vec<u8>> + Send + Sync + 'static) -> Self {
        self.files = Files::resolved_by(Box::new(resolve));
        self
    }

    /// Reads a file, and the image or tilesets that it names.
    ///
    /// # Errors
    /// If a file cannot be read, is faulty or ambiguous, or has a tile that the rules lack.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Map, Error> {
        let path = path.as_ref();
        let draft = read_draft(self, path)?;
        draft.finish().map_err(|error| error.in_file(path))
    }

    /// Reads a stream. Files that it names are looked for from the current folder.
    ///
    /// # Errors
    /// As [`MapReader::read`].
    pub fn read_from(&self, source: impl Read) -> Result<Map, Error> {
        self.parse(&read_limited(source, 0)?)
    }

    /// Reads the bytes of a file. Files that it names are looked for from the current folder.
    ///
    /// # Errors
    /// As [`MapReader::read`].
    pub fn parse(&self, bytes: &[u8]) -> Result<Map, Error> {
        parse_draft(self, bytes)?.finish()
    }

    fn draft(&self, bytes: &[u8], path: Option<&Path>) -> Result<Draft, Error> {
        let request = Request { bytes, path, format: self.format, options: &self.options, files: &self.files };
        let mut draft = request.read()?;
        draft.radius = self.radius;
        Ok(draft)
    }
}

/// [`MapReader::read`], stopping before the world is built.
///
/// # Errors
/// As [`MapReader::read`].
pub fn read_draft(reader: &MapReader, path: &Path) -> Result<Draft, Error> {
    let bytes = reader.files.read(path, MAX_MAP_BYTES)?;
    reader.draft(&bytes, Some(path)).map_err(|error| error.in_file(path))
}

/// [`MapReader::parse`], stopping before the world is built.
///
/// # Errors
/// As [`MapReader::parse`].
pub fn parse_draft(reader: &MapReader, bytes: &[u8]) -> Result<Draft, Error> {
    reader.draft(bytes, None)
}
