use std::io::Read;
use std::path::Path;

use gridbreak::{Cell, Grid, Movement, Query, Rules, Tile, World};

use crate::source::{MAX_MAP_BYTES, decode, read_all, read_file};
use crate::{Error, Format, Frame, Unknown, clearance, json, movingai, picture, ros, table, text, tiled};

/// A map with its rules, and the endpoints that it marks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Map {
    /// The grid and its rules.
    pub world: World,
    /// The cells marked as the start. More than one is an error only if a query relies on them.
    pub starts: Vec<Cell>,
    /// The cells marked as goals.
    pub goals: Vec<Cell>,
    /// The position in meters, for a ROS map.
    pub frame: Option<Frame>,
}

impl From<World> for Map {
    /// Takes the endpoints from the world's marker tiles.
    fn from(world: World) -> Self {
        Self { starts: world.starts(), goals: world.goals(), frame: None, world }
    }
}

impl Map {
    /// The marked start, or else the top-left cell.
    ///
    /// # Errors
    /// If several cells are marked.
    pub fn start(&self) -> Result<Cell, Error> {
        match self.starts[..] {
            [] => Ok(Cell::new(0, 0)),
            [start] => Ok(start),
            [first, second, ..] => Err(Error::new(format!("there are several start markers, at {first} and {second}"))),
        }
    }

    /// The marked goals, or else the bottom-right cell.
    pub fn goals_or_corner(&self) -> Vec<Cell> {
        let grid = self.world.grid();
        if self.goals.is_empty() { vec![Cell::new(grid.rows() - 1, grid.cols() - 1)] } else { self.goals.clone() }
    }

    /// The query from [`Map::start`] to [`Map::goals_or_corner`].
    ///
    /// # Errors
    /// As [`Map::start`].
    pub fn query(&self) -> Result<Query, Error> {
        Ok(Query::new(self.start()?).to_any(self.goals_or_corner()))
    }
}

/// Reads a map in any format, which it detects from the name and the contents.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct MapReader {
    format: Option<Format>,
    pub(crate) layer: Option<String>,
    pub(crate) rules: Option<Rules>,
    neighbors: Option<u32>,
    pub(crate) unknown: Option<Unknown>,
    radius: Option<f64>,
}

/// A map whose world is not built yet, so that its grid and rules can still be changed cheaply.
#[derive(Clone, Debug)]
pub struct Draft {
    /// The tiles and the per-cell layers.
    pub grid: Grid,
    /// The rules, with the tiles that the format adds.
    pub rules: Rules,
    /// The starts that are not tiles.
    pub starts: Vec<Cell>,
    /// The goals that are not tiles.
    pub goals: Vec<Cell>,
    /// The position in meters, for a ROS map.
    pub frame: Option<Frame>,
    /// The radius of the traveler: in meters if there is a frame, and in cells if not.
    pub radius: Option<f64>,
}

impl Draft {
    /// A draft with no frame, no radius, and no endpoints but its marker tiles.
    pub fn new(grid: Grid, rules: Rules) -> Self {
        Self { grid, rules, starts: Vec::new(), goals: Vec::new(), frame: None, radius: None }
    }

    /// Builds the world, and blocks the cells that the radius rules out.
    ///
    /// # Errors
    /// If the rules are faulty or do not fit the grid, or if the radius is negative or not finite.
    pub fn finish(self) -> Result<Map, Error> {
        let mut rules = self.rules;
        if self.radius.is_some() {
            rules = with_default(rules, clearance::MARGIN, Tile::new().blocked(true));
        }

        // The markers are collected first, since a margin may cover them.
        let mut map = Map::from(World::new(self.grid, &rules)?);
        map.starts.extend(self.starts);
        map.goals.extend(self.goals);
        map.frame = self.frame;

        if let Some(radius) = self.radius {
            let cell_size = self.frame.map_or(1.0, |frame| frame.resolution());
            clearance::keep_clear(&mut map.world, radius, cell_size)?;
        }
        Ok(map)
    }
}

/// [`MapReader::read`], stopping before the world is built.
///
/// # Errors
/// As [`MapReader::read`].
pub fn read_draft(reader: &MapReader, path: &Path) -> Result<Draft, Error> {
    let bytes = read_file(path, MAX_MAP_BYTES)?;
    reader.load(&bytes, Some(path)).map_err(|error| error.in_file(path))
}

