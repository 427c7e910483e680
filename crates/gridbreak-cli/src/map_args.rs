//! The flags that every command with a map shares.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use gridbreak::{Cell, Direction, Rules};
use gridbreak_api::{Ends, Limits, LoadedMap, MapSpec, Place, Point, QuerySpec, RulesFile, Source, Start};
use gridbreak_formats::Error;

use crate::reading_args::ReadingArgs;
use crate::{input, output};

#[derive(clap::Args)]
pub struct MapArgs {
    /// The map: text, a table, an array, a level, a ROS map, a raster or a picture
    pub map: PathBuf,

    /// How many walls may be broken; short for --set breaks=K
    #[arg(long, value_name = "K")]
    breaks: Option<u32>,
    /// A rules file
    #[arg(long, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// MAP is this judge problem's input, with its rules and endpoints; an id or a .toml file
    #[arg(long, value_name = "PROBLEM")]
    #[arg(conflicts_with_all = ["rules", "reading"])]
    problem: Option<PathBuf>,
    /// Start with another amount of a resource; repeatable
    #[arg(long, value_name = "NAME=N", value_parser = input::amount)]
    set: Vec<(String, u32)>,
    /// Start here, in place of the marker or the top left; repeatable for reach
    #[arg(long, value_name = "ROW,COL", value_parser = input::cell, alias = "start")]
    pub from: Vec<Cell>,
    /// End here, in place of the markers or the bottom right; several mean the cheapest
    #[arg(long, value_name = "ROW,COL", value_parser = input::cell, alias = "goal")]
    to: Vec<Cell>,
    /// Be on this cell before the goal; repeatable, in order. Not for reach
    #[arg(long, value_name = "ROW,COL", value_parser = input::cell)]
    via: Vec<Cell>,
    /// Start with this heading, such as up or down-left
    #[arg(long, value_name = "DIRECTION")]
    facing: Option<Direction>,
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

    #[command(flatten)]
    reading: ReadingArgs,

    /// Start at this point, in the map's own coordinates
    #[arg(long, value_name = "X,Y", value_parser = input::point, help_heading = "ROS maps and rasters")]
    #[arg(visible_alias = "from-xy", allow_hyphen_values = true, conflicts_with = "from")]
    from_meters: Option<Point>,
    /// End at this point; repeatable
    #[arg(long, value_name = "X,Y", value_parser = input::point, help_heading = "ROS maps and rasters")]
    #[arg(visible_alias = "to-xy", allow_hyphen_values = true)]
    to_meters: Vec<Point>,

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

impl MapArgs {
    /// Reads the map, and returns it with the query that the flags describe.
    pub fn load(&self) -> Result<(LoadedMap, QuerySpec)> {
        self.check_one_start()?;
        self.load_unchecked(QuerySpec::ends)
    }

    /// As [`Self::load`], where the query only gives defaults to others.
    pub fn load_for_batch(&self) -> Result<(LoadedMap, QuerySpec)> {
        self.check_one_start()?;
        self.load_unchecked(|_| Ends::NONE)
    }

    /// As [`Self::load`], for a question that may have several starts and has no goal.
    pub fn load_for_reach(&self) -> Result<(LoadedMap, QuerySpec)> {
        ensure!(self.via.is_empty(), "a reach has no goal, so it takes no --via");
        self.load_unchecked(QuerySpec::ends_of_reach)
    }

    /// As [`Self::load`], for a question that has no start.
    pub fn load_for_field(&self) -> Result<(LoadedMap, QuerySpec)> {
        ensure!(self.start().is_none(), "a field starts from every cell, so it takes no start; --to sets its goals");
        self.load_unchecked(QuerySpec::ends_of_field)
    }

    fn check_one_start(&self) -> Result<()> {
        ensure!(self.from.len() <= 1, "a route has one start; only `gridbreak reach` takes several --from");
        Ok(())
    }

