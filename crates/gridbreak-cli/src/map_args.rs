//! The flags that every command with a map shares.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use gridbreak::{Cell, Query};
use gridbreak_formats::{Format, Map, MapReader, QueryLine, Unknown, read_rules};
use gridbreak_judge::Problem;

use crate::input;

#[derive(clap::Args)]
pub struct MapArgs {
    /// The map: text, CSV, JSON, Moving AI, Tiled, ROS, PNG or PGM
    pub map: PathBuf,

    /// How many walls may be broken; short for --set breaks=K
    #[arg(long, value_name = "K")]
    breaks: Option<u32>,
    /// A rules file
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// MAP is this judge problem's input, with its rules and endpoints
    #[arg(long, value_name = "ID", value_parser = input::problem)]
    #[arg(conflicts_with_all = ["rules", "format", "layer", "neighbors", "unknown", "radius"])]
    problem: Option<&'static Problem>,
    /// Start with another amount of a resource; repeatable
    #[arg(long, value_name = "NAME=N", value_parser = input::amount)]
    set: Vec<(String, u32)>,
    /// Start here, in place of the marker or the top left
    #[arg(long, value_name = "ROW,COL", value_parser = input::cell)]
    from: Option<Cell>,
    /// End here, in place of the markers or the bottom right; several mean the cheapest
    #[arg(long, value_name = "ROW,COL", value_parser = input::cell)]
    to: Vec<Cell>,
    /// Never enter this cell; repeatable
    #[arg(long, value_name = "ROW,COL", value_parser = input::cell)]
    avoid: Vec<Cell>,
    /// Ignore routes that cost more
    #[arg(long, value_name = "N")]
    max_cost: Option<f64>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Tell the engine chosen, why, and the work done, on standard error
    #[arg(long)]
    pub stats: bool,
    /// Draw the result; the extension picks SVG, PNG or GIF
    #[arg(long, value_name = "FILE")]
    pub picture: Option<PathBuf>,

    /// One of text, chars, spaced, csv, tsv, json, movingai, tiled, ros, image
    #[arg(long, value_name = "NAME", help_heading = "Reading the map")]
    format: Option<Format>,
    /// The layer or group of a Tiled map
    #[arg(long, value_name = "NAME", help_heading = "Reading the map")]
    layer: Option<String>,
    /// Move to 4 or 8 neighbors, without a rules file
    #[arg(long, value_name = "N", conflicts_with = "rules", help_heading = "Reading the map")]
    neighbors: Option<u32>,
    /// Keep a round body off obstacles; in meters on a ROS map, otherwise in cells
    #[arg(long, value_name = "R", help_heading = "Reading the map")]
    radius: Option<f64>,

    /// What unknown cells are: blocked (the default), free or wall
    #[arg(long, value_name = "AS", help_heading = "ROS maps")]
    unknown: Option<Unknown>,
    /// Start at this point
    #[arg(long, value_name = "X,Y", value_parser = input::point, help_heading = "ROS maps")]
    #[arg(allow_hyphen_values = true, conflicts_with = "from")]
    from_meters: Option<(f64, f64)>,
    /// End at this point; repeatable
    #[arg(long, value_name = "X,Y", value_parser = input::point, allow_hyphen_values = true, help_heading = "ROS maps")]
    to_meters: Vec<(f64, f64)>,

    /// Stop after this much work, at the same point on every run
    #[arg(long, value_name = "N", help_heading = "Limits")]
    max_work: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = input::seconds, help_heading = "Limits")]
    pub timeout: Option<Duration>,
    /// Stop before the search takes more memory, such as 512M [default: 2GiB]
    #[arg(long, value_name = "SIZE", value_parser = input::size, help_heading = "Limits")]
    max_memory: Option<u64>,
}

/// A map whose endpoints the flags have overridden.
pub struct Loaded<'a> {
    args: &'a MapArgs,
    pub map: Map,
    max_cost: Option<f64>,
}

impl MapArgs {
    pub fn load(&self) -> Result<Loaded<'_>> {
        let (mut map, deadline) = match self.problem {
            Some(problem) => input::with(&self.map, |source| problem.read_map(source))?,
            None if input::is_stdin(&self.map) => {
                let reader = self.reader()?;
                (input::with(&self.map, |source| reader.read_from(source))?, None)
            }
            None => (self.reader()?.read(&self.map)?, None),
        };
        let cell_at = |&(x, y): &(f64, f64)| {
            let frame = map.frame.context("only ROS maps have positions in meters; use --from and --to")?;
            frame.cell_at(x, y).with_context(|| format!("the point {x},{y} is outside the map"))
        };
        let from = self.from_meters.as_ref().map(cell_at).transpose()?.or(self.from);
        let to =
            self.to.iter().copied().map(Ok).chain(self.to_meters.iter().map(cell_at)).collect::<Result<Vec<_>>>()?;
        map.starts = from.map_or(map.starts, |from| vec![from]);
        map.goals = if to.is_empty() { map.goals } else { to };
        Ok(Loaded { args: self, map, max_cost: self.max_cost.or(deadline) })
    }

    fn reader(&self) -> Result<MapReader> {
        let mut reader = MapReader::new();
        reader = self.rules.as_ref().map(read_rules).transpose()?.into_iter().fold(reader, MapReader::rules);
        reader = self.format.into_iter().fold(reader, MapReader::format);
        reader = self.layer.iter().fold(reader, MapReader::layer);
        reader = self.neighbors.into_iter().fold(reader, MapReader::neighbors);
        reader = self.unknown.into_iter().fold(reader, MapReader::unknown);
        Ok(self.radius.into_iter().fold(reader, MapReader::radius))
    }
}

impl Loaded<'_> {
    /// The query that the flags and the map describe.
    pub fn query(&self) -> Result<Query> {
        self.query_for(&QueryLine::default())
    }

    /// The same, with what `line` says in their place.
    pub fn query_for(&self, line: &QueryLine) -> Result<Query> {
        let args = self.args;
        let start =
            line.from.map_or_else(|| self.map.start().map_err(|error| error.in_file(input::name(&args.map))), Ok)?;
        let goals = if line.to.is_empty() { self.map.goals_or_corner() } else { line.to.clone() };
        let mut query = Query::new(start).to_any(goals).avoid(args.avoid.iter().chain(&line.avoid).copied());
        query = args.breaks.into_iter().fold(query, |query, breaks| query.set("breaks", breaks));
        query = args.set.iter().chain(&line.set).fold(query, |query, (name, amount)| query.set(name, *amount));
        query = line.max_cost.or(self.max_cost).into_iter().fold(query, Query::max_cost);
        query = args.max_work.into_iter().fold(query, Query::max_work);
        query = args.timeout.into_iter().fold(query, Query::timeout);
        Ok(args.max_memory.into_iter().fold(query, Query::max_memory))
    }
}