/// [`MapReader::parse`], stopping before the world is built.
///
/// # Errors
/// As [`MapReader::parse`].
pub fn parse_draft(reader: &MapReader, bytes: &[u8]) -> Result<Draft, Error> {
    reader.load(bytes, None)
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
        self.layer = Some(name.into());
        self
    }

    /// Uses these rules in place of [`Rules::walls`].
    pub fn rules(mut self, rules: Rules) -> Self {
        self.rules = Some(rules);
        self
    }

    /// Moves to 4 or 8 neighbors, in place of the format's default. Not for use with [`MapReader::rules`].
    pub fn neighbors(mut self, neighbors: u32) -> Self {
        self.neighbors = Some(neighbors);
        self
    }

    /// Says what the unknown cells of a ROS map are.
    pub fn unknown(mut self, unknown: Unknown) -> Self {
        self.unknown = Some(unknown);
        self
    }

    /// Blocks every cell where a disc of this radius would overlap a wall or a blocked cell. It is in meters
    /// on a ROS map, and in cells on any other.
    pub fn radius(mut self, radius: f64) -> Self {
        self.radius = Some(radius);
        self
    }

    /// Reads a file, and the image or tilesets that it names.
    ///
    /// # Errors
    /// If a file cannot be read, is faulty or ambiguous, or has a tile that the rules lack.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Map, Error> {
        let path = path.as_ref();
        read_draft(self, path)?.finish().map_err(|error| error.in_file(path))
    }

    /// Reads a stream. Files that it names are looked for from the current folder.
    ///
    /// # Errors
    /// As [`MapReader::read`].
    pub fn read_from(&self, source: impl Read) -> Result<Map, Error> {
        self.parse(&read_all(source, 0, MAX_MAP_BYTES)?)
    }

    /// Reads the bytes of a file. Files that it names are looked for from the current folder.
    ///
    /// # Errors
    /// As [`MapReader::read`].
    pub fn parse(&self, bytes: &[u8]) -> Result<Map, Error> {
        parse_draft(self, bytes)?.finish()
    }

    /// The rules that were given, or else the default ones for a format that moves to `neighbors`.
    pub(crate) fn rules_or_walls(&self, neighbors: u32) -> Rules {
        let movement = Movement::new().neighbors(self.neighbors.unwrap_or(neighbors));
        self.rules.clone().unwrap_or_else(|| Rules::walls(0).movement(movement))
    }

    fn load(&self, bytes: &[u8], path: Option<&Path>) -> Result<Draft, Error> {
        if self.rules.is_some() && self.neighbors.is_some() {
            return Err(Error::new("the rules already say how many neighbors there are; set it there"));
        }
        let (format, mut parsed) = self.dispatch(bytes, path)?;
        if self.layer.is_some() && format != Format::Tiled {
            return Err(Error::new(format!("only Tiled maps have layers, and this map is read as {format}")));
        }
        if self.unknown.is_some() && format != Format::Ros {
            return Err(Error::new(format!("only ROS maps have unknown cells, and this map is read as {format}")));
        }
        parsed.radius = self.radius;
        Ok(parsed)
    }

    fn dispatch(&self, bytes: &[u8], path: Option<&Path>) -> Result<(Format, Draft), Error> {
        let (rules, folder) = (self.rules_or_walls(4), path.and_then(Path::parent));
        rules.validate()?;
        if self.format.map_or_else(|| Format::is_image(path, bytes), |format| format == Format::Image) {
            return Ok((Format::Image, Draft::new(picture::dark_is_wall(bytes)?, rules)));
        }
        let text = decode(bytes)?;
        if text.trim_matches(['\r', '\n']).is_empty() {
            return Err(Error::at(1, 1, "the input is empty"));
        }
        let is_tile = |symbol: char| rules.get_tile(&symbol.to_string()).is_some();
        let format = self.format.or_else(|| Format::detect(path, &text, is_tile));
        let parsed = match format {
            Some(Format::MovingAi) => movingai::read(&text, self.rules_or_walls(8))?,
            Some(Format::Ros) => ros::read(&text, folder, self)?,
            Some(Format::Tiled) => tiled::read(&text, folder, self)?,
            Some(Format::Json) => Draft::new(json::read(&text, &rules)?, rules),
            Some(Format::Csv) => Draft::new(table::read(&text, b"\t;,", &rules)?, rules),
            Some(Format::Tsv) => Draft::new(table::read(&text, b"\t", &rules)?, rules),
            style => Draft::new(text::read(&text, style, &rules)?, rules),
        };
        Ok((format.unwrap_or(Format::Text), parsed))
    }
}

/// Defines a tile, unless the rules already have one of that name.
pub(crate) fn with_default(rules: Rules, name: &str, tile: Tile) -> Rules {
    if rules.get_tile(name).is_some() { rules } else { rules.tile(name, tile) }
}
