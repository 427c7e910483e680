//! The way in to every map format.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridbreak::{Cell, Rules};

use super::select::Request;
use crate::error::Error;
use crate::input::files::Files;
use crate::input::limits::{MAX_MAP_BYTES, read_limited};
use crate::map::draft::Draft;
use crate::map::loaded::Map;
use crate::map::overlay::Overlay;
use crate::map::setting::{Ends, Setting};
use crate::readers::format::Format;
use crate::readers::numbers::Numbers;
use crate::readers::options::{Options, Unknown};

/// Reads a map in any format, which it detects from the name and the contents.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct MapReader {
    format: Option<Format>,
    options: Options,
    setting: Setting,
    cost_map: Option<PathBuf>,
    height_map: Option<PathBuf>,
    avoid_map: Option<PathBuf>,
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

    /// Reads this layer or group of a Tiled map, or this level or layer of an `LDtk` project.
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
    /// on a map with a [`Frame`](crate::Frame), and in cells on any other. Not for hexagons, or a `size` of several cells.
    pub fn radius(mut self, radius: f64) -> Self {
        self.setting.radius = Some(radius);
        self
    }

    /// Takes the map's numbers for cost factors, and not for the names of tiles. A cell with no data, or whose number is
    /// negative or not finite, is blocked.
    pub fn costs(mut self, costs: bool) -> Self {
        self.options.numbers = if costs { Numbers::Costs } else { Numbers::Tiles };
        self
    }

    /// Multiplies the cost of each cell by its number in another file of the map's size, read as by
    /// [`MapReader::costs`].
    pub fn cost_map(mut self, path: impl Into<PathBuf>) -> Self {
        self.cost_map = Some(path.into());
        self
    }

    /// Takes the height of each cell from another file of the map's size. A cell with no data is blocked.
    pub fn height_map(mut self, path: impl Into<PathBuf>) -> Self {
        self.height_map = Some(path.into());
        self
    }

    /// Blocks the cells where another file of the map's size has a wall, or a number that is not zero.
    pub fn avoid_map(mut self, path: impl Into<PathBuf>) -> Self {
        self.avoid_map = Some(path.into());
        self
    }

    /// Makes cells dearer up to this far from an obstacle, as the inflation layer of Nav2 does. The unit is that of
    /// [`MapReader::radius`].
    pub fn inflation_radius(mut self, radius: f64) -> Self {
        self.setting.inflation.radius = Some(radius);
        self
    }

    /// How fast the inflation cost falls with distance: 10 for each meter by default, or 0.5 for each cell.
    pub fn cost_scaling_factor(mut self, factor: f64) -> Self {
        self.setting.inflation.scaling_factor = Some(factor);
        self
    }

    /// What the highest inflation cost adds to a cell's factor of 1. It is 2 by default.
    pub fn cost_travel_multiplier(mut self, multiplier: f64) -> Self {
        self.setting.inflation.travel_multiplier = Some(multiplier);
        self
    }

    /// Says where routes will begin and end, in place of the default cells. In a picture, a colored patch that holds
    /// one of them is floor.
    pub fn endpoints(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.setting.ends = Ends { starts: Some(cells.into_iter().collect()), goals: Some(Vec::new()) };
        self
    }

    /// Gets every file from `resolve`, and none from the file system: the map that [`MapReader::read`] is given,
    /// its overlays, and the files that go with it, such as a ROS map's image and a Tiled map's tilesets.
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
        draft.setting = self.setting.clone();
        draft.overlays.costs = self.overlay(self.cost_map.as_deref(), Numbers::Costs, &mut draft)?;
        draft.overlays.heights = self.overlay(self.height_map.as_deref(), Numbers::Heights, &mut draft)?;
        draft.overlays.avoid = self.overlay(self.avoid_map.as_deref(), Numbers::Mask, &mut draft)?;
        Ok(draft)
    }

    fn overlay(&self, path: Option<&Path>, numbers: Numbers, map: &mut Draft) -> Result<Option<Overlay>, Error> {
        let Some(path) = path else { return Ok(None) };
        let bytes = self.files.read(path, MAX_MAP_BYTES)?;
        // As in Nav2, what a mask does not know changes nothing. A height that is not known is no data.
        let unknown = Some(if numbers == Numbers::Heights { Unknown::Blocked } else { Unknown::Free });
        let options = Options { numbers, unknown, is_overlay: true, ..Options::default() };
        let request = Request { bytes: &bytes, path: Some(path), format: None, options: &options, files: &self.files };
        let overlay = request.read().and_then(|overlay| map.fit(overlay, path));
        overlay.map(Some).map_err(|error| error.in_file(path))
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