    fn load_unchecked(&self, ends_of: fn(&QuerySpec) -> Ends) -> Result<(LoadedMap, QuerySpec)> {
        let name = input::name(&self.map);
        let mut query = self.query_spec();
        let map = if let Some(problem) = &self.problem {
            self.read_problem_map(problem, &mut query, ends_of)?
        } else {
            self.read_map(ends_of(&query)).map_err(|error| error.in_file(name))?
        };
        for note in map.notes() {
            output::note(format_args!("note: {}: {note}", name.display()));
        }

        if let Err(error) = query.check_points(&map) {
            let hint = if map.frame().is_none() { "; use --from and --to" } else { "" };
            bail!("{error}{hint}");
        }
        Ok((map.named(name), query))
    }

    /// Gives the query the problem's deadline and sources, unless it has its own.
    fn read_problem_map(
        &self,
        problem: &Path,
        query: &mut QuerySpec,
        ends_of: fn(&QuerySpec) -> Ends,
    ) -> Result<LoadedMap> {
        let problem = input::problem(problem)?;
        let (map, deadline) = input::with(&self.map, |source| problem.read_map(source))?;
        query.max_cost = query.max_cost.or(deadline);
        let Ends { starts, goals } = ends_of(query);
        let needs_goal = goals.is_none() && map.goals.is_empty();
        ensure!(!needs_goal, "{} has no goal; `gridbreak reach` shows its costs, or --to sets one", problem.id);
        if starts.is_none() && goals.is_some_and(|goals| goals.is_empty()) && map.starts.len() > 1 {
            query.start = Some(Start::Sources(map.starts.iter().map(|&cell| (Place::Cell(cell), 0.0)).collect()));
        }
        Ok(LoadedMap::from(map))
    }

    fn read_map(&self, ends: Ends) -> Result<LoadedMap, Error> {
        let Some(path) = &self.rules else {
            return self.read_map_under(None, ends);
        };
        let file = RulesFile::read(path)?;
        self.read_map_under(Some(file.rules().clone()), ends).map_err(|error| file.locate(error))
    }

    fn read_map_under(&self, rules: Option<Rules>, ends: Ends) -> Result<LoadedMap, Error> {
        let piped;
        let source = if input::is_stdin(&self.map) {
            piped = input::bytes(&self.map)?;
            Source::Bytes(&piped)
        } else {
            Source::File(&self.map)
        };
        let spec = MapSpec {
            rules,
            reading: self.reading.reading(),
            overrides: self.reading.overrides(),
            placed_tiles: self.reading.placed_tiles(),
            ends,
            ..MapSpec::new(source)
        };
        spec.load()
    }

    fn query_spec(&self) -> QuerySpec {
        let mut amounts = Vec::new();
        if let Some(breaks) = self.breaks {
            amounts.push(("breaks".to_owned(), breaks));
        }
        amounts.extend_from_slice(&self.set);
        QuerySpec {
            start: self.start(),
            goals: self.goals(),
            via: self.via.clone(),
            facing: self.facing,
            closures: Vec::new(),
            amounts,
            avoid: self.avoid.clone(),
            max_cost: self.max_cost,
            limits: Limits { max_work: self.max_work, timeout: self.timeout, max_memory: self.max_memory },
        }
    }

    fn start(&self) -> Option<Start> {
        if let Some(point) = self.from_meters {
            return Some(Start::At(Place::Point(point)));
        }
        match self.from[..] {
            [] => None,
            [cell] => Some(cell.into()),
            _ => Some(Start::Sources(self.from.iter().map(|&cell| (Place::Cell(cell), 0.0)).collect())),
        }
    }

    fn goals(&self) -> Option<Vec<Place>> {
        let cells = self.to.iter().copied().map(Place::Cell);
        let points = self.to_meters.iter().copied().map(Place::Point);
        let goals: Vec<_> = cells.chain(points).collect();
        if goals.is_empty() { None } else { Some(goals) }
    }
}
